import pytest
from msgspec.structs import replace

from qfc.errors import StorageError
from qfc.rules import goals
from qfc.rules.content import Item, Seal
from qfc.rules.definitions import definition_of
from qfc.rules.plans import Placement, lay_out
from qfc.rules.world import Door
from qfc.starter import shipped_adventure, starter
from qfc.ui.content.verbs import BLANK_MONSTER
from tests.factories import PlayerFactory, WorldFactory
from tests.playing import win
from tests.ui.hands import wait_until
from tests.ui.setup.typing_in import field


def zones_of(plan):
    return {each.name: each.zone for each in lay_out(plan, ()).creatures}


def test_a_monster_from_the_bestiary_is_dragged_in_moved_and_taken_back(author):
    author.drag("Monster…", "Ford")
    author.click("Arc Jackal")
    assert zones_of(author.plan) == {"Arc Jackal": "ford"}
    author.drag("Arc Jackal", "Ruins")
    assert zones_of(author.plan) == {"Arc Jackal": "ruins"}
    author.click("Undo: move Arc Jackal")
    assert zones_of(author.plan) == {"Arc Jackal": "ford"}
    author.press("Ctrl+Z")
    assert author.plan.monsters == ()
    author.press("Ctrl+Shift+Z")
    assert zones_of(author.plan) == {"Arc Jackal": "ford"}


def test_what_is_drawn_at_random_is_dragged_to_a_zone_or_a_token(author):
    author.invent("Monster…", "Toll Troll")
    author.drag("Toll Troll", "Ford")
    author.drag("Crown", "Toll Troll")
    author.drag("Start", "Old Wood")
    assert set(author.plan.placements) == {
        Placement("toll-troll", "ford"),
        Placement("crown", holder="toll-troll"),
    }
    assert author.plan.start == "old-wood"
    author.drag("Party starts here", "Ruins")
    assert author.plan.start == "ruins"


def test_everything_can_be_placed_with_the_keyboard(author):
    author.press("Ctrl+3")
    author.fill({"Name of the new one": "Wren"})
    author.press("Enter")
    author.choose("Where it starts", "in Old Wood")
    author.press("Ctrl+4")
    author.click("Between Ford and Ruins")
    author.choose("Key", "Crown")
    author.press("Ctrl+7")
    author.click("West of Trailhead")
    plan = author.plan
    assert zones_of(plan) == {"Wren": "old-wood"}
    assert [(door.zones, door.key) for door in plan.doors] == [(("ford", "ruins"), "crown")]
    assert (plan.world.zones[-1].x, plan.world.zones[-1].y) == (-1, 0)


def test_an_empty_cell_becomes_a_zone_and_a_removed_zone_takes_its_doors_along(author):
    author.click("Zone", "East of Old Wood")
    author.point_at("Add a zone")
    assert len(author.plan.world.zones) == 6
    author.click("Door", "Between Ford and Ruins", "Start", "In Ford")
    author.point_at("Ford")
    author.click("Remove what is selected (Del)")
    assert (len(author.plan.world.zones), author.plan.doors, author.plan.start) == (5, (), None)


def test_a_zone_is_moved_or_swapped_and_a_door_that_it_leaves_is_mentioned(author):
    def cells():
        return {zone.name: (zone.x, zone.y) for zone in author.plan.world.zones}

    author.click("Door", "Between Ford and Ruins")
    author.point_at("Ford")
    author.choose("Where it lies", "where Ruins is")
    assert (cells()["Ford"], cells()["Ruins"], len(author.plan.doors)) == ((1, 1), (0, 1), 1)
    author.choose("Where it lies", "east of Old Wood")
    assert (cells()["Ford"], author.plan.doors) == ((2, 0), ())
    assert "Moving Ford took out 1 door" in author.window.notice.message.text()


