"""A campaign's whole tree as it is stored, for copying it or moving it to another library."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Table, func, insert, select

from qfc.storage.copying import Progress, unwatched
from qfc.storage.lines import LineRepository
from qfc.storage.marks import Save
from qfc.storage.named import Repository, name_key
from qfc.storage.tables import notes, saves, steps

_BATCH = 2000  # steps between two reports of progress
_COPY_STEP = """INSERT INTO steps
        (id, campaign_id, parent_id, depth, aside, played_at, format, record, state)
    SELECT ?, ?, ?, depth, aside, played_at, format, record, state FROM steps WHERE id = ?"""


class StoredStep(NamedTuple):
    id: int
    parent_id: int | None
    depth: int
    aside: bool
    played_at: float
    format: int
    record: bytes
    state: bytes


class TreeRepository(Repository):
    def size(self, campaign: int) -> int:
        query = select(func.count()).where(steps.c.campaign_id == campaign)
        return self._run(query).scalar_one()

    def page(self, campaign: int, after: int, limit: int) -> list[StoredStep]:
        """In the order played, so a parent comes before its children."""
        query = select(*steps.c[StoredStep._fields]).order_by(steps.c.id).limit(limit)
        rows = self._run(query.where(steps.c.campaign_id == campaign, steps.c.id > after))
        return [StoredStep(*row) for row in rows]

    def plant(
        self,
        campaign: int,
        tree: Sequence[StoredStep],
        marks: Sequence[Save],
        progress: Progress = unwatched,
    ) -> int:
        """Takes steps numbered from 1, and returns what was added to each number."""
        shift = self._newest()
        for start in range(0, len(tree), _BATCH):
            batch = tree[start : start + _BATCH]
            self._run(insert(steps), [_shifted(step, campaign, shift) for step in batch])
            progress((start + len(batch)) / len(tree))
        for name, step, saved_at in marks:
            row = {"name": name, "name_key": name_key(name), "saved_at": saved_at}
            self._run(insert(saves), {"campaign_id": campaign, "step_id": step + shift, **row})
        return shift

    def copy(self, campaign: int, copy: int, end: int | None, progress: Progress) -> dict[int, int]:
        """Gives `copy` every step, or only the line up to `end`, with their saves and notes.

        Returns the new id of each step by its old one.
        """
        links = self._links(campaign, end)
        ids = {old: new for new, (old, _) in enumerate(links, self._newest() + 1)}
        for start in range(0, len(links), _BATCH):
            batch = links[start : start + _BATCH]
            rows = [(ids[id], copy, ids.get(parent or 0), id) for id, parent in batch]
            self._connection.exec_driver_sql(_COPY_STEP, rows)
            progress((start + len(batch)) / len(links))
        for table in (saves, notes):
            self._copy_marks(table, campaign, copy, ids)
        return ids

    def _links(self, campaign: int, end: int | None) -> list[tuple[int, int | None]]:
        """Each step's id and its parent's, in the order played."""
        if end is not None:
            line = LineRepository(self._connection).ids(end, -1)[::-1]
            return list(zip(line, [None, *line], strict=False))
        query = select(steps.c.id, steps.c.parent_id).where(steps.c.campaign_id == campaign)
        return [(id, parent) for id, parent in self._run(query.order_by(steps.c.id))]

    def _copy_marks(self, table: Table, campaign: int, copy: int, ids: Mapping[int, int]) -> None:
        query = select(*(column for column in table.c if column.name != "id"))
        query = query.where(table.c.campaign_id == campaign).order_by(*table.primary_key)
        rows = [
            {**mark, "campaign_id": copy, "step_id": ids[mark["step_id"]]}
            for mark in self._run(query).mappings()
            if mark["step_id"] in ids
        ]
        if rows:
            self._run(insert(table), rows)

    def _newest(self) -> int:
        return int(self._run(select(func.coalesce(func.max(steps.c.id), 0))).scalar_one())


def _shifted(step: StoredStep, campaign: int, shift: int) -> dict[str, object]:
    parent = step.parent_id and step.parent_id + shift
    return {**step._asdict(), "campaign_id": campaign, "id": step.id + shift, "parent_id": parent}
