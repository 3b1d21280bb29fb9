"""Turns a second in a forecast, bots included: Storm Court on one core and two, and the flagship.

With the argument `rates`, it prints the table of the starter quests' win rates instead.
"""

import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from itertools import count
from statistics import median
from typing import NamedTuple

from qfc.rules.campaign import BeginQuest, advance, new_campaign
from qfc.rules.commands import Remove
from qfc.rules.plans import QuestPlan, lay_out
from qfc.rules.quest import Quest
from qfc.rules.roster import Player
from qfc.services.preparing.forecast import forecasting
from qfc.services.preparing.stand_ins import stand_in_position, wins_before
from qfc.starter import FLAGSHIP, shipped_adventure, starter
from qfc.tactics.odds import Forecast

RUNS = 11
GAMES = 2_000  # of Storm Court, for each core
FLAGSHIP_GAMES = 250  # of each quest
RATED_GAMES = 4_000
_SEEDS = count()


class Speeds(NamedTuple):
    one_core: float
    two_cores: float
    peer: float | None


def measure(peer: str | None = None) -> Speeds:
    """Medians by the wall clock, with the starting of processes. The kinds of run alternate.

    `peer` is a shell command that prints another engine's moves a second.
    """
    one, two, others = [], [], []
    for _ in range(RUNS):
        one.append(_turns_a_second(_storm_court(), GAMES))
        two.append(_turns_a_second(_storm_court(), 2 * GAMES, jobs=2))
        if peer:
            others.append(float(subprocess.check_output(peer, shell=True)))
    return Speeds(median(one), median(two), median(others) if peer else None)


def flagship() -> dict[str, tuple[float, float]]:
    """By the quest's name: its turns a second for four heroes, and Storm Court's just after."""
    adventure, speeds = shipped_adventure(FLAGSHIP), {}
    for plan in adventure.quests:
        position = stand_in_position(plan, 4, wins_before(plan, adventure.quests), adventure)
        speed = _turns_a_second(position, FLAGSHIP_GAMES)
        speeds[plan.name] = speed, _turns_a_second(_storm_court(), 2 * FLAGSHIP_GAMES)
    return speeds


def _storm_court() -> Quest:
    plan = next(plan for plan in starter().quests if plan.name == "Storm Court")
    return lay_out(plan, starter().players)


def _turns_a_second(position: Quest, games: int, jobs: int = 1) -> float:
    """Each run has dice of its own, or the bots' caches would hold all the answers."""
    began = time.perf_counter()
    turns = deque(forecasting(position, games, next(_SEEDS), jobs), maxlen=1).pop().turns
    return turns / (time.perf_counter() - began)


def odds(plan: QuestPlan, party: tuple[Player, ...], games: int, **options) -> Forecast:
    return deque(forecasting(lay_out(plan, party), games, **options), maxlen=1).pop()


def campaign_quests() -> Iterator[tuple[QuestPlan, tuple[Player, ...]]]:
    """Each quest of the starter campaign, with the party that has won all those before it."""
    first, *rest = shipped_adventure("the-long-road-to-the-crown").quests
    party = starter().players
    campaign, _ = new_campaign(first, lay_out(first, party), party)
    yield first, party
    for plan in rest:
        for monster in campaign.quest.monsters:
            campaign, _ = advance(campaign, Remove(monster.id))
        yield plan, campaign.party
        campaign, _ = advance(campaign, BeginQuest(plan, seed=0))


def print_rates() -> None:
    print("| Quest | Monsters | Wins | 95% interval | Median turns | Racers' wins |")
    print("|---|---|---|---|---|---|")
    ready_made = [(plan, starter().players) for plan in starter().quests]
    for plan, party in (*ready_made, *campaign_quests()):
        sensible = odds(plan, party, RATED_GAMES, jobs=2)
        racers = odds(plan, party, RATED_GAMES, jobs=2, style="racer")
        names = ", ".join(
            f"**{kind.name}**" if index == plan.bearer else kind.name
            for index, kind in enumerate(plan.monsters)
        )
        low, high = sensible.interval
        print(
            f"| {plan.name} | {names} | {sensible.win_rate:.0%} | {100 * low:.0f}–{high:.0%} "
            f"| {sensible.length()} | {racers.win_rate:.0%} |"
        )


if __name__ == "__main__":
    if sys.argv[1:] == ["rates"]:
        print_rates()
    else:
        one, two, _ = measure()
        print(f"One core: {one:,.0f} turns/s. Two cores: {two:,.0f} turns/s, {two / one:.2f}×.")
        for name, (speed, classic) in flagship().items():
            print(f"{name}: {speed:,.0f} turns/s, {speed / classic:.2f}× Storm Court.")