def test_the_classic_items_go_at_once_but_for_those_that_are_placed_or_named(author):
    author.drag("Wood bow", "Ford")
    author.click("Door", "Between Ford and Ruins")
    author.choose("Key", "Red wand")
    author.click("Remove the classic items")
    assert [item.name for item in author.plan.items] == ["Crown", "Red wand", "Wood bow"]
    assert "Remove the classic items" not in author.buttons


def test_a_kept_item_is_the_same_one_in_a_later_quest_even_after_renaming(author):
    author.invent("Item…", "Note")
    author.fill({"Name": "Letter"})
    author.click("Kept for the next quest")
    author.add_quest("Later")
    author.click("Item…", "Letter")
    assert [plan.items[-1].id for plan in author.stored.quests] == ["note", "note"]


def test_a_monster_that_was_invented_for_a_summons_can_be_used_again(author):
    author.click("Monster…", "Rustmite", "Story", "Add event", "Add effect", "Summon")
    copy = author.plan.triggers[0].effects[0].monster
    assert (copy.name, copy.id_in_play) == ("Rustmite", None)
    author.choose("Monster", "a new monster")
    author.fill({"Name": "The Tide"})
    author.click("Change it")
    author.add_quest("Later")
    author.click("Monster…", "The Tide")
    assert definition_of(*author.plan.monsters) == replace(BLANK_MONSTER, name="The Tide")


def test_a_long_text_is_in_view_whole_and_the_map_can_be_named(author):
    box = field(author.front, "To read aloud as it begins")
    box.setPlainText("\n".join("A line" for _ in range(9)))
    wait_until(lambda: box.verticalScrollBar().maximum() == 0)
    author.fill({"Map name": "Saltby"})
    assert (author.plan.world.name, author.plan.intro.count("line")) == ("Saltby", 9)


def test_an_adventure_for_one_hero_is_tried_with_one(author):
    author.click("About…")
    author.choose("Party", "One hero")
    author.click("Keep", "Monster…", "Rustmite", "Try this quest")
    assert len(author.front.shell.game.quest.heroes) == 1


def test_typing_is_one_edit_to_undo_and_outlives_the_window(author):
    author.fill({"To read aloud as it begins": "Fog lies on the water."})
    assert len(author.editor.editing.draft.done) == 1
    author.come_back()
    assert author.library.adventures.find("The Bell").quests[0].intro == "Fog lies on the water."


def test_a_bad_field_is_held_back_and_the_others_are_kept(author):
    author.invent("Monster…", "Troll")
    author.fill({"Name": ""})
    author.fill({"Your notes": "Afraid of geese.", "Life": 40})
    assert author.editor.saved.text() == "Not saved"
    author.editor.editing.save()
    (troll,) = author.plan.monsters
    assert (troll.name, troll.notes, troll.life) == ("Troll", "Afraid of geese.", 40)
    author.click("Story")
    assert "One change was left out" in author.words


def test_a_goal_that_takes_the_crown_away_says_so_until_the_next_edit(author):
    author.click("Monster…", "Rustmite")
    author.choose("Goal", "it slays")
    assert "The Crown is gone" in author.words
    author.choose("Goal", "it crowns a player")
    assert "The Crown is gone" not in author.words
    assert "crown" in [item.kind for item in author.plan.items]


def test_removing_what_the_goal_names_says_so_and_leaves_a_thing_to_check(author):
    author.click("Monster…", "Rustmite")
    author.invent("Monster…", "Troll")
    author.choose("Goal", "it slays")
    author.choose("Monster to slay 1", "Troll")
    wait_until(lambda: "The quest is ready." in author.words)
    assert "crown" not in [item.kind for item in author.plan.items]
    author.choose("What to edit", "Monster: Troll")
    author.click("Remove what is selected (Del)")
    assert "Troll is gone, but the goal" in author.words
    author.click("Causeway: The goal names a creature that is not there.")
    assert author.editor.board.goal.isAncestorOf(author.window.focusWidget())
    author.click("Undo")
    assert author.plan.goal == goals.Slay(("troll",))
    assert "The quest is ready." in author.words


