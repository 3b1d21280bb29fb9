"""`make bench`: every speed target beside its baseline, as a Markdown table."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import harmonic_mean
from tempfile import TemporaryDirectory

import click
from PySide6.QtWidgets import QApplication

from benchmarks import forecast, home, phones, replay, storage, tavern, window
from benchmarks.timing import Timing
from installers.compiling import compiled_copy
from installers.project import ROOT
from qfc.ui.kit import settings, theme

Row = tuple[str, ...]


def at_most(work: str, timing: Timing, target: float | None, unit: str = "ms") -> Row:
    verdict = f"≤ {target:g}×, {_met(timing.ratio <= target)}" if target else "none"
    return work, *(f"{each:,.2f} {unit}" for each in timing), f"{timing.ratio:.2f}×", verdict


def faster(work: str, timing: Timing, target: float | None) -> Row:
    gain = 1 / timing.ratio
    verdict = f"≥ {target:g}×, {_met(gain >= target)}" if target else "none"
    ratio = f"{gain:.1f}× faster" if gain >= 1 else f"{timing.ratio:.1f}× slower"
    return work, *(f"{each:,.2f} ms" for each in timing), ratio, verdict


def at_least(work: str, speed: float, baseline: float, target: float, unit: str = "turns") -> Row:
    verdict = f"≥ {target:g}×, {_met(speed >= target * baseline)}"
    speeds = f"{speed:,.0f} turns/s", f"{baseline:,.0f} {unit}/s"
    return work, *speeds, f"{speed / baseline:.2f}×", verdict


def compiled_forecast_rows(folder: Path, peer: str | None) -> Iterator[Row]:
    """The forecast's rows again, from a process that has the engine as the installers ship it."""
    compiled_copy(folder)
    command = [sys.executable, "-m", "benchmarks.run", "forecast", "--peer", peer or ""]
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}
    table = subprocess.check_output(command, cwd=folder, env=env, encoding="utf-8")
    for line in table.splitlines()[2:]:
        work, *cells = (cell.strip() for cell in line.strip("|").split("|"))
        yield f"{work}, installed", *cells


def forecast_rows(peer: str | None) -> Iterator[Row]:
    one, two, other = forecast.measure(peer)
    if other:
        yield at_least("Forecast on one core, against the peer", one, other, 9, "moves")
    else:
        yield "Forecast on one core", f"{one:,.0f} turns/s", "no `--peer`", "", "≥ 9×, not judged"
    yield at_least("Forecast on two cores", two, one, 1.7)
    quests = forecast.flagship()
    speed, classic = map(harmonic_mean, zip(*quests.values(), strict=True))
    yield at_least("Forecast of the flagship's quests", speed, classic, 0.6)
    slowest = min(quests, key=lambda name: quests[name][0])
    yield at_least(f"The slowest of them: {slowest}", quests[slowest][0], classic, 0.6)


def action_rows(folder: Path) -> Iterator[Row]:
    classic = storage.actions(folder, storage.storm_court)
    flagship = storage.actions(folder, storage.flagship)
    for suffix, timings in (("", classic), (", flagship", flagship)):
        yield at_most(f"One durable action{suffix}", timings.direct, 1.4)
        yield at_most(f"One action through the referee{suffix}", timings.refereed, 1.8)
    verdict = f"≤ 1,500, {_met(classic.bytes_a_step <= 1500)}"
    yield "Disk for a step of Storm Court", f"{classic.bytes_a_step:,.0f} bytes", "", "", verdict


def history_rows(folder: Path) -> Iterator[Row]:
    for work, timing in storage.long_history(folder).items():
        yield at_most(f"{work} at 100,000 steps", timing, 1.2, "KB" if work == "Memory" else "ms")
    opening = replay.measure(folder)
    yield faster("Opening 10,000 steps, against replay", opening["replay"], 50)
    yield faster("The same, with opening the library", opening["cold"], None)
    yield faster("Opening 10,000 steps, against snapshots", opening["snapshots"], None)


def window_rows(folder: Path) -> Iterator[Row]:
    for work, timing in window.measure().items():
        yield at_most(work, timing, None if work == window.AT_THE_LIMITS else 1.3)


def other_rows(folder: Path) -> Iterator[Row]:
    settings.use_folder(folder)  # the window's rows had a folder of their own
    yield at_most("Home with 500 campaigns", home.measure(folder), 2)
    seats = phones.measure()
    yield at_most("Action to 20 phones' views", Timing(1000 * seats[20], 1000 * seats[1]), 2)
    for game, share in tavern.measure().items():
        verdict = f"≤ {tavern.TARGET:.0%}, {_met(share <= tavern.TARGET)}"
        yield f"Tavern tick and paint: {game}", f"{share:.1%} of a tick", "", "", verdict


PARTS = {"action": action_rows, "history": history_rows, "window": window_rows, "other": other_rows}
ALL_PARTS = ("forecast", "installed", *PARTS)


def rows(folder: Path, parts: Sequence[str], peer: str | None) -> Iterator[Row]:
    if "forecast" in parts:  # first, while this process is as cheap to fork as `qfc forecast` is
        yield from forecast_rows(peer)
    if "installed" in parts:
        yield from compiled_forecast_rows(folder, peer)
    settings.use_folder(folder)
    theme.install(QApplication([]))
    for part, rows_of in PARTS.items():
        if part in parts:
            yield from rows_of(folder)


def _met(met: bool) -> str:
    return "met" if met else "**missed**"


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(ALL_PARTS))
@click.option("--peer", help="A shell command that prints another engine's moves a second.")
def main(parts: tuple[str, ...], peer: str | None) -> None:
    """Print the table of speeds, or only some parts of it."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory(prefix="qfc-") as name:
        print("| Work | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        for row in rows(Path(name), parts or ALL_PARTS, peer):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
