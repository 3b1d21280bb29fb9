"""Buttons that can also be dragged onto the map."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QCursor, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication

from qfc.ui.kit import Card, Face, Picture, draw_box, draw_picture, draw_token, plain_tooltip


class Dragging(QObject):
    """Lets a button be dragged. A drag is no click. Its points are on the screen."""

    moved = Signal(QPoint)
    dropped = Signal(QPoint)

    def __init__(self, button: QAbstractButton) -> None:
        super().__init__(button)
        self._start: QPoint | None = None
        self._under_way = False
        button.installEventFilter(self)

    def eventFilter(self, button: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(button, QAbstractButton)):
            return False
        point = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseButtonPress:
            self._start = point if event.button() == Qt.MouseButton.LeftButton else None
        elif event.type() == QEvent.Type.MouseMove and self._start is not None:
            far = (point - self._start).manhattanLength() >= QApplication.startDragDistance()
            if far and not self._under_way:
                self._under_way = True
                button.setDown(False)
                button.setCursor(QCursor(button.grab()))
            if self._under_way:
                self.moved.emit(point)
            return self._under_way
        elif event.type() == QEvent.Type.MouseButtonRelease:
            dragged, self._start, self._under_way = self._under_way, None, False
            if dragged:
                button.setCursor(Qt.CursorShape.PointingHandCursor)
                self.dropped.emit(point)
        return False


class PictureTile(Card):
    """A creature's token or an item's picture, with no words."""

    def __init__(self, look: Face | Picture, name: str, tip: str) -> None:
        super().__init__(name=name, margin=0)
        self._look = look
        self.setToolTip(plain_tooltip(tip))

    def paintEvent(self, event: object) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            if isinstance(self._look, Face):
                draw_token(painter, box.adjusted(2, 2, -2, -2), self._look)
            else:
                draw_box(painter, box, "hover" if self.underMouse() else "raised", radius=6)
                draw_picture(painter, box.adjusted(4, 4, -4, -4), self._look, whole=True)
            if self.suggested or self.hasFocus():
                draw_box(painter, box, None, "gold" if self.suggested else "text", width=2)
