"""Playing a quest to its end, for a forecast."""

from collections.abc import Callable
from typing import Protocol

from qfc.rules.commands import Action, Skip
from qfc.rules.creatures import Creature
from qfc.rules.draft import Draft
from qfc.rules.quest import Quest
from qfc.rules.rounds import next_round
from qfc.rules.turns import take_turn


class Choice(Protocol):
    @property
    def action(self) -> Action | Skip: ...


def play_out(
    quest: Quest, choose: Callable[[Quest, Creature], Choice], until_round: int
) -> tuple[Quest, int]:
    """The quest once it is over or that round has begun, and the number of turns that it took.

    It is `apply` again and again, without the events. `choose` is trusted to keep to the rules.
    """
    draft, turns = Draft(quest, narrated=False), 0
    while quest.turns and quest.round < until_round:
        actor = quest.creatures[draft.places[quest.turns[0]]]
        take_turn(draft, actor, choose(quest, actor).action)
        turns += 1
        quest = draft.quest
        if not quest.turns and not quest.outcome:
            next_round(draft)
            quest = draft.quest
        draft.events.clear()
        if draft.effects_run or draft.reacted:
            draft.forget_effects()
    return quest, turns
