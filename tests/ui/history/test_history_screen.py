from itertools import cycle

import pytest
from PySide6.QtCore import QBuffer, QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qfc.rules.commands import Adjust, Move
from qfc.services.playing.history import Chronicle
from qfc.storage import steps
from qfc.ui.history import export as exporting
from qfc.ui.history import lines
from qfc.ui.history.pdf import Book
from qfc.ui.kit import ChoiceButton, theme
from qfc.ui.map.quests import scene_of
from tests.factories import CampaignFactory, campaign
from tests.faults import damage_step
from tests.playing import skip
from tests.ui.hands import buttons, click, dialog, press, settle, wait_until, words


@pytest.fixture
def game(shell, library):
    game = campaign(library, name="<b>A&B</b>/..")
    game.play(Move("east"))
    shell.open(skip(game, 5))
    shell.visit("history")
    return game


def choose(shell, row):
    view = shell.screen.list
    place = view.visualRect(view.steps.index(row)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)


def export(window, format, path):
    click(window, f"Export {format}")
    chooser = dialog(window)
    chooser.focusWidget().setText(str(path))
    QTest.keyClick(chooser.focusWidget(), Qt.Key.Key_Return)


def export_unchecked(window, format, path):
    """Past the chooser's own objections."""
    click(window, f"Export {format}")
    dialog(window).focusWidget().setText(str(path))
    dialog(window).accepted.emit()


def test_a_rewind_keeps_the_line_that_was_left(window, shell, game):
    end = game.head.id
    choose(shell, 1)
    click(window, "Rewind to here")
    assert (shell.screen_name, game.head.depth) == ("game", 1)
    assert "Abandoned lines" in window.notice.message.text()
    game.play(Move("south"))
    shell.visit("history")
    (line,) = (name for name in buttons(shell.screen.places) if "skips a turn" in name)
    click(window, line)
    assert game.head.id == end


def test_search_and_rewind_by_keyboard(window, shell, game):
    press(window, "Ctrl+F")
    QTest.keyClicks(window.focusWidget(), "forge")
    assert "1 line, newest first" in words(window)
    press(window, "Esc")
    assert (shell.screen.list.steps.rowCount(), shell.screen.list.currentIndex().row()) == (7, 1)
    press(window, "Down")
    press(window, "Return")
    assert game.head.depth == 2


def test_a_note_is_added_edited_found_and_removed(window, shell, game):
    choose(shell, 1)
    for way, typed in (("Add a note", "<i>Cider"), ("Edit the note", "!")):
        click(window, way)
        QTest.keyClicks(dialog(window).focusWidget(), typed)
        click(window, "Save note")
    assert "<i>Cider!" in words(shell.screen.detail)
    click(window, "Notes")
    assert shell.screen.list.steps.matches == [1]
    click(window, "Edit the note")
    click(window, "Remove note")
    assert Chronicle(game).notes == {}


def test_quests_and_rounds_are_a_click_away(window, shell, library):
    game = CampaignFactory.create(library=library, played=["won"], between_quests=True)
    game.next_quest()
    shell.open(skip(game, len(game.quest.turns) + 2))
    shell.visit("history")
    seen = []
    for way in ("Earlier round", "Earlier round", "Earlier round", "Later round"):
        click(window, way)
        seen.append(shell.screen.list.moment.place)
    assert seen == ["Ford · Round 2", "Ford · Round 1", "Mill · Round 1", "Ford · Round 1"]
    QTest.keyClick(shell.screen.quests, Qt.Key.Key_Up)
    assert shell.screen.list.moment.step.depth == 0


def test_a_duplicate_is_made_from_the_chosen_line_and_can_be_opened(window, shell, game, qtbot):
    choose(shell, 1)
    click(window, "Duplicate…")
    assert "no abandoned lines" in words(dialog(window))
    QTest.keyClicks(dialog(window).focusWidget(), "What if\r")
    qtbot.waitUntil(lambda: "Open it" in buttons(window))
    click(window, "Open it")
    assert (shell.game.name, shell.game.head.depth, game.head.depth) == ("What if", 1, 6)


def test_a_named_save_is_listed_loaded_and_left_again(window, shell, game):
    saved = game.head.id
    press(window, "Ctrl+S")
    QTest.keyClicks(dialog(window).focusWidget(), "R&D\r")
    assert "R&D" in buttons(shell.screen.places)
    press(window, "Esc")
    left = skip(game, 2).head.id
    press(window, "Ctrl+O")
    QTest.keyClick(dialog(window).focusWidget(), Qt.Key.Key_Return)
    assert game.head.id == saved
    click(window, "Back to where I was")
    assert game.head.id == left


def test_a_taken_name_is_refused_beside_the_field_until_it_is_forgotten(window, game):
    game.save("Oak")
    press(window, "Ctrl+S")
    QTest.keyClicks(dialog(window).focusWidget(), "oak\r")
    assert "already has a save" in words(dialog(window))
    click(window, "Cancel")
    press(window, "Ctrl+Z")
    click(window, "Forget the save Oak")
    click(window, "Forget the save")
    assert game.saves() == []


