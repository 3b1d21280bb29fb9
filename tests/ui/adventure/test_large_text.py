import pytest
from msgspec.structs import replace
from PySide6.QtGui import QFontMetricsF

from qfc.rules.fits import Fit, Scale
from qfc.services.preparing.road_edits import with_road
from qfc.starter import shipped_adventure
from qfc.tactics.fitting import FitReport
from qfc.ui.kit import ElideLabel, font, px, theme
from tests.ui.hands import buttons, click, dialog, press, settle, wait_until
from tests.ui.setup.typing_in import field, fill

GOAL = "The players' words for the goal"


@pytest.fixture(params=[100, 125, 150])
def editor(request, window, shell, library):
    theme.set(scale=request.param)
    window.resize(1366, 768)
    copy = library.adventures.copy(shipped_adventure("somebody-elses-crown"))
    shell.visit("adventure", adventure=copy.id)
    settle()
    assert window.size().toTuple() == (1366, 768)
    return shell.screen


def test_the_heading_of_the_odds_is_whole_on_a_laptop(editor):
    labels = editor.odds.findChildren(ElideLabel)
    assert "How often the bots win" in [label.text() for label in labels]
    assert [label.text() for label in labels if label.toolTip()] == []


def open_odds(window):
    if "Show the odds" in buttons(window):
        click(window, "Show the odds")
    settle()


def test_the_longest_odds_are_whole_and_do_not_widen_the_window(window, editor):
    odds = editor.odds
    open_odds(window)
    odds.set_party((1, 6))
    for odds._size in range(1, 7):
        odds._finish(FitReport(Fit("fair", Scale(), 1, 1), 0, 0, 0, 0, 1))
    settle()
    assert (window.width(), odds.brief.text()) == (1366, "Fitted 100%*")
    for rate in (*odds.written.values(), *odds.fitted.values()):
        assert rate.isVisible()
        assert rate.sizeHint().width() <= rate.width()


def test_the_map_of_each_quest_has_room(editor):
    for plan in editor.editing.plans:
        editor.editing.select(None, plan.id)
        settle()
        assert editor.board.map.height() >= 260


def assert_road_is_readable(road):
    settle()
    assert road.horizontalScrollBar().maximum() == 0
    for card in road.buttons.values():
        name = [line.words for line in card.lines() if line.role == "heading"]
        assert " ".join(name) == card.stop.title
        assert sum(line.height for line in card.lines()) < card.height()
        for words, role, size in card.lines()[: len(name)]:
            assert QFontMetricsF(font(role, size)).horizontalAdvance(words) < card.width() - px(11)


def test_the_road_names_each_quest_in_full_on_a_laptop(editor):
    assert_road_is_readable(editor.road.road)


@pytest.mark.parametrize("abreast", [3, 6])
def test_quests_abreast_do_not_make_the_road_scroll_sideways(editor, abreast):
    first, *others = editor.editing.plans
    ends = [replace(plan, on_win=(), on_loss=None) for plan in others[:abreast]]
    plans = with_road((replace(first, on_loss=None), *ends), first.id, "on_win", ids(ends))
    editor.editing.edit_plans("change a road", plans)
    assert len(editor.road.road.buttons) == abreast + 1
    assert_road_is_readable(editor.road.road)


def ids(plans):
    return tuple(plan.id for plan in plans)


def test_the_title_is_whole_before_and_after_an_edit(window, editor):
    assert (editor.title.toolTip(), editor.subtitle.toolTip()) == ("", "")
    name = "The Long Way Round to Somebody's Crown"
    click(window, "About…")
    fill(dialog(window), "Adventure name", name)
    click(dialog(window), "Keep")
    settle()
    assert (editor.title.text(), editor.title.toolTip()) == (name, "")


def test_the_tools_have_their_words_again_when_there_is_room(window, editor):
    window.resize(2400, 768)
    settle()
    assert editor.undo.width() > 2 * editor.undo.height()
    assert editor.subtitle.text() == "Adventure · 14 quests"
    assert editor.board.isAncestorOf(field(window, GOAL))


def test_each_quests_name_and_goal_are_whole(window, editor):
    box = field(window, GOAL)
    for plan in editor.editing.plans:
        editor.editing.select(None, plan.id)
        settle()
        assert box.text() == plan.goal.text
        wait_until(lambda: box.verticalScrollBar().maximum() == 0)
        assert editor.board.title.toolTip() == ""


def test_the_goal_is_typed_on_one_line_wherever_its_field_is(window, editor):
    fill(window, GOAL, "Eat the cake")
    press(window, "Return")
    assert field(window, GOAL).text() == editor.editing.plan.goal.text == "Eat the cake"


def test_each_card_of_the_road_says_something_of_its_goal(editor):
    settle()
    said = {}
    for card in editor.road.road.buttons.values():
        goal = " ".join(line.words for line in card.lines() if line.role != "heading")
        assert goal in (card.stop.detail, card.stop.gist), card.stop.title
        said[card.stop.title] = goal
    assert said["The Last Cake"].startswith("Win back the paper crown")
    assert said["A Jar of Snow"].startswith(("Deliver", "Carry the jar"))
