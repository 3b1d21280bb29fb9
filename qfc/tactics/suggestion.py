from collections.abc import Callable

from qfc.rules.commands import Action, Skip
from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest
from qfc.rules.value import Value


class Suggestion(Value):
    action: Action | Skip
    reason: str  # one short sentence


Bot = Callable[[Quest, Creature], Suggestion]
"""Chooses for the actor from the position alone: no memory, and no look at the quest's dice."""
