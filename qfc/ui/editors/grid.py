"""The grid on which a world is drawn."""

from collections.abc import Collection, Iterable
from itertools import product

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.rules.roster import World
from qfc.rules.world import STEPS, Door, Zone
from qfc.services.preparing.world_edits import door_between, neighbours
from qfc.ui.kit import draw_box, draw_icon, draw_lit_text, draw_picture, draw_scene, font, px
from qfc.ui.kit.accessible import announce
from qfc.ui.map.lettering import LEADING, halves, lines_width
from qfc.ui.map.quests import Portraits, picture_for

Cell = tuple[int, int]
_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Up: STEPS["north"],
    Qt.Key.Key_Right: STEPS["east"],
    Qt.Key.Key_Down: STEPS["south"],
    Qt.Key.Key_Left: STEPS["west"],
}
_LEAST, _BLANK = 4, 7  # cells a side
_MOST = 17  # the longest world fits, in whichever direction it grows
_GAP = 6
_LEAST_NAME = 11  # pixels


class Grid(QWidget):
    """Cells to click, which never move unless the user asks for more room.

    A click adds a zone to an empty cell, chooses a zone or a way between two, and on the corner
    of the chosen zone takes it away. Arrows move `cursor_cell`, and make room when it passes the
    edge. Space adds or takes away.
    """

    toggled = Signal(int, int)
    zone_chosen = Signal(str)
    way_chosen = Signal(str, str)  # the ids of the zones on its two sides

    def __init__(self, portraits: Portraits) -> None:
        super().__init__()
        self.bounds = QRect(0, 0, _LEAST, _LEAST)
        self.cursor_cell: Cell = (0, 0)
        self._portraits = portraits
        self._world = World("", ())
        self._zones: dict[Cell, Zone] = {}
        self._faulty: Collection[Zone] = ()
        self._chosen: Zone | Door | None = None
        self._pointer = QPointF(-1, -1)
        self.setAccessibleName("The world's grid. Arrows move, and Space adds or removes a zone.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 260)

    def centre_on(self, zones: Collection[Zone]) -> None:
        """Shows these zones in the middle, with a free cell on every side."""
        cells = [(zone.x, zone.y) for zone in zones]
        self.cursor_cell = cells[0] if cells else (0, 0)
        least = _LEAST if zones else _BLANK
        self._frame(_extent(cells), least, least)

    def make_room(self) -> None:
        """Shows more cells, with the zones and the cursor in the middle."""
        extent = _extent([*self._zones, self.cursor_cell])
        self._frame(extent, self.bounds.width() + 2, self.bounds.height() + 2)

    def set_world(self, world: World, faulty: Collection[Zone], chosen: Zone | Door | None) -> None:
        """Draws the world, and marks the zones that something is wrong with."""
        self._world, self._faulty, self._chosen = world, faulty, chosen
        self._zones = {(zone.x, zone.y): zone for zone in world.zones}
        if not all(self.bounds.contains(*cell) for cell in self._zones):  # one that undo put back
            self.make_room()
        self._describe()

    def rect_of(self, cell: Cell) -> QRectF:
        wide, high = self.width() / self.bounds.width(), self.height() / self.bounds.height()
        x, y = cell[0] - self.bounds.x(), cell[1] - self.bounds.y()
        return QRectF(x * wide, y * high, wide, high)

    def way_rect(self, first: Zone, second: Zone) -> QRectF:
        """Where the door between two neighbours is, or would be."""
        one, other = self.rect_of((first.x, first.y)), self.rect_of((second.x, second.y))
        side = min(one.width(), one.height()) * 0.3
        way = QRectF(0, 0, side, side)
        way.moveCenter((one.center() + other.center()) / 2)
        return way

    def corner_rect(self, cell: Cell) -> QRectF:
        """Where a click takes the chosen zone away."""
        box = self._box(cell)
        side = min(px(22), box.height() / 3)
        return QRectF(box.right() - side - 3, box.top() + 3, side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        cell = next((cell for cell in self._cells() if self.rect_of(cell).contains(point)), None)
        if cell is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self.cursor_cell = cell
        zone = self._zones.get(cell)
        ways = [way for way in neighbours(self._world) if self.way_rect(*way).contains(point)]
        if zone is None or (zone == self._chosen and self.corner_rect(cell).contains(point)):
            self.toggled.emit(*cell)
        elif ways:
            self.way_chosen.emit(ways[0][0].id, ways[0][1].id)
        else:
            self.zone_chosen.emit(zone.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has counted already."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self.update()

    def leaveEvent(self, event: object) -> None:
        self._pointer = QPointF(-1, -1)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        x, y = self.cursor_cell
        step = _ARROWS.get(event.key())
        if step:
            self._move_cursor((x + step[0], y + step[1]))
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.toggled.emit(x, y)
        else:
            event.ignore()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            ways = neighbours(self._world)
            for way in ways:
                draw_box(painter, self.way_rect(*way), "edge", radius=0)
            for cell in self._cells():
                self._draw_cell(painter, cell)
            if self.hasFocus():
                ring = self.rect_of(self.cursor_cell).adjusted(2, 2, -2, -2)
                draw_box(painter, ring, None, "text", radius=11)
            for way in ways:
                self._draw_way(painter, *way)

    def _frame(self, extent: QRect, columns: int, rows: int) -> None:
        columns = max(columns, extent.width() + 2)
        rows = max(rows, extent.height() + 2, columns - 1)
        columns = max(columns, rows)  # so that a cell is never far from square
        columns = max(min(columns, _MOST), extent.width())
        rows = max(min(rows, _MOST), extent.height())
        left = extent.x() - (columns - extent.width()) // 2
        top = extent.y() - (rows - extent.height()) // 2
        self.bounds = QRect(left, top, columns, rows)
        self.update()

    def _move_cursor(self, cell: Cell) -> None:
        extent = _extent([*self._zones, cell])
        if max(extent.width(), extent.height()) > _MOST:
            return
        self.cursor_cell = cell
        if not self.bounds.contains(*cell):
            self.make_room()
        if cell in self._zones:
            self.zone_chosen.emit(self._zones[cell].id)
        else:
            self._describe()

    def _box(self, cell: Cell) -> QRectF:
        gap = min(_GAP, self.rect_of(cell).height() / 12)
        return self.rect_of(cell).adjusted(gap, gap, -gap, -gap)

    def _draw_cell(self, painter: QPainter, cell: Cell) -> None:
        box, zone = self._box(cell), self._zones.get(cell)
        if zone is None:
            lit = box.contains(self._pointer)
            mark = QRectF(0, 0, px(18), px(18))
            mark.moveCenter(box.center())
            draw_box(painter, box, "hover" if lit else "background")
            draw_icon(painter, mark, "plus", "gold" if lit else "line")
            return
        draw_scene(painter, box, picture_for(zone, self._portraits), radius=8)
        if box.height() > px(36):
            _draw_name(painter, box.adjusted(3, 0, -3, -px(4)), zone.name)
        corner = self.corner_rect(cell)
        marks = [("alert", "danger")] if zone in self._faulty else []
        marks += [("lightning-bolt", "gold")] if zone.triggers else []
        for place, (icon, ink) in enumerate(marks):
            left = box.x() + 3 + place * corner.width()
            _draw_mark(painter, corner.translated(left - corner.x(), 0), icon, ink)
        if zone in self._faulty:
            draw_box(painter, box, None, "danger", width=2)
        if zone == self._chosen:
            draw_box(painter, box, None, "gold", width=3)
            _draw_mark(
                painter, corner, "close", "danger" if corner.contains(self._pointer) else "text"
            )

    def _draw_way(self, painter: QPainter, first: Zone, second: Zone) -> None:
        way, door = self.way_rect(first, second), door_between(self._world, first.id, second.id)
        if door:
            chosen = door == self._chosen
            draw_box(
                painter, way, "sunken", "gold" if chosen else "edge", radius=6, width=1 + chosen
            )
            draw_picture(painter, way.adjusted(3, 3, -3, -3), _door_picture(door), whole=True)
        elif way.contains(self._pointer):
            _draw_mark(painter, way, "door", "gold")

    def _cells(self) -> list[Cell]:
        area = self.bounds
        return list(product(range(area.x(), area.right() + 1), range(area.y(), area.bottom() + 1)))

    def _describe(self) -> None:
        zone = self._zones.get(self.cursor_cell)
        self.setAccessibleDescription(zone.name if zone else "An empty cell")
        if self.hasFocus():
            announce(self, self.accessibleDescription())
        self.update()


def _draw_mark(painter: QPainter, rect: QRectF, icon: str, ink: str) -> None:
    inset = rect.width() / 6
    draw_box(painter, rect, "sunken", radius=rect.width() / 2)
    draw_icon(painter, rect.adjusted(inset, inset, -inset, -inset), icon, ink)


def _door_picture(door: Door) -> str:
    if door.open:
        return "doors/open"
    if not door.visible:
        return "doors/secret"
    return "doors/locked" if door.key else "doors/closed"


def _draw_name(painter: QPainter, room: QRectF, name: str) -> None:
    """At the foot of `room`. It takes two lines, and then smaller type, before it is cut."""
    role = "heading" if room.width() > px(154) else "small"
    size = font(role).pixelSize()
    lines = (name,) if lines_width((name,), role, size) <= room.width() else halves(name)
    while size > _LEAST_NAME and lines_width(lines, role, size) > room.width():
        size -= 1
    line = QRectF(room.x(), room.bottom(), room.width(), size * LEADING)
    for words in reversed(lines):
        line.translate(0, -line.height())
        draw_lit_text(painter, line, words, font(role, size), align=Qt.AlignmentFlag.AlignHCenter)


def _extent(cells: Iterable[Cell]) -> QRect:
    extent = QRect()
    for x, y in cells:
        extent |= QRect(x, y, 1, 1)
    return extent
