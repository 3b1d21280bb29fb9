"""Repositories of campaigns and of their planned quests."""

import time
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, text, update

from qfc.names import Search
from qfc.rules.plans import QuestPlan
from qfc.storage import codec
from qfc.storage.direct import DirectStatement
from qfc.storage.faults import Outdated
from qfc.storage.named import NamedRepository, Repository
from qfc.storage.tables import campaigns, planned_quests

_ENTRIES = select(*campaigns.c["id", "name", "head_id", "played_at"]).where(
    campaigns.c.deleted_at.is_(None)
)
_AS_SEEN = (
    campaigns.c.id == bindparam("campaign"),
    campaigns.c.head_id == bindparam("head"),
    campaigns.c.played_at == bindparam("moved_at"),
)
_NEXT_ORDER = text("(SELECT coalesce(max(played_order), 0) + 1 FROM campaigns)")
_MOVE_HEAD = DirectStatement(
    update(campaigns).where(*_AS_SEEN).values(played_order=_NEXT_ORDER), "head_id", "played_at"
)


class CampaignEntry(NamedTuple):
    """A campaign's own row, without its history."""

    id: int
    name: str
    head: int
    played_at: float


class SeenHead(NamedTuple):
    """A campaign as it was last seen. Ids alone will not do: another file reuses them."""

    campaign: int
    head: int
    moved_at: float


class CampaignRepository(NamedRepository[int]):
    """Campaigns, each with a pointer to the head of its history."""

    table, noun = campaigns, "campaign"

    def add(self, name: str) -> int:
        """Returns a new campaign's id. Give it a head in the same transaction."""
        new = insert(campaigns).values(
            played_at=time.time(), played_order=_NEXT_ORDER, **self._name_columns(name)
        )
        return int(self._run(new.returning(campaigns.c.id)).scalar_one())

    def get(self, id: int) -> CampaignEntry:
        """Returns the campaign. Raises NotFound if it is gone or in the bin."""
        row = self._run(_ENTRIES.where(campaigns.c.id == id)).first()
        if row is None:
            raise self._not_found()
        return CampaignEntry(*row)

    def recent(
        self, limit: int | None = None, offset: int = 0, named: str = ""
    ) -> list[CampaignEntry]:
        """Returns the campaigns that a search for `named` finds, the last played first."""
        search, query = Search(named), _ENTRIES.order_by(campaigns.c.played_order.desc())
        with self._run(query) as rows:
            found = (CampaignEntry(*row) for row in rows if search.finds(row.name))
            return list(islice(found, offset, None if limit is None else offset + limit))

    def count(self, named: str = "") -> int:
        """Returns how many campaigns a search for `named` finds."""
        if named:
            return len(self.recent(named=named))
        return self._run(select(func.count()).select_from(_ENTRIES.subquery())).scalar_one()

    def set_head(self, id: int, head: int) -> None:
        """Sets the head without a check, so only for a campaign that nobody is playing yet."""
        self._update(id, head_id=head)

    def put_first(self, id: int) -> None:
        """Makes this the campaign that Continue opens, though nobody has played it just now."""
        self._update(id, played_order=_NEXT_ORDER)

    def move_head(self, seen: SeenHead, head: int) -> SeenHead:
        """Moves the head and makes this the campaign played last. Raises like `confirm`."""
        now = time.time()
        values = {**seen._asdict(), "head_id": head, "played_at": now}
        if not _MOVE_HEAD.run(self._driver, values).rowcount:
            raise Outdated
        return SeenHead(seen.campaign, head, now)

    def confirm(self, seen: SeenHead) -> None:
        """Raises Outdated unless the campaign still stands as it was seen."""
        if not self._run(select(campaigns.c.id).where(*_AS_SEEN), seen._asdict()).first():
            raise Outdated


class PlanRepository(Repository):
    """Each campaign's planned quests, in the order of play."""

    def of(self, campaign: int) -> list[QuestPlan]:
        """Returns the plans. Raises StorageError if one cannot be read."""
        c = planned_quests.c
        query = select(c.plan, c.format).where(c.campaign_id == campaign).order_by(c.position)
        return [codec.decode(plan, format, QuestPlan) for plan, format in self._run(query)]

    def ids(self, campaign: int) -> list[str]:
        """Returns the plans' ids, without decoding any."""
        c = planned_quests.c
        return list(
            self._run(select(c.id).where(c.campaign_id == campaign).order_by(c.position)).scalars()
        )

    def replace(self, campaign: int, plans: Sequence[QuestPlan]) -> None:
        """Makes these the campaign's only plans."""
        self._run(delete(planned_quests).where(planned_quests.c.campaign_id == campaign))
        for position, plan in enumerate(plans):
            row = {"id": plan.id, "position": position, "plan": codec.encode(plan)}
            self._run(
                insert(planned_quests), {"campaign_id": campaign, "format": codec.FORMAT, **row}
            )
