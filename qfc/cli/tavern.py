"""`qfc tavern`: the puzzle solver, and Squadron Scramble's harness and case runner."""

import subprocess
import sys
from pathlib import Path

import click

from qfc.errors import BadRequest, QfcError

HARNESS = [sys.executable, "-m", "qfc", "tavern", "squadron"]
PATIENCE_SECONDS = 30


@click.group()
def tavern() -> None:
    """Tools for the tavern's side games."""


@tavern.command()
@click.argument("board")
def solve(board: str) -> None:
    """Print a shortest solution of a sliding puzzle, as the blank's moves in UDLR.

    BOARD is the nine tiles row by row, with 0 for the blank: 724506831 or 724/506/831.
    """
    from qfc.tavern import puzzle

    click.echo(puzzle.solve(board.replace("/", "")))


@tavern.command()
def squadron() -> None:
    """Play one turn of Squadron Scramble, from XML on standard input."""
    from qfc.tavern.squadron import harness, wire

    click.echo("\n".join(harness.answer(sys.stdin.buffer.read(wire.MAX_BYTES + 1))))


@tavern.command("squadron-cases")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
def squadron_cases(paths: tuple[Path, ...]) -> None:
    """Run case files, or folders of .xml case files, each against its own harness."""
    files = [file for path in paths for file in case_files(path)]
    failed = []
    for file in files:
        try:
            differences = run_case(file)
        except (QfcError, OSError, subprocess.TimeoutExpired) as error:
            differences = [str(error)]
        click.echo(f"{'FAIL' if differences else 'ok  '} {file}")
        for difference in differences:
            click.echo(f"     {difference}")
        if differences:
            failed.append(f"{file.name}: {differences[0]}")
    if failed:
        raise QfcError(f"{len(failed)} of {len(files)} cases failed, first {failed[0]}")
    click.echo(f"{len(files)} of {len(files)} cases passed.")


def case_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(path.rglob("*.xml")):
        return files
    raise BadRequest(f"There are no .xml cases in {path}.")


def run_case(file: Path) -> list[str]:
    from qfc.tavern.squadron import cases, wire

    with file.open("rb") as stream:
        case = cases.read_case(stream.read(wire.MAX_BYTES + 1))
    child = subprocess.run(
        HARNESS, input=case.request, capture_output=True, timeout=PATIENCE_SECONDS, check=False
    )
    if child.returncode:
        return [child.stderr.decode(errors="replace").strip()]
    return case.differences(child.stdout)
