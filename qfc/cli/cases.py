"""`qfc cases`: runs case files, each against a referee of its own."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec

from qfc.cli.casefile import Exchange, read_cases
from qfc.cli.suite import case_files, run_all
from qfc.errors import QfcError

REFEREE = [sys.executable, "-m", "qfc", "referee"]


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=60,
    show_default=True,
    help="Seconds that one file may take.",
)
def cases(paths: tuple[Path, ...], timeout: float) -> None:
    """Run case files, or folders of .case files, against the referee and show the differences."""
    files = list(case_files(paths, ".case", "files"))
    if failed := run_all(files, lambda file: _run(read_cases(file), timeout)):
        raise QfcError(f"{len(failed)} of {len(files)} case files failed.")
    click.echo(f"{len(files)} of {len(files)} case files passed.")


def _run(exchanges: Sequence[Exchange], timeout: float) -> Iterator[str]:
    replies, trouble = _ask([exchange.request for exchange in exchanges], timeout)
    for index, exchange in enumerate(exchanges):
        heading = f"line {exchange.line}: {exchange.title}".removesuffix(": ")
        if index == len(replies):
            yield heading
            yield f"  no reply: {trouble or 'the referee stopped'}"
            return
        if differences := _compare(exchange, replies[index]):
            yield heading
            yield from (f"  {difference}" for difference in differences)
    if len(replies) > len(exchanges):
        yield f"{len(replies)} replies came to {len(exchanges)} requests"
    if trouble:
        yield trouble


def _compare(exchange: Exchange, reply: bytes) -> list[str]:
    try:
        return exchange.differences(msgspec.json.decode(reply, type=dict[str, object]))
    except (msgspec.DecodeError, UnicodeDecodeError):
        return [f"the reply is no JSON object: {reply[:80]!r}"]


def _ask(requests: Sequence[str], timeout: float) -> tuple[list[bytes], str | None]:
    """The replies that came, and what went wrong with the referee if anything did."""
    # The library is ours to clear away, since a referee that is killed cannot.
    with TemporaryDirectory(prefix="qfc-") as folder:
        try:
            child = subprocess.run(
                [*REFEREE, "--db", Path(folder, "library.db")],
                input="".join(f"{request}\n" for request in requests).encode(),
                capture_output=True,
                timeout=timeout,
                check=False,
            )
        except subprocess.TimeoutExpired as hung:
            return (hung.stdout or b"").splitlines(), f"the referee hung for {timeout:g} s"
    last_words = child.stderr.decode(errors="replace").strip().splitlines()[-1:]
    died = ": ".join([f"the referee died with status {child.returncode}", *last_words])
    return child.stdout.splitlines(), died if child.returncode else None
