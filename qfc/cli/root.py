"""The command group. A subcommand's module loads only when it is called, to keep launch quick."""

import gc
import io
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from qfc.cli.options import db_option
from qfc.errors import BadRequest, QfcError

COMMANDS: dict[str, str] = {
    "adventure": "qfc.cli.adventures:adventure",
    "backup": "qfc.cli.safety:backup",
    "bestiary": "qfc.cli.sheets:bestiary",
    "cases": "qfc.cli.cases:cases",
    "check": "qfc.cli.safety:check",
    "chronicle": "qfc.cli.chronicle:chronicle",
    "export": "qfc.cli.transfer:export",
    "forecast": "qfc.cli.forecast:forecast",
    "import": "qfc.cli.transfer:import_",
    "referee": "qfc.cli.referee:referee",
    "restore": "qfc.cli.safety:restore",
    "roster": "qfc.cli.sheets:roster",
    "tavern": "qfc.cli.tavern:tavern",
}


class LazyGroup(click.Group):
    """Loads each command when it is called, and prints any failure as one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return pkgutil.resolve_name(COMMANDS[cmd_name]) if cmd_name in COMMANDS else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _print_any_name()
        if len(args) == 1 and _is_our_file(args[0]):  # a double click
            args = ["--file", *args]
        with _failing_in_one_line():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _failing_in_one_line():
            return super().invoke(ctx)


def _is_our_file(argument: str) -> bool:
    return argument.lower().endswith((".qfc", ".qfca")) and not argument.startswith("-")


def _print_any_name() -> None:
    """Write UTF-8 to pipes and files, where Windows would use a code page that lacks most letters.

    A terminal keeps its own encoding, and gets an escape for each letter that it lacks.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    """Turn refusals and usage errors into one line. Without its context, click adds no usage."""
    try:
        yield
    except QfcError as error:  # it may quote a file's name, which can hold a line break
        raise click.ClickException(" ".join(str(error).splitlines())) from error
    except BrokenPipeError:  # click ends quietly when the reader has gone
        raise
    except OSError as error:  # such as a full disk behind the output
        raise click.ClickException(str(error)) from error
    except click.exceptions.NoArgsIsHelpError as error:
        raise click.UsageError(f"Missing command. See {error.ctx.command_path} --help.") from error
    except click.UsageError as error:
        raise click.UsageError(error.format_message()) from error


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@db_option
@click.option("--open", "campaign", metavar="NAME", help="Open this campaign, not Home.")
@click.option(
    "--file",
    type=click.Path(readable=False, path_type=Path),
    help="Bring this campaign or adventure in, in the window that is open if there is one.",
)
@click.option("--demo", is_flag=True, help="Open a sample campaign in a throw-away library.")
@click.option(
    "--screenshot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Paint the window into this PNG file and exit. Needs no display.",
)
@click.version_option(package_name="qfc", prog_name="qfc")
@click.pass_context
def main(
    context: click.Context,
    db: Path | None,
    campaign: str | None,
    file: Path | None,
    demo: bool,
    screenshot: Path | None,
) -> None:
    """A campaign manager for Quest for the Crown. Without a command, opens the window."""
    if context.invoked_subcommand:
        if db or campaign or file or demo or screenshot:
            raise BadRequest(f"Options go after the command: qfc {context.invoked_subcommand} …")
        return
    if demo and (db or campaign):
        raise BadRequest("--demo has a library of its own, so it takes neither --db nor --open.")
    if file and screenshot:
        raise BadRequest("--file needs a window that stays open, so it takes no --screenshot.")
    gc.disable()  # until the window shows: a launch makes many objects and no garbage
    from qfc.ui.imports import import_sqlalchemy, remove_import_hook

    remove_import_hook()
    import_sqlalchemy()
    from qfc.ui.app import run

    context.exit(run(db, campaign, demo, screenshot, file))
