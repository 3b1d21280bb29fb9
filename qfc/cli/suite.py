"""Running case files of any kind, with a line for each."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click

from qfc.errors import BadRequest, QfcError


def run_suite(
    paths: Iterable[Path], suffix: str, run: Callable[[Path], Iterable[str]]
) -> tuple[int, list[str]]:
    """Returns how many files there were, and the first problem of each that failed.

    `run` gives a file's problems. A folder stands for all its files with that suffix.
    """
    files = [file for path in paths for file in _files(path, suffix)]
    failed = []
    for file in files:
        try:
            problems = list(run(file))
        except QfcError as error:
            problems = [str(error)]
        click.echo(f"{'FAIL' if problems else 'ok  '} {click.format_filename(file)}")
        for problem in problems:
            click.echo(f"     {problem}")
        if problems:
            failed.append(f"{file.name}: {problems[0]}")
    return len(files), failed


def _files(path: Path, suffix: str) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(path.rglob(f"*{suffix}")):
        return files
    raise BadRequest(f"There are no {suffix} cases in {path}.")
