"""What a bot answers."""

from qfc.rules.commands import Action, Skip, Wait
from qfc.rules.legality import refusal
from qfc.rules.quest import Quest
from qfc.rules.value import Value
from qfc.wording.advice import Why, reason_words
from qfc.wording.crowns import CROWN

_SKIP, _WAIT = Skip(), Wait()


class Suggestion(Value):
    """An action, and the reason for it as data."""

    action: Action | Skip
    why: Why
    name: str = ""  # of the creature or item that the reason is about
    place: str = ""  # a zone's name, or a direction
    crown: str = CROWN  # what the quest calls it

    @property
    def reason(self) -> str:
        """The reason as one short sentence."""
        return reason_words(self.why, self.name, self.place, self.crown)


def idle(quest: Quest) -> Wait | Skip:
    """The way for the actor to do nothing: `Wait` where that is legal, or else the ruling."""
    if "waiting" in quest.house_rules:
        return _WAIT
    if not quest.doors:
        return _SKIP
    zone = quest.actor.zone
    shut = [door for door in quest.doors if not door.open and zone in door.zones]
    is_shut_in = len(shut) == len(quest.exits(zone))
    return _WAIT if is_shut_in and refusal(quest, _WAIT) is None else _SKIP
