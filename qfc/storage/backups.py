"""Verified copies of a library, in a folder beside it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from qfc.errors import StorageError


def take(library: Path, reason: str) -> Path:
    folder = library.with_name(f"{library.name}.backups")
    folder.mkdir(exist_ok=True)
    file = folder / f"{time.time_ns()}-{reason}.db"
    with closing(sqlite3.connect(library)) as source, closing(sqlite3.connect(file)) as copy:
        source.backup(copy)
        if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise StorageError("The library is damaged.")
    return file
