from itertools import combinations

import pytest
from PySide6.QtCore import QBuffer, QEvent, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QTextDocumentFragment
from PySide6.QtTest import QTest

from qfc.ui.kit import (
    Button,
    Card,
    ChoiceButton,
    ElideLabel,
    Face,
    FlowLayout,
    Page,
    Panel,
    ScrollColumn,
    Stepper,
    Token,
    WrapLabel,
    clear,
    initials,
    night,
)

NASTY = "<b>A&B</b>" + "W" * 70
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def show(qtbot):
    panels = []

    def show(*parts, width=300):
        panels.append(panel := Panel(*parts))
        qtbot.addWidget(panel)
        panel.resize(width, 300)
        panel.show()
        qtbot.waitExposed(panel)
        return panel

    return show


def double_click(widget):
    window = widget.window()
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, widget.rect().center()))


def test_long_names_never_widen_the_window_and_stay_text(show):
    label, wrapped = ElideLabel(NASTY), WrapLabel(NASTY)
    panel = show(label, wrapped, Button(NASTY, elide=True), ChoiceButton(NASTY, NASTY))
    assert panel.width() == 300
    assert wrapped.text() == NASTY
    assert QTextDocumentFragment.fromHtml(label.toolTip()).toPlainText() == NASTY


def test_an_ampersand_is_not_a_shortcut():
    button = Button("A&B")
    assert button.shortcut().isEmpty()
    assert button.text() == button.accessibleName() == "A&B"


@pytest.mark.parametrize("make", [Button, ChoiceButton])
def test_a_double_click_counts_once(show, make):
    clicks = []
    show(button := make("Attack", on_click=lambda: clicks.append(1)))
    double_click(button)
    assert clicks == [1]


@pytest.mark.parametrize("make", [Button, ChoiceButton])
def test_a_held_enter_counts_once(qapp, make):
    clicks = []
    button = make("Attack", on_click=lambda: clicks.append(1))
    for held in (False, True, True):
        key = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", held
        )
        qapp.sendEvent(button, key)
    assert clicks == [1]


def test_a_stepper_counts_every_click_and_stops_at_its_limit(show):
    stepper, opened = Stepper("Jackals", high=3), []
    show(Card(stepper, on_click=lambda: opened.append(1)))
    double_click(stepper.plus)
    assert stepper.value() == 2
    double_click(stepper.plus)
    double_click(stepper.plus)
    assert (stepper.value(), opened) == (3, [])


def test_a_choice_is_rewritten_in_place(show):
    show(choice := ChoiceButton("Attack", "12 − 4", "sword"))
    assert not choice.warning.isVisible()
    choice.set_content("Zap", warning="Kills Sefa", key="2")
    assert choice.accessibleName() == "Zap"
    assert [w.isVisible() for w in (choice.detail, choice.warning, choice.key)] == [
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(("width", "rows"), [(300, 4), (500, 2), (900, 1)])
def test_a_card_grid_has_as_many_columns_as_fit(show, width, rows):
    cards = [Card(ElideLabel(NASTY)) for _ in range(4)]
    grid = FlowLayout(*cards, cell=200)
    show(ScrollColumn(grid), width=width)
    assert len({card.y() for card in cards}) == rows
    clear(grid)
    assert grid.count() == 0
    assert not any(card.isVisible() for card in cards)


def test_a_banner_appears_with_its_news_and_its_button_works(show, qtbot):
    show(page := Page("Home"))
    assert not page.banner.isVisible()
    page.banner.say("The disk is full.", "error", retry := Button("Retry", "", page.banner.hide))
    assert page.banner.isVisible()
    qtbot.mouseClick(retry, LEFT)
    assert not page.banner.isVisible()


def picture(face):
    return Token(face, 60).grab().toImage()


def test_players_are_round_and_monsters_square():
    assert picture(Face("monster")).pixelColor(16, 16) == night("monsters_fill")
    assert picture(Face("player")).pixelColor(14, 14) == picture(Face("player")).pixelColor(0, 0)


def test_every_condition_looks_different():
    conditions = ("dead", "stunned", "unconscious", "away", "current")
    faces = [Face("player", "Or", **{name: True}) for name in conditions] + [Face("player", "Or")]
    assert all(a != b for a, b in combinations(map(picture, faces), 2))


def test_a_portrait_replaces_the_initials_unless_it_is_unreadable():
    image, png = QImage(30, 50, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("teal"))
    image.save(png, "PNG")
    face = Face("player", "Or")
    assert picture(face._replace(portrait=png.data().data())).pixelColor(39, 39) == QColor("teal")
    assert picture(face._replace(portrait=b"junk")) == picture(face)


def test_initials_come_from_the_first_two_words_or_letters():
    assert [initials(name) for name in ("Orla", "mad meg", "Å", "")] == ["Or", "MM", "Å", ""]


@pytest.mark.parametrize("together", ["Pow 11", "Defense 3 → 2"])
def test_a_line_does_not_break_between_a_stat_and_its_number(qtbot, together):
    qtbot.addWidget(label := WrapLabel(together))
    assert label.heightForWidth(10) == label.heightForWidth(1000)
