import pytest
from msgspec.structs import replace

from qfc.services.preparing.road_edits import new_quest
from qfc.starter import CLASSICS, SHIPPED, shipped_adventure
from qfc.ui.map.quests import no_portraits
from qfc.ui.parts.covers import adventure_cover, quest_cover


def covers(id):
    return {plan.name: quest_cover(plan, no_portraits) for plan in shipped_adventure(id).quests}


@pytest.mark.parametrize(
    ("name", "scene"), [("Goat Farm", "barn"), ("The Ford's Farm", "ford"), ("Ruins, Ho", "ruins")]
)
def test_a_cover_is_a_zone_that_the_name_mentions_or_a_scene_that_it_suggests(name, scene):
    assert quest_cover(new_quest(name), no_portraits) == f"scenes/{scene}"


@pytest.mark.parametrize("name", ["Friday", "Oops", "Quest 2", "Untitled"])
def test_a_cover_that_is_drawn_stays_when_a_zone_is_added(name):
    plan = new_quest(name)
    zones = (*plan.world.zones, replace(plan.world.zones[0], picture="scenes/volcano"))
    larger = replace(plan, world=replace(plan.world, zones=zones))
    assert quest_cover(larger, no_portraits) == quest_cover(plan, no_portraits)


def test_the_classic_quests_have_covers_that_suit_them_and_do_not_repeat():
    road = covers(CLASSICS[0])
    assert len(set(road.values())) == len(road)
    assert road["The Siege of the Towers"] == "scenes/watchtower"
    assert road["The Last Ascent"] == "scenes/switchback"
    assert road["The Tempest's Throne"] == "scenes/throne-room"


def test_no_two_shipped_adventures_share_a_cover():
    shown = {adventure_cover(shipped_adventure(id), no_portraits) for id in SHIPPED}
    assert len(shown) == len(SHIPPED)
