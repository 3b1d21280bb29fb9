"""Forecasting a quest by playing it many times, on one core or several."""

import multiprocessing
import signal
from collections.abc import Generator
from functools import partial

from qfc.rules import limits
from qfc.rules.quest import Quest
from qfc.tactics.odds import GAMES, Forecast, foresee
from qfc.tactics.players import Style

MOST_GAMES = 1_000_000
MOST_JOBS = 64
_BATCH = 50  # games sent to a job at once: worth the trip, yet all jobs finish together


def forecasting(
    position: Quest, games: int = GAMES, seed: int = 0, jobs: int = 1, style: Style = "sensible"
) -> Generator[Forecast, None, None]:
    """The forecast so far, after each game. Closing the generator cancels it and ends its jobs.

    Each game has dice of its own, so `jobs` never changes the answer.
    """
    limits.check_range("games", games, 1, MOST_GAMES)
    limits.check_range("jobs", jobs, 1, MOST_JOBS)
    limits.check_number("seed", seed)
    if jobs == 1:
        yield from foresee(position, games, seed, style)
        return
    batch = max(1, min(_BATCH, games // (8 * jobs)))
    # Ctrl+C reaches every job as well; it is for this process to end them.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from foresee(position, games, seed, style, partial(pool.imap, chunksize=batch))
