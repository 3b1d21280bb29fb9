"""How long a turn takes while a large library is being backed up, and what large files cost.

python -m benchmarks.backups --steps 20000
"""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.timing import timed
from qfc.rules.commands import Skip
from qfc.services import Game, Library
from qfc.services.safekeeping.safety import Safety
from qfc.services.transfer.exporting import export_campaign
from qfc.services.transfer.importing import read_campaign
from qfc.starter import starter
from qfc.storage.records import StepWriter

TURNS = 25
PAUSE = 0.3  # between turns: quicker than any table


@click.command()
@click.option("--steps", default=20_000, show_default=True)
def main(steps: int) -> None:
    with TemporaryDirectory() as folder:
        path, file = Path(folder, "big.db"), Path(folder, "big.qfc")
        with Library(path, backups=False) as library:
            game = long_campaign(library, steps)
            click.echo(f"{steps:,} steps, {path.stat().st_size / 2**20:.0f} MB")
            for name, work in {
                "backup": lambda: Safety(library.path).back_up("manual"),
                "export": lambda: export_campaign(library.database, game.id, file),
                "checking an import": lambda: read_campaign(file),
            }.items():
                click.echo(f"{name}: {timed(work) / 1000:.1f} s")
        times: dict[bool, list[float]] = {False: [], True: []}
        for backing_up in (False, True) * 2:
            with Library(path, backups=backing_up) as library:
                library.backup_scheduler.interval = 0
                game = library.campaigns.open("Long")
                times[backing_up] += [turn(game) for _ in range(TURNS)]
    for backing_up, each in times.items():
        name = "during a backup" if backing_up else "alone"
        click.echo(f"a turn {name}: median {median(each):.1f} ms, worst {max(each):.1f} ms")


def long_campaign(library: Library, steps: int) -> Game:
    game = library.campaigns.create("Long", starter().players, starter().campaign, seed=1)
    game.play(Skip())
    with library.database.writing() as work:
        head, writer = game.head, StepWriter()
        for _ in range(steps - 2):
            head = work.steps.add(game.id, head, head.record, game.campaign, writer)
        work.campaigns.set_head(game.id, head.id)
    return library.campaigns.open(game.id)


def turn(game: Game) -> float:
    time.sleep(PAUSE)
    return timed(game.play, Skip())


if __name__ == "__main__":
    main()
