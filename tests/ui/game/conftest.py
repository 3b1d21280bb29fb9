import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.factories import campaign

LEFT = Qt.MouseButton.LeftButton


class Table:
    """The game screen, worked through its window as a person would."""

    def __init__(self, window):
        self.window, self.shell = window, window.shell

    def set(self, *creatures, **fields):
        return self.open(campaign(self.shell.library, *creatures, **fields))

    def open(self, game):
        self.game = game
        self.shell.open(game)
        self.screen = self.shell.screen
        self.settle()
        return self.screen

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()

    @property
    def orders(self):
        return [step.record.order for step in reversed(self.game.line())][1:]

    @property
    def cards(self):
        return [card for card in self.screen.turn.cards.cards if card.isVisible()]

    @property
    def menu(self):
        return QApplication.activePopupWidget()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), Qt.Key[f"Key_{key}"], modifier)
            self.settle()

    def hold(self, name):
        key, none = Qt.Key[f"Key_{name}"], Qt.KeyboardModifier.NoModifier
        QTest.keyPress(self.window.windowHandle(), key)
        for _ in range(4):
            QTest.simulateEvent(QApplication.focusWidget(), True, key, none, "", True, -1)
        QTest.keyRelease(self.window.windowHandle(), key)

    def click(self, widget, at=None, *, twice=False):
        place = widget.mapTo(self.window, at or widget.rect().center())
        (QTest.mouseDClick if twice else QTest.mouseClick)(
            self.window.windowHandle(), LEFT, pos=place
        )
        self.settle()

    def spot(self, id, kind=None):
        spots = self.screen.map.spots()
        hit, rect, _ = next(it for it in spots if it[0].id == id and kind in (None, it[0].kind))
        corner = rect.topRight().toPoint() + QPoint(-12, 12)
        return corner if hit.kind == "zone" else rect.center().toPoint()

    def right_click(self, widget, at):
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
        QApplication.sendEvent(widget, event)

    def pick(self, words):
        menu = self.menu
        entry = next(it for it in menu.actions() if it.text().startswith(words))
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())
        self.settle()


@pytest.fixture
def table(window):
    window.resize(1366, 768)
    yield Table(window)
    while menu := QApplication.activePopupWidget():
        menu.close()
