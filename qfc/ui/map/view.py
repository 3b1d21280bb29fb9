"""The map: it draws a scene and reports what is pointed at. It knows no rule."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from qfc.ui.kit import draw_box, night, plain_tooltip
from qfc.ui.kit.tokens import RING
from qfc.ui.map.canvas import MapCanvas
from qfc.ui.map.drawing import draw_piece, draw_shelf
from qfc.ui.map.scene import Hit, Scene

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


class MapView(MapCanvas):
    """Tabbed to, its arrow keys step through what it shows; Space clicks and Menu asks."""

    clicked = Signal(object, QPoint)  # a Hit, and where on the screen
    asked = Signal(object, QPoint)  # the same for a right click or the Menu key
    dropped = Signal(object, str)  # a token's or an item's Hit, and the other zone it was put in
    handed = Signal(object, str)  # an item's Hit, and the creature on whose token it was put

    def __init__(self, scene: Scene = (), *, interactive: bool = True) -> None:
        super().__init__(scene)
        self.takes_items_on_tokens = False  # or else such a drop is one on the token's zone
        self.selected: Hit | None = None
        self._interactive = interactive
        self._pressed: tuple[Hit, QPointF] | None = None
        self._dragged: QPointF | None = None
        self._cursor = 0
        self.setMouseTracking(interactive)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if interactive else Qt.FocusPolicy.NoFocus)

    def set_scene(self, scene: Scene) -> None:
        if self.hasFocus() or self.selected or self._dragged is not None:
            self.update()  # An outline may now be around something else.
        self._pressed = self._dragged = None
        super().set_scene(scene)

    def select(self, hit: Hit | None) -> None:
        """Outlines a zone, a door or a thing, and follows it from zone to zone."""
        self.selected = hit
        self.update()

    def hit_at(self, point: QPointF) -> Hit | None:
        spot = self._spot_at(point)
        return spot[0] if spot else None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            self._draw_outline(painter, self.selected, "gold")
            if self.hasFocus() and self.plots:
                self._draw_outline(painter, self._chosen()[0], "text")
            self._draw_dragged(painter)

    # Mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._interactive and event.button() == Qt.MouseButton.LeftButton:
            spot = self._spot_at(event.position())
            self._pressed = (spot[0], event.position()) if spot else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has counted already."""
        if not self._interactive:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if self._pressed and self._pressed[0].kind in ("token", "item"):
            way = (event.position() - self._pressed[1]).manhattanLength()
            if self._dragged is not None or way >= QApplication.startDragDistance():
                self._dragged = event.position()
                is_over_ground = spot and not self._would_hand(self._pressed[0], spot[0])
                self.light(spot[0].zone if spot and is_over_ground else None)
                self.update()
                return
        inviting = [area.id for area in self.scene if area.inviting]
        ground = spot[0].zone if spot and spot[0].kind == "zone" else None
        self.light(ground if ground in inviting else None)
        live = self._lit is not None or (spot is not None and ground is None)
        self.setCursor(Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged = self._pressed, self._dragged is not None
        self._pressed = self._dragged = None
        self.light(None)
        if dragged:
            self.update()
        spot = self._spot_at(event.position())
        if pressed and spot:
            if dragged and self._would_hand(pressed[0], spot[0]):
                self.handed.emit(pressed[0], spot[0].id)
            elif dragged and spot[0].zone != pressed[0].zone:
                self.dropped.emit(pressed[0], spot[0].zone)
            elif not dragged and spot[0] == pressed[0]:
                self.clicked.emit(spot[0], event.globalPosition().toPoint())

    def leaveEvent(self, event: object) -> None:
        self.light(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.plots:
            hit, rect, _ = self._chosen()
            self.asked.emit(hit, self.mapToGlobal(rect.center().toPoint()))
        elif spot := self._spot_at(QPointF(event.pos())):
            self.asked.emit(spot[0], event.globalPos())

    # Keys

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            spot = self._spot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tooltip(spot[2] if spot else ""), self)
            return True
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.plots and event.key() in _STEPS:
            self._cursor += _STEPS[event.key()]
            self.setAccessibleDescription(self._chosen()[2])
            self.update()
        elif self.plots and event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            hit, rect, _ = self._chosen()
            self.clicked.emit(hit, self.mapToGlobal(rect.center().toPoint()))
        else:
            event.ignore()

    def _chosen(self) -> tuple[Hit, QRectF, str]:
        spots = list(self.spots())
        return spots[self._cursor % len(spots)]

    def _spot_at(self, point: QPointF) -> tuple[Hit, QRectF, str] | None:
        under = [spot for spot in self.spots() if spot[1].contains(point)]
        return under[-1] if under else None

    def _would_hand(self, dragged: Hit, under: Hit) -> bool:
        return self.takes_items_on_tokens and (dragged.kind, under.kind) == ("item", "token")

    def _draw_outline(self, painter: QPainter, around: Hit | None, ink: str) -> None:
        if around is None:
            return
        for hit, rect, _ in self.spots():
            if (hit.kind, hit.id) == (around.kind, around.id):
                # It keeps to the room that the thing has, since a name may stand close by.
                out = int(rect.width() * RING) if hit.kind == "token" else 0
                box = rect.adjusted(-out, -out, out, out)
                draw_box(painter, box, None, night("sunken"), width=3.5)
                draw_box(painter, box, None, night(ink), width=2.5)

    def _draw_dragged(self, painter: QPainter) -> None:
        if self._pressed is None or self._dragged is None:
            return
        hit, start = self._pressed
        under = self.hit_at(self._dragged)
        if under and self._would_hand(hit, under):
            self._draw_outline(painter, under, "text")
        painter.setOpacity(0.85)
        painter.translate(self._dragged - start)
        for plot in self.plots:
            for seat in plot.seats:
                if hit == Hit("token", seat.piece.id, plot.area.id):
                    draw_piece(painter, seat.body, seat.piece)
            for shelf in plot.shelves:
                if hit == Hit("item", shelf.chip.id, plot.area.id):
                    draw_shelf(painter, shelf)
