"""The road as a widget that scrolls, with one quest selected."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QScrollArea, QWidget

from qfc.services.views.road import After, Way, in_rows
from qfc.ui.kit import colour, draw_box, draw_text, font, px, theme
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.kit.layout import own_viewport
from qfc.ui.parts.road.geometry import RoadGeometry
from qfc.ui.parts.road.stops import Stop, StopButton

_SCROLL_BAR = 14
_CAPTIONS: dict[After, str] = {"win": "won", "loss": "lost", "either": "either"}
_INKS: dict[After, str] = {"win": "good", "loss": "monsters", "either": "dim"}
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class RoadView(QScrollArea):
    """Tab stops once in it, and the arrow keys select. Its signals tell of the user's deeds."""

    selected = Signal(str)
    activated = Signal(str)  # by Enter or a double click
    asked = Signal(str, QPoint)  # for its menu, at this point of the screen

    def __init__(self) -> None:
        super().__init__()
        self.current = ""  # the id of the selected quest
        self.buttons: dict[str, StopButton] = {}
        self._ranks: list[list[str]] = []  # the quests that are equally far along
        self._rows: list[list[str]] = []  # the same, as they fit in its width
        self._ways: Sequence[Way] = ()
        self._canvas = _Ways()
        own_viewport(self).setObjectName("clear")
        self.setWidget(self._canvas)
        self.setAccessibleName("The road")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        theme.changed.connect(self._lay_out)

    def set_road(self, stops: Sequence[Stop], ways: Sequence[Way]) -> None:
        """The first stop is the start. Cards that stay keep the focus and the selection."""
        old, self.buttons = self.buttons, {}
        for stop in stops:
            button = old.pop(stop.id) if stop.id in old else self._button(stop)
            self.buttons[stop.id] = button
            if button.stop != stop:
                button.set_stop(stop)
        for gone in old.values():
            if gone.hasFocus():
                self.setFocus()
            gone.hide()
            gone.deleteLater()
        self._ways = [way for way in ways if way.start in self.buttons and way.end in self.buttons]
        self._ranks = in_rows(list(self.buttons), self._ways)
        self._lay_out()
        if self.current not in self.buttons:
            self.select(next(iter(self.buttons), ""))

    def select(self, id: str) -> None:
        """Marks that quest and brings it into view, without a signal."""
        had_focus = any(button.hasFocus() for button in self.buttons.values())
        self.current = id
        for each, button in self.buttons.items():
            button.setChecked(each == id)
        if had_focus:
            self.buttons.get(id, self).setFocus()
        self._show_current()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()
        self._show_current()

    def focusInEvent(self, event: object) -> None:
        if self.current in self.buttons:
            self.buttons[self.current].setFocus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes on from the road's own place in the order, whichever card has the focus."""
        step = QWidget.nextInFocusChain if forwards else QWidget.previousInFocusChain
        other = step(self) or self
        while other is not self and not _is_tab_stop(other):
            other = step(other) or self
        reasons = Qt.FocusReason
        other.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, StopButton):
            return super().eventFilter(watched, event)
        if isinstance(event, QContextMenuEvent):
            self._choose(watched.stop.id)
            self.asked.emit(watched.stop.id, event.globalPos())
            return True
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self.activated.emit(watched.stop.id)
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._on_key(event)
        return False

    def _on_key(self, event: QKeyEvent) -> bool:
        if event.key() in _ARROWS:
            self._choose(self._neighbour(*_ARROWS[event.key()]))
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._choose(self._rows[0 if event.key() == Qt.Key.Key_Home else -1][0])
        elif event.key() not in ENTER_KEYS:
            return False
        elif not event.isAutoRepeat():
            self.activated.emit(self.current)
        return True

    def _neighbour(self, down: int, right: int) -> str:
        depth = next((depth for depth, row in enumerate(self._rows) if self.current in row), 0)
        here = self._rows[depth]
        place = here.index(self.current) if self.current in here else 0
        row = self._rows[min(max(depth + down, 0), len(self._rows) - 1)]
        return row[min(max(place + right, 0), len(row) - 1)]

    def _button(self, stop: Stop) -> StopButton:
        button = StopButton(self._canvas, stop)
        button.clicked.connect(partial(self._choose, stop.id))
        button.installEventFilter(self)
        button.show()
        return button

    def _choose(self, id: str, *_: object) -> None:
        if id != self.current:
            self.select(id)
            self.selected.emit(id)

    def _lay_out(self) -> None:
        needs = {id: button.least_width() for id, button in self.buttons.items()}
        laid_out = partial(RoadGeometry, self._ranks, self._ways, needs)
        road = laid_out(self.width(), self.height())
        if road.size.height() > self.height():
            road = laid_out(self.width() - _SCROLL_BAR, self.height())
        self._rows = road.rows
        for id, box in road.boxes.items():
            self.buttons[id].setGeometry(box.toRect())
        self._canvas.resize(road.size)
        self._canvas.set_lines(road.lines())

    def _show_current(self) -> None:
        if self.current in self.buttons:
            self.ensureWidgetVisible(self.buttons[self.current], 0, px(130))


def _is_tab_stop(widget: QWidget) -> bool:
    tabbable = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return tabbable and widget.isVisible() and widget.isEnabled()


class _Ways(QWidget):
    """The lines between the cards. One after a loss is dashed, and one that was taken is thick."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("clear")
        self._lines: dict[Way, QPainterPath] = {}
        self._forks: set[str] = set()  # the quests after which a loss leads somewhere

    def set_lines(self, lines: dict[Way, QPainterPath]) -> None:
        self._lines = lines
        self._forks = {way.start for way in lines if way.after != "win"}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        near = QRectF(event.rect()).adjusted(-px(60), -px(20), px(60), px(20))
        shown = [
            way
            for way, line in self._lines.items()
            if line.controlPointRect().adjusted(-1, -1, 1, 1).intersects(near)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for way in sorted(shown, key=lambda way: way.taken):
                self._draw_line(painter, way)
            for way in shown:
                if way.start in self._forks:
                    self._draw_caption(painter, way)

    def _ink(self, way: Way) -> str:
        return "gold" if way.taken else _INKS[way.after] if way.start in self._forks else "dim"

    def _draw_line(self, painter: QPainter, way: Way) -> None:
        line, ink = self._lines[way], colour(self._ink(way))
        pen = QPen(ink, px(4) if way.taken else px(1.6), c=Qt.PenCapStyle.FlatCap)
        if way.after == "loss" and not way.taken:
            pen.setStyle(Qt.PenStyle.DashLine)
        tip, size = line.currentPosition(), px(7 if way.taken else 5)
        head = QPainterPath(tip + QPointF(0, 2))
        head.lineTo(tip + QPointF(-size, -px(8)))
        head.lineTo(tip + QPointF(size, -px(8)))
        painter.strokePath(line, pen)
        painter.fillPath(head, ink)

    def _draw_caption(self, painter: QPainter, way: Way) -> None:
        line, words, face = self._lines[way], _CAPTIONS[way.after], font("small")
        pill = QRectF(0, 0, QFontMetricsF(face).horizontalAdvance(words) + px(10), px(16))
        along = min(line.length() * 0.42, px(26))
        pill.moveCenter(line.pointAtPercent(line.percentAtLength(along)))
        draw_box(painter, pill, "panel", radius=px(8))
        draw_text(painter, pill, words, face, self._ink(way), Qt.AlignmentFlag.AlignHCenter)
