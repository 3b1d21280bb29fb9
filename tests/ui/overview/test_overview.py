import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qfc.rules.adventure import Adventure
from qfc.rules.campaign import ChooseBoon, Rewards, SetRewards, boon_offer
from qfc.services.views.quest_list import add_plan
from qfc.starter import starter
from tests.factories import CampaignFactory, MonsterFactory, PlanFactory
from tests.forks import forked_quests
from tests.playing import lose, win
from tests.ui.hands import buttons, click, dialog, open_menu, pick, press, words


@pytest.fixture
def game(shell, library):
    game = CampaignFactory.create(library=library, quests=["Mill", "Ford", "Court", "Keep"])
    shell.open(game)
    shell.visit("overview")
    return game


def planned(game):
    return [plan.name for plan in game.plans()]


def test_the_road_shows_results_retries_what_lies_ahead_and_growth(window, game):
    lose(game).retry()
    win(game).next_quest()
    assert "1 of 4 quests won" in words(window)
    assert "Has earned +2 Life" in words(window)
    for quest, part in {
        "3. Court": "Mist lies on the Court.",
        "2. Ford": "Being played, in round 1",
        "1. Mill": "Lost: the party fell in round 1\nRetry 1 · Won: the last monster fell in round",
    }.items():
        click(window, quest)
        assert part in words(window)


def test_a_quest_moves_all_the_way_by_keyboard_but_not_into_the_past(window, game):
    click(window, "2. Ford")
    click(window, "Play Ford later")
    press(window, "Space")
    assert planned(game) == ["Mill", "Court", "Keep", "Ford"]
    click(window, "2. Court")
    assert not buttons(window)["Play Court earlier"].isEnabled()
    click(window, "1. Mill")
    assert "Remove Mill" not in buttons(window)


def test_a_removed_quest_can_be_brought_back(window, game):
    click(window, "3. Court")
    click(window, "Remove Court")
    assert planned(game) == ["Mill", "Ford", "Keep"]
    click(window, "Bring it back")
    assert planned(game) == ["Mill", "Ford", "Court", "Keep"]


def test_an_edited_quest_keeps_its_place_and_a_new_one_comes_last(window, shell, game):
    click(window, "2. Ford")
    for button in ("Edit Ford", "Monster…"):
        click(window, button)
    click(QApplication.activeModalWidget(), "Fizzmoth")
    for button in ("Back", "Plan a quest", "More: Fizzmoth", "Keep this quest"):
        click(window, button)
    assert shell.screen_name == "overview"
    assert [len(plan.monsters) for plan in game.plans()] == [2, 3, 2, 2, 1]


def test_between_quests_the_party_can_change_and_any_quest_begin(window, shell, game):
    assert not buttons(window)["Change the party"].isEnabled()
    click(window, "3. Court")
    assert "Begin Court" not in buttons(window)
    win(game)
    assert buttons(window)["Change the party"].isEnabled()
    click(window, "Begin Court")
    assert (shell.screen_name, game.campaign.title) == ("game", "Court")


def test_rewards_are_edited_refused_past_their_limit_and_switched_off(window, game):
    click(window, "Edit the rewards")
    life = dialog(window).form.fields["life"]
    QTest.keyClicks(life.editor, "00")
    click(window, "Save rewards")
    assert "0 to 99" in life.error.text()
    life.editor.setText("5")
    QTest.keyClick(buttons(window)["Carry items over"], " ")
    click(window, "Save rewards")
    assert game.campaign.rewards == Rewards(5, 1, 3, carry_over=True)

    click(window, "Edit the rewards")
    QTest.keyClick(buttons(window)["Reward each win"], " ")
    click(window, "Save rewards")
    assert "Rewards are switched off. Items carry over." in words(window)
    assert win(game).campaign.party[0].life == 24


def test_a_quest_at_the_limits_is_summed_up(window, game):
    monsters = tuple(MonsterFactory(name=f"Wyrm {n}") for n in range(50))
    add_plan(game, PlanFactory(monsters=monsters * 2, intro="Long ago. " * 200))
    assert "100 monsters of 50 kinds" in words(window)
    assert 0 < words(window).count("Long ago") <= 60


def test_a_long_road_scrolls_to_follow_a_moved_quest(window, shell, library):
    game = CampaignFactory.create(
        library=library, quests=[f"Q{number}" for number in range(1, 201)], name="Long"
    )
    shell.open(game)
    shell.visit("overview")
    for _ in range(11):
        press(window, "Down")
    click(window, "Play Q12 later")
    press(window, "Space")
    assert planned(game)[11:14] == ["Q13", "Q14", "Q12"]
    moved = buttons(window)["14. Q12"]
    assert moved.visibleRegion().boundingRect() == moved.rect()


def test_the_menu_acts_on_the_selected_quest(window, game):
    press(window, "Down")
    pick(open_menu(window, "Campaign"), "Play Ford later")
    click(window, "4. Keep")
    pick(open_menu(window, "Campaign"), "Remove Keep")
    assert planned(game) == ["Mill", "Court", "Ford"]


def test_the_road_shows_the_branches_taken_and_not(window, shell, library):
    game = CampaignFactory.create(library=library, plans=forked_quests())
    win(game).begin("Grove")
    shell.open(game)
    shell.visit("overview")
    stops = [button.stop for button in shell.screen.quests.buttons.values()]
    assert {stop.title: stop.state for stop in stops} == {
        "1. Ford": "won",
        "2. Grove": "playing",
        "3. Tower": "planned",
        "Marsh": "skipped",
        "Cells": "skipped",
    }


def test_a_changed_adventure_offers_its_unplayed_quests_by_name(window, shell, library):
    adventure = library.adventures.save(Adventure("Bell", forked_quests()))
    game = library.campaigns.create("Friday", starter().players, adventure)
    retold = tuple(replace(plan, intro="Anew.") for plan in adventure.quests[:2])
    library.adventures.save(replace(adventure, quests=retold + adventure.quests[2:]))
    shell.open(game)
    shell.visit("overview")
    assert "Bell has changed. Updating would change Grove." in words(window)
    click(window, "Keep them")
    shell.go("overview")
    assert "Bell has changed" not in words(window)
    pick(open_menu(window, "Campaign"), "Update from the adventure")
    click(window, "Update the quests")
    assert [plan.name for plan in game.plans() if plan.intro == "Anew."] == ["Grove"]


@pytest.mark.parametrize("back_again", [False, True])
def test_what_was_earned_counts_wins_and_boons_alike(window, game, back_again):
    was = game.campaign.party[0]
    win(game).play(SetRewards(Rewards(boons=True)))
    game.next_quest()
    win(game)
    boon = next(boon for boon in boon_offer(game.campaign, was.id) if boon.changes)
    game.play(ChooseBoon(was.id, boon.id))
    if back_again:
        game.play(SetRewards(Rewards()))
        game.next_quest()
        win(game)
    now = game.campaign.party[0]
    said = words(buttons(window)["Orla's sheet"])
    (line,) = (line for line in said.splitlines() if line.startswith("Has earned"))
    for stat in ("life", "speed", "power", "defense"):
        by = getattr(now, stat) - getattr(was, stat)
        assert (f"{by:+} {stat.capitalize()}".replace("-", "−") in line) == bool(by)
