"""The table on a laptop, with text so large that not everything can be in sight."""

import pytest

from qfc.rules.commands import Move, Wait
from qfc.ui.game import order
from qfc.ui.kit import theme
from tests.rules.games import monster, wand, zones_with


@pytest.fixture(autouse=True)
def _large(table):
    theme.set(scale=150)


def in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_the_arrows_work_where_the_buttons_have_to_scroll(table):
    screen = table.set(house_rules=["waiting"])
    theme.set(scale=200)
    table.window.resize(1366, 700)
    table.settle()
    assert screen.turn.scroll_area.isAncestorOf(screen.turn.compass)
    table.press("Right")
    assert table.orders == [Move("east")]


@pytest.mark.parametrize("height", [700, 750])
def test_the_moves_and_tools_keep_their_places_however_many_cards_there_are(table, height):
    table.window.resize(1366, height)
    wands = [wand(colour, zone="a") for colour in ("red", "green", "blue", "yellow")]
    turn = table.set(items=wands, house_rules=["waiting", "giving"], turns=["orla"] * 4).turn
    buttons = [turn.compass, turn.drop, turn.skip, turn.hint, turn.forecast, turn.wait, turn.give]
    places = [each.mapTo(turn, each.rect().center()) for each in buttons]
    assert [in_sight(card) for card in (table.cards[1], table.cards[-1])] == [True, False]
    assert all(map(in_sight, buttons))
    table.press("1", "2")
    assert [each.mapTo(turn, each.rect().center()) for each in buttons] == places
    table.click(turn.wait)
    assert table.orders[-1] == Wait()


def test_back_is_in_sight_below_more_answers_than_fit(table):
    wands = [wand(colour, holder="orla") for colour in ("red", "green", "blue", "yellow")]
    table.window.resize(1366, 640)
    turn = table.set(items=wands, house_rules=["waiting"]).turn
    table.press("D")
    assert not in_sight(table.cards[-1])
    assert in_sight(turn.back)
    assert turn.more_answers.text() == f"{sum(not in_sight(card) for card in table.cards)} more"
    table.click(turn.back)
    assert not turn.back.isVisible()


@pytest.mark.parametrize("zone", "ad")
def test_a_way_out_has_room_for_the_name_of_its_zone(table, zone):
    zones = zones_with(**{id: {"name": "Roofless Cottages"} for id in "abcd"})
    compass = table.set(monster(zone=zone), zones=zones, turns=["warden"]).turn.compass
    ways = [button for button in compass.buttons.values() if button.isVisible()]
    assert len(ways) == 2
    for button in ways:
        assert button.width() > button.fontMetrics().horizontalAdvance(button.text()) + 60


@pytest.mark.parametrize("name", ["Imp", "Serjeant Grubb", "W" * 30])
def test_no_word_runs_off_the_turn_order(table, monkeypatch, name):
    goal = {"kind": "crown", "deadline": 7, "text": "Find it. " * 20}
    strip = table.set(monster(name=name), goal=goal, turns=["warden"] * 19).order
    rights = []
    for draw in ("draw_text", "draw_name"):
        monkeypatch.setattr(order, draw, lambda _, rect, *__: rights.append(rect.right()))
    strip.grab()
    assert max(rights) < strip.width()


def test_the_campaigns_name_is_whole_above_the_table(table):
    assert table.set(name="Somebody Else's Crown").bar.title.toolTip() == ""
