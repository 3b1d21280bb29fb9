"""One quest on the road: its picture, its name and how it stands."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QAbstractButton, QWidget

from qfc.ui.kit import (
    Face,
    Picture,
    draw_badge,
    draw_box,
    draw_lit_text,
    draw_scene,
    draw_text,
    draw_token,
    font,
    night,
    plain_tooltip,
    px,
)
from qfc.ui.parts.road.lettering import Line, card_lines, name_width

StopState = Literal["planned", "won", "lost", "playing", "offered", "skipped", "faulty"]

# Each state has a shape as well as a colour.
_BADGES: dict[StopState, tuple[str, str]] = {
    "won": ("crown", "gold"),
    "lost": ("skull", "monsters"),
    "playing": ("sword-cross", "gold"),
    "offered": ("play", "good"),
    "faulty": ("alert-outline", "gold"),
}
_MOST_FACES = 6
_LEFT, _RIGHT, _FOOT = 7, 5, 6  # around the words


class Stop(NamedTuple):
    """What the road shows of a quest."""

    id: str
    title: str
    detail: str = ""
    picture: Picture = ""
    state: StopState = "planned"
    gist: str = ""  # the detail in a word


class StopButton(QAbstractButton):
    """A stop's card, which is checked while it is selected."""

    def __init__(self, parent: QWidget, stop: Stop) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.votes = ""
        self._voters: Sequence[Face] = ()
        self.set_stop(stop)

    def set_stop(self, stop: Stop) -> None:
        self.stop = stop
        self.setAccessibleName(stop.title)
        detail = f"{stop.detail}\n{self.votes}".strip()
        self.setAccessibleDescription(detail)
        self.setToolTip(plain_tooltip(f"{stop.title}\n{detail}".strip()))
        self.update()

    def set_votes(self, votes: str, voters: Sequence[Face]) -> None:
        """Shows who wants to go this way. `votes` says so in words."""
        if (votes, voters) != (self.votes, self._voters):
            self.votes, self._voters = votes, voters
            self.set_stop(self.stop)

    def least_width(self) -> int:
        """In which its name is whole."""
        return name_width(self.stop.title) + px(_LEFT) + px(_RIGHT)

    def lines(self) -> list[Line]:
        """Its words as they are drawn, from the top down."""
        stop, height = self.stop, self.height() - 2 * px(_FOOT)
        corner = px(16) if self._voters or stop.state in _BADGES else 0
        return card_lines(stop.title, stop.detail, stop.gist, self._room, height, corner)

    def nextCheckState(self) -> None:
        """The road says which is selected."""

    def paintEvent(self, event: object) -> None:
        box, stop = QRectF(self.rect()), self.stop
        lines = self.lines()
        top = box.bottom() - px(_FOOT) - sum(line.height for line in lines)
        with QPainter(self) as painter:
            draw_scene(painter, box, stop.picture)
            _shade(painter, box, top)
            if stop.state == "skipped":
                draw_box(painter, box, QColor(20, 22, 28, 175), radius=9)
            if stop.state in _BADGES:
                badge = QRectF(box.right() - px(28), px(6), px(22), px(22))
                draw_badge(painter, badge, *_BADGES[stop.state])
            self._draw_words(painter, lines, top)
            if self._voters:
                self._draw_voters(painter, box)
            self._draw_edge(painter, box)

    @property
    def _room(self) -> int:
        return self.width() - px(_LEFT) - px(_RIGHT)

    def _draw_voters(self, painter: QPainter, box: QRectF) -> None:
        """Their number and their faces, in the top right corner."""
        faces, side, number = self._voters[:_MOST_FACES], px(24), px(28)
        width = number + len(faces) * (side + 2)
        pill = QRectF(box.right() - width - px(6), px(6), width, side + 4)
        draw_box(painter, pill, night("sunken"), night("gold"), radius=pill.height() / 2)
        room = QRectF(pill.x(), pill.y(), number, pill.height())
        count, centre = str(len(self._voters)), Qt.AlignmentFlag.AlignHCenter
        draw_text(painter, room, count, font("strong"), night("gold"), centre)
        for place, face in enumerate(faces):
            left = room.right() + place * (side + 2)
            draw_token(painter, QRectF(left, pill.y() + 2, side, side), face)

    def _draw_words(self, painter: QPainter, lines: list[Line], top: float) -> None:
        name_ink = "gold" if self.isChecked() else "dim" if self.stop.state == "skipped" else "text"
        for line in lines:
            box = QRectF(px(_LEFT), top, self._room, line.height)
            ink = name_ink if line.role == "heading" else "text"
            draw_lit_text(painter, box, line.words, font(line.role, line.size), ink)
            top += line.height

    def _draw_edge(self, painter: QPainter, box: QRectF) -> None:
        keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self.isChecked():
            draw_box(painter, box, None, "accent", radius=9, width=3)
        else:
            draw_box(painter, box, None, "text" if self.underMouse() else "line", radius=9)
        if keyboard and self.hasFocus():
            draw_box(painter, box.adjusted(3, 3, -3, -3), None, QColor("white"), radius=6, width=2)


def _shade(painter: QPainter, box: QRectF, top: float) -> None:
    """Dark from the `top` of the words, or a bright sky would swallow them."""
    shade = QLinearGradient(0, top - px(22), 0, top + px(6))
    shade.setColorAt(0, QColor(8, 9, 14, 0))
    shade.setColorAt(1, QColor(8, 9, 14, 150))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade)
    painter.drawRoundedRect(box, 9, 9)
