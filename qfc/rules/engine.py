"""The two ways to step a quest: for real, and as a preview."""

from msgspec.structs import replace

from qfc.rules import sight
from qfc.rules.commands import Action, Attack, Collect, Drop, Move, Ruling, Use
from qfc.rules.draft import Draft
from qfc.rules.effects import EFFECTS, effect_of
from qfc.rules.events import Event
from qfc.rules.quest import Quest
from qfc.rules.rounds import keep_going
from qfc.rules.rulings import rule
from qfc.rules.turns import take_turn
from qfc.rules.value import Value

_ACTIONS = (Move, Attack, Use, Collect, Drop)


class Preview(Value):
    events: tuple[Event, ...]  # up to the end of the turn: the next round stays unknown
    by_chance: bool = False  # the events show success, which takes a coin or a trial
    warning: str | None = None  # legal, but wasteful


def apply(quest: Quest, command: Action | Ruling) -> tuple[Quest, tuple[Event, ...]]:
    """The quest after an action or a ruling, and what happened. Raises if it is refused."""
    draft = Draft(quest)
    if isinstance(command, _ACTIONS):
        take_turn(draft, command)
        # Most turns are blows or monsters' moves, which show the party nothing new.
        new_sights = draft.quest.items is not quest.items or (
            isinstance(command, Move) and quest.actor.side == "player"
        )
    else:
        rule(draft, command)
        new_sights = True
    keep_going(draft)
    if new_sights or draft.quest.round != quest.round:
        sight.look(draft, quest)
    return draft.quest, tuple(draft.events)


def preview(quest: Quest, action: Action) -> Preview:
    """What `apply` would do in this turn, without giving away a coin."""
    warning, lucky = None, action
    match action:
        case Use():
            effect = effect_of(quest.item(action.item))
            warning = effect.waste(quest.actor, quest.creature(action.target))
            if effect.by_chance and action.coin is None:
                lucky = replace(action, coin=True)
        case Attack():
            warning = EFFECTS["weapon"].waste(quest.actor, quest.creature(action.target))
        case Collect() if action.won is None and quest.item(action.item).seal:
            lucky = replace(action, won=True)
    draft = Draft(quest)
    take_turn(draft, lucky)
    return Preview(tuple(draft.events), lucky is not action, warning)
