"""What the TV and the phones say. It is given only the players' view, so it can tell no secret."""

from collections.abc import Sequence

from qfc.names import abridged
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest
from qfc.rules.view import PlayersView, SeenMonster
from qfc.wording.descriptions import conditions, counted_stats, item_label, stat_values
from qfc.wording.grammar import capitalized, counted, dotted

PARTY = "The party"
IN_SIGHT = "In sight"
GOAL = "The goal"
NEXT = "Next"
JUST_NOW = "Just now"
NOTHING_YET = "Nothing has happened yet."

WENT_BACK = "The Tactician has taken the game back to an earlier moment."
WENT_AHEAD = "The Tactician has moved the game on to another moment."


def titled(title: str, text: str) -> str:
    """A handout in one run of words, as in "Wanted: A thief"."""
    joint = ": " if title[-1:].isalnum() else " "
    return joint.join(filter(None, (title, text)))


def quoted(text: str, most_letters: int) -> str:
    """Words to read aloud, in quotation marks unless they have their own, and cut if too long."""
    text = " ".join(text.split())
    if len(text) > most_letters:
        text = text[:most_letters].rsplit(" ", 1)[0] + "…"
    return text if "“" in text or '"' in text else f"“{text}”"


def and_more(count: int) -> str:
    """Stands for the rows of a list that do not fit."""
    return f"and {count} more"


def player_conditions(player: Creature) -> str:
    """As in "stunned next round · poisoned 2 turns", or nothing."""
    return dotted(*conditions(player))


def state_meaning(player: Creature) -> str:
    """What being away, dead, knocked out or stunned means, and when it ends. Empty if none."""
    if player.away:
        return "Away: no turns and no harm until back at the table."
    if player.dead:
        return "Dead: no turns until revived, or the next quest."
    if player.unconscious:
        return "Knocked out: wakes when the next round begins."
    if player.stunned and player.stunned_next:
        return "Stunned: no turns this round or the next."
    if player.stunned:
        return "Stunned: no turns until the next round."
    return "Stunned: will sit out the next round." if player.stunned_next else ""


def retrying(quest: str) -> str:
    return f"Another try at {quest}: everybody is whole again, and it starts afresh."


def vote_heading(ways: int, not_shown: int) -> str:
    question = "Which way on? Vote on your phone" if ways > 1 else "Ready? Say so on your phone"
    more = f", which lists {not_shown} more" if not_shown else ""
    return f"{question}{more}. The Tactician decides."


def vote_count(votes: int) -> str:
    return counted(votes, "vote")


def trial_open(player: str, prize: Item) -> str:
    item = item_label(prize, mid_sentence=True)
    return f"{player} faces a trial for {item}. It is played on the Tactician's screen."


def stats_that_count(player: Creature, view: PlayersView) -> dict[str, str]:
    """Each stat with boosts and bonuses, as in {"speed": "3", "power": "14 (12)", …}."""
    return stat_values(_as_far_as_known(view), player)


def _as_far_as_known(view: PlayersView) -> Quest:
    return Quest((), view.party, view.carried)


def player_on_tv(player: Creature, view: PlayersView) -> str:
    """The line under a player's name: their conditions, or else their numbers."""
    return capitalized(", ".join(conditions(player))) or counted_stats(
        _as_far_as_known(view), player
    )


def monster_health(monster: SeenMonster) -> str:
    """A monster's Health in words, as in "badly hurt"."""
    return monster.condition


def connected(names: Sequence[str]) -> str:
    return f"Connected: {', '.join(names)}" if names else "No phone is connected"


def dropped(names: Sequence[str]) -> str:
    return f"Dropped: {', '.join(names)}"


def seat_request(name: str, action: str, approved: bool) -> str:
    """A phone's tap that has not been played yet, for the Tactician."""
    return f"{name} will play next: {action}" if approved else f"{name} asks: {action}"


def taken_back(line: str) -> str:
    """Of an undo, with the first line of the chronicle that it took back."""
    return f"The Tactician has gone back to before this: {abridged(line, 90)}"
