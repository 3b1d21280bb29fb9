"""Joining the table from a phone, and what phones are asked between quests."""

from collections.abc import Sequence

from qfc.rules.content import Trigger
from qfc.rules.point_buy import stats_of
from qfc.rules.roster import Player
from qfc.rules.value import Named
from qfc.wording.boons import played_by, talent_sentence
from qfc.wording.grammar import counted, dotted, listed, sentences, some_of

TURNED_AWAY = "The Tactician said no to that. Ask them, or choose again."
REVOKED = "The Tactician has taken this phone out of its seat."
BOON_NOT_TAKEN = "That did not go through. Try again, or ask the Tactician."
TABLE_CODE = "The table's code"
SCAN_TO_JOIN = "Scan to join"
BEGINNING = "The adventure is beginning…"
PARTY_GATHERS = "The party gathers"
WHO_HAS_JOINED = "The party so far"
NOBODY_HAS_JOINED = "Who will come?"
JOINS_LATE = "They begin next round, and the quest is not fitted again for them."
JOINS_EARLY = "They begin next round, unless you begin the quest again, fitted to them too."

# The fixed words of those parts of the phone page.
SEAT_PAGE = {
    "join_table": "Join the table",
    "table_code": TABLE_CODE,
    "join": "Join",
    "who_are_you": "Who are you?",
    "pick_hint": "Pick your hero. Once the Tactician admits you, this phone keeps the seat.",
    "free": "Free",
    "taken": "On another phone",
    "make_hero": "Make a new hero",
    "make_hint": "Take a ready-made one, or make it your own",
    "tell_number": "Tell the Tactician this number.",
    "stop_asking": "Choose again",
    "admitted_hint": "Keep this page open. The Tactician starts once everybody has joined.",
    "back": "Back",
    "pick_model": "Choose a hero",
    "model_hint": "Next, you can change all but their talent. Speed is your turns in a round, "
    "Power is how hard you hit, and Defense comes off each blow at you.",
    "your_hero": "Your hero",
    "hero_name": "Name",
    "played_by": "Played by",
    "played_by_hint": "Your own name, if you like",
    "face": "Face",
    "talent": "Talent",
    "points_left": "Points left",
    "more": "More",
    "less": "Less",
    "life": "Life",
    "life_hint": "The damage you can take",
    "speed": "Speed",
    "speed_hint": "Your turns in a round",
    "power": "Power",
    "power_hint": "How hard you hit",
    "defense": "Defense",
    "defense_hint": "Taken off each blow at you",
    "ask_to_join": "Ask to join",
    "choose_boon": "Choose a boon",
    "boon_hint": "It is yours for the rest of the campaign.",
    "mark_boon": "Tap one of these",
    "road_ahead": "The road ahead",
    "which_way": "Which way now?",
    "vote_hint": "Tap to vote. You can change your mind, and the Tactician decides.",
    "no_votes": "No votes yet",
}


def asking(hero: str) -> str:
    """For the phone that has asked."""
    return f"You have asked to play {hero}."


def admitted(hero: str) -> str:
    """For a phone that has its seat before the campaign has started."""
    return f"You are {hero}."


def gathered(seated: Sequence[str], others: Sequence[str]) -> str:
    """Who of a party that is gathering has a phone, for the Tactician."""
    return sentences(
        f"On a phone: {listed(seated)}." if seated else "Nobody has joined by phone yet.",
        f"Without one: {listed(others)}." if others else "",
    )


def join_request(number: int, hero: str, is_new: bool) -> str:
    """A guest's request, for the Tactician."""
    if is_new:
        return f"Phone {number} brings a new hero, {hero}"
    return f"Phone {number} asks to play {hero}"


def request_detail(hero: Player, is_new: bool, has_phone: bool, lateness: str = "") -> str:
    """What the Tactician should know before admitting a guest."""
    if is_new:
        stats = [f"{stat.capitalize()} {value}" for stat, value in stats_of(hero).items()]
        abilities = dotted(*stats, *(talent.name or "" for talent in hero.triggers))
        return f"{played_by(hero.friend)}\n{abilities}\n{lateness}".strip()
    return "Another phone has this seat, and would lose it." if has_phone else "The seat is free."


def phones_asking(count: int) -> str:
    return f"{counted(count, 'phone')} asking to join"


def type_the_code(host: str, code: str) -> str:
    return f"Open {host} and type {' '.join(code)}."


def address_changed(before: str) -> str:
    return (
        f"Last time the table was at {before}. At another address, each phone must scan the code "
        "and be admitted again."
    )


def talent_line(talent: Trigger) -> str:
    """What a talent does, after its name if it has one."""
    name = talent.name or ""
    ends_itself = not name or name.rstrip("”’\"'").endswith((".", "!", "?", "…"))
    return sentences(name if ends_itself else f"{name}.", talent_sentence(talent))


def take_boon(name: str) -> str:
    return f"Take {name}"


def boon_taken(name: str) -> str:
    return f"You have taken “{name}”"


def votes(voters: Sequence[Named]) -> str:
    """As in "2 votes: Orla and Sefa", or nothing."""
    if not voters:
        return ""
    return f"{counted(len(voters), 'vote')}: {some_of([voter.name for voter in voters], 4)}"


def ways_heading(is_a_choice: bool, votes_cast: int | None) -> str:
    """Over the ways on, for the Tactician. Without phones, `votes_cast` is None."""
    if not is_a_choice:
        return "The road ahead"
    if votes_cast is None:
        return "The party chooses"
    so_far = f"{counted(votes_cast, 'vote')} so far" if votes_cast else "the phones can vote"
    return dotted("The party chooses", so_far)
