"""Connections to a library file, set up so that a commit is durable and all or nothing."""

import os
import sqlite3
from pathlib import Path
from typing import Literal, cast
from urllib.parse import quote

from sqlalchemy import Connection, Engine, NullPool, create_engine, event
from sqlalchemy.engine import ExceptionContext

from qfc.storage.faults import explain

# The rollback journal keeps everything committed in the one file, so a plain copy is complete.
# Large pages waste less of the disk on steps of about a kilobyte.
PRAGMAS = ("page_size=8192", "journal_mode=DELETE", "synchronous=EXTRA")
BUSY_SECONDS = 2.0


def connect(path: Path, mode: Literal["ro", "rw", "rwc"]) -> sqlite3.Connection:
    """Returns a bare connection, to read, to write too, or also to create the file."""
    # Slashes are escaped too: in Path.as_uri, a network share's host would be refused by SQLite.
    uri = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode={mode}"
    # The driver's own transactions leave DDL outside, so they are off.
    connection = sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    # On macOS a plain fsync stops at the drive's cache. This covers checkpoints too.
    connection.execute("PRAGMA fullfsync=ON")
    return connection


def driver_of(connection: Connection) -> sqlite3.Connection:
    """Returns the bare connection beneath SQLAlchemy's."""
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def make_engine(path: Path, *, foreign_keys: bool = True, read_only: bool = False) -> Engine:
    """Returns an engine whose errors are StorageErrors.

    Migrations turn `foreign_keys` off: rebuilding a table would cascade its deletion.
    """

    def prepared_connection() -> sqlite3.Connection:
        # Even a reader opens it for writing, to roll back what a killed writer left half done.
        connection = connect(path, "rw" if read_only else "rwc")
        pragmas = ("query_only=1",) if read_only else PRAGMAS
        for pragma in (*pragmas, f"foreign_keys={foreign_keys}"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    engine = create_engine("sqlite://", creator=prepared_connection, poolclass=NullPool)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if not driver_of(connection).in_transaction:  # a Database begins its own
            connection.exec_driver_sql("BEGIN" if read_only else "BEGIN IMMEDIATE")

    @event.listens_for(engine, "handle_error")
    def translate(context: ExceptionContext) -> None:
        context.is_disconnect = False  # or Ctrl+C would close it before it can roll back
        error = context.original_exception
        if isinstance(error, sqlite3.Error):
            raise explain(error, path) from error

    return engine
