"""One open library file, which hands out units of work."""

import os
import sqlite3
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from qfc.errors import StorageError
from qfc.listeners import notify_all
from qfc.storage import migrating
from qfc.storage.engine import driver_of, make_engine
from qfc.storage.faults import READ_ONLY, InUse, Overwritten, Replaced, explain, explained
from qfc.storage.inspection import identify, refuse_if_lost
from qfc.storage.last_commit import LastCommit
from qfc.storage.lock import WriterLock
from qfc.storage.unit_of_work import UnitOfWork

_RESCUED = "All that it held is in the newest backup."


class Database:
    """A connection to a library, for the thread that opened it.

    Opening creates or upgrades the file, unless `read_only` is set. It raises Unusable for a file
    that is no sound library or is gone though it has backups, and InUse if another writer has it.

    It begins and ends transactions on SQLite's driver, since every turn waits for that.

    With a `lender`, it is a second connection of that writer's, for long work in another thread.
    """

    def __init__(
        self, path: Path, *, read_only: bool = False, lender: "Database | None" = None
    ) -> None:
        self.path = path
        self.read_only = read_only
        self.watchers: list[Callable[[StorageError | None], object]] = []  # told of every write
        self.generation = 0  # goes up whenever another file takes the open one's place
        self._borrowed = lender is not None
        self.last_commit: LastCommit = lender.last_commit if lender else LastCommit(path)
        self._lock: WriterLock = lender._lock if lender else WriterLock(path)
        self._one_write: threading.RLock = lender._one_write if lender else threading.RLock()
        self._needs_reconnect = self._rescued = self._closed = False
        with explained(path), ExitStack() as cleanup:
            if lender:
                self.last_commit.confirm_file()  # first, since connecting would make a lost file
                self._connect(path)
                # Changes stay in memory until the commit, so the lender can go on reading.
                self._driver.execute("PRAGMA cache_spill=OFF")
            else:
                self._open(cleanup)
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        """Closes the connection and releases the writer's lock."""
        self._closed = True
        self._connection.close()
        self._cleanup.close()

    @contextmanager
    def writing(self) -> Iterator[UnitOfWork]:
        """Commits durably when the block ends, or raises and changes nothing."""
        self._refuse_if_closed()
        if not self._one_write.acquire(blocking=self._borrowed):
            raise StorageError("The library is busy with long work. Try again when it is done.")
        failure = None
        try:
            self._prepare_to_write()
            try:
                self._driver.execute("BEGIN IMMEDIATE")
                with self._driver:  # commits, or rolls back
                    yield self._work
                    self.last_commit.sign(self._driver)
            except sqlite3.Error as error:
                raise explain(error, self.path) from error
            self.last_commit.committed()
        except StorageError as error:
            self._needs_reconnect = True
            failure = error
        finally:
            self._work.steps.forget_parts()
            self._one_write.release()
        notify_all(self.watchers, failure)
        if failure:
            raise failure

    @contextmanager
    def reading(self) -> Iterator[UnitOfWork]:
        """Shows the library as of one moment for as long as the block lasts.

        Raises Overwritten if another file has been copied over a writer's library.
        """
        self._refuse_if_closed()
        try:
            self._driver.execute("BEGIN")
            with self._driver:
                if not self.read_only:
                    self.last_commit.confirm_reading(self._driver)
                yield UnitOfWork(self._connection)
        except sqlite3.Error as error:  # even the end of a read fails once it has met damage
            raise explain(error, self.path) from error

    def swap(self, replace_file: Callable[[], object]) -> None:
        """Closes the file while `replace_file` runs, but keeps the writer's lock."""
        self._lock.acquire()
        self._connection.close()
        self.generation += 1
        try:
            replace_file()
        finally:
            with explained(self.path):
                self._connect(self.path)
        self.last_commit.adopt(self._driver)
        notify_all(self.watchers, None)

    def reopen(self) -> None:
        """Goes on in whatever library has the path now. Raises Unusable if none does."""
        self._refuse_if_closed()
        with explained(self.path):
            refuse_if_lost(self.path)
            self._upgrade()
            self._reconnect()
        self.generation += 1
        self.last_commit.adopt(self._driver)

    def is_overwritten(self) -> bool:
        """Returns whether another file has been copied over the open one."""
        if self.read_only or self._closed or not self._one_write.acquire(blocking=False):
            return False  # a borrower's write looks for itself
        try:
            self.last_commit.confirm(self._driver)
        except StorageError as error:
            return isinstance(error, Overwritten)
        finally:
            self._one_write.release()
        return False

    def rescue_if_lost(self) -> bool:
        """Backs up a file that has lost its name, which the connection can still read.

        Returns whether there is such a backup.
        """
        with suppress(OSError):
            if os.path.samestat(self.path.stat(), self._opened):
                return False
        if not self._rescued and not self.is_overwritten():
            from qfc.storage import backups

            with suppress(StorageError):
                backups.take(self.path, "rescue", source=self._driver)
                self._rescued = self._needs_reconnect = True
        return self._rescued

    def _open(self, cleanup: ExitStack) -> None:
        cleanup.callback(self._lock.release)
        refuse_if_lost(self.path)
        self._connect(self._file_to_read(cleanup) if self.read_only else self._file_to_write())
        if not self.read_only:
            self.last_commit.adopt(self._driver)

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise StorageError("The library has been closed.")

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
        """Returns the library, or a private, up-to-date copy if it is new or needs an upgrade."""
        revision = identify(self.path)
        if revision == migrating.HEAD:
            return self.path
        from tempfile import TemporaryDirectory

        from qfc.storage.copying import copy_library

        folder = cleanup.enter_context(TemporaryDirectory(prefix="qfc-"))
        private_copy = Path(folder, self.path.name)
        if revision:
            copy_library(self.path, private_copy)
        migrating.migrate(private_copy)
        return private_copy

    def _upgrade(self) -> None:
        revision = identify(self.path)
        if revision == migrating.HEAD:
            return
        self._lock.acquire()
        if revision:
            from qfc.storage import backups

            backups.take(self.path, "upgrade")
        migrating.migrate(self.path)

    def _connect(self, file: Path) -> None:
        self._connection = make_engine(file, read_only=self.read_only).connect()
        self._driver = driver_of(self._connection)
        self._work = UnitOfWork(self._connection)  # for every write, so that no turn waits for one
        self._opened = file.stat()
        self._needs_reconnect = self._rescued = False

    def _reconnect(self) -> None:
        old = self._connection
        with explained(self.path):
            self._connect(self.path)
        old.close()

    def _prepare_to_write(self) -> None:
        """Raises unless the path still names the open file, as last written and writable.

        SQLite itself would write on into a file that was deleted, protected or overwritten.
        """
        if self.read_only:
            raise StorageError("The library was opened for reading only.")
        try:
            status = self.path.stat()
        except OSError:
            kept = _RESCUED if self.rescue_if_lost() else "No backup of it could be taken."
            raise StorageError(
                f"{self.path} was moved or deleted while it was open. {kept} "
                "Put the file back and try again, or restore a backup from Home."
            ) from None
        if not os.path.samestat(status, self._opened):
            raise self._switch_to_replacement()
        if not status.st_mode & stat.S_IWUSR:
            raise StorageError(f"{READ_ONLY.format(path=self.path)} try again.")
        if self._needs_reconnect:  # SQLite never asks again whether a file has become writable
            self.last_commit.confirm_file()  # first, since connecting may write
            self._reconnect()
        self._lock.acquire()
        self.last_commit.confirm(self._driver)

    def _switch_to_replacement(self) -> StorageError:
        """Rescues the old file, opens the new one, and returns the error that says so."""
        replaced = f"{self.path} was replaced by another file while it was open."
        if self.is_overwritten():  # nothing is left to rescue
            return Overwritten(self.path)
        if not self.rescue_if_lost():  # this connection is the last hold on the old file
            return StorageError(
                f"{replaced} No backup of the old one could be taken, and quitting loses it. "
                "Free some space, or allow writing to its folder, then try again."
            )
        self.reopen()
        return Replaced(
            f"{replaced} {_RESCUED} Open the campaign again from Home to play on in the new file."
        )