def test_a_thing_to_check_leads_to_its_quest_and_its_part(author):
    author.click("Monster…", "Rustmite")
    author.invent("Item…", "Key")
    author.click("Door", "Between Ford and Ruins")
    author.choose("Key", "Key")
    author.choose("What to edit", "Item: Key")
    author.click("Remove what is selected (Del)")
    author.add_quest("Cells")
    author.click("Causeway: The key of the Door names an item that is not there.")
    assert author.editor.inspector.contents.currentText() == "Door: Door"


def test_a_door_is_locked_with_a_new_key_that_heads_its_list(author):
    author.click("Door", "Between Ford and Ruins")
    author.fill({"Door name": "Gate"})
    author.click("Lock it with a new key")
    assert (author.plan.doors[0].key, author.plan.items[-1].name) == ("gate-key", "Gate key")
    author.choose("What to edit", "Door")
    assert author.editor.inspector.form.key.currentIndex() == 1


def test_a_loose_crown_and_a_door_with_a_way_round_are_pointed_out(author):
    author.click("Monster…", "Rustmite", "Door", "Between Ford and Ruins")
    assert "The party can walk round this door." in author.words
    author.click("Door", "Between Old Wood and Ruins")
    assert "walk round" not in author.words
    assert "The Crown may be drawn right beside the party." in author.words
    author.drag("Crown", "Ruins")
    assert "The Crown may" not in author.words


def test_placing_a_default_item_still_leaves_a_weapon_for_each_hero(author):
    author.drag("Red wand", "Ford")
    position = lay_out(author.plan, PlayerFactory.build_batch(6))
    assert sum(item.kind == "weapon" for item in position.items) == 6
    assert [item.color for item in position.items if item.zone] == ["red"]


def test_a_world_from_the_library_brings_the_keys_of_its_doors(author):
    key = author.library.items.save(Item("", "special", name="Bone key"))
    world = WorldFactory.build(name="Vault")
    door = Door("gate", (world.zones[0].id, world.zones[1].id), key.id)
    author.library.worlds.save(replace(world, doors=(door,)))
    author.click("Back", "Edit The Bell")
    author.add_quest("Heist", map="Vault")
    assert (author.plan.items[-1].id, author.plan.items[-1].name) == (key.id, "Bone key")


def test_escape_stays_in_the_editor_and_leaving_it_keeps_undo(author):
    author.click("Monster…", "Rustmite")
    author.press("Esc", "Esc")
    assert (author.screen, author.editor.editing.selected) == ("adventure", None)
    author.click("Back", "Edit The Bell", "Undo: add Rustmite")
    assert author.plan.monsters == ()


def test_a_monster_is_defined_once_until_one_is_separated(author):
    author.click("Monster…", "Rustmite")
    author.add_quest("Cells")
    author.click("Monster…", "Rustmite")
    assert "A change to this monster also holds in Causeway." in author.words
    author.fill({"Life": 33})
    assert [plan.monsters[0].life for plan in author.stored.quests] == [33, 33]
    author.click("Change only this one")
    author.fill({"Life": 5})
    assert [plan.monsters[0].life for plan in author.stored.quests] == [33, 5]


def test_a_shared_map_changes_in_every_quest(author):
    author.click("Door", "Between Ford and Ruins")
    author.add_quest("Return", map="Causeway")
    author.point_at("Ford")
    author.fill({"Zone name": "Flooded Ford"})
    assert {plan.world.zones[2].name for plan in author.stored.quests} == {"Flooded Ford"}
    author.click("Remove what is selected (Del)")
    assert [(len(plan.world.zones), plan.doors) for plan in author.stored.quests] == [(3, ())] * 2


