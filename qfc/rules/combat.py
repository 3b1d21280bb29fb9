"""Damage: how much a hit does, and what becomes of its victim."""

from math import floor

from qfc.rules.creatures import Creature, Element
from qfc.rules.draft import Draft
from qfc.rules.events import Blow, Damaged, Died, KnockedOut, Poisoned, Shielded
from qfc.rules.items import Item
from qfc.rules.quest import Quest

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
    power, defense = attacker.power, target.defense
    times = multiplier(attacker, target, weapon)
    power_first = "power_first" in quest.house_rules
    amount = floor(power * times) - defense if power_first else floor((power - defense) * times)
    return max(1, amount), Blow(power, defense, times, power_first, amount < 1)


def strike(draft: Draft, attacker: Creature, target: Creature, weapon: Item | None = None) -> None:
    amount, blow = damage(draft.quest, attacker, target, weapon)
    hurt(draft, target, amount, attacker, weapon, blow)
    venom = attacker.venomous and "poison" in draft.quest.house_rules
    if venom and not target.immune and not draft.quest.creature(target.id).dead:
        draft.change(target, poisoned=POISON_TURNS)
        draft.tell(Poisoned(target.named, POISON_TURNS))


def hurt(
    draft: Draft,
    target: Creature,
    amount: int,
    by: Creature | None = None,
    item: Item | None = None,
    blow: Blow | None = None,
) -> None:
    """The one way that the rules take Health, so immunity and falling hold for every cause."""
    culprit, means = by.named if by else None, item.named if item else None
    if target.immune:
        draft.tell(Shielded(target.named, culprit, means))
        return
    after = max(0, target.health - amount)
    draft.tell(Damaged(target.named, amount, target.health, after, culprit, means, blow))
    if after:
        draft.change(target, health=after)
    else:
        fall(draft, target, by)


def fall(draft: Draft, victim: Creature, by: Creature | None = None) -> None:
    draft.forfeit_turns(victim)
    if victim.side == "player" and "knockout" in draft.quest.house_rules and not victim.has_fallen:
        draft.change(victim, health=0, unconscious=True, has_fallen=True)
        draft.tell(KnockedOut(victim.named))
        return
    draft.change(
        victim,
        health=0,
        unconscious=False,
        has_fallen=True,
        stunned=False,
        stunned_next=False,
        poisoned=0,
        immune=0,
        slain_by=by.name if by else None,
    )
    draft.tell(Died(victim.named, by.named if by else None))
    draft.drop_all(victim)
