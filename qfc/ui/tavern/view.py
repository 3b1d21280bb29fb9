"""What the frame asks of a game's view."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QWidget

from qfc.tavern.games import Game
from qfc.ui.kit import Button

Key = Qt.Key
CENTRE = Qt.AlignmentFlag.AlignHCenter


class View(QWidget):
    """Shows a game and turns keys into its moves. The frame owns the clock and the focus."""

    changed = Signal()
    keys: ClassVar[dict[str, str]]
    rules: ClassVar[str]
    real_time: ClassVar[bool] = False
    game: Game

    def stats(self) -> dict[str, str]:
        raise NotImplementedError

    def ending(self) -> tuple[str, str]:
        """A headline, and a line beneath it."""
        raise NotImplementedError

    def press(self, key: int, repeat: bool) -> None:
        raise NotImplementedError

    def welcome(self) -> str:
        """What to know before the start."""
        return self.rules.partition("\n")[0]

    def tick_ms(self) -> int | None:
        """None while nothing happens by itself."""
        return None

    def tick(self) -> None:
        """The clock has struck."""

    def release(self, key: int) -> None:
        """A key has been let go."""

    def prepare(self, key: int) -> None:
        """A key has been pressed before the start."""

    def set_playing(self, playing: bool) -> None:
        self.setEnabled(playing)

    def controls(self) -> QWidget | None:
        """Buttons for the frame's side panel."""
        return None


class Canvas(View):
    """A view painted in units of its own, `units` across and down, and scaled to the window."""

    units: ClassVar[tuple[int, int]]

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def scaling(self) -> QTransform:
        wide, high = self.units
        scale = min(self.width() / wide, self.height() / high)
        left, top = (self.width() - wide * scale) / 2, (self.height() - high * scale) / 2
        return QTransform().translate(left, top).scale(scale, scale)

    def in_units(self, point: QPointF) -> QPointF:
        return self.scaling().inverted()[0].map(point)

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self.scaling())
            self.draw(painter)


def play_button(
    text: str, icon: str, on_click: Callable[[], object], tip: str = "", rapid: bool = False
) -> Button:
    """A button with a key of its own. It leaves the focus alone: losing that pauses the game."""
    button = Button(text, icon, on_click, tip=tip, rapid=rapid, elide=not rapid)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def signed(score: int) -> str:
    return str(score).replace("-", "−")
