"""The program passes in its own connection; the `alembic` command gets the scratch database."""

from pathlib import Path

from alembic import context
from sqlalchemy import Connection

from qfc.storage.engine import make_engine
from qfc.storage.tables import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    scratch = Path(context.config.get_main_option("scratch", ""))
    with make_engine(scratch, foreign_keys=False).begin() as connection:
        run(connection)
