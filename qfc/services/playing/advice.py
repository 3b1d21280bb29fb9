"""What the creature whose turn it is might do."""

from msgspec.structs import replace

from qfc.rules.commands import Collect
from qfc.rules.quest import Quest
from qfc.tactics.suggestion import Suggestion, idle
from qfc.wording.advice import Why
from qfc.wording.crowns import crown_name

__all__ = ["Suggestion", "suggest"]


def suggest(quest: Quest) -> Suggestion:
    """A monster's move by its tactic, or a hint that gives no secret away to a player.

    The same position always gets the same answer, whatever its dice. The action may be `Skip`,
    which is a ruling. Raises `Illegal` once the quest is over.
    """
    from qfc.tactics.games import choose  # a launch on a player's turn needs no bots

    best = choose(quest, "sensible")
    takes_the_crown = best.why is Why.TAKE_CROWN and isinstance(best.action, Collect)
    if takes_the_crown and _can_leave_it_to_a_hero(quest):
        best = Suggestion(idle(quest), Why.LEAVE_CROWN)
    return replace(best, crown=crown_name(quest.items))


def _can_leave_it_to_a_hero(quest: Quest) -> bool:
    """The crowning is the players' moment, so a companion takes it only if it might be missed."""
    actor = quest.actor
    if not actor.companion or quest.round == quest.goal.deadline:
        return False
    return any(hero.standing and hero.zone == actor.zone for hero in quest.heroes)
