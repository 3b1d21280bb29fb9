"""The players' view in a window of its own."""

import msgspec
from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from qfc.ui import commands
from qfc.ui.actions import attach
from qfc.ui.kit import app_icon
from qfc.ui.players.board import Board
from qfc.ui.players.phones import PhoneHost
from qfc.ui.shell import Shell

_Place = tuple[str, bool, tuple[int, int, int, int]]
_TITLE_BAR = 32


class Tv(Board):
    """The TV window. It is deleted when it is closed."""

    closed = Signal(bool)  # whether by hand, and not because the program is ending

    def __init__(self, shell: Shell, phones: PhoneHost | None = None) -> None:
        super().__init__(shell, phones)
        set_up_tv(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit(event.spontaneous())

    def mouseDoubleClickEvent(self, event: object) -> None:
        toggle_full_screen(self)


def set_up_tv(tv: QWidget) -> None:
    """Gives a widget the TV window's title and keys, and has it deleted when it is closed."""
    tv.setWindowTitle(f"Player view ({commands.FULL_SCREEN.key_name} for full screen)")
    tv.setWindowIcon(app_icon())
    tv.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    tv.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # the keys stay with the game
    attach(tv, commands.FULL_SCREEN, lambda: toggle_full_screen(tv))
    attach(tv, commands.BACK, tv.showNormal)


def show_beside(tv: QWidget, window: QWidget) -> None:
    """Shows it full screen on another monitor than `window`'s, or else as a smaller window."""
    others = [screen for screen in QGuiApplication.screens() if screen != window.screen()]
    _show_on(tv, others[0] if others else window.screen(), fills=bool(others))


def place_of(tv: QWidget) -> str:
    """Its monitor, whether it fills that, and where on it it lies, for `show_at`."""
    screen = tv.screen()
    rect = tv.geometry().translated(-screen.geometry().topLeft())
    place = screen.name(), tv.isFullScreen(), (rect.x(), rect.y(), rect.width(), rect.height())
    return msgspec.json.encode(place).decode()


def show_at(tv: QWidget, place: str, window: QWidget) -> bool:
    """Shows it where it was, unless that would hide all of `window`.

    Returns whether its monitor is missing, in which case it is shown as for the first time.
    """
    try:
        name, fills, numbers = msgspec.json.decode(place, type=_Place)
    except msgspec.DecodeError:
        show_beside(tv, window)
        return False
    screen = next((each for each in QGuiApplication.screens() if each.name() == name), None)
    if screen is None or (fills and screen == window.screen()):
        show_beside(tv, window)
    else:
        rect = QRect(*numbers).translated(screen.geometry().topLeft())
        is_within = not fills and screen.geometry().contains(rect.center())
        _show_on(tv, screen, fills, rect if is_within else None)
    return screen is None


def _show_on(tv: QWidget, screen: QScreen, fills: bool, rect: QRect | None = None) -> None:
    tv.setScreen(screen)
    tv.resize(screen.availableSize() * 0.7)
    if fills:
        tv.move(screen.geometry().topLeft())
        tv.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` takes the keys
    elif rect:
        tv.setGeometry(rect)
        top = screen.availableGeometry().top()
        if rect.top() < top + _TITLE_BAR:  # which must stay within reach: `move` places the frame
            tv.move(rect.x(), top)
    tv.show()


def toggle_full_screen(tv: QWidget) -> None:
    tv.setWindowState(tv.windowState() ^ Qt.WindowState.WindowFullScreen)
