"""Words to read aloud outlast the screen that shows them."""

import pytest

from qfc.rules.commands import Improvise, Skip
from qfc.rules.content import Tell
from qfc.ui.kit import settings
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


def test_a_damaged_note_leaves_the_last_steps_words(table, told):
    assert reopened(table, lambda game: settings.remember(f"readings/{game.id}", "[")) == ["Ding."]


def test_words_that_are_put_back_leave_the_chronicle_the_same_room(table, told):
    table.press("Right")
    room = table.screen.chronicle.height()
    assert reopened(table) == ["Hot."]
    assert table.screen.chronicle.height() == room
