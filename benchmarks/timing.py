"""Timing a piece of work against its baseline."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Timing(NamedTuple):
    work: float
    baseline: float

    @property
    def ratio(self) -> float:
        return self.work / self.baseline


def timed(work: Callable[..., object], *arguments: object) -> float:
    """In milliseconds."""
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def alternating(work: Callable[[], float], baseline: Callable[[], float], runs: int) -> Timing:
    """Medians of runs that take turns, so that the machine's moods fall on both alike."""
    return Timing(*map(median, zip(*((work(), baseline()) for _ in range(runs)), strict=True)))
