"""How a hero can come by a weapon. It tells of unseen zones, so it is for the Tactician alone."""

from collections import Counter

from qfc.rules.quest import Quest
from qfc.wording.grammar import some_of, the

_MOST_ZONES = 3
_BY_RULING = "Ruling ▸ Add an item… gives them one."


def way_to_a_weapon(quest: Quest) -> str:
    """For an actor who has none: where weapons lie, or else who has one, and the ruling."""
    actor = quest.actor
    weapons = [item for item in quest.items if item.kind == "weapon" and not item.bound]
    lying = sorted((item for item in weapons if not item.holder), key=lambda item: bool(item.seal))
    if here := [item for item in lying if item.zone == actor.zone]:
        return f"Collect {the(here[0].name)} first."
    if lying:
        zones = [zone.name for zone in quest.zones if any(item.zone == zone.id for item in lying)]
        return f"{'One lies' if len(lying) == 1 else 'Some lie'} in {some_of(zones, _MOST_ZONES)}."
    for holder, count in Counter(item.holder for item in weapons if item.holder).most_common():
        creature = quest.creature(holder)
        if creature.side == "monster":
            return f"{creature.name} carries one, or {_BY_RULING}"
        if count > 1 and not creature.away:
            return f"{creature.name} has one to spare, or {_BY_RULING}"
    return f"None is left to find. {_BY_RULING}"
