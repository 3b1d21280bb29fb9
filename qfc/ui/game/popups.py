"""Menus on the table. A held key or a double click does one thing, in them or under them."""

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from qfc.ui.kit.buttons import ENTER_KEYS

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class _Guard(QObject):
    def eventFilter(self, menu: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.isAutoRepeat() and (bool(event.text()) or event.key() in ENTER_KEYS)
        return event.type() == QEvent.Type.MouseButtonDblClick


class _Echo(QObject):
    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._at = QCursor.pos()
        window.installEventFilter(self)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self.deleteLater)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() not in _PRESSES:
            return False
        way = (event.globalPosition().toPoint() - self._at).manhattanLength()
        return way < QApplication.startDragDistance()


def ignore_second_click(widget: QWidget) -> None:
    """A menu or a dialog closes at a double click's first half; the second must not hit the map."""
    if window := widget.window().windowHandle():
        _Echo(window)


def pop_up(menu: QMenu, at: QPoint) -> None:
    owner = menu.parentWidget()
    assert owner
    window = owner.window()
    menu.installEventFilter(_Guard(menu))
    menu.triggered.connect(lambda: ignore_second_click(window))
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(at + QPoint(2, 2))
