"""Goals, doors, notes, companions and gifts at the table."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qfc.rules.commands import Give, Improvise, Move, Place, SetDoor, Skip, Wait
from qfc.rules.content import Tell
from qfc.ui.kit import theme
from tests.rules.games import effect, monster, player, special, trigger, wand, zones_with
from tests.ui.hands import dialog, words

LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
GATE = {"id": "gate", "zones": ["a", "b"], "key": "key", "name": "Iron gate"}
KEY = special(id="key", name="Iron key", zone="c")
BELL = trigger("entered", effect("tell", text="Ding.", picture="scenes/ford"))


def drag(table, source, start, target, end):
    window = table.window
    start, end = source.mapTo(window, start), target.mapTo(window, end)
    QTest.mousePress(window.windowHandle(), LEFT, pos=start)
    QTest.mouseMove(window.windowHandle(), end)
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=end)
    table.settle()


def drag_carried(table, onto):
    """Drags the first item of the first creature onto the map."""
    creatures = table.screen.creatures
    (spot, *_) = creatures.item_spots(creatures.model().index(1, 0))
    drag(table, creatures.viewport(), spot.rect.center(), table.screen.map, table.spot(onto))


def test_the_goal_its_clock_and_the_next_rounds_triggers_are_in_sight(table):
    flood = trigger("round", effect("damage", amount=2, on="players"), round=2, name="Flood")
    goal = {"kind": "slay", "targets": ["warden"], "deadline": 2}
    screen = table.set(goal=goal, triggers=[flood], turns=["orla"])
    shown = words(screen)
    assert "Slay Warden by the end of round 2.\n2 rounds left\n0 of 1 slain · Warden 22/22" in shown
    assert "round 2 begins · Flood: deals 2 damage to every player" in shown
    table.press("S")
    assert (screen.order.clock, screen.goal.clock.text()) == ("Round 2 of 2", "Last round")
    assert screen.turn.small_print.coming.isHidden()


def test_a_row_has_the_stats_that_count_and_its_abilities(table):
    thorns = trigger("is_hit", effect("poison"), name="Thorns")
    boosted = player(boosts=[{"stat": "power", "by": 2, "until": 3}])
    screen = table.set(boosted, monster(triggers=[thorns]), items=[special(bonus={"defense": 1})])
    rows = {row.title: row for row in screen.creatures.rows}
    assert rows["Orla"].stats == "Spd 3  Pow 14 (12)  Def 3 (2)"
    assert (rows["Orla"].states, rows["Warden"].powers) == ("+2 Power through round 3", "Thorns")


def test_notes_at_hand_follow_the_actor_and_n_shows_them_all(table):
    zones = zones_with(a={"notes": "<b>Damp</b>"}, d={"notes": "Far off"})
    screen = table.set(player("sefa", zone="b"), zones=zones, turns=["orla", "sefa"])
    assert screen.notes.view.toPlainText() == "Fen\n<b>Damp</b>"
    table.press("S")
    assert screen.notes.isHidden()
    table.press("N")
    assert "Far off" in dialog(table.window).findChild(type(screen.notes.view)).toPlainText()


def test_a_monsters_first_turn_has_the_quests_notes_on_top(table):
    screen = table.set(zones=zones_with(a={"notes": "Damp"}), turns=["warden"])
    table.game.set_plans([replace(table.game.plans()[0], notes="Press Enter.")])
    assert [each.title for each in screen.notes.view.shown] == ["The quest", "Fen"]


def test_reading_on_leaves_no_sliver_for_another_press(table):
    aloud = table.set().aloud
    table.game.play(Improvise((Tell("Ding.\n" * 40),)))
    table.settle()
    bar, line = aloud.page.verticalScrollBar(), aloud.words.fontMetrics().lineSpacing()
    bar.setValue(bar.maximum() - bar.pageStep() - line // 2)
    table.press("Space")
    assert aloud.prompt.text() == "Space when done"


def test_the_quests_notes_come_from_its_plan(table):
    screen = table.set()
    (plan,) = table.game.plans()
    table.game.set_plans([replace(plan, notes="The warden can be bribed.")])
    assert screen.notes.view.toPlainText() == "The quest\nThe warden can be bribed."


@pytest.mark.parametrize(
    ("round", "order"), [(1, "Fen, The quest, Orla"), (2, "Fen, Orla, The quest")]
)
def test_the_quests_notes_are_near_the_top_as_it_begins(table, round, order):
    screen = table.set(player(notes="Shy"), zones=zones_with(a={"notes": "Damp"}), round=round)
    table.game.set_plans([replace(table.game.plans()[0], notes="Go slowly.")])
    assert ", ".join(each.title for each in screen.notes.view.shown) == order


def test_a_closed_door_says_why_and_opens_by_a_ruling(table):
    screen = table.set(doors=[GATE], items=[KEY])
    table.press("Right")
    why = "The Iron gate to the east is locked. The Iron key lies in Barrow."
    assert (table.orders, table.window.notice.message.text()) == ([], why)
    assert screen.turn.compass.buttons["east"].badge == "lock"
    table.click(screen.map, table.spot("gate", "door"))
    table.pick("Open the Iron gate")
    assert table.orders == [SetDoor("gate")]


def test_a_token_behind_a_door_offers_no_move(table):
    screen = table.set(monster(zone="b"), doors=[GATE], items=[KEY])
    table.click(screen.map, table.spot("warden"))
    first = table.menu.actions()[0]
    assert (first.text().startswith("The Iron gate"), first.isEnabled()) == (True, False)


def test_a_tell_takes_no_key_and_stays_until_it_is_put_away(table):
    screen = table.set(zones=zones_with(b={"triggers": [BELL]}))
    assert "East: Sets off Forge's feature" in screen.turn.compass.ways.text()
    table.press("Right", "S")
    assert table.orders == [Move("east"), Skip()]
    assert (screen.aloud.words.text(), screen.aloud.picture.picture) == ("Ding.", "scenes/ford")
    assert screen.aloud.isVisible()
    table.press("Space")
    assert screen.aloud.isHidden()
    assert "Ding." in screen.chronicle.toPlainText()


def test_a_zones_text_is_read_only_when_the_party_arrives(table):
    screen = table.set(zones=zones_with(b={"text": "Hot."}), turns=["orla", "sefa", "orla"])
    table.press("Right")
    assert "Hot." in words(screen)
    table.press("Right")
    assert "Hot." not in words(screen)


def test_a_tell_that_ends_the_quest_is_still_read(table):
    ending = trigger("entered", effect("tell", text="Ding."), effect("win"))
    table.set(zones=zones_with(b={"triggers": [ending]}))
    table.press("Right")
    assert "Read aloud\nDing." in words(table.shell.screen)


def test_give_and_wait_have_keys(table):
    table.set(items=[wand("red")], house_rules=["giving", "waiting"])
    table.press("G", "1", "W")
    assert table.orders == [Give("red", "sefa"), Wait()]


@pytest.mark.parametrize(
    ("key", "rules", "why"),
    [
        ("W", [], "Waiting is a house rule: switch it on under Ruling ▸ House rules."),
        ("G", [], "Giving is a house rule: switch it on under Ruling ▸ House rules."),
        ("G", ["giving"], "Orla carries nothing that can be given."),
        ("D", [], "Orla carries nothing that can be dropped."),
    ],
)
def test_a_key_that_the_rules_refuse_says_why(table, key, rules, why):
    table.set(house_rules=rules)
    table.press(key)
    assert table.orders == []
    assert table.window.notice.message.text().startswith(why)


def test_beside_wait_a_skip_is_called_a_ruling(table):
    turn = table.set(house_rules=["waiting"]).turn
    assert turn.skip.text() == "Skip (ruling)"
    assert "own choice" in turn.wait.toolTip()
    assert "your ruling" in turn.skip.toolTip()


def test_a_dragged_item_is_the_actors_gift_where_that_is_legal(table):
    table.set(items=[wand("red")], house_rules=["giving"])
    drag_carried(table, "sefa")
    assert table.orders == [Give("red", "sefa")]
    table.press("Z", modifier=CTRL)
    drag_carried(table, "warden")
    assert table.orders == [Place("red", holder="warden")]


def test_an_item_dragged_from_the_ground_is_given_by_a_ruling(table):
    screen = table.set(items=[KEY])
    drag(table, screen.map, table.spot("key"), screen.map, table.spot("sefa"))
    assert table.orders == [Place("key", holder="sefa")]


def test_a_companion_is_listed_apart_and_has_a_suggestion(table):
    screen = table.set(player("mule", companion=True, zone="b"), turns=["mule", "orla"])
    assert [row.title for row in screen.creatures.rows][3:5] == ["Companions", "Mule"]
    table.press("Return")
    assert table.orders == [Move("west")]


def test_quest_over_says_what_the_goal_was_and_why_it_failed(table):
    table.set(goal={"kind": "reach", "zone": "d", "deadline": 1}, turns=["orla"])
    table.press("S")
    shown = words(table.shell.screen)
    assert "Defeat\nTime has run out\n" in shown
    assert "The goal was: Get everybody to Gate by the end of round 1." in shown


def test_a_window_with_large_text_shrinks_to_a_small_screen(table):
    theme.set(scale=150)
    table.window.resize(1920, 1080)
    goal = {"kind": "crown", "text": "Find it. " * 40}
    table.set(zones=zones_with(b={"triggers": [BELL]}), goal=goal)
    table.press("Right")
    table.window.resize(1366, 768)
    table.settle()
    assert table.window.size().toTuple() == (1366, 768)


def test_space_reads_on_to_the_end_before_it_puts_a_long_reading_away(table):
    screen = table.set(zones=zones_with(b={"text": "Hot.\n" * 14}))
    table.press("Right")
    bar = screen.aloud.page.verticalScrollBar()
    while bar.value() < bar.maximum():
        assert screen.aloud.prompt.text() == "Space for more"
        table.press("Space")
        assert screen.aloud.isVisible()
    assert (bar.value() > 0, screen.aloud.prompt.text()) == (True, "Space when done")
    table.press("Space")
    assert screen.aloud.isHidden()


def test_a_revealed_zones_text_is_read_once(table):
    zones = zones_with(b={"text": "Hot."})
    screen = table.set(zones=zones, revealed=["b"], turns=["orla"] * 4)
    table.press("Right")
    assert "Hot." in words(screen)
    table.press("Left", "Right")
    assert "Hot." not in words(screen)
