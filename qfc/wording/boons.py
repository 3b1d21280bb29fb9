"""What a boon does, and how many are left to choose."""

from collections.abc import Mapping, Sequence

from qfc.names import abridged
from qfc.rules import content
from qfc.rules.boons import Boon
from qfc.rules.roster import Player
from qfc.wording.content import effects_words, signed, special_use, trigger_roles, when_words
from qfc.wording.descriptions import item_label
from qfc.wording.grammar import counted, dotted, listed, some_of

UNNAMED_TALENT = "Talent"
NO_TALENTS = "None yet."
NOTHING_KEPT = "Nothing yet that they may take from quest to quest."
NO_DEEDS = "Their first quest is still ahead."

_LONGEST_NAME = 24  # letters, in a heading that must have room for its end
_EVERY_TIME: dict[content.When, str] = {
    "hits": "When you hit",
    "is_hit": "When you are hit",
    "bloodied": "When you are first brought to half Life",
    "falls": "When you die",
}
_FIRST_TIME: dict[content.When, str] = _EVERY_TIME | {
    "hits": "With your first hit of a quest",
    "is_hit": "When you are first hit in a quest",
    "falls": "When you first die in a quest",
}


def stat_changes(changes: Mapping[str, int]) -> str:
    """As in "+4 Power and −1 Defense": the gains, then the losses. Empty if there are none."""
    in_order = sorted(changes.items(), key=lambda change: change[1] < 0)
    return listed(f"{signed(by)} {stat.capitalize()}" for stat, by in in_order if by)


def talent_sentence(talent: content.Trigger) -> str:
    """What a talent does, said to its hero, and what any item that it makes is good for."""
    roles = trigger_roles(talent.when, "player")._replace(owner="you")
    when = (_FIRST_TIME if talent.once else _EVERY_TIME).get(talent.when)
    sentence = f"{when or when_words(talent, 'player')}: {effects_words(talent.effects, roles)}."
    made = [effect.item for effect in talent.effects if isinstance(effect, content.Spawn)]
    uses = [f"{item_label(item)}: {special_use(item)}." for item in made if item.effects]
    return " ".join([sentence, *uses])


def boon_sentence(boon: Boon) -> str:
    """As in "+7 Life." and "When you hit: heals you by 5."."""
    stats = [f"{stat_changes(boon.changes)}."] if boon.changes else []
    return " ".join([*stats, *map(talent_sentence, boon.triggers)])


def boon_kind(boon: Boon) -> str:
    if boon.triggers:
        return "Talent"
    return "At a price" if min(boon.changes.values(), default=0) < 0 else "Growth"


def stats_after(hero: Player, boon: Boon) -> str:
    """As in "Power 11 → 15 · Defense 3 → 2". Empty for a talent alone."""
    changes = ((stat, getattr(hero, stat), by) for stat, by in boon.changes.items())
    return dotted(*(f"{stat.capitalize()} {now} → {now + by}" for stat, now, by in changes))


def choose_a_boon(name: str) -> str:
    return f"{abridged(name, _LONGEST_NAME)}, choose a boon"


def still_to_come(more: int) -> str:
    return f"and then {more} more" if more else ""


def boons_waiting(names: Sequence[str]) -> str:
    """As in "Orla and Sefa have boons to choose."."""
    return f"{some_of(names, 6)} {'has a boon' if len(names) == 1 else 'have boons'} to choose."


def played_by(friend: str) -> str:
    return f"Played by {friend}" if friend else ""


def hero_standing(friend: str, won: int, played: int) -> str:
    """As in "Played by Ana · 3 of 4 quests won"."""
    record = f"{won} of {counted(played, 'quest')} won" if played else ""
    return dotted(played_by(friend), record)


def times_taken(name: str, times: int) -> str:
    """As in "Strong arm" and "Strong arm ×2"."""
    return name if times == 1 else f"{name} ×{times}"


def boons_to_choose(owed: int) -> str:
    return f"{counted(owed, 'boon')} to choose"
