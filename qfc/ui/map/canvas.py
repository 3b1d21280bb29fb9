"""A map that is only looked at: it lays a scene out, paints it, and moves from one to the next."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc import art
from qfc.rules.events import Event
from qfc.ui.kit import Picture, theme
from qfc.ui.kit.pictures import density_of, draw_image
from qfc.ui.kit.scenes import scene_image
from qfc.ui.map import drawing
from qfc.ui.map.arrange import Plot, TokenSpot, arrange, with_same_places
from qfc.ui.map.blows import Impact, impacts
from qfc.ui.map.grid import Grid, Walkway, free_spaces, grid_of, steady_grid, ways_of
from qfc.ui.map.motion import Motion
from qfc.ui.map.scene import Area, DoorState, Doorway, Hit, Scene

_LAPTOP = 640 * 560  # the area of a map whose unit is one pixel
_DOOR = 32


class MapCanvas(QWidget):
    spots_changed = Signal()  # `spots` may now yield something else

    def __init__(self, scene: Scene = ()) -> None:
        super().__init__()
        self.scene = scene
        self.plots: list[Plot] = []
        self.motion = Motion(self)
        self.holds_still = False  # zones keep their places for as long as their tokens fit
        self._least_unit = 0.0
        self._grid: Grid = {}
        self._ways: list[Walkway] = []
        self._unit = 1.0
        self._lit: str | None = None
        # The zones and doors of the last scene, and the blows since, until the next frame.
        self._before: tuple[list[Plot], dict[str, DoorState]] | None = None
        self._impacts: list[Impact] = []
        self.setAccessibleName("Map")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        theme.changed.connect(self._lay_out_afresh)

    def set_scene(self, scene: Scene) -> None:
        """Shows the scene, and sets in motion whatever differs from the last one."""
        doors = {door.id: door.state for door, _, _ in self._doors()}
        self.motion.settle(keep_numbers=True)
        may_stay = self.holds_still and _cells(scene) == _cells(self.scene)
        self.scene, self._before = scene, (self.plots, doors)
        self._impacts = []
        self._lay_out(may_stay=may_stay)
        self._set_in_motion()

    def set_least_unit(self, unit: float) -> None:
        """Enlarges names and tokens, for a map that is read from across the room."""
        if unit != self._least_unit:
            self._least_unit = unit
            self._lay_out_afresh()

    def show_events(self, events: Iterable[Event]) -> None:
        """Lands the blows and healing of the step that led to the present scene."""
        self._impacts = list(impacts(events))
        self._land_impacts()

    def light(self, zone: str | None) -> None:
        """Outlines a zone, as the one that a click or a drop would go to."""
        if zone != self._lit:
            for plot in self.plots:
                if plot.area.id in (zone, self._lit):
                    self.update(plot.rect.toAlignedRect())
            self._lit = zone

    def spots(self) -> Iterator[tuple[Hit, QRectF, str]]:
        """All that can be pointed at, with its tooltip. A zone comes before what is in it."""
        for plot in self.plots:
            zone = plot.area.id
            yield Hit("zone", zone, zone), plot.rect, plot.area.tip or plot.area.name
            for piece, body, _ in plot.seats:
                yield Hit("token", piece.id, zone), body, piece.tip or piece.name
            for chip, rect, _ in plot.shelves:
                yield Hit("item", chip.id, zone), rect, chip.tip or chip.text
            for count, rect in plot.crowds:
                yield Hit("crowd", zone, zone), rect, f"{count} more"
        for door, rect, zone in self._doors():
            yield Hit("door", door.id, zone), rect, door.tip

    def free_spaces(self, size: QSize) -> list[QRectF]:
        """Where no zone would be, if the map had this size."""
        room = QRectF(0, 0, size.width(), size.height())
        return free_spaces(self.scene, grid_of(self.scene, room, self._unit_for(size)), room)

    def sizeHint(self) -> QSize:
        return QSize(480, 360)

    def minimumSizeHint(self) -> QSize:
        return QSize(220, 160)

    def resizeEvent(self, event: object) -> None:
        if self._before is None:
            self._lay_out_afresh()
            return
        # On the TV, words may come with a step and take room from the map. The step still moves.
        self.motion.settle()
        self._lay_out()
        self._set_in_motion()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._before, self._impacts = None, []
        with QPainter(self) as painter:
            self._paint(painter, event.region())
        self.motion.frame_painted()

    # Laying out

    def _unit_for(self, size: QSize) -> float:
        roominess: float = (size.width() * size.height() / _LAPTOP) ** 0.35
        return max(min(roominess, 1.7), theme.scale / 100, self._least_unit)

    def _lay_out_afresh(self) -> None:
        self.motion.settle()
        self.plots = []
        self._lay_out()

    def _lay_out(self, *, may_stay: bool = False) -> None:
        """Only zones that differ are laid out and painted again."""
        grid, room, unit = self._grid, QRectF(self.rect()), self._unit_for(self.size())
        if may_stay and grid:
            self._grid = steady_grid(grid, self.scene, room, unit)
        else:
            self._grid = grid_of(self.scene, room, unit)
        old = {plot.area.id: plot for plot in self.plots}
        if (grid, self._unit) != (self._grid, unit) or list(old) != [a.id for a in self.scene]:
            old = {}
            self.update()
        self._unit, self._ways = unit, ways_of(self.scene)
        self.plots = [self._renew(old.get(area.id), area) for area in self.scene]
        self.spots_changed.emit()

    def _renew(self, plot: Plot | None, area: Area) -> Plot:
        if plot is None:
            return self._arrange(area)
        plot = plot._replace(area=plot.area._replace(inviting=area.inviting))  # it does not show
        if plot.area == area:
            return plot
        renewed = with_same_places(plot, area) or self._arrange(area)
        if (plot.area.exits, plot.area.doors) == (area.exits, area.doors):
            self.update(drawing.differences(plot, renewed))
        else:
            self.update()
        return renewed

    def _arrange(self, area: Area) -> Plot:
        cell = self._cell(area)
        doors = (
            [rect for _, rect, _ in self._doors() if rect.intersects(cell)] if area.doors else []
        )
        return arrange(area, cell, self._unit, doors)

    def _path(self, way: Walkway) -> QRectF:
        ends = [self.motion.zone_rect(area.id, self._cell(area)) for area in way[:2]]
        return drawing.path_between(ends[0], ends[1], self._unit)

    def _cell(self, area: Area) -> QRectF:
        return self._grid[area.x, area.y]

    def _doors(self) -> Iterator[tuple[Doorway, QRectF, str]]:
        """Each door, where it stands, and one of its zones."""
        for start, end, door in self._ways:
            if door:
                one, other = self._cell(start), self._cell(end)
                path = drawing.path_between(one, other, self._unit)
                sides = (one.width(), one.height(), other.width(), other.height())
                size = round(min(_DOOR * self._unit, max(_DOOR * 0.7, min(sides) * 0.45)))
                corner = path.center().toPoint()
                yield (
                    door,
                    QRectF(corner.x() - size // 2, corner.y() - size // 2, size, size),
                    start.id,
                )

    # Moving

    def _set_in_motion(self) -> None:
        if self._before is None or not self.isVisible():
            return
        plots, doors = self._before
        self._move_zones(plots)
        self._move_tokens(_seats(plots))
        for door, rect, _ in self._doors():
            if doors.get(door.id, door.state) != door.state:
                self.motion.swing(door.id, doors[door.id], rect)
        self._land_impacts()

    def _land_impacts(self) -> None:
        seats = _seats(self.plots) if self._impacts else {}
        for impact in self._impacts:
            if impact.who in seats:
                self.motion.land(impact, seats[impact.who], seats.get(impact.by or ""))

    def _move_zones(self, before: list[Plot]) -> None:
        old = {(plot.area.x, plot.area.y): plot for plot in before}
        for plot in self.plots:
            area = plot.area
            was = old.get((area.x, area.y))
            if was and was.rect != plot.rect:
                self.motion.shift(area.id, was.rect)
            if was and was.area.fogged and not area.fogged:
                self.motion.clear_fog(area.id, plot.rect)

    def _move_tokens(self, before: dict[str, TokenSpot]) -> None:
        for id, seat in _seats(self.plots).items():
            was = before.get(id)
            if was is None or was is seat:
                continue
            if was.body.center() != seat.body.center():
                self.motion.walk(was.body, seat)
            if _is_down(seat) and not _is_down(was):
                self.motion.fall(seat)

    # Painting

    def _paint(self, painter: QPainter, dirty: QRegion) -> None:
        motion = self.motion
        if motion.shifts:  # nothing is where it was laid out
            dirty = QRegion(self.rect())
        for way in self._ways:
            barred = way.door is not None and way.door.state != "open"
            drawing.draw_path(painter, self._path(way), barred=barred)
        for plot in self.plots:
            if dirty.intersects(plot.rect.toAlignedRect()):
                if not motion.shifts:  # Qt paints far more quickly within one rectangle
                    painter.setClipRect(plot.rect.toAlignedRect())
                self._paint_zone(painter, plot, dirty)
        painter.setClipping(False)
        for door, rect, _ in self._doors():
            motion.draw_door(painter, door.id, rect, door.state)
        moving = []
        for plot in self.plots:
            for seat in plot.seats:
                if motion.moves(seat.piece.id):
                    moving.append((seat, plot.name_size))
                elif dirty.intersects(seat.reach):
                    drawing.draw_seat(painter, seat, plot.name_size)
        for seat, name_size in moving:
            motion.draw_seat(painter, seat, name_size)
        motion.draw_numbers(painter)

    def _paint_zone(self, painter: QPainter, plot: Plot, dirty: QRegion) -> None:
        area = plot.area
        rect, fog = self.motion.zone_rect(area.id, plot.rect), self.motion.fog_over(area.id)
        _draw_ground(painter, rect, plot, art.FOG if area.fogged else area.picture)
        painter.save()
        painter.translate(rect.topLeft() - plot.rect.topLeft())
        drawing.draw_contents(painter, plot, dirty)
        painter.restore()
        if fog:
            painter.setOpacity(fog)
            _draw_ground(painter, rect, plot, art.FOG)
            painter.setOpacity(1)
        drawing.draw_outline(painter, rect, plot, area.id == self._lit)


def _cells(scene: Scene) -> list[tuple[int, int]]:
    return [(area.x, area.y) for area in scene]


def _seats(plots: list[Plot]) -> dict[str, TokenSpot]:
    return {seat.piece.id: seat for plot in plots for seat in plot.seats}


def _is_down(seat: TokenSpot) -> bool:
    return seat.piece.face.dead or seat.piece.face.unconscious


def _draw_ground(painter: QPainter, rect: QRectF, plot: Plot, picture: Picture) -> None:
    """A zone that is changing size stretches its last image, and renders none for the way."""
    radius = drawing.corner_radius(plot)
    image = scene_image(picture, plot.rect.size(), radius, density_of(painter))
    if rect.size() == plot.rect.size():
        draw_image(painter, rect, image)
    else:
        painter.drawImage(rect, image)
