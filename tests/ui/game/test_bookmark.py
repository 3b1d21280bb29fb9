"""Words to read aloud outlast the screen that shows them."""

import pytest

from qfc.rules.commands import Improvise, Skip
from qfc.rules.content import Tell
from qfc.services.library import throwaway_library
from qfc.ui.game.bookmark import Bookmark
from qfc.ui.game.read_aloud import ReadAloud
from qfc.ui.kit import settings
from tests.factories import campaign
from tests.rules.games import zones_with


def reopened(table, meanwhile=lambda game: None):
    table.shell.home()
    game = table.shell.library.campaigns.open(table.game.id)
    meanwhile(game)
    return [reading.text for reading in table.open(game).aloud.shown]


@pytest.fixture
def told(table):
    table.set(zones=zones_with(b={"text": "Hot."}), turns=["orla"] * 4)
    table.game.play(Improvise((Tell("Ding.", "scenes/ford"),)))


@pytest.mark.parametrize(("key", "left"), [("S", ["Ding."]), ("Right", ["Hot."]), ("Space", [])])
def test_what_was_not_put_away_is_there_next_time(table, told, key, left):
    table.press(key)
    assert reopened(table) == reopened(table) == left


def test_it_is_noted_in_a_lull_in_case_of_a_power_cut(qtbot, table, told):
    qtbot.waitUntil(lambda: "Ding." in settings.recall(f"readings/{table.game.id}"))


def test_it_is_dropped_if_the_game_has_moved_on_elsewhere(table, told):
    assert reopened(table, lambda game: game.play(Skip())) == []


def test_another_librarys_campaign_of_the_same_number_does_not_get_them(table, told):
    table.shell.home()
    with throwaway_library() as other:
        game = campaign(other, seed=table.game.quest.seed + 1)
        game.play(Skip())
        assert (game.id, game.head.id) == (table.game.id, table.game.head.id)
        aloud = ReadAloud(other.portrait)
        Bookmark(game, aloud)
        assert not aloud.shown


def test_a_damaged_note_leaves_the_last_steps_words(table, told):
    assert reopened(table, lambda game: settings.remember(f"readings/{game.id}", "[")) == ["Ding."]


def test_words_that_are_put_back_leave_the_chronicle_the_same_room(table, told):
    table.press("Right")
    room = table.screen.chronicle.height()
    assert reopened(table) == ["Hot."]
    assert table.screen.chronicle.height() == room
