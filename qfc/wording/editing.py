"""What the adventure editor says about a quest and its parts."""

from collections.abc import Sequence

from qfc.names import abridged
from qfc.rules.limits import NAME_LENGTH
from qfc.wording.grammar import counted, some_of

NO_MONSTERS = "It has no monster yet."
LOOSE_CROWN = "The Crown may be drawn right beside the party. Drag it to a zone or onto a monster."
CROWN_REMOVED = "The Crown is gone with its goal. To keep it, add it again as an item."
WAY_ROUND = "The party can walk round this door."
HEALS_EACH_ROUND = "Monsters return to full Health as each round begins."
SHELVES = {"monster": "the bestiary", "item": "your items", "world": "your worlds"}
_LISTED = 3


def library_changed(kind: str, name: str) -> str:
    return f"{name} has changed in {SHELVES[kind]} since you took it."


def library_differs(kind: str, name: str) -> str:
    return f"{name} is not the same in {SHELVES[kind]}."


def also_used(kind: str, quests: Sequence[str]) -> str:
    """Says which other quests an edit of a monster, an item or a world reaches."""
    thing = "map" if kind == "world" else kind
    return f"A change to this {thing} also holds in {some_of(quests, _LISTED)}."


def alike_here(others: int) -> str:
    return f"A change also holds for {others} more like it in this quest."


def removed_but_named(name: str) -> str:
    return f"{name} is gone, but the goal, a door or an effect names it. That is now to check."


def quest_removed(name: str, is_remembered: bool) -> str:
    also = " Another quest depends on whether it was won. That is now to check."
    return f"{name} is gone.{also if is_remembered else ''}"


def saved_to_library(kind: str, name: str) -> str:
    return f"{name} is now in {SHELVES[kind]}."


def condition_words(if_won: str | None, unless_won: str | None, quests: dict[str, str]) -> str:
    """When a part is in its quest. `quests` has the name of each id."""
    clauses = []
    for id, verb in ((if_won, "won"), (unless_won, "have not won")):
        if id is not None:
            clauses.append(f"{verb} {quests.get(id, 'a quest that is gone')}")
    return f"only if they {' and '.join(clauses)}" if clauses else "always"


def key_name(door: str | None) -> str:
    return abridged(f"{door} key", NAME_LENGTH) if door and door != "Door" else "Iron key"


def opens(doors: Sequence[str]) -> str:
    return f"It is the key to {some_of(doors, _LISTED)}."


def doors_lost(zone: str, doors: int) -> str:
    return f"Moving {zone} took out {counted(doors, 'door')}, whose two zones no longer touch."


def held_by(item: str, holder: str) -> str:
    return f"{item}, on {holder}"


def readiness(ready: int, total: int) -> str:
    if ready == total:
        few = {1: "The quest is ready.", 2: "Both quests are ready."}
        return few.get(total, f"All {total} quests are ready.")
    if ready == 0:
        return "No quest is ready yet."
    return f"{ready} of {total} quests {'is' if ready == 1 else 'are'} ready."
