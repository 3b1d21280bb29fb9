"""How each quest of an adventure plays once it is fitted, as a Markdown table.

Each quest is fitted to stand-ins as the window would fit it, and then played with other dice.
A figure that misses its target is bold.
"""

import sys
from argparse import ArgumentParser
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, median_low
from typing import NamedTuple

from msgspec.structs import replace

from qfc import dice
from qfc.jobs import Jobs
from qfc.rules.adventure import Adventure
from qfc.rules.creatures import Creature
from qfc.rules.fits import TARGETS, TOLERANCE, with_fit
from qfc.rules.limits import FORECAST_ROUNDS
from qfc.rules.plans import Level, QuestPlan
from qfc.rules.playing_out import play_out
from qfc.rules.position import start_unchecked
from qfc.rules.quest import WINS, Quest
from qfc.services.preparing.stand_ins import stand_in_position, wins_before
from qfc.starter import SHIPPED, shipped_adventure
from qfc.tactics.fitting import FIT_GAMES, search_fit
from qfc.tactics.games import Bots
from qfc.tactics.suggestion import Suggestion

PARTY = (2, 6)  # for an adventure that does not say
CHECK_GAMES = 400
DOUBTFUL_MISS = 0.04  # past which a cell gets four times the games
TURNS = range(40, 121)
MOST_UNFINISHED = 0.01
MOST_SHORT = MOST_EARLY_DEATHS = 0.05


class WatchedGame(NamedTuple):
    won: bool
    turns: int
    unfinished: bool
    short: bool  # it ended before round 3
    early_death: bool  # a hero was dead before their second turn


class Cell(NamedTuple):
    """One quest for one size of party. All but the turns are shares of the games."""

    miss: float  # above 0, it is too easy
    turns: int
    unfinished: float
    short: float
    early_death: float


def watch(position: Quest, bots: Bots, number: int) -> WatchedGame:
    """Plays one game, with dice that no fit has seen."""
    turns_due = {hero.id: 2 for hero in position.heroes}  # before a death is no longer early
    early_death = False

    def look(quest: Quest) -> None:
        nonlocal early_death
        early_death = early_death or any(quest.creature(id).dead for id in turns_due)

    def choose(quest: Quest, actor: Creature) -> Suggestion:
        look(quest)
        if turns_due.pop(actor.id, 0) > 1:
            turns_due[actor.id] = 1
        return bots.choose(quest, actor)

    (seed,) = dice.draws(1, 0, "tuning", number)
    quest, _ = start_unchecked(replace(position, seed=seed), mid_round=False)
    quest, turns = play_out(quest, choose, FORECAST_ROUNDS + 1)
    look(quest)
    won, unfinished = quest.outcome in WINS, not quest.outcome
    return WatchedGame(won, turns, unfinished, quest.round < 3, early_death)


def measure(fit_games: int, games: int, case: tuple[Quest, Level]) -> Cell:
    position, level = case
    fit = deque(search_fit(position, level, games=fit_games), maxlen=1).pop().fit
    fitted, _ = with_fit(position, fit)
    bots = Bots(fitted)
    played = [watch(fitted, bots, number) for number in range(games)]
    if abs(fmean(game.won for game in played) - TARGETS[level]) > DOUBTFUL_MISS:
        played += [watch(fitted, bots, number) for number in range(games, 4 * games)]
    return Cell(
        fmean(game.won for game in played) - TARGETS[level],
        median_low(game.turns for game in played),
        fmean(game.unfinished for game in played),
        fmean(game.short for game in played),
        fmean(game.early_death for game in played),
    )


def row(plan: QuestPlan, cells: Sequence[Cell]) -> str:
    """The miss and the turns for each size of party, and the worst of each share among them."""
    columns = [plan.name, plan.level or "fair"]
    for cell in cells:
        miss = _marked(f"{100 * cell.miss:+.1f}", round(abs(cell.miss), 6) <= TOLERANCE)
        columns.append(f"{miss.replace('-', '−')}, {_marked(str(cell.turns), cell.turns in TURNS)}")
    for share, limit in (
        (max(cell.unfinished for cell in cells), MOST_UNFINISHED),
        (max(cell.short for cell in cells), MOST_SHORT),
        (max(cell.early_death for cell in cells), MOST_EARLY_DEATHS),
    ):
        columns.append(_marked(f"{share:.1%}", share < limit))
    return _line(columns)


def heading(adventure: Adventure, sizes: Sequence[int]) -> str:
    parties = [f"{size} {'hero' if size == 1 else 'heroes'}" for size in sizes]
    columns = [adventure.name, "Level", *parties, "Unfinished", "Short", "Early death"]
    return f"{_line(columns)}\n{'|---' * len(columns)}|"


def _marked(figure: str, met: bool) -> str:
    return figure if met else f"**{figure}**"


def _line(columns: Sequence[str]) -> str:
    return f"| {' | '.join(columns)} |"


def _adventure(name: str) -> Adventure:
    if name.endswith(".toml"):
        import tomllib

        from qfc.adventure_files.reading import read_adventure

        return read_adventure(tomllib.loads(Path(name).read_text(encoding="utf-8")))
    for adventure in map(shipped_adventure, SHIPPED):
        if name.casefold() in (adventure.id, adventure.name.casefold()):
            return adventure
    sys.exit(f"No shipped adventure is called {name}.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("adventure", help="a shipped one's name or id, or a .toml file")
    parser.add_argument("--quests", nargs="+", help="their ids; by default all")
    parser.add_argument("--heroes", nargs="+", type=int, help="by default its own sizes")
    parser.add_argument("--games", type=int, default=CHECK_GAMES, help="that check each fit")
    parser.add_argument("--fit-games", type=int, default=FIT_GAMES, help="that confirm each fit")
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    adventure = _adventure(asked.adventure)
    fewest, most = adventure.party or PARTY
    sizes = asked.heroes or range(fewest, most + 1)
    print(heading(adventure, sizes))
    with Jobs(asked.jobs) as running:
        for plan in adventure.quests:
            if not asked.quests or plan.id in asked.quests:
                won, level = wins_before(plan, adventure.quests), plan.level or "fair"
                cases = [(stand_in_position(plan, size, won, adventure), level) for size in sizes]
                cells = running.map(partial(measure, asked.fit_games, asked.games), cases)
                print(row(plan, list(cells)), flush=True)


if __name__ == "__main__":
    main()
