"""What each player has done in all campaigns. Derived from their heads, so undo corrects it."""

from operator import add
from typing import NamedTuple

from qfc.rules.campaign import Result
from qfc.services.library import Library


class Career(NamedTuple):
    quests: int = 0
    wins: int = 0
    crownings: int = 0
    kills: int = 0
    deaths: int = 0


def careers(library: Library) -> dict[str, Career]:
    """By player id, over finished quests. One that a campaign shares with its copy counts once."""
    summaries = library.campaigns.recent()
    played: set[tuple[float | None, tuple[Result, ...]]] = set()
    with library.database.reading() as work:
        for summary in summaries:
            if summary.campaign and (results := summary.campaign.results):
                origin = work.lines.founded_at(summary.id)
                played.update((origin, results[: n + 1]) for n in range(len(results)))
    found: dict[str, Career] = {}
    for _, (*_, result) in played:
        for deeds in result.deeds:
            gained = Career(1, result.won, deeds.crownings, deeds.kills, deeds.deaths)
            found[deeds.id] = Career(*map(add, found.get(deeds.id, Career()), gained))
    return found