@pytest.mark.parametrize(("answer", "life"), [("Take that one", 77), ("Keep this one", 10)])
def test_a_change_in_the_bestiary_is_offered_once(author, answer, life):
    author.click("Monster…", "Rustmite", "One more")
    author.click("Story", "Library menu", "Bestiary")
    rustmite = next(each for each in author.library.bestiary.all() if each.name == "Rustmite")
    author.library.bestiary.save(replace(rustmite, life=77))
    author.click("Back")
    author.click("Causeway: Rustmite has changed in the bestiary since you took it.", answer)
    assert [monster.life for monster in author.plan.monsters] == [life, life]
    assert "has changed" not in author.words


def test_an_invented_monster_is_saved_to_the_bestiary_and_again_over_itself(author):
    author.invent("Monster…", "Troll")
    author.click("Save to the bestiary")
    author.fill({"Life": 41})
    author.click("Save to the bestiary")
    assert [each.life for each in author.library.bestiary.all() if "Troll" in each.name] == [41]


def test_roads_branch_and_close_over_a_removed_quest(author):
    author.add_quest("Grove")
    author.add_quest("Tower")
    author.open_quest("Causeway")
    author.add_quest("Cells", follows="A loss")
    author.choose("After a win 1", "on to Tower")
    author.open_quest("Grove")
    author.click("Remove the quest")
    roads = {plan.id: (plan.on_win, plan.on_loss) for plan in author.stored.quests}
    assert roads == {
        "causeway": (("tower",), ("cells",)),
        "tower": ((), ()),
        "cells": (("tower",), ()),
    }


def test_an_item_is_sealed_and_depends_on_an_earlier_quest(author):
    author.add_quest("Grove")
    author.click("Red wand")
    author.choose("Seal", "sealed by")
    author.choose("When it is there", "only if they have not won Causeway")
    wand = next(item for item in author.plan.items if item.color == "red")
    assert (type(wand.seal), wand.unless_won) == (Seal, "causeway")


def test_trying_a_quest_leaves_nothing_behind(author):
    author.click("Try this quest")
    assert author.front is author.window
    assert "monsters" in author.window.notice.message.text()
    author.click("Monster…", "Rustmite", "Try this quest")
    trial = author.front
    scratch = trial.shell.library.path
    assert len(trial.shell.game.quest.heroes) == 4
    author.click("Skip turn")
    assert trial.shell.screen.bar.saved.text() == "Not kept"
    author.click("Back to the editor")
    assert author.front is author.window
    author.come_back()
    assert author.library.campaigns.count() == 0
    assert not scratch.parent.exists()


def test_edits_that_the_library_refuses_stay_until_it_takes_them(author, monkeypatch):
    def refuse(adventure):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(author.editor.editing.draft, "_store", refuse)
        author.click("Monster…", "Rustmite", "Back")
        assert "The disk is full. If you leave now" in author.words
        author.click("Stay")
    author.click("Back")
    assert len(author.library.adventures.find("The Bell").quests[0].monsters) == 1


def test_a_name_that_is_taken_is_refused_at_once(author):
    author.click("About…")
    author.fill({"Adventure name": "storm court"})
    author.click("Keep")
    assert "There is an adventure called “storm court” already." in author.words
    author.fill({"Adventure name": "The Bell in the Marsh", "Blurb": "Somebody is ringing it."})
    author.click("Keep")
    assert (author.stored.name, author.stored.blurb) == (
        "The Bell in the Marsh",
        "Somebody is ringing it.",
    )


def test_a_campaigns_unplayed_quests_are_edited_and_its_played_ones_are_not(author):
    road = shipped_adventure("the-long-road-to-the-crown")
    game = author.library.campaigns.create("Friday", starter().players, road, seed=1)
    win(game)
    author.shell.open(game)
    author.shell.visit("adventure", quest=road.quests[1].id)
    author.fill({"Quest name": "A Detour"})
    author.open_quest(road.quests[0].name)
    assert "Only the roads from it can change." in author.words
    assert "Monster…" not in author.buttons
    author.add_quest("An Errand")
    author.click("Back")
    first, errand, detour, *_ = game.plans()
    assert (first, errand.name, detour.name) == (road.quests[0], "An Errand", "A Detour")
    assert game.next_plan() == errand
