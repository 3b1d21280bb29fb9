"""A campaign's history: a tree of steps, each with the state that resulted."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, text

from qfc.errors import NotFound
from qfc.rules.campaign import Campaign
from qfc.storage import codec
from qfc.storage.direct import DirectStatement
from qfc.storage.named import Repository
from qfc.storage.records import Record, StepReader, StepWriter
from qfc.storage.shared_parts import SharedPartRepository
from qfc.storage.tables import steps


class Step(NamedTuple):
    """One action or ruling in a campaign's history, without the state that it led to."""

    id: int
    parent: int | None
    depth: int
    played_at: float
    record: Record


_COLUMNS = ("id", "campaign_id", "parent_id", "depth", "played_at", "format", "record")
_ADD = DirectStatement(insert(steps), *_COLUMNS[1:], "aside", "state")
_GET = select(*steps.c[*_COLUMNS, "state"]).where(
    steps.c.id == bindparam("id"), steps.c.campaign_id == bindparam("campaign")
)
_NEXT = (
    select(*steps.c[_COLUMNS])
    .where(steps.c.parent_id == bindparam("id"))
    .order_by(steps.c.aside, steps.c.id.desc())
    .limit(1)
)
# The limit is inside the recursion, so a page costs the same however long the history is.
LINE = """
    WITH RECURSIVE line(id, parent_id) AS (
        SELECT id, parent_id FROM steps WHERE id = :id
        UNION
        SELECT steps.id, steps.parent_id FROM steps JOIN line ON steps.id = line.parent_id
        LIMIT :limit
    )
"""
_PAGE = text(
    f"{LINE} SELECT {', '.join(_COLUMNS)} FROM steps"
    " WHERE id IN (SELECT id FROM line) ORDER BY depth DESC"
)
_PREFER = text(
    f"""{LINE} UPDATE steps SET aside = NOT aside
    WHERE parent_id IN (SELECT parent_id FROM line) AND aside = (id IN (SELECT id FROM line))"""
)


class StepRepository(Repository):
    """Adds and reads steps. Reading one that is damaged raises Unreadable."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._parts = SharedPartRepository(connection)
        self._readers: dict[int, StepReader] = {}

    def add(
        self,
        campaign: int,
        parent: Step | None,
        record: Record,
        state: Campaign,
        writer: StepWriter | None = None,
    ) -> Step:
        """Quicker with the `writer` of the campaign's earlier steps, if all were committed."""
        codec.check_storable(record.order if parent else state)  # all else comes of these
        writer = writer or StepWriter()
        if parent and not writer.has_base_for(state):
            with suppress(codec.Unreadable, NotFound):  # then the writer makes a new one
                self.get(campaign, parent.id)
                if base := self._reader(campaign).base:
                    writer.add_base(base)
        record_json, state_json = writer.write(record, state)
        parent_id, depth = (parent.id, parent.depth + 1) if parent else (None, 0)
        played_at = time.time()
        row = {
            "campaign_id": campaign,
            "parent_id": parent_id,
            "depth": depth,
            "aside": False,
            "played_at": played_at,
            "format": codec.FORMAT,
            "record": codec.compress(record_json),
            "state": codec.compress(state_json),
        }
        if parts := writer.take_new_parts():
            self._parts.add(campaign, parts)
        id = _ADD.run(self._driver, row).lastrowid
        assert id is not None
        return Step(id, parent_id, depth, played_at, record)

    def get(self, campaign: int, id: int) -> tuple[Step, Campaign]:
        """The step and the state after it. Raises NotFound if the campaign has no such step."""
        # SQLite cannot even be asked about larger numbers, and a damaged head may be anything.
        fits = isinstance(id, int) and 0 < id < 2**63
        row = self._run(_GET, {"id": id, "campaign": campaign}).first() if fits else None
        if row is None:
            raise NotFound(f"This campaign has no step {id}.")
        json = codec.decompress(row.state, row.format)
        return self._step(row), self._reader(campaign).state(json, row.format)

    def after(self, id: int) -> Step | None:
        """The next step along the line last played. None if there is none, or it is damaged."""
        row = self._run(_NEXT, {"id": id}).first()
        try:
            return self._step(row) if row else None
        except codec.Unreadable:
            return None

    def line(self, id: int, limit: int | None = None) -> list[Step]:
        """The step and its ancestors, newest first."""
        rows = self._run(_PAGE, {"id": id, "limit": -1 if limit is None else limit}).all()
        return [self._step(row) for row in rows]

    def prefer(self, id: int) -> None:
        """Makes the way to this step the line that redo follows."""
        self._run(_PREFER, {"id": id, "limit": -1})

    def forget_parts(self) -> None:
        """Drops the shared parts that it has read, which hold only for one transaction."""
        self._readers.clear()

    def _step(self, row: Sequence[Any]) -> Step:
        id, campaign, parent, depth, played_at, format, data = row[: len(_COLUMNS)]
        record = self._reader(campaign).record(codec.decompress(data, format), format)
        return Step(id, parent, depth, played_at, record)

    def _reader(self, campaign: int) -> StepReader:
        if campaign not in self._readers:
            self._readers[campaign] = StepReader(partial(self._parts.get, campaign))
        return self._readers[campaign]
