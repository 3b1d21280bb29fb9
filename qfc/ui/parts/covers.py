"""The picture that stands for a quest or an adventure."""

from collections.abc import Sequence
from zlib import crc32

from qfc import art
from qfc.rules.adventure import Adventure, AdventureHead
from qfc.rules.campaign import Campaign
from qfc.rules.plans import QuestPlan
from qfc.rules.world import Zone
from qfc.ui.kit import Picture
from qfc.ui.map.quests import Portraits, picture_for

_NOWHERE = "scenes/road"
_FIRST_ZONES = 4  # every quest has these, so one that is added never changes the draw


def quest_cover(plan: QuestPlan, portraits: Portraits) -> Picture:
    """The quest's own picture, or else that of one of its zones."""
    return _chosen(plan.picture, portraits) or _of_zones(plan.name, plan.world.zones, portraits)


def adventure_cover(adventure: Adventure | AdventureHead, portraits: Portraits) -> Picture:
    if isinstance(adventure, AdventureHead):
        return adventure.picture or _NOWHERE
    return _chosen(adventure.picture, portraits) or quest_cover(adventure.quests[0], portraits)


def campaign_cover(campaign: Campaign, plans: Sequence[QuestPlan], portraits: Portraits) -> Picture:
    """That of the quest at hand, which need not be among the `plans`."""
    own = next((plan.picture for plan in plans if plan.id == campaign.plan), None)
    return _chosen(own, portraits) or _of_zones(campaign.title, campaign.quest.zones, portraits)


def _chosen(picture: str | None, portraits: Portraits) -> Picture | None:
    if not picture:
        return None
    return picture if art.is_shipped(picture) else portraits(picture)


def _of_zones(title: str, zones: Sequence[Zone], portraits: Portraits) -> Picture:
    """The first zone that the title names, or else always the same one for that title."""
    if not zones:
        return _NOWHERE
    words = {word for word in title.casefold().split() if len(word) > 3}
    named = (zone for zone in zones if words & set(zone.name.casefold().split()))
    drawn = zones[crc32(title.encode()) % _FIRST_ZONES % len(zones)]
    return picture_for(next(named, drawn), portraits)
