"""Opening a campaign of 10,000 steps, against `eventsourcing` loading as many events."""

from pathlib import Path

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.storage import long_campaign, open_campaign
from benchmarks.timing import Timing, alternating, timed
from qfc.services import Library

STEPS = 10_000


class Table(Aggregate):
    """Kind to the baseline: replaying an event is one assignment, not a turn of the rules."""

    def __init__(self) -> None:
        self.health = {f"creature {number}": 30 for number in range(10)}

    @event("Hit")
    def hit(self, target: str, health: int) -> None:
        self.health[target] = health


def measure(folder: Path, runs: int = 9) -> dict[str, Timing]:
    """Both sides start with their database open, except in the row that says otherwise."""
    path = long_campaign(folder, STEPS)
    store = Application(
        env={
            "PERSISTENCE_MODULE": "eventsourcing.sqlite",
            "SQLITE_DBNAME": str(folder / "events.db"),
            "IS_SNAPSHOTTING_ENABLED": "y",
        }
    )
    table = Table()
    for number in range(STEPS - 1):
        table.hit(f"creature {number % 10}", number % 30)
    store.save(table)

    def theirs() -> float:
        return timed(store.repository.get, table.id)

    cold = alternating(lambda: timed(open_campaign, path), theirs, runs)
    with Library(path) as library:

        def ours() -> float:
            return timed(library.campaigns.open, "Game 0")

        replayed = alternating(ours, theirs, runs)
        store.take_snapshot(table.id, version=STEPS - 50)  # the mean for one every 100 events
        return {"replay": replayed, "cold": cold, "snapshots": alternating(ours, theirs, runs)}
