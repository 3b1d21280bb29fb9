"""One turn: the action, and what it leaves behind."""

from msgspec.structs import replace

from qfc.rules import combat, legality
from qfc.rules.commands import Action, Attack, Collect, Drop, Move, Skip, Use
from qfc.rules.creatures import Creature
from qfc.rules.draft import Draft
from qfc.rules.effects import effect_of
from qfc.rules.events import Collected, Moved, Skipped, TrialPlayed, WandSpent, Warded
from qfc.rules.rounds import check_end


def take_turn(draft: Draft, action: Action | Skip) -> Creature:
    """Returns the actor, as they were before it."""
    quest = draft.quest
    actor = quest.actor
    if not isinstance(action, Skip):
        legality.check(quest, actor, action)
    draft.quest = replace(quest, turns=quest.turns[1:])
    # Forecasts spend their time here, and `match` is several times slower than `is`.
    if type(action) is Attack:
        combat.strike(draft, actor, quest.creature(action.target))
        check_end(draft)
    elif type(action) is Move:
        zone = quest.exits(actor.zone)[action.direction]
        draft.change(actor, zone=zone.id)
        draft.tell(Moved(actor.named, action.direction, zone.named))
    elif type(action) is Use:
        _use(draft, actor, action)
        check_end(draft)
    elif type(action) is Collect:
        _collect(draft, actor, action)
    elif type(action) is Drop:
        draft.drop(actor, quest.item(action.item), willingly=True)
    else:
        draft.tell(Skipped(actor.named))
    # The end comes first: poison cannot take back a winning blow.
    if (actor.poisoned or actor.immune) and not draft.quest.outcome:
        _count_down(draft, draft.quest.creature(actor.id))
        check_end(draft)
    return actor


def _collect(draft: Draft, actor: Creature, action: Collect) -> None:
    item = draft.quest.item(action.item)
    if item.seal:
        won = draft.toss(action.won)
        draft.tell(TrialPlayed(actor.named, item.named, won))
        if not won:
            return
    draft.change_item(item, zone=None, holder=actor.id, seal=None)
    draft.tell(Collected(actor.named, item.named))


def _use(draft: Draft, actor: Creature, action: Use) -> None:
    item, target = draft.quest.item(action.item), draft.quest.creature(action.target)
    if item.charges is not None:
        if left := item.charges - 1:
            draft.change_item(item, charges=left)
        else:
            draft.remove_item(item)
        draft.tell(WandSpent(actor.named, item.named, left))
    effect = effect_of(item)
    if effect.by_chance and not draft.toss(action.coin):
        effect.fail(draft, actor, target)
    else:
        effect.happen(draft, actor, item, target)


def _count_down(draft: Draft, actor: Creature) -> None:
    if actor.poisoned and actor.health:
        draft.change(actor, poisoned=actor.poisoned - 1)
        combat.hurt(draft, actor, 1)
    just_warded = any(isinstance(it, Warded) and it.who.id == actor.id for it in draft.events)
    if actor.immune and not just_warded:
        draft.change(actor, immune=actor.immune - 1)
