from pathlib import Path

import click

db_option = click.option(
    "--db",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="The library file, if not the one in your data folder.",
)
