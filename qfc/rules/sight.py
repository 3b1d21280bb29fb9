"""What the party can see, and what it remembers having seen."""

from qfc.rules.draft import Draft
from qfc.rules.quest import Quest, Sighting


def watched(quest: Quest) -> set[str]:
    """The zones in plain sight: where a player stands, and those the Tactician shows."""
    return {
        each.zone
        for each in quest.creatures
        if each.side == "player" and each.health and not each.away
    }.union(quest.revealed)


def look(draft: Draft, before: Quest) -> None:
    """Zones watched before the step count too: a falling player sees their things drop."""
    quest = draft.quest
    zones = watched(quest) | watched(before)
    seen = {sighting.zone: sighting for sighting in quest.seen}
    for zone in zones:
        seen[zone] = Sighting(zone, tuple(quest.items_in(zone)))
    draft.set(seen=tuple([seen[zone.id] for zone in quest.zones if zone.id in seen]))
