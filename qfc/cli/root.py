"""The command group. A subcommand's module loads only when it is called, to keep launch quick."""

import pkgutil

import click

from qfc.errors import QfcError

COMMANDS: dict[str, str] = {
    "forecast": "qfc.cli.forecast:forecast",
    "tavern": "qfc.cli.tavern:tavern",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return pkgutil.resolve_name(COMMANDS[cmd_name]) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except QfcError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=LazyGroup)
def main() -> None:
    """A campaign manager for Quest for the Crown."""
