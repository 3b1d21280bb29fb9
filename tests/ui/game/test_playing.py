import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from qfc.rules.commands import Adjust, Attack, Collect, Drop, Move, Place, Skip, Use
from qfc.ui.tavern.trial import TrialDialog
from tests.rules.games import SEAL, monster, player, wand, weapon
from tests.ui.hands import dialog, words

LEFT, CTRL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        (["Right"], Move("east")),
        (["1"], Use("spear", "warden")),
        (["2", "1"], Use("red", "warden")),
        (["3", "1"], Use("green", "sefa")),
        (["3", "2"], Use("green", "sefa", coin=True)),
        (["3", "3"], Use("green", "sefa", coin=False)),
        (["4"], Collect("blue")),
        (["D", "2"], Drop("red")),
        (["S"], Skip()),
    ],
)
def test_any_action_takes_two_keys_at_most(table, keys, order):
    table.set(items=[weapon(), wand("red"), wand("green"), wand("blue", zone="a")])
    table.press(*keys)
    assert table.orders == [order]


def test_a_key_that_is_not_offered_does_nothing(table):
    table.set()
    table.press("1", "P", "Return", "Escape", "Space")
    assert table.orders == []
    assert table.window.notice.isHidden()


def test_an_arrow_into_a_wall_says_so_and_spends_no_turn(table):
    table.set()
    table.press("Up")
    assert table.window.notice.message.text() == "There is no zone north of Fen."
    table.press("Right")
    assert table.orders == [Move("east")]


def test_the_moves_lie_as_on_a_compass(table):
    zones = [{"id": f"{x}{y}", "x": x, "y": y} for x in range(3) for y in range(3)]
    cast = player(zone="11"), player("sefa", zone="00"), monster(zone="00")
    screen = table.set(*cast, zones=zones, crown={"zone": "00"})
    at = {way: button.geometry().center() for way, button in screen.turn.compass.buttons.items()}
    assert at["west"].x() < at["north"].x() == at["south"].x() < at["east"].x()
    assert at["north"].y() < at["west"].y() == at["east"].y() < at["south"].y()


def test_an_unarmed_player_is_told_why_they_cannot_attack(table):
    screen = table.set(items=[weapon(zone="a")])
    why = "Orla has no weapon to attack with. Collect the Lightning spear first."
    assert screen.turn.unarmed.text() == why
    table.click(screen.map, table.spot("warden"))
    assert table.menu.actions()[0].text() == why


RULING = "Ruling ▸ Add an item… gives them one."


@pytest.mark.parametrize("monster_zone", ["a", "d"])
@pytest.mark.parametrize(
    ("place", "advice"),
    [
        ({"zone": "b"}, "One lies in Forge."),
        ({"holder": "warden"}, f"Warden carries one, or {RULING}"),
        ({"holder": "sefa"}, f"Sefa has one to spare, or {RULING}"),
        (None, f"None is left to find. {RULING}"),
    ],
)
def test_the_tactician_is_told_how_to_arm_a_hero(table, monster_zone, place, advice):
    items = [weapon(holder="sefa"), *([weapon(id="other", **place)] if place else [])]
    screen = table.set(monster(zone=monster_zone), items=items, house_rules=["unarmed"])
    assert f"Orla has no weapon. {advice}" in words(screen.turn)


@pytest.mark.parametrize(
    "items", [[weapon()], [weapon(zone="b")], [weapon(holder="sefa"), weapon(id="w", zone="a")]]
)
def test_nothing_is_said_of_weapons_while_all_goes_as_it_should(table, items):
    assert "no weapon" not in words(table.set(monster(zone="d"), items=items).turn)


def test_damage_by_ruling_is_two_clicks_and_a_number(table, qtbot):
    screen = table.set()
    table.right_click(screen.map, table.spot("warden"))
    table.pick("Damage…")
    typing = dialog(table.window).focusWidget()
    qtbot.keyClicks(typing, "5")
    assert "Health 22 → 17 of 22" in words(dialog(table.window))
    qtbot.keyClick(typing, Qt.Key_Return)
    assert table.orders == [Adjust("warden", health=17)]


def test_a_question_silences_the_other_keys_until_it_is_withdrawn(table):
    table.set(items=[wand("red")])
    table.press("1", "Right", "S", "Escape", "Down")
    assert table.orders == [Move("south")]


@pytest.mark.parametrize(("key", "first"), [("S", "orla"), ("1", "warden"), ("Return", "warden")])
def test_a_held_key_spends_one_turn(table, key, first):
    table.set(turns=[first] * 2 + ["sefa"])
    table.hold(key)
    assert len(table.orders) == 1


def test_a_double_click_spends_one_turn(table):
    screen = table.set(monster(life=99), items=[weapon()], turns=["orla"] * 3 + ["sefa"] * 2)
    table.click(table.cards[0], twice=True)
    table.click(screen.turn.skip, twice=True)
    table.click(screen.map, table.spot("b"), twice=True)
    assert table.orders == [Use("spear", "warden"), Skip(), Move("east")]


def test_a_double_click_on_a_wand_does_not_choose_its_target(table):
    table.set(items=[wand("red")])
    table.click(table.cards[0], twice=True)
    assert (table.orders, len(table.cards)) == ([], 3)


