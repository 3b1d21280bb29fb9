"""What each player has done and gained. Derived from history, so undo corrects it."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from operator import add, attrgetter
from typing import NamedTuple

from qfc.errors import StorageError
from qfc.rules.boons import TakenBoon, grown, total_changes
from qfc.rules.campaign import Campaign, Result, boons_of
from qfc.rules.creatures import STATS
from qfc.rules.roster import Player
from qfc.services.library import Library
from qfc.services.playing.game import Game
from qfc.services.playing.history import Chronicle
from qfc.services.views.pictures import party_faces


class Career(NamedTuple):
    """One player's totals over every campaign."""

    quests: int = 0
    wins: int = 0
    crownings: int = 0
    kills: int = 0
    deaths: int = 0


def careers(library: Library) -> dict[str, Career]:
    """By player id, over finished quests. One that a campaign shares with its copy counts once."""
    totals: dict[str, Career] = {}
    for result in _distinct_results(library):
        for deeds in result.deeds:
            gained = Career(1, result.won, deeds.crownings, deeds.kills, deeds.deaths)
            totals[deeds.id] = Career(*map(add, totals.get(deeds.id, Career()), gained))
    return totals


def _distinct_results(library: Library) -> list[Result]:
    """Two results are the same if their campaigns began together and agree up to them."""
    summaries = library.campaigns.recent()
    histories: set[tuple[float | None, tuple[Result, ...]]] = set()
    with library.database.reading() as work:
        for summary in summaries:
            results = summary.campaign.results if summary.campaign else ()
            if results:
                origin = work.lines.founded_at(summary.id)
                histories.update((origin, results[: end + 1]) for end in range(len(results)))
    return [results[-1] for _, results in histories]


def earnings(game: Game) -> dict[str, dict[str, int]]:
    """By id, what wins have added to each of a member's stats, outright and through boons."""
    earned = {}
    for id, (life, power) in growth(game).items():
        outright, boons = {"life": life, "power": power}, total_changes(boons_of(game.campaign, id))
        earned[id] = {stat: outright.get(stat, 0) + boons[stat] for stat in STATS}
    return earned


def growth(game: Game) -> dict[str, tuple[int, int]]:
    """By id, the Life and Power that wins gave each member outright since they last joined."""
    campaign, chronicle = game.campaign, Chronicle(game)
    gains = {player.id: (0, 0) for player in campaign.party}
    # Walks back over the rewards, for as long as a member is found again as the later one met them.
    later = {player.id: player for player in campaign.party}
    later_boons, depth = campaign.boons, len(chronicle)
    for number, result in reversed(list(enumerate(campaign.results, 1))):
        if result.life or result.power:
            depth = bisect_left(chronicle, number, hi=depth, key=attrgetter("finished"))
            won = chronicle[depth]
            before = {player.id: player for player in chronicle[max(0, depth - 1)].party}
            stayed = [
                player
                for player in won.party
                if player.id in later
                and player.id in before
                and _same_stats(_grown(player, campaign, won.boons, later_boons), later[player.id])
            ]
            for player in stayed:
                (life, power), was = gains[player.id], before[player.id]
                gains[player.id] = life + player.life - was.life, power + player.power - was.power
            later, later_boons = {player.id: before[player.id] for player in stayed}, won.boons
    return gains


def _grown(
    player: Player, campaign: Campaign, had: Sequence[TakenBoon], has: Sequence[TakenBoon]
) -> Player:
    """The player with the boons that they chose between two moments."""
    first, last = (sum(taken.hero == player.id for taken in boons) for boons in (had, has))
    return reduce(grown, boons_of(campaign, player.id)[first:last], player)


def former_faces(game: Game) -> dict[str, str]:
    """By id, the picture that each hero who has left had in the party of their last quest."""
    campaign = game.campaign
    last_quests: dict[str, int] = {}
    for number, result in enumerate(campaign.results, 1):
        last_quests |= {deeds.id: number for deeds in result.deeds}
    present = {player.id for player in campaign.quest.players}
    faces = {}
    with suppress(StorageError):  # a face is not worth an error
        chronicle = Chronicle(game)
        for id in last_quests.keys() - present:
            start = chronicle.start_of(last_quests[id] - 1)
            end = bisect_left(chronicle, last_quests[id], lo=start, key=attrgetter("finished"))
            for depth in (start, end):
                if face := party_faces(chronicle[depth].party).get(id):
                    faces[id] = face
    return faces


def _same_stats(one: Player, other: Player) -> bool:
    return all(getattr(one, stat) == getattr(other, stat) for stat in STATS)
