"""Calling one function many times, in several processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from multiprocessing.pool import Pool
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from qfc.errors import QfcError
from qfc.wording.refusals.forecasts import JOB_ENDED

Argument = TypeVar("Argument")
Answer = TypeVar("Answer")

MOST_JOBS = 64
_BATCH = 200  # calls sent to a job at once: worth the trip, yet all jobs finish together


def cores() -> int:
    """How many jobs this process can usefully run."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(MOST_JOBS, len(allowed(0)) if allowed else os.cpu_count() or 1)


class Jobs(ExitStack):
    """Processes that last until the `with` block ends. One job is this process itself."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count
        self._pools: dict[object, tuple[Pool, set[BaseProcess]]] = {}

    def map(
        self, function: Callable[[Argument], Answer], arguments: Sequence[Argument]
    ) -> Iterator[Answer]:
        """The answers, in order. Raises QfcError if a job dies. Each function has its own jobs."""
        if self._count == 1:
            yield from map(function, arguments)
            return
        if function not in self._pools:
            others = set(multiprocessing.active_children())
            pool = self.enter_context(Pool(self._count, _begin_job, (function,)))
            self._pools[function] = pool, set(multiprocessing.active_children()) - others
        pool, workers = self._pools[function]
        size = max(1, min(_BATCH, len(arguments) // (8 * self._count)))
        starts = range(0, len(arguments), size)
        batches = pool.imap(_call_in_job, (arguments[start : start + size] for start in starts))
        while True:
            try:
                yield from batches.next(timeout=1)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:  # a pool waits for ever for a dead job's answers
                if sum(worker.is_alive() for worker in workers) < self._count:
                    raise QfcError(JOB_ENDED) from None


_function: Callable[[Any], Any]


def _begin_job(function: Callable[[Any], Any]) -> None:
    """A job gets its function once: a fresh copy with each batch slows every cached look-up."""
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl+C it is for the parent to end the jobs


def _call_in_job(arguments: Sequence[Any]) -> list[Any]:
    return [_function(argument) for argument in arguments]
