import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from qfc.rules import Move
from qfc.rules.items import Seal
from qfc.ui.kit import Dialog
from qfc.ui.rulings.menus import creature_menu, item_menu, ruling_menu, zone_menu
from tests.factories import campaign
from tests.rules.games import player, wand


@pytest.fixture
def game(shell, library):
    game = campaign(library, crown={"holder": "orla"}, items=[wand("red")])
    shell.open(game)
    return game


@pytest.fixture
def choose(qtbot, window):
    """Goes down through a menu, and returns the dialog that this opened, if any."""

    def choose(menu, *path):
        menu.popup(window.pos())
        for text in path:
            entry = next(it for it in menu.actions() if it.text().startswith(text))
            menu.setActiveAction(entry)
            if not (entry.menu() and entry.menu().isVisible()):
                qtbot.keyClick(menu, Qt.Key_Return)
            if entry.menu():
                menu = entry.menu()
                qtbot.waitUntil(menu.isVisible)
        return next((it for it in window.findChildren(Dialog) if it.isVisible()), None)

    return choose


def fill(qtbot, dialog, **texts):
    for key, text in texts.items():
        editor = dialog.form.fields[key].editor
        if hasattr(editor, "selectAll"):
            editor.selectAll()
        qtbot.keyClicks(editor, text)
    qtbot.mouseClick(dialog.accept_button, Qt.LeftButton)


def test_a_stat_is_corrected_and_the_correction_undone(qtbot, shell, window, game, choose):
    before = game.quest
    fill(qtbot, choose(ruling_menu(shell, window), "Players", "Sefa", "Change"), health="5")
    assert game.quest.creature("sefa").health == 5
    assert game.quest.turns == before.turns
    game.undo()
    assert game.quest == before


def test_health_above_life_is_refused_beside_its_field(qtbot, shell, window, game, choose):
    dialog = choose(creature_menu(shell, window, "orla"), "Change")
    fill(qtbot, dialog, health="25")
    field = dialog.form.fields["health"]
    assert field.error.text() == "Orla: Health must be from 0 to 24, not 25."
    assert field.editor.text() == "25"
    assert game.head.parent is None


def test_a_friend_who_leaves_with_the_crown_drops_it(shell, window, game, choose):
    choose(creature_menu(shell, window, "orla"), "Away")
    assert game.quest.item("crown").zone == "a"
    assert game.quest.turns == ("warden", "sefa")


def test_a_late_friend_joins_from_the_roster(qtbot, shell, window, game, choose):
    turns = game.quest.turns
    fill(qtbot, choose(zone_menu(shell, window, "b"), "A player arrives"), who="Tam")
    assert (game.quest.creature("tamsin").zone, game.quest.turns) == ("b", turns)


def test_a_stranger_joins_and_is_kept_on_the_roster(qtbot, shell, window, game, choose, library):
    dialog = choose(ruling_menu(shell, window), "A player arrives")
    fill(qtbot, dialog, who="Someone", name="<b>A&B</b>", life="30")
    assert (game.quest.players[-1].name, game.quest.players[-1].life) == ("<b>A&B</b>", 30)
    assert game.quest.players[-1].id in [each.id for each in library.roster.all()]


def test_reinforcements_are_numbered_after_their_fellows(qtbot, shell, window, game, choose):
    for _ in range(2):
        fill(qtbot, choose(zone_menu(shell, window, "c"), "Reinforcement"), who="Arc")
    assert [it.name for it in game.quest.creatures_in("c")] == ["Arc Jackal", "Arc Jackal 2"]


def test_an_item_is_added_given_recharged_sealed_and_removed(qtbot, shell, window, game, choose):
    fill(qtbot, choose(zone_menu(shell, window, "b"), "Add an item"), item="Blue")
    (item,) = game.quest.items_in("b")
    choose(item_menu(shell, window, item.id), "Give to", "Sefa")
    fill(qtbot, choose(item_menu(shell, window, item.id), "Set its"), charges="7")
    fill(qtbot, choose(item_menu(shell, window, item.id), "Seal"), game="Inv", difficulty="Hard")
    item = game.quest.item(item.id)
    assert (item.color, item.holder, item.charges) == ("blue", "sefa", 7)
    assert item.seal == Seal("invaders", "hard")
    choose(item_menu(shell, window, item.id), "Remove")
    assert game.quest.carried_by("sefa") == []


def test_turns_are_reordered(qtbot, shell, window, game, choose):
    dialog = choose(ruling_menu(shell, window), "Reorder")
    qtbot.waitUntil(dialog.isActiveWindow)
    qtbot.keyClick(dialog.findChild(QListWidget), Qt.Key_Down, Qt.AltModifier)
    fill(qtbot, dialog)
    assert game.quest.turns == ("warden", "orla", "sefa", "orla")


def test_house_rules_reveals_and_conceding(shell, window, game, choose):
    choose(ruling_menu(shell, window), "House rules", "Knockout")
    choose(ruling_menu(shell, window), "Reveal to the players", "Gate")
    choose(ruling_menu(shell, window), "Concede")
    quest = game.quest
    assert (quest.house_rules, quest.revealed, quest.outcome) == (("knockout",), ("d",), "conceded")


def test_what_the_rules_refuse_is_greyed_out_with_the_reason(shell, window, game):
    entry = item_menu(shell, window, "crown").actions()[-1]
    assert not entry.isEnabled()
    assert "The Crown cannot be removed." in entry.toolTip()


def test_a_menu_left_open_cannot_skip_somebody_elses_turn(shell, window, game, choose):
    menu = ruling_menu(shell, window)
    game.play(Move("east"))
    choose(menu, "Skip Orla")
    assert game.quest.actor.id == "warden"
    assert "moved on" in window.notice.message.text()


def test_a_name_with_an_ampersand_stays_whole_in_menus(shell, window, library):
    shell.open(campaign(library, player(name="A&B")))
    assert ruling_menu(shell, window).actions()[0].text() == "Skip A&&B's turn"
