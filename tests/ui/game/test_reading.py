"""The Tactician reads aloud, and neither loses the place nor has to give it up."""

import pytest
from PySide6.QtCore import Qt

from qfc.rules.commands import Improvise, Move, Skip
from qfc.rules.content import Tell
from qfc.ui.autoplay_setting import autoplay_setting
from qfc.ui.kit import theme
from qfc.ui.players.audience import audience
from tests.rules.games import zones_with

LONG = "\n".join(["Hot."] * 20)


@pytest.fixture
def aloud(table):
    """A zone's long text, on its second page, with the table open to phones."""
    zones = zones_with(b={"text": LONG}, d={"text": "Cold."})
    screen = table.set(zones=zones, turns=["orla"] * 6)
    audience(table.shell).phones.start("127.0.0.1", 0)
    autoplay_setting.set("none")
    table.settle()
    table.press("Right", "Space")
    assert place_in(screen.aloud) > 0
    return screen.aloud


def place_in(aloud):
    return aloud.page.verticalScrollBar().value()


def test_a_turn_played_elsewhere_leaves_the_words_and_adds_its_own_after_them(table, aloud):
    place, heading = place_in(aloud), aloud.heading.text()
    table.game.play(Skip())  # as a phone's tap is played
    table.game.play(Move("south"))
    table.settle()
    assert aloud.words.text() == f"{LONG}\n\n{table.game.quest.zone('d').name}. Cold."
    assert (place_in(aloud), aloud.heading.text()) == (place, heading)
    assert (aloud.prompt.text(), aloud.prompt.property("ink")) == ("Space for more", "gold")


def test_the_tacticians_own_turn_moves_on(table, aloud):
    table.press("Down")
    assert aloud.words.text() == "Cold."
    table.press("S")
    assert aloud.isHidden()


def test_so_does_playing_the_monsters(table, aloud):
    while table.game.quest.actor.hero:
        table.game.play(Skip())
    assert aloud.isVisible()
    table.press("P")
    assert aloud.isHidden()


@pytest.mark.parametrize("scale", [100, 150])
def test_the_chronicle_can_be_looked_at_without_losing_the_place(table, aloud, scale):
    theme.set(scale=scale)
    table.settle()
    chronicle, place, map = table.screen.chronicle, place_in(aloud), table.screen.map.geometry()
    line = chronicle.fontMetrics().height()
    assert chronicle.height() < line
    table.click(aloud.look_back)
    assert chronicle.height() >= 4 * line
    assert table.screen.map.geometry() == map
    table.press("Space")
    assert (aloud.page.isVisible(), place_in(aloud)) == (True, place)


def test_new_words_unfold_themselves(table, aloud):
    table.press("L", modifier=Qt.KeyboardModifier.ControlModifier)
    assert aloud.page.isHidden()
    table.game.play(Improvise((Tell("Ding."),)))
    assert (aloud.page.isVisible(), aloud.words.text()) == (True, "Ding.")
