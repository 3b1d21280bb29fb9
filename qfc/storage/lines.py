"""Whole lines of a campaign's tree of steps: walking and listing them."""

from sqlalchemy import exists, select, text

from qfc.storage.named import Repository
from qfc.storage.steps import LINE
from qfc.storage.tables import steps

_IDS = text(f"{LINE} SELECT id FROM line")


class LineRepository(Repository):
    def ids(self, id: int, limit: int) -> list[int]:
        """Returns the ids of the step and its ancestors, newest first. A limit of -1 is none."""
        return list(self._run(_IDS, {"id": id, "limit": limit}).scalars().all())

    def ends(self, campaign: int) -> list[int]:
        """The steps from which nobody has played on, newest first."""
        child = steps.alias()
        query = select(steps.c.id).where(
            steps.c.campaign_id == campaign, ~exists().where(child.c.parent_id == steps.c.id)
        )
        return list(self._run(query.order_by(steps.c.id.desc())).scalars())

    def founded_at(self, campaign: int) -> float | None:
        """When its first step was played. A copy keeps the time of its original."""
        query = select(steps.c.played_at).where(steps.c.campaign_id == campaign)
        return self._run(query.order_by(steps.c.id).limit(1)).scalar()
