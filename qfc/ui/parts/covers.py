"""The picture that stands for a quest or an adventure."""

from collections.abc import Sequence
from zlib import crc32

from qfc.art.matching import suggested_picture, words_of
from qfc.rules.adventure import Adventure, AdventureHead
from qfc.rules.campaign import Campaign
from qfc.rules.plans import QuestPlan
from qfc.rules.world import Zone
from qfc.ui.kit import Picture
from qfc.ui.map.quests import Portraits, own_or_shipped, picture_for

_NOWHERE = "scenes/road"
_FIRST_ZONES = 4  # every quest has these, so one that is added never changes the draw


def quest_cover(plan: QuestPlan, portraits: Portraits) -> Picture:
    """The quest's own picture, or else one that goes by its name."""
    chosen = own_or_shipped(plan.picture, portraits)
    return chosen or _by_title(plan.name, plan.world.zones, portraits)


def adventure_cover(adventure: Adventure | AdventureHead, portraits: Portraits) -> Picture:
    if isinstance(adventure, AdventureHead):
        return adventure.picture or _NOWHERE
    chosen = own_or_shipped(adventure.picture, portraits)
    return chosen or quest_cover(adventure.quests[0], portraits)


def campaign_cover(campaign: Campaign, plans: Sequence[QuestPlan], portraits: Portraits) -> Picture:
    """That of the quest at hand, which need not be among the `plans`."""
    own = next((plan.picture for plan in plans if plan.id == campaign.plan), None)
    chosen = own_or_shipped(own, portraits)
    return chosen or _by_title(campaign.title, campaign.quest.zones, portraits)


def _by_title(title: str, zones: Sequence[Zone], portraits: Portraits) -> Picture:
    """The first zone that the title names, the scene that it suggests, or a zone drawn by it."""
    if not zones:
        return _NOWHERE
    words = words_of(title)
    telling = {word for word in words if len(word) > 3}
    for zone in zones:
        if telling.intersection(words_of(zone.name)):
            return picture_for(zone, portraits)
    drawn = zones[crc32(title.encode()) % _FIRST_ZONES % len(zones)]
    return suggested_picture("scenes", words) or picture_for(drawn, portraits)
