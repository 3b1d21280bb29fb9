"""A creature's stats as they count, with its boosts and the bonuses of what it carries."""

from qfc.rules import limits
from qfc.rules.content import BoostedStat, Item
from qfc.rules.creatures import Creature


def stat_among(
    items: tuple[Item, ...], creature: Creature, stat: BoostedStat, weapon: Item | None = None
) -> int:
    """Within the limits. A weapon's Power counts only when it is the `weapon` of the blow."""
    value: int = getattr(creature, stat)
    extra, id = 0, creature.id
    for boost in creature.boosts:
        if boost.stat == stat:
            extra += boost.by
    for item in items:
        if item.bonus and item.holder == id and not (item.type and stat == "power"):
            extra += getattr(item.bonus, stat)
    if weapon and weapon.bonus and stat == "power":
        extra += weapon.bonus.power
    return limits.clamp(stat, value + extra) if extra else value


def has_bonuses(items: tuple[Item, ...]) -> bool:
    """Whether any that is carried has one. A forecast asks at every blow, hence the loop."""
    for item in items:  # noqa: SIM110
        if item.bonus and item.holder:
            return True
    return False
