"""Connections to a library file, set up so that a commit is durable and all or nothing."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine, event

# The rollback journal keeps everything committed in the one file, so a plain copy is complete.
# Large pages waste less of the disk on steps of about a kilobyte.
PRAGMAS = ("page_size=8192", "journal_mode=DELETE", "synchronous=EXTRA")
BUSY_SECONDS = 2.0


def make_engine(path: Path, *, foreign_keys: bool = True) -> Engine:
    """Migrations turn foreign keys off: rebuilding a table would cascade its deletion."""

    def connect() -> sqlite3.Connection:
        # The driver's own transactions leave DDL outside; `begin` below replaces them.
        connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
        for pragma in (*PRAGMAS, f"foreign_keys={foreign_keys}"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    engine = create_engine("sqlite://", creator=connect, poolclass=NullPool)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN" if connection.info.get("reading") else "BEGIN IMMEDIATE")

    return engine
