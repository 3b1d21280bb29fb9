"""Buttons that show their key, and answer to it for just as long as they are offered."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.ui.actions import MenuCommand, attach
from qfc.ui.kit import Button, draw_box, draw_icon, draw_text, font, px
from qfc.ui.kit.buttons import OnClick


def cap_width(key: str) -> int:
    return QFontMetrics(font("small")).horizontalAdvance(key) + px(11) if key else 0


def draw_cap(painter: QPainter, room: QRect, key: str) -> None:
    """A key's cap at the right of `room`."""
    cap = QRect(0, 0, cap_width(key), px(18))
    cap.moveCenter(room.center())
    cap.moveRight(room.right())
    draw_box(painter, cap, "sunken", "line", radius=4)
    draw_text(painter, cap, key, font("small"), "dim", Qt.AlignmentFlag.AlignHCenter)


def stand_in_key(owner: QWidget, command: MenuCommand, on_key: Callable[[], object]) -> QAction:
    """Takes the command's key, to say why it is refused. Enable it only while its button is not.

    It is not attached as the command, whose menu entry is rightly greyed out.
    """
    key = QAction(owner, autoRepeat=False)
    key.setShortcuts(command.shortcuts)
    key.triggered.connect(lambda: on_key())
    owner.addAction(key)
    return key


class KeyButton(Button):
    """A command of the turn. It is quiet and shows a key cap, unless its icon is its key."""

    def __init__(self, command: MenuCommand, on_click: OnClick, *, cap: bool = True) -> None:
        kind = "quiet" if cap else "normal"
        super().__init__(command.text, command.icon, on_click, kind=kind, left=True)
        self._cap, self._mark = command.key_name if cap else "", command.icon
        self.suggested = False
        self.badge = ""  # an icon at its right, in place of a cap
        self.set_tip(command.tooltip)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        attach(self, command, self.click, caption=self.text if cap else None)

    def set_suggested(self, suggested: bool) -> None:
        if suggested != self.suggested:
            self.suggested = suggested
            self.update()

    def set_badge(self, icon: str) -> None:
        if icon != self.badge:
            self.badge = icon
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(16) + 14)

    def paintEvent(self, event: object) -> None:
        ink = "edge" if not self.isEnabled() else "dim" if self._cap else "text"
        room = self.rect().adjusted(9, 0, -6, 0)
        if self._folded:
            wide = px(16) + (2 + cap_width(self._cap) if self.isEnabled() else 0)
            room = QRect((self.width() - wide) // 2, 0, wide, self.height())
        with QPainter(self) as painter:
            self._draw_surface(painter)
            if self.suggested:
                draw_box(painter, self.rect(), None, "gold", radius=7, width=2)
            draw_icon(painter, QRect(room.x(), 0, px(16), room.height()), self._mark, ink)
            room.setLeft(room.x() + px(16) + 7)
            if self.badge:
                corner = QRect(room.right() - px(16), 0, px(16), room.height())
                draw_icon(painter, corner, self.badge, "gold")
                room.setRight(corner.left() - 2)
            spare = room.width() - self.fontMetrics().horizontalAdvance(self.text())
            if self._cap and self.isEnabled() and (self._folded or cap_width(self._cap) < spare):
                draw_cap(painter, room, self._cap)
            draw_text(painter, room, self._shown, self.font(), ink)
