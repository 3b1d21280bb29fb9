"""Using a window as a person does: by what is written on it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel


def settle():
    for _ in range(3):  # a refresh, then the showing of what it made, then their layout
        QApplication.processEvents()


def buttons(root):
    settle()
    return {it.accessibleName(): it for it in root.findChildren(QAbstractButton) if it.isVisible()}


def click(root, name):
    QTest.mouseClick(buttons(root)[name], Qt.MouseButton.LeftButton)


def press(window, keys):
    settle()
    if not window.isActiveWindow():
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
    QTest.keySequence(window.focusWidget() or window, QKeySequence(keys))


def words(root):
    settle()
    return "\n".join(it.text() for it in root.findChildren(QLabel) if it.isVisible())


def dialog(window):
    (shown,) = (it for it in window.findChildren(QDialog) if it.isVisible())
    return shown
