"""The one legality check. Each function gives the reason for a refusal, or None."""

from qfc.errors import Illegal
from qfc.rules.commands import Action, Attack, Collect, Drop, Move, Use
from qfc.rules.creatures import Creature
from qfc.rules.effects import effect_of
from qfc.rules.items import WEIGHTS, Item
from qfc.rules.quest import Quest


def refusal(quest: Quest, action: Action) -> str | None:
    """Why the actor may not do this, or None if they may."""
    try:
        check(quest, quest.actor, action)
    except Illegal as error:
        return str(error)
    return None


def check(quest: Quest, actor: Creature, action: Action) -> None:
    reason = None
    if type(action) is Move:
        if action.direction not in quest.exits(actor.zone):
            reason = f"There is no zone {action.direction} of {quest.zone(actor.zone).name}."
    elif type(action) is Attack:
        reason = _attack(quest, actor, quest.creature(action.target))
    elif type(action) is Use:
        item = quest.item(action.item)
        reason = _wield(quest, actor, item) or _aim(actor, item, quest.creature(action.target))
        if not reason and action.coin is not None and not effect_of(item).by_chance:
            reason = f"The {item.name} needs no coin."
    elif type(action) is Collect:
        item = quest.item(action.item)
        reason = _collect(quest, actor, item)
        if not reason and action.won is not None and not item.seal:
            reason = f"The {item.name} is not sealed."
    elif type(action) is Drop:
        reason = _handle(actor, quest.item(action.item))
    if reason:
        raise Illegal(reason)


def legal_actions(quest: Quest) -> list[Action]:
    """All that the actor may do, without coins and trials' results."""
    if quest.outcome:
        return []
    actor = quest.actor
    near, carried = quest.creatures_in(actor.zone), quest.carried_by(actor.id)
    return [
        *(
            Use(item.id, target.id)
            for item in carried
            if not _wield(quest, actor, item)
            for target in near
            if not _aim(actor, item, target)
        ),
        *(Attack(target.id) for target in near if not _attack(quest, actor, target)),
        *(Collect(it.id) for it in quest.items_in(actor.zone) if not _collect(quest, actor, it)),
        *(Move(direction) for direction in quest.exits(actor.zone)),
        *(Drop(item.id) for item in carried if not _handle(actor, item)),
    ]


def _reach(actor: Creature, target: Creature) -> str | None:
    if target.away:
        return f"{target.name} is away."
    if target.zone != actor.zone:
        return f"{target.name} is not in {actor.name}'s zone."
    return f"{target.name} is unconscious." if target.unconscious else None


def _attack(quest: Quest, actor: Creature, target: Creature) -> str | None:
    if actor.side == "player" and "unarmed" not in quest.house_rules:
        return f"{actor.name} can only attack by using a weapon."
    if target.side == actor.side:
        return f"{actor.name} cannot attack a {target.side}."
    return _reach(actor, target) or (f"{target.name} is dead." if target.dead else None)


def _collect(quest: Quest, actor: Creature, item: Item) -> str | None:
    if actor.side == "monster":
        return "Monsters do not collect items."
    if item.zone != actor.zone:
        return f"The {item.name} does not lie in {actor.name}'s zone."
    if "weight" in quest.house_rules:
        load, weight = quest.load(actor.id), WEIGHTS[item.kind]
        if load + weight > actor.capacity:
            return (
                f"The {item.name} weighs {weight}, "
                f"and {actor.name} already carries {load} of {actor.capacity}."
            )
    return None


def _handle(actor: Creature, item: Item) -> str | None:
    if actor.side == "monster":
        return "Monsters do not use or drop items."
    return None if item.holder == actor.id else f"{actor.name} does not carry the {item.name}."


def _wield(quest: Quest, actor: Creature, item: Item) -> str | None:
    needs = effect_of(item).needs
    if needs and needs not in quest.house_rules:
        return f"The {item.name} works only under the house rule {needs}."
    return _handle(actor, item)


def _aim(actor: Creature, item: Item, target: Creature) -> str | None:
    effect = effect_of(item)
    if reason := _reach(actor, target):
        return reason
    return None if effect.suits(actor, target) else f"The {item.name} is for {effect.targets}."