def test_a_double_click_in_a_menu_does_not_fall_through_to_the_map(table):
    screen = table.set(items=[weapon()])
    table.click(screen.map, table.spot("warden"))
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(60_000)  # however slow the machine
    QCursor.setPos(screen.map.mapToGlobal(table.spot("c")))
    table.pick("Lightning spear")
    QApplication.setDoubleClickInterval(usual)
    table.click(screen.map, table.spot("c"))
    QCursor.setPos(0, 0)
    table.click(screen.map, table.spot("b"))
    assert table.orders == [Use("spear", "warden"), Move("east")]


def test_only_a_neighbouring_zone_can_be_clicked_into(table):
    screen = table.set()
    for zone in "adc":
        table.click(screen.map, table.spot(zone))
    assert table.orders == [Move("south")]


def test_a_token_offers_what_can_be_done_to_it(table):
    screen = table.set(items=[weapon(), wand("green")])
    table.click(screen.map, table.spot("warden"))
    assert [it.text() for it in table.menu.actions() if it.text()] == [
        "Lightning spear on Warden\t(12 − 4) × 2 = 16 · Health 22 → 6",
        "Ruling",
    ]
    table.pick("Lightning spear")
    assert table.orders == [Use("spear", "warden")]
    assert [number.text for number in screen.map.motion.numbers] == ["−16"]


def test_an_item_is_collected_with_two_clicks_or_says_why_not(table):
    screen = table.set(items=[weapon(zone="a")])
    table.click(screen.map, table.spot("crown"))
    assert table.menu.actions()[0].text() == "The Crown does not lie in Orla's zone."
    table.menu.close()
    table.click(screen.map, table.spot("spear"))
    table.pick("Collect Lightning spear")
    assert table.orders == [Collect("spear")]


def test_a_menu_left_open_while_the_game_moves_on_is_refused(table):
    screen = table.set(items=[weapon()], turns=["orla", "orla"])
    table.click(screen.map, table.spot("warden"))
    table.game.play(Skip())
    table.pick("Lightning spear")
    assert table.orders == [Skip()]
    assert "moved on" in table.window.notice.message.text()


@pytest.mark.parametrize(
    ("id", "ruling"), [("sefa", Adjust("sefa", zone="c")), ("crown", Place("crown", zone="c"))]
)
def test_a_drag_is_a_ruling(qtbot, table, id, ruling):
    view = table.set().map
    qtbot.mousePress(view, LEFT, pos=table.spot(id))
    qtbot.mouseMove(view, table.spot("c"))
    qtbot.mouseRelease(view, LEFT, pos=table.spot("c"))
    assert (table.orders, table.game.quest.actor.id) == ([ruling], "orla")


@pytest.mark.parametrize("id", ["warden", "crown", "b"])
def test_a_right_click_opens_rulings(table, id):
    table.right_click(table.set().map, table.spot(id))
    assert any(entry.isEnabled() for entry in table.menu.actions())


def test_the_list_of_creatures_keeps_its_arrows_and_offers_like_a_token(table):
    table.set(items=[weapon()]).creatures.setFocus(Qt.FocusReason.TabFocusReason)
    table.press("End", "Up", "Down", "Space")
    table.pick("Lightning spear")
    assert table.orders == [Use("spear", "warden")]


def test_enter_takes_a_monsters_marked_suggestion_even_after_a_click(table):
    screen = table.set(player("sefa", zone="d"))
    table.click(screen.turn.skip)
    assert [card.suggested for card in table.cards] == [True]
    assert screen.turn.suggestion.reason in screen.turn.advice.text()
    table.press("Return")
    assert table.orders == [Skip(), Attack("orla")]


@pytest.mark.parametrize(("keys", "coin"), [("2", None), ("42", True), ("52", False)])
def test_a_coin_adds_two_cards_however_many_targets_there_are(table, keys, coin):
    table.set(player("ulf"), player("wren"), items=[wand("green")])
    table.press("1")
    titles = [card.text() for card in table.cards]
    assert titles[3:] == ["Real coin, heads, on…", "Real coin, tails, on…"]
    table.press(*keys)
    assert table.orders == [Use("green", titles[1].split()[1].strip(":").lower(), coin=coin)]


def test_a_player_gets_a_hint_only_on_request(table):
    screen = table.set(crown={"holder": "orla"})
    assert screen.turn.advice.isHidden()
    table.press("H", "Return")
    assert table.game.quest.outcome == "crowned"


@pytest.mark.parametrize("won", [True, False])
def test_a_sealed_item_is_collected_through_its_trial(qtbot, table, won):
    screen = table.set(items=[weapon(zone="a", seal=SEAL)])
    table.press("1")
    assert table.orders == []
    trial = screen.window().findChild(TrialDialog)
    qtbot.mouseClick(trial.won_button if won else trial.lost_button, LEFT)
    assert table.orders == [Collect("spear", won=won)]


def test_the_ruling_and_player_view_menus_have_keys(qtbot, table):
    table.set()
    table.press("R", modifier=CTRL)
    qtbot.keyClick(table.menu, Qt.Key.Key_Down)
    qtbot.keyClick(table.menu, Qt.Key.Key_Return)
    assert table.orders == [Skip()]
    table.press("P", modifier=CTRL)
    assert table.menu.accessibleName() == "Player view"