def test_the_story_is_exported_as_markdown_and_pdf(window, shell, game, tmp_path, qtbot):
    for format in ("Markdown", "PDF"):
        export(window, format, tmp_path / "story")
        qtbot.waitUntil(lambda: not QApplication.activeModalWidget())
    assert "- Orla moves east to Forge.\n" in (tmp_path / "story.md").read_text("utf-8")
    pdf = (tmp_path / "story.pdf").read_bytes()
    assert (pdf[:5], pdf.strip()[-5:]) == (b"%PDF-", b"%%EOF")


@pytest.mark.parametrize("format", ["Markdown", "PDF"])
def test_a_cancelled_export_leaves_no_file(window, game, tmp_path, monkeypatch, format, qtbot):
    story = exporting.story
    monkeypatch.setattr(exporting, "story", lambda game: cycle(story(game)))
    (folder := tmp_path / "out").mkdir()
    export(window, format, folder / "story")
    qtbot.waitUntil(lambda: any(folder.iterdir()))
    click(dialog(window), "Cancel")
    qtbot.waitUntil(lambda: not QApplication.activeModalWidget())
    assert list(folder.iterdir()) == []


def test_an_export_that_cannot_be_written_says_why(window, game, tmp_path, qtbot):
    export_unchecked(window, "Markdown", tmp_path / "unplugged" / "story.md")
    qtbot.waitUntil(lambda: "Cannot write" in words(window))


def test_the_story_never_takes_the_place_of_the_library(window, game, library, qtbot):
    before = library.path.read_bytes()
    export_unchecked(window, "PDF", library.path)
    qtbot.waitUntil(lambda: "is the library itself" in words(window))
    assert library.path.read_bytes() == before


@pytest.mark.parametrize(("locale", "width"), [("en_US", 612), ("fr_CA", 612), ("en_GB", 595)])
def test_the_pdf_is_on_the_locales_paper(locale, width):
    pages, before = QBuffer(), QLocale()
    pages.open(QBuffer.OpenModeFlag.WriteOnly)
    QLocale.setDefault(QLocale(locale))
    try:
        Book(pages, "Friday").close()
    finally:
        QLocale.setDefault(before)
    assert f"/MediaBox [0 0 {width}".encode() in pages.data().data()


def test_opening_reads_only_the_latest_steps(shell, library, monkeypatch):
    monkeypatch.setattr(lines, "NEAR", 5)
    shell.open(skip(campaign(library), 60))
    depths, read = set(), steps.StepRepository._step

    def read_and_count(repository, row):
        depths.add(row.depth)
        return read(repository, row)

    monkeypatch.setattr(steps.StepRepository, "_step", read_and_count)
    shell.visit("history")
    assert shell.screen.list.moment.step.depth == 60
    assert 60 in depths
    assert depths.isdisjoint(range(10, 30))  # a screenful is about 25 rows


@pytest.mark.parametrize("column", ["record", "state"])
def test_damaged_steps_hide_no_other_line(window, shell, library, game, column):
    damage_step(library.path, 2, column)
    shell.go("history")
    choose(shell, 2)
    assert "damaged and cannot be read" in words(shell.screen.detail)
    assert not buttons(window)["Rewind to here"].isEnabled()
    QTest.keyClicks(shell.screen.search, "moves east")
    click(window, "Rewind to here")
    assert game.head.depth == 1


def test_a_damaged_abandoned_line_hides_no_save(window, shell, library, game):
    game.undo()
    game.undo()
    game.save("Oak")
    damage_step(library.path, 6)
    shell.go("history")
    assert "Oak" in buttons(shell.screen.places)
    assert "damaged" in words(shell.screen.places)


def test_the_map_shows_the_position_after_the_chosen_line(window, shell, library):
    game = CampaignFactory.create(library=library)
    opening = scene_of(game.quest, library.portrait)
    game.play(Adjust("sefa", health=1))
    shell.open(game)
    shell.visit("history")
    shown = shell.screen.position.map
    wait_until(lambda: shown.scene == scene_of(game.quest, library.portrait) != opening)
    press(window, "Home")
    wait_until(lambda: shown.scene == opening)


def test_saves_and_abandoned_lines_are_named_in_full_at_large_text(window, shell, game):
    theme.set(scale=150)
    window.resize(1366, 768)
    game.undo()
    game.save("Before the long fight at the old oak")
    shell.go("history")
    settle()
    places = shell.screen.places
    save, line = (it for it in buttons(places).values() if isinstance(it, ChoiceButton))
    for title in (save.title, line.title):
        flags = Qt.TextFlag.TextWordWrap if title.wordWrap() else 0
        assert title.rect().contains(
            title.fontMetrics().boundingRect(title.rect(), flags, title.text())
        )
    assert places.horizontalScrollBar().maximum() == 0
