"""Menus on the table. A held key or a double click that opened one never also chooses from it."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from qfc.ui.kit.buttons import ENTER_KEYS


class _Guard(QObject):
    def eventFilter(self, menu: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.isAutoRepeat() and (bool(event.text()) or event.key() in ENTER_KEYS)
        return event.type() == QEvent.Type.MouseButtonDblClick


def pop_up(menu: QMenu, at: QPoint) -> None:
    menu.installEventFilter(_Guard(menu))
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(at + QPoint(2, 2))
