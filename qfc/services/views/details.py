"""The Tactician's notes and secrets: those that bear on this turn, or all of them."""

from collections.abc import Iterable

from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest
from qfc.rules.triggers import OwnerInPlay, due_in
from qfc.rules.world import Zone
from qfc.services.playing.game import Game
from qfc.wording.content import names_in
from qfc.wording.details import Details, details_of, due_line, with_notes

MOST_AT_HAND = 12


def at_hand(game: Game) -> list[Details]:
    """Of the actor's zone, the actor, the others and the items there, and last the quest.

    In round 1 only a player's zone comes before the quest, whose notes say how to run it.
    """
    quest = game.quest
    actor = quest.actor
    company = [each for each in quest.creatures_in(actor.zone) if each is not actor]
    owners: list[Creature | Item | Zone] = [quest.zone(actor.zone), actor]
    owners += [each for each in company if not each.dead]
    owners += [*quest.carried_by(actor.id), *quest.items_in(actor.zone)]
    invented = [owner for owner in owners if _is_invented(quest, owner)]
    shown: list[OwnerInPlay] = [*invented[:MOST_AT_HAND]]
    zones = sum(isinstance(owner, Zone) for owner in shown) if actor.side == "player" else 0
    shown.insert(zones if quest.round == 1 else len(shown), quest)
    return _described(game, shown, aloud=False)


def everything(game: Game) -> list[Details]:
    quest = game.quest
    return _described(game, [quest, *quest.zones, *quest.creatures, *quest.items], aloud=True)


def about(quest: Quest, owner: OwnerInPlay) -> Details:
    return details_of(quest, owner, names_in(quest), aloud=True)


def next_round(quest: Quest) -> list[str]:
    """What will fire as the next round begins, if nothing changes before then.

    The party's own talents come last, since they are the same round after round.
    """
    due = sorted(due_in(quest, quest.round + 1), key=lambda each: _is_player(each.owner))
    names = names_in(quest) if due else {}
    return [due_line(each, names) for each in due]


def _described(game: Game, owners: Iterable[OwnerInPlay], *, aloud: bool) -> list[Details]:
    quest, owners = game.quest, list(owners)
    names = names_in(quest) if len(owners) > 1 or quest.triggers else {}
    found = []
    for owner in owners:
        details = details_of(quest, owner, names, aloud=aloud)
        if owner is quest:
            details = with_notes(details, _quest_notes(game))
        if details.lines and details not in found:
            found.append(details)
    return found


def _is_player(owner: OwnerInPlay) -> bool:
    return isinstance(owner, Creature) and owner.side == "player"


def _quest_notes(game: Game) -> str:
    return next((plan.notes for plan in game.known_plans if plan.id == game.campaign.plan), "")


def _is_invented(quest: Quest, owner: Creature | Item | Zone) -> bool:
    """A quick test, so that a classic turn pays for no sentence."""
    if owner.notes or owner.triggers:
        return True
    if isinstance(owner, Item):
        return bool(owner.kind == "special" or owner.text or owner.bonus or owner.bound)
    return isinstance(owner, Zone) and any(owner.id in door.zones for door in quest.doors)
