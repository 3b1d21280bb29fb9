"""Running case files of any kind, with a line for each."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import click

from qfc.errors import BadRequest, QfcError


def case_files(paths: Iterable[Path], suffix: str, noun: str) -> Iterator[Path]:
    """A folder stands for all its files with that suffix."""
    for path in paths:
        if not (files := sorted(path.rglob(f"*{suffix}")) if path.is_dir() else [path]):
            raise BadRequest(f"There are no {suffix} {noun} in {path}.")
        yield from files


def run_all(files: Iterable[Path], run: Callable[[Path], Iterable[str]]) -> list[str]:
    """`run` gives a file's problems. Returns the first problem of each file that has any."""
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
    return failed
