"""Connections to a library file, set up so that a commit is durable and all or nothing."""

import sqlite3
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection, Engine, NullPool, create_engine, event
from sqlalchemy.engine import ExceptionContext

from qfc.storage.faults import explain

# The rollback journal keeps everything committed in the one file, so a plain copy is complete.
# Large pages waste less of the disk on steps of about a kilobyte.
PRAGMAS = ("page_size=8192", "journal_mode=DELETE", "synchronous=EXTRA")
BUSY_SECONDS = 2.0


def connect(path: Path, mode: Literal["ro", "rw", "rwc"]) -> sqlite3.Connection:
    # The driver's own transactions leave DDL outside, so they are off.
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)


def make_engine(path: Path, *, foreign_keys: bool = True, read_only: bool = False) -> Engine:
    """Migrations turn foreign keys off: rebuilding a table would cascade its deletion."""

    def prepared() -> sqlite3.Connection:
        # Even a reader opens it for writing, to roll back what a killed writer left half done.
        connection = connect(path, "rw" if read_only else "rwc")
        for pragma in ("query_only=1",) if read_only else PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        connection.execute(f"PRAGMA foreign_keys={foreign_keys}")
        return connection

    engine = create_engine("sqlite://", creator=prepared, poolclass=NullPool)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reading = read_only or connection.info.get("reading")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    @event.listens_for(engine, "handle_error")
    def translate(context: ExceptionContext) -> None:
        if isinstance(error := context.original_exception, sqlite3.Error):
            raise explain(error, path) from error

    return engine
