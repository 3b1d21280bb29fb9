"""One open library file, which hands out units of work."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import cast

from qfc.errors import StorageError
from qfc.storage import migrating
from qfc.storage.engine import make_engine
from qfc.storage.faults import READ_ONLY, InUse, explained
from qfc.storage.inspection import identify
from qfc.storage.lock import WriterLock
from qfc.storage.unit_of_work import UnitOfWork

_CLOSED = "The library has been closed."
_RESCUED = "All that it held is in the newest backup."


class Database:
    """Belongs to the thread that opened it."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self.watchers: list[Callable[[StorageError | None], object]] = []  # told of every write
        self._lock = WriterLock(self.path)
        self._failed = self._rescued = self._closed = False
        with explained(self.path), ExitStack() as cleanup:
            cleanup.callback(self._lock.release)
            self._connect(self._file_to_read(cleanup) if read_only else self._file_to_write())
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        self._closed = True
        self._connection.close()
        self._cleanup.close()

    @contextmanager
    def writing(self) -> Iterator[UnitOfWork]:
        """Commits durably when the block ends, or changes nothing."""
        if self._closed:
            raise StorageError(_CLOSED)
        try:
            self._get_ready()
            self._connection.info["reading"] = False
            with self._connection.begin():
                yield UnitOfWork(self._connection)
        except StorageError as error:
            self._failed = True
            self._driver.rollback()  # a commit that is refused leaves its transaction open
            self._tell(error)
            raise
        self._tell(None)

    @contextmanager
    def reading(self) -> Iterator[UnitOfWork]:
        if self._closed:
            raise StorageError(_CLOSED)
        self._connection.info["reading"] = True
        with self._connection.begin():
            yield UnitOfWork(self._connection)

    def swap(self, replace_file: Callable[[], object]) -> None:
        """Lets go of the file while another takes its place, but keeps the writer's lock."""
        self._lock.acquire()
        self._connection.close()
        try:
            replace_file()
        finally:
            with explained(self.path):
                self._connect(self.path)
        self._tell(None)

    def rescue_if_lost(self) -> bool:
        """Backs up a file that has lost its name, which the connection can still read."""
        with suppress(OSError):
            if os.path.samestat(self.path.stat(), self._opened):
                return False
        if not self._rescued:
            from qfc.storage import backups

            with suppress(StorageError):
                backups.take(self.path, "rescue", source=self._driver)
                self._rescued = self._failed = True  # so the next write starts afresh
        return self._rescued

    def _file_to_write(self) -> Path:
        identify(self.path)  # before anything is put beside a file that is not ours
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except InUse:
            raise
        except StorageError:
            pass  # a library on a read-only disk still opens; each write asks for the lock again
        self._upgrade()
        return self.path

    def _file_to_read(self, cleanup: ExitStack) -> Path:
        """A library that is missing or behind is stood in for by a private, up-to-date one."""
        if (revision := identify(self.path)) == migrating.HEAD:
            return self.path
        from tempfile import TemporaryDirectory

        from qfc.storage.copying import copy_library

        folder = cleanup.enter_context(TemporaryDirectory(prefix="qfc-"))
        stand_in = Path(folder, self.path.name)
        if revision:
            copy_library(self.path, stand_in)
        migrating.migrate(stand_in)
        return stand_in

    def _upgrade(self) -> None:
        if (revision := identify(self.path)) == migrating.HEAD:
            return
        self._lock.acquire()
        if revision:
            from qfc.storage import backups

            backups.take(self.path, "upgrade")
        migrating.migrate(self.path)

    def _connect(self, file: Path) -> None:
        self._connection = make_engine(file, read_only=self.read_only).connect()
        self._driver = cast(sqlite3.Connection, self._connection.connection.driver_connection)
        self._opened = file.stat()
        self._failed = self._rescued = False

    def _get_ready(self) -> None:
        """An open file takes writes even after it is deleted or protected, so look at its name."""
        if self.read_only:
            raise StorageError("The library was opened for reading only.")
        try:
            now = self.path.stat()
        except OSError:
            kept = _RESCUED if self.rescue_if_lost() else "No backup of it could be taken."
            raise StorageError(
                f"{self.path} was moved or deleted while it was open. {kept} "
                "Put the file back and try again, or restore a backup from Home."
            ) from None
        if not os.path.samestat(now, self._opened):
            replaced = f"{self.path} was replaced by another file while it was open."
            if not self.rescue_if_lost():  # this connection is the last hold on the old file
                raise StorageError(
                    f"{replaced} No backup of the old one could be taken, and quitting loses it. "
                    "Free some space, or allow writing to its folder, then try again."
                )
            self._reconnect()
            raise StorageError(
                f"{replaced} {_RESCUED} "
                "Open the campaign again from Home to play on in the new file."
            )
        if not now.st_mode & stat.S_IWUSR:
            raise StorageError(f"{READ_ONLY.format(path=self.path)} try again.")
        if self._failed:  # SQLite never asks again whether a read-only file has become writable
            self._reconnect()
        self._lock.acquire()

    def _reconnect(self) -> None:
        with explained(self.path):
            self._upgrade()
            old = self._connection
            self._connect(self.path)
            old.close()

    def _tell(self, failure: StorageError | None) -> None:
        for watcher in self.watchers:
            watcher(failure)
