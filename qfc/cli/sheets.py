"""`qfc roster` and `qfc bestiary`."""

import json
from pathlib import Path

import click

from qfc.cli.options import db_option
from qfc.errors import NameTaken
from qfc.services import Library
from qfc.services.sheets.columns import LAYOUTS, Kind
from qfc.services.sheets.transfer import Existing, entries, export_sheet, import_sheet, propose

_file = click.argument("file", type=click.Path(path_type=Path))


def _commands(kind: Kind, what: str) -> click.Group:
    @click.group(kind, help=f"List, import and export {what}.")
    @db_option
    @click.pass_context
    def group(context: click.Context, db: Path | None) -> None:
        # --db may follow either word of the command's name.
        context.default_map = {name: {"db": db} for name in group.commands}

    @group.command("list", help=f"Print the {what}.")
    @db_option
    @click.option("--json", "as_json", is_flag=True, help="As one JSON array.")
    def list_(db: Path | None, as_json: bool) -> None:
        fields = LAYOUTS[kind].required
        with Library(db, read_only=True) as library:
            rows = [{key: getattr(it, key) for key in fields} for it in entries(library, kind)]
        if as_json:
            click.echo(json.dumps(rows))
            return
        for row in rows:
            name = row.pop("name")
            click.echo(f"{name}: " + ", ".join(f"{key.title()} {it}" for key, it in row.items()))

    @group.command("import", help=f"Add {what} from a CSV, TSV, XLSX or ODS file.")
    @_file
    @db_option
    @click.option(
        "--existing",
        type=click.Choice(["keep", "replace"]),
        help="What to do when a name is already there with other values.",
    )
    def import_(file: Path, db: Path | None, existing: Existing | None) -> None:
        with Library(db) as library:
            try:
                click.echo(import_sheet(library, kind, propose(library, kind, file), existing))
            except NameTaken as error:
                raise NameTaken(f"{error} Say --existing keep or --existing replace.") from error

    @group.command("export", help=f"Write the {what} to a CSV file.")
    @_file
    @db_option
    def export(file: Path, db: Path | None) -> None:
        with Library(db, read_only=True) as library:
            export_sheet(library, kind, file)

    return group


roster = _commands("roster", "players")
bestiary = _commands("bestiary", "monsters")
