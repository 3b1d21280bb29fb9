"""The ways to step a quest: for real, and as a preview."""

from msgspec.structs import replace

from qfc.errors import BadRequest
from qfc.rules import legality, sight
from qfc.rules.commands import Action, Attack, Collect, Intervention, Ruling, Skip, Use
from qfc.rules.draft import Draft
from qfc.rules.events import Event
from qfc.rules.quest import Quest
from qfc.rules.rounds import next_round
from qfc.rules.rulings import rule
from qfc.rules.turns import take_turn
from qfc.rules.uses import use_of, waste
from qfc.rules.value import Value
from qfc.wording.refusals import actions as why


class Preview(Value):
    events: tuple[Event, ...]  # up to the end of the turn: the next round stays unknown
    by_chance: bool  # the events show success, which takes a coin or a trial
    warning: str | None  # legal, but wasteful


def apply(quest: Quest, command: Action | Ruling) -> tuple[Quest, tuple[Event, ...]]:
    """The quest after an action or a ruling, and what happened. Raises QfcError if refused."""
    draft = Draft(quest)
    if isinstance(command, Action | Skip):
        legality.check(quest, quest.actor, command)
        take_turn(draft, quest.actor, command)
    elif isinstance(command, Intervention):
        rule(draft, command)
        fell = sight.where_players_fell(quest, draft.quest)
        sight.look(draft, fell if draft.effects_run else sight.watched(quest))
    else:
        raise BadRequest(why.NOT_A_COMMAND.format(given=command))
    if not draft.quest.turns and not draft.quest.outcome:
        next_round(draft)
    return draft.quest, tuple(draft.events)


def preview(quest: Quest, action: Action) -> Preview:
    """What `apply` would do in this turn, without giving away a coin. Raises as it would."""
    warning, lucky = None, action
    match action:
        case Use():
            item = quest.item(action.item)
            warning = waste(quest.actor, item, quest.creature(action.target))
            if use_of(item).by_chance and action.coin is None:
                lucky = replace(action, coin=True)
        case Attack():
            warning = waste(quest.actor, None, quest.creature(action.target))
        case Collect() if action.won is None and quest.item(action.item).seal:
            lucky = replace(action, won=True)
    legality.check(quest, quest.actor, lucky)
    draft = Draft(quest)
    take_turn(draft, quest.actor, lucky)
    return Preview(tuple(draft.events), lucky is not action, warning)
