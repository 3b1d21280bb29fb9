"""On a busy X11 desktop Qt mistakes some of a held key's repeats for new presses.

Each would spend a turn. They give themselves away: the key comes up and goes down in one instant.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QWindow

_HELD = 100  # milliseconds; no keyboard begins to repeat sooner


class HeldKeyGuard(QObject):
    """Drops those presses while `wanted`. A side game needs them, to know that a key is down."""

    def __init__(self, window: QWindow, wanted: Callable[[], bool]) -> None:
        super().__init__(window)
        self._wanted = wanted
        self._pressed_at: dict[int, int] = {}
        self._released: tuple[int, int] | None = None
        window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat():
            return False
        key, time = event.key(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            if time - self._pressed_at.get(key, time) >= _HELD:
                self._released = key, time
        elif (key, time) != self._released:
            self._pressed_at[key] = time
        elif self._wanted():
            event.accept()  # which keeps it from a shortcut too
            return True
        return False
