"""Noticing that another file has been copied over the open library.

Such a copy keeps the inode, and may keep the size, the times and SQLite's change counter. So
every commit stores a random id in the header's `user_version`, on a page that it writes anyway,
and each later transaction looks for that id first. Reading, touching or rolling back leaves it.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from qfc.storage.engine import connect
from qfc.storage.faults import Overwritten, code_of, explained

_RANDOM = Random()  # its own, since a caller may seed the shared one alike in every run


def new_commit_id() -> int:
    """Returns a random id. It is never 0, which is what an empty file has."""
    return _RANDOM.getrandbits(31) or 1


class LastCommit:
    """The id that a library's file has for as long as only this writer has written to it."""

    def __init__(self, library: Path) -> None:
        self._library = library
        self._id: int | None = None
        self._attempted_id: int | None = None  # a commit that reports failure may still have landed

    def adopt(self, connection: sqlite3.Connection) -> None:
        """Takes the file, as it is now, for the writer's own."""
        with explained(self._library):
            self._id, self._attempted_id = _stored_id(connection), None

    def confirm(self, connection: sqlite3.Connection) -> None:
        """Raises Overwritten unless the file is the writer's own. Call it between transactions."""
        with explained(self._library):
            self._id = self._expected_id(connection)

    def confirm_reading(self, connection: sqlite3.Connection) -> None:
        """Like `confirm`, from any thread, as the first statement of a transaction that reads."""
        with explained(self._library):
            self._expected_id(connection)

    def confirm_file(self) -> None:
        """Like `confirm`, for whatever has the library's name now, and from any thread."""
        with explained(self._library), closing(connect(self._library, "rw")) as connection:
            connection.execute("BEGIN")  # so that no commit comes between reading and comparing
            self._expected_id(connection)

    def sign(self, connection: sqlite3.Connection) -> None:
        """Stores a new id as part of the open transaction. Its errors are the driver's."""
        self._attempted_id = new_commit_id()
        connection.execute(f"PRAGMA user_version={self._attempted_id}")

    def committed(self) -> None:
        """Records that the signed transaction has been committed."""
        self._id = self._attempted_id

    def _expected_id(self, connection: sqlite3.Connection) -> int:
        # SQLite trusts its cached pages whenever the two files' change counters agree.
        connection.execute("PRAGMA shrink_memory")
        stored = _stored_id(connection)
        # In this order, since another thread's commit moves an id from the first to the second.
        if stored is None or stored not in (self._attempted_id, self._id):
            raise Overwritten(self._library)
        return stored


def _stored_id(connection: sqlite3.Connection) -> int | None:
    """Returns None if the file is no database, or only part of one."""
    try:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])
    except sqlite3.DatabaseError as error:
        if code_of(error) in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            return None
        raise
