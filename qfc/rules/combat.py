"""Damage: how much a blow does, and what becomes of whoever is hurt."""

from functools import lru_cache
from math import floor

from msgspec.structs import replace

from qfc.rules.content import Element, Item
from qfc.rules.creatures import Creature
from qfc.rules.draft import Draft, Reaction
from qfc.rules.events import Blow, Damaged, Died, KnockedOut, Poisoned, Shielded
from qfc.rules.quest import Quest
from qfc.rules.stats import has_bonuses, stat_among
from qfc.rules.value import Named

BEATS: dict[Element | None, Element] = {"lightning": "metal", "wood": "lightning", "metal": "wood"}
UNARMED = 0.5
POISON_TURNS = 3


def multiplier(attacker: Creature, target: Creature, weapon: Item | None) -> float:
    if weapon is None:
        return 1 if attacker.side == "monster" else UNARMED
    if weapon.type == target.type:
        return 1
    return 2 if BEATS[weapon.type] == target.type else 0.5


def damage(
    quest: Quest, attacker: Creature, target: Creature, weapon: Item | None = None
) -> tuple[int, Blow]:
    """What a blow would take, immunity aside, and its arithmetic."""
    power, defense = attacker.power, target.defense
    if attacker.boosts or target.boosts or has_bonuses(quest.items) or (weapon and weapon.bonus):
        power = stat_among(quest.items, attacker, "power", weapon)
        defense = stat_among(quest.items, target, "defense")
    times = multiplier(attacker, target, weapon)
    return _work_out(power, defense, times, "power_first" in quest.house_rules)


@lru_cache(maxsize=4096)
def _work_out(power: int, defense: int, times: float, power_first: bool) -> tuple[int, Blow]:
    amount = floor(power * times) - defense if power_first else floor((power - defense) * times)
    return amount if amount > 1 else 1, Blow(power, defense, times, power_first, amount < 1)


def strike(draft: Draft, attacker: Creature, target: Creature, weapon: Item | None = None) -> None:
    """Deals a blow, with its venom. The caller fires the triggers."""
    amount, blow = damage(draft.quest, attacker, target, weapon)
    hurt(draft, target, amount, attacker, weapon, blow)
    venom = attacker.venomous and "poison" in draft.quest.house_rules
    if venom and not target.immune and not draft.creature(target.id).dead:
        poison(draft, target)


def poison(draft: Draft, target: Creature) -> None:
    draft.change(target, poisoned=POISON_TURNS)
    draft.tell(Poisoned(target.named, POISON_TURNS))


def hurt(
    draft: Draft,
    target: Creature,
    amount: int,
    by: Creature | None = None,
    item: Item | None = None,
    blow: Blow | None = None,
    indirect: bool = False,
) -> None:
    """Takes Health from the target, which must be up to date.

    All harm comes through here, so immunity and falling hold for every cause.
    """
    if target.immune:
        draft.tell(Shielded(target.named, _named(by), _named(item), indirect))
        return
    before = target.health
    after = before - amount if before > amount else 0
    if draft.narrated:
        cause = _named(by), _named(item), blow, indirect
        draft.tell(Damaged(target.named, amount, before, after, *cause))
    if after:
        wound(draft, target, after, by)
    else:
        fall(draft, target, by)


def wound(draft: Draft, victim: Creature, health: int, by: Creature | None = None) -> None:
    """Leaves it standing on less Health, and bloodied if that is half its Life or less."""
    if victim.bloodied or 2 * health > victim.life:
        draft.put(replace(victim, health=health))
        return
    draft.put(replace(victim, health=health, bloodied=True))
    if victim.triggers:
        draft.set_off(Reaction(victim.id, "bloodied", by.id if by else None))


def fall(draft: Draft, victim: Creature, by: Creature | None = None) -> None:
    """Kills it, or knocks it out where the house rule allows."""
    draft.may_be_over = True
    draft.forfeit_turns(victim)
    if victim.side == "player" and "knockout" in draft.quest.house_rules and not victim.has_fallen:
        draft.change(victim, health=0, unconscious=True, has_fallen=True)
        draft.tell(KnockedOut(victim.named))
        return
    # The players see the epitaph, so it never names a monster that struck from afar.
    killer = by if by and (by.side == "player" or by.zone == victim.zone) else None
    dead = replace(
        victim,
        health=0,
        unconscious=False,
        has_fallen=True,
        stunned=False,
        stunned_next=False,
        poisoned=0,
        immune=0,
        slain_by=killer.name if killer else None,
    )
    draft.put(dead)
    draft.tell(Died(victim.named, _named(by)))
    draft.drop_all(victim)
    if victim.triggers:
        draft.set_off(Reaction(victim.id, "falls", by.id if by else None))


def _named(cause: Creature | Item | None) -> Named | None:
    return cause.named if cause else None
