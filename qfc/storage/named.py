"""What repositories share: unique names, and the bin."""

import secrets
import sqlite3
import time
import unicodedata
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from sqlalchemy import Connection, Table, delete, func, select, union_all, update

from qfc.errors import NameTaken, NotFound
from qfc.names import with_number
from qfc.rules.limits import NAME_LENGTH
from qfc.storage import tables
from qfc.storage.engine import driver_of
from qfc.wording.refusals import library as why

Id = TypeVar("Id", str, int)


def new_id() -> str:
    """Returns an id that is random, to stay unique in another library, and short to store."""
    return secrets.token_urlsafe(6)


def name_key(name: str) -> str:
    """Returns one key for all the names that a person would call the same."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


class Repository:
    """The queries about one kind of thing, within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._run = connection.execute

    @cached_property
    def _driver(self) -> sqlite3.Connection:
        return driver_of(self._connection)


class Binned(NamedTuple, Generic[Id]):
    """An entry in the bin."""

    id: Id
    name: str
    deleted_at: float
    deleted_order: int  # the highest in the whole bin was deleted last


class NamedRepository(Repository, Generic[Id]):
    """Entries with unique names, which go to the bin before they go for good.

    A change raises NotFound for an unknown id, and NameTaken for another entry's name.
    """

    table: ClassVar[Table]
    noun: ClassVar[str]

    def find(self, name: str) -> Id | None:
        """Returns the id of the entry of that name outside the bin, if there is one."""
        c = self.table.c
        query = select(c.id).where(c.name_key == name_key(name), c.deleted_at.is_(None))
        return self._run(query).scalar()

    def free_name(self, name: str, id: Id | None = None) -> str:
        """Returns `name`, or the first of "name 2", "name 3"… that nothing but `id` has."""
        candidate, number = name, 1
        while self.find(candidate) not in (None, id):
            number += 1
            candidate = with_number(name, number, NAME_LENGTH)
        return candidate

    def rename(self, id: Id, name: str) -> None:
        self._update(id, **self._name_columns(name, id))

    def delete(self, id: Id) -> None:
        """Moves an entry to the top of the bin."""
        orders = union_all(*(select(table.c.deleted_order) for table in tables.NAMED)).subquery()
        highest = self._run(select(func.max(orders.c.deleted_order))).scalar() or 0
        self._update(id, deleted_at=time.time(), deleted_order=highest + 1)

    def binned(self) -> list[Binned[Id]]:
        """Returns the entries of this kind that are in the bin, in no particular order."""
        c = self.table.c
        query = select(c.id, c.name, c.deleted_at, c.deleted_order).where(c.deleted_at.is_not(None))
        return [Binned(*row) for row in self._run(query)]

    def bring_back(self, id: Id) -> str:
        """Takes an entry out of the bin. Returns its name, numbered if another has taken it."""
        name = self._run(select(self.table.c.name).where(self.table.c.id == id)).scalar()
        if name is None:
            raise self._not_found()
        name = self.free_name(name, id)
        self._update(id, deleted_at=None, deleted_order=None, **self._name_columns(name, id))
        return name

    def purge(self, id: Id) -> None:
        """Deletes for good, and only from the bin."""
        c = self.table.c
        self._run(delete(self.table).where(c.id == id, c.deleted_at.is_not(None)))

    def check_free(self, name: str, id: Id | None = None) -> None:
        """Raises NameTaken if anything but `id` has the name."""
        if self.find(name) not in (None, id):
            raise NameTaken(why.name_taken(self.noun, name))

    def _name_columns(self, name: str, id: Id | None = None) -> dict[str, str]:
        self.check_free(name, id)
        return {"name": name, "name_key": name_key(name)}

    def _update(self, id: Id, **values: object) -> None:
        change = update(self.table).where(self.table.c.id == id).values(values)
        if not self._run(change).rowcount:
            raise self._not_found()

    def _not_found(self) -> NotFound:
        return NotFound(why.no_longer_there(self.noun))
