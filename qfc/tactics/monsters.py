"""The monsters' tactics. The Tactician plays them, so they know where everybody is."""

from collections.abc import Sequence
from typing import TypeVar

from qfc import dice
from qfc.rules.combat import damage
from qfc.rules.commands import Attack, Move, Skip
from qfc.rules.creatures import Creature, Tactic
from qfc.rules.quest import Quest
from qfc.tactics.atlas import whole_atlas
from qfc.tactics.suggestion import Bot, Suggestion

T = TypeVar("T")
_WAIT = Suggestion(Skip(), "Waits: no player is standing.")
_STAY = Suggestion(Skip(), "Stays on guard: nobody is within reach.")


def hunter(quest: Quest, me: Creature) -> Suggestion:
    trails: dict[str, list[Creature]] = {}
    for it in quest.creatures:
        if it.side == "player" and it.health and not it.away:
            trails.setdefault(it.zone, []).append(it)
    if me.zone in trails:
        return _strike_weakest(quest, me, trails[me.zone])
    if route := whole_atlas(quest.zones).nearest(me.zone, trails):
        return Suggestion(route.move, f"Hunts {trails[route.to.id][-1].name}, the nearest player.")
    return _WAIT


def guard(quest: Quest, me: Creature) -> Suggestion:
    if prey := _within_reach(quest, me):
        return _strike_weakest(quest, me, prey)
    return _STAY


def wanderer(quest: Quest, me: Creature) -> Suggestion:
    if prey := _within_reach(quest, me):
        victim = _whim(quest, me, prey)
        return Suggestion(Attack(victim.id), f"Lashes out at {victim.name}, who is in its way.")
    direction = _whim(quest, me, list(quest.exits(me.zone)))
    return Suggestion(Move(direction), f"Wanders {direction}.")


TACTICS: dict[Tactic, Bot] = {"hunter": hunter, "guard": guard, "wanderer": wanderer}


def _within_reach(quest: Quest, me: Creature) -> list[Creature]:
    zone = me.zone
    return [it for it in quest.creatures if it.zone == zone and it.side == "player" and it.standing]


def _strike_weakest(quest: Quest, me: Creature, prey: list[Creature]) -> Suggestion:
    if len(prey) == 1:
        return Suggestion(Attack(prey[0].id), f"{prey[0].name} is the only player within reach.")
    victim = min(prey, key=lambda it: (it.immune > 0, it.health / damage(quest, me, it)[0]))
    return Suggestion(Attack(victim.id), f"{victim.name} is the closest to falling.")


def _whim(quest: Quest, me: Creature, options: Sequence[T]) -> T:
    """Keyed by the moment and not by the quest's seed, so it tells nothing of the real dice."""
    if len(options) == 1:
        return options[0]
    return dice.pick(options, quest.round, f"whim/{me.id}/{me.zone}", len(quest.turns))
