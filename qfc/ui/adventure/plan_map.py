"""The map of a planned quest: what is selected on it, and what may be dropped on it."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QRegion

from qfc.services.preparing.quest_parts import id_at
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.plan_scene import START, hit_for, is_gap, part_hit, part_with
from qfc.ui.content.controls import MenuEntry, pop_up
from qfc.ui.kit import colour, draw_text, font
from qfc.ui.map.arrange import Plot
from qfc.ui.map.grid import ways_of
from qfc.ui.map.scene import Hit, Scene
from qfc.ui.map.view import MapView


class PlanMap(MapView):
    """A click selects, a drag places, and an empty cell becomes a zone."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._quest = ""
        self.takes_items_on_tokens = True
        self.clicked.connect(self._on_click)
        self.asked.connect(self._ask)
        self.dropped.connect(self._on_drop)
        self.handed.connect(self._on_handed)

    def show_plan(self, scene: Scene) -> None:
        editing = self._editing
        if editing.plan.id != self._quest:
            self.set_scene(())  # or the tokens would walk over from the last quest
        self._quest = editing.plan.id
        if scene != self.scene:
            self.set_scene(scene)
        self.select(editing.selected and hit_for(editing.plan, editing.selected))

    def target_at(self, point: QPoint) -> Hit | None:
        """What is at this point of the screen, unless it is an empty cell."""
        hit = self.hit_at(QPointF(self.mapFromGlobal(point)))
        return None if hit is None or self._gap(hit.zone) else hit

    def way_near(self, point: QPoint) -> tuple[str, str] | None:
        """The two zones whose path is nearest to this point of the screen, if it is on the map."""
        here = self.mapFromGlobal(point)
        centres = {plot.area.id: plot.rect.center() for plot in self.plots}
        pairs = [(way.start.id, way.end.id) for way in ways_of(self.scene)]

        def distance(pair: tuple[str, str]) -> float:
            return QLineF((centres[pair[0]] + centres[pair[1]]) / 2, here).length()

        return min(pairs, key=distance, default=None) if self.rect().contains(here) else None

    def _gap(self, zone: str) -> tuple[int, int] | None:
        return next(((a.x, a.y) for a in self.scene if a.id == zone and is_gap(a)), None)

    def _on_click(self, hit: Hit) -> None:
        editing, gap = self._editing, self._gap(hit.zone)
        if gap:
            editing.handler(editing.add_zone, *gap)()
        else:
            editing.select(part_hit(editing.plan, hit))

    def _ask(self, hit: Hit, point: QPoint) -> None:
        editing = self._editing
        if self._gap(hit.zone):
            return
        at = part_hit(editing.plan, hit)
        editing.select(at)
        entries: list[MenuEntry] = []
        if hit.id == START:
            entries.append(
                ("Draw the party's start at random", editing.handler(editing.start_in, None))
            )
        elif at.kind == "zone":
            entries.append(("The party starts here", editing.handler(editing.start_in, hit.zone)))
        elif at.kind != "door":
            entries.append(("Draw its place at random", editing.handler(editing.place, at, None)))
        entries.append((f"Remove {editing.name_at(at)}", editing.handler(editing.remove, at)))
        pop_up(self, entries, point)

    def _on_drop(self, hit: Hit, zone: str) -> None:
        editing = self._editing
        if self._gap(zone):
            return
        if hit.id == START:
            editing.handler(editing.start_in, zone)()
        else:
            editing.handler(editing.place, part_with(hit.id), zone)()

    def _on_handed(self, item: Hit, token: str) -> None:
        editing = self._editing
        if item.id == START:
            self._on_drop(item, next(hit.zone for hit, _, _ in self.spots() if hit.id == token))
        else:
            holder = id_at(editing.plan, part_with(token))
            editing.handler(editing.place, part_with(item.id), None, holder)()

    def _paint_zone(self, painter: QPainter, plot: Plot, dirty: QRegion) -> None:
        if not is_gap(plot.area):
            super()._paint_zone(painter, plot, dirty)
            return
        lit = plot.area.id == self._lit
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour("gold" if lit else "edge"), 1.5, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(QRectF(plot.rect).adjusted(1, 1, -1, -1), 9, 9)
        painter.restore()
        centre = Qt.AlignmentFlag.AlignHCenter
        draw_text(painter, plot.rect, "+ Zone", font("body"), "gold" if lit else "dim", centre)
