"""One open library file, which hands out units of work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import DBAPIError

from qfc.errors import StorageError
from qfc.storage import migrating
from qfc.storage.engine import make_engine
from qfc.storage.unit_of_work import UnitOfWork


class Database:
    """Belongs to the thread that opened it."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.watchers: list[Callable[[StorageError | None], object]] = []  # told of every write
        with self._explained():
            if read_only and not path.exists():
                self._scratch = TemporaryDirectory(prefix="qfc-")
                path = Path(self._scratch.name, "library.db")
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = make_engine(path).connect()
            with self.reading():
                current = migrating.revision(self._connection)
            if current != migrating.HEAD:
                migrating.migrate(path)
            with self.reading():
                self._connection.exec_driver_sql(f"PRAGMA query_only={read_only}")

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def writing(self) -> Iterator[UnitOfWork]:
        """Commits durably when the block ends, or changes nothing."""
        self._connection.info["reading"] = False
        try:
            with self._explained(), self._connection.begin():
                yield UnitOfWork(self._connection)
        except StorageError as error:
            self._tell(error)
            raise
        self._tell(None)

    @contextmanager
    def reading(self) -> Iterator[UnitOfWork]:
        self._connection.info["reading"] = True
        with self._explained(), self._connection.begin():
            yield UnitOfWork(self._connection)

    def _tell(self, failure: StorageError | None) -> None:
        for watcher in self.watchers:
            watcher(failure)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, OSError) as error:
            cause = getattr(error, "orig", error)
            raise StorageError(f"Cannot use {self.path}: {cause}. Nothing was changed.") from error
