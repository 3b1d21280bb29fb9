"""Typing at whatever has the focus, as a person does."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def press(*names):
    for name in names:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{name}"])


def repeat(name):
    """What a key sends while it is held."""
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
        event = QKeyEvent(kind, Qt.Key[f"Key_{name}"], Qt.KeyboardModifier.NoModifier, "", True)
        QApplication.sendEvent(QApplication.focusWidget(), event)


def click(widget, *where):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, *where)
