"""What the party can see, and what it remembers having seen."""

from qfc.rules.draft import Draft
from qfc.rules.quest import Quest, Sighting


def watched(quest: Quest) -> set[str]:
    """The zones in plain sight: where a player stands, and those the Tactician shows."""
    zones = set(quest.revealed)
    for each in quest.creatures:
        if each.side == "player" and each.health and not each.away:
            zones.add(each.zone)
    return zones


def look(draft: Draft, before: Quest) -> None:
    """Zones watched before the step count too: a falling player sees their things drop."""
    quest = draft.quest
    zones = watched(quest) | watched(before)
    party = {each.id for each in quest.creatures if each.side == "player"}
    found = {item.id for item in quest.items if item.zone in zones or item.holder in party}
    _remember(draft, {zone: Sighting(zone, tuple(quest.items_in(zone))) for zone in zones}, found)


def glance(draft: Draft, zone: str) -> None:
    """All that `look` would do, when only this watched zone can have news."""
    sighting = Sighting(zone, tuple(draft.quest.items_in(zone)))
    if sighting not in draft.quest.seen:
        _remember(draft, {zone: sighting}, {item.id for item in sighting.items})


def _remember(draft: Draft, seen: dict[str, Sighting], found: set[str]) -> None:
    """What has been found is no longer believed to lie where it was last seen."""
    quest = draft.quest
    for old in quest.seen:
        if old.zone not in seen:
            seen[old.zone] = old
            for item in old.items:
                if item.id in found:
                    left = tuple([it for it in old.items if it.id not in found])
                    seen[old.zone] = Sighting(old.zone, left)
    draft.set(seen=tuple([seen[zone.id] for zone in quest.zones if zone.id in seen]))
