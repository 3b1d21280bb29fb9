"""Whose turn it is, who follows, and what is around them."""

from collections.abc import Sequence

from qfc.names import abridged
from qfc.rules.creatures import Creature
from qfc.rules.house_rules import HouseRule
from qfc.rules.quest import Quest
from qfc.rules.world import Zone
from qfc.wording.descriptions import ground_label
from qfc.wording.grammar import counted, dotted, some_of
from qfc.wording.house_rules import HOUSE_RULES

QUEST_OVER = "The quest is over"
_FOLLOWERS = 4
_FIRST_DUE_LENGTH = 280  # letters
_DUE_LENGTH = 160  # for all that is due, if there is more than one: two lines on a laptop
_PAUSES = {
    "asked": "The monsters are paused.",
    "refused": "The monsters have stopped, since a turn could not be played.",
    "reading": "The monsters wait while you read aloud.",
    "undone": "The monsters wait, since you went back.",
    "endless": "The monsters have played many rounds, and no player's turn has come.",
}


def whose_turn(name: str) -> str:
    return f"{name}'s turn"


def round_title(round: int) -> str:
    return f"Round {round}"


def turns_left(turns: int) -> str:
    return f"{counted(turns, 'turn')} left"


def up_next(quest: Quest) -> str:
    """Who follows the actor, and how much of the round is left."""
    names = [quest.creature(id).name for id in quest.turns[1 : 1 + _FOLLOWERS]]
    if not names:
        return f"The last turn of round {quest.round}."
    left = turns_left(len(quest.turns))
    return f"Then {', '.join(names)}. {round_title(quest.round)} has {left}."


def surroundings(quest: Quest, most: int = 6, *, with_ground: bool = True) -> str:
    """Who and what is in the actor's zone, naming at most `most` of each."""
    actor = quest.actor
    company = [_marked(other) for other in quest.creatures_in(actor.zone) if other.id != actor.id]
    ground = [ground_label(item) for item in quest.items_in(actor.zone) if with_ground]
    where = quest.zone(actor.zone).name
    words = f"{where}, with {some_of(company, most)}." if company else f"{where}, alone."
    return f"{words}\nOn the ground: {some_of(ground, most)}." if ground else words


def monsters_playing(key: str) -> str:
    return f"The monsters are playing themselves. {key} pauses them."


def monsters_paused(cause: str, key: str) -> str:
    """Why the monsters are not playing themselves, and the key that lets them go on."""
    return f"{_PAUSES[cause]} {key} lets them play on."


def coming_up(round: int, due: Sequence[str]) -> str:
    """The triggers that are due in that round: as many as fit whole, and a count of the rest."""
    if not due:
        return ""
    shown = [abridged(due[0], _FIRST_DUE_LENGTH)]
    for line in due[1:]:
        if sum(map(len, shown)) + len(line) > _DUE_LENGTH:
            break
        shown.append(line)
    more = f"and {len(due) - len(shown)} more" if len(due) > len(shown) else ""
    return dotted(f"Next, as round {round:,} begins", *shown, more)


def further_down(cards: int, *, next_round: bool) -> str:
    """What has to be scrolled to in the turn's column."""
    return dotted(f"{cards:,} more" if cards else "", "Next round" if next_round else "")


def why_no_wait(quest: Quest) -> str:
    return f"{_needs_house_rule('waiting')} Skip turn passes {quest.actor.name}'s turn as a ruling."


def why_no_gift(quest: Quest) -> str:
    actor = quest.actor
    if "giving" not in quest.house_rules:
        return f"{_needs_house_rule('giving')} Dragging an item hands it over as a ruling."
    if actor.side == "monster":
        return "Only players give items. Dragging an item hands it over as a ruling."
    if all(item.bound for item in quest.carried_by(actor.id)):
        return f"{actor.name} carries nothing that can be given."
    return f"No player in {quest.zone(actor.zone).name} can take an item from {actor.name}."


def why_no_drop(quest: Quest) -> str:
    return f"{quest.actor.name} carries nothing that can be dropped."


def reading_heading(zone: Zone | None, *, short: bool = False) -> str:
    if zone and short:
        return zone.name
    return dotted("Read aloud", zone.name if zone else "")


def reading_text(text: str, zone: Zone | None, *, first: bool) -> str:
    """After other things to read, a zone's text follows its name."""
    return f"{zone.name}. {text}" if zone and not first else text


def reading_prompt(key: str, *, folded: bool, more: bool) -> str:
    return f"{key} to read on" if folded else f"{key} for more" if more else f"{key} when done"


def _needs_house_rule(rule: HouseRule) -> str:
    return f"{HOUSE_RULES[rule].title} is a house rule: switch it on under Ruling ▸ House rules."


def _marked(creature: Creature) -> str:
    if creature.dead:
        return f"{creature.name} (dead)"
    return f"{creature.name} (unconscious)" if creature.unconscious else creature.name
