"""Statements that go straight to SQLite's driver, because every turn waits for them."""

import sqlite3
from collections.abc import Mapping
from functools import cached_property

from sqlalchemy import Insert, Update
from sqlalchemy.dialects import sqlite


class DirectStatement:
    """A write that is compiled once. Its values must be of types that the driver takes.

    It sets the `columns`. Its errors are the driver's, which `Database.writing` explains.
    """

    def __init__(self, statement: Insert | Update, *columns: str) -> None:
        self._statement, self._columns = statement, list(columns)

    def run(self, driver: sqlite3.Connection, values: Mapping[str, object]) -> sqlite3.Cursor:
        return driver.execute(self._sql, values)

    @cached_property
    def _sql(self) -> str:
        dialect = sqlite.dialect(paramstyle="named")
        return str(self._statement.compile(dialect=dialect, column_keys=self._columns))
