"""Players and quests as a request gives them: in full, or by name or id."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from qfc.cli.requests import Data
from qfc.errors import BadRequest, NotFound
from qfc.rules import limits
from qfc.rules.plans import QuestPlan
from qfc.rules.reading import read_item
from qfc.rules.roster import Monster, Player, World
from qfc.rules.starter import starter
from qfc.services import Library

Entry = TypeVar("Entry", Player, Monster, World, QuestPlan)

STARTER_CAMPAIGN = "starter"


def find(noun: str, key: str, entries: Sequence[Entry]) -> Entry:
    """An id outranks a name, and an earlier entry a later one."""
    limits.check_name(key)
    by_id = (entry for entry in entries if entry.id == key)
    by_name = (entry for entry in entries if entry.name.casefold() == key.casefold())
    if found := next(by_id, None) or next(by_name, None):
        return found
    raise NotFound(f"There is no {noun} called “{key}”.")


def players(
    library: Library, given: Sequence[str | Player], members: Iterable[Player] = ()
) -> tuple[Player, ...]:
    """The party's members come before the roster, so they keep their growth."""
    limits.check_count("players", len(given))
    known = [*members, *library.roster.all()]
    return tuple(
        find("player", it, known)
        if isinstance(it, str)
        else msgspec.structs.replace(it, id=it.id or it.name)
        for it in given
    )


def plans(
    library: Library, given: Sequence[str | Data], planned: Iterable[QuestPlan] = ()
) -> list[QuestPlan]:
    limits.check_count("quests", len(given))
    known = [*planned, *starter().quests, *starter().campaign]
    found: list[QuestPlan] = []
    for it in given:
        if it == STARTER_CAMPAIGN:
            found += starter().campaign
        else:
            found.append(find("quest", it, known) if isinstance(it, str) else _plan(library, it))
    return found


def _plan(library: Library, data: Data) -> QuestPlan:
    plan = dict(data)
    if isinstance(world := plan.get("world"), str):
        plan["world"] = find("world", world, library.worlds.all())
    if isinstance(monsters := plan.get("monsters"), list):
        limits.check_count("monsters", len(monsters))
        bestiary = library.bestiary.all()
        plan["monsters"] = [
            find("monster", it, bestiary) if isinstance(it, str) else it for it in monsters
        ]
    if isinstance(items := plan.get("items"), list):
        plan["items"] = [read_item(item) for item in items]
    try:
        return msgspec.convert(plan, QuestPlan)
    except msgspec.ValidationError as error:
        raise BadRequest(f"Bad quest: {error}.") from None
