"""Who was crowned, and by whom.

In the rules the Crown stays with the player who used it. A picture shows it on the one crowned.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from qfc.rules.campaign import Campaign
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest


def crowned_player(campaign: Campaign) -> Creature | None:
    """The player whose crowning ended the quest at hand, if that is how it ended."""
    crowned = {deeds.id for deeds in campaign.deeds if deeds.crownings}
    return next((player for player in campaign.quest.players if player.id in crowned), None)


def crown_holder(quest: Quest) -> Creature | None:
    """Who carries the Crown. After a crowning, that is who gave it."""
    for item in quest.items:
        if item.kind == "crown" and item.holder:
            return quest.creature(item.holder)
    return None


def pictured_quest(campaign: Campaign) -> Quest:
    """The quest to draw, never to play on."""
    crowned = crowned_player(campaign)
    if crowned is None:
        return campaign.quest
    return replace(campaign.quest, items=with_crown_on(crowned.id, campaign.quest.items))


def with_crown_on(player: str, items: Iterable[Item]) -> tuple[Item, ...]:
    """The same items, but for the Crown's holder."""
    return tuple(replace(item, holder=player) if item.kind == "crown" else item for item in items)
