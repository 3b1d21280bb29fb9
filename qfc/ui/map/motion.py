"""All that moves on a map. Only the picture lags: the scene is already new, and takes clicks."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QPen, QRegion
from PySide6.QtWidgets import QWidget

from qfc.ui.kit import draw_lit_text, draw_token, font, night, theme
from qfc.ui.map.arrange import TokenSpot
from qfc.ui.map.blows import Impact
from qfc.ui.map.drawing import CENTRE, draw_door, draw_seat
from qfc.ui.map.scene import DoorState

# Each in milliseconds.
_WHOLE = 1100
_FRAME = 16
_WALK, _SHIFT, _STRIKE, _FALL, _DOOR, _FOG = 340, 240, 320, 700, 500, 1000


class RisingNumber(NamedTuple):
    """It outlasts its step, so that the table can read it while the monsters play on."""

    body: QRectF  # of the token that it rises from
    text: str
    harms: bool
    age: int = 0  # when the present motion began

    def rect(self, progress: float) -> QRectF:
        size = max(20, self.body.width() * 0.62)
        rect = QRectF(0, 0, size * (1 + 0.75 * len(self.text)), size * 1.3)
        rect.moveCenter(
            self.body.center() - QPointF(0, self.body.height() * (0.5 + 0.6 * progress))
        )
        return rect


class Motion(QVariantAnimation):
    """One step's motion. The next step ends it at once, and with animations off there is none."""

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._dirty = QRegion()
        self._walkers: list[TokenSpot] = []
        self._footprints = QRegion()  # of the walkers, in the last frame
        self._busy_until = 0
        self.slides: dict[str, QPointF] = {}  # by token: how far from its seat it started
        self.lunges: dict[str, QPointF] = {}  # by token: how far it reaches for its victim
        self.struck: set[str] = set()
        self.falls: set[str] = set()
        self.shifts: dict[str, QRectF] = {}  # by zone: where it was
        self.clearing: set[str] = set()  # zones that come out of the fog
        self.doors: dict[str, DoorState] = {}  # what each was
        self.numbers: list[RisingNumber] = []
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_WHOLE)
        self.valueChanged.connect(self._tick)
        self.finished.connect(self.settle)
        self._second_frame = QTimer(self, singleShot=True, interval=_FRAME)
        self._second_frame.timeout.connect(self.resume)

    def frame_painted(self) -> None:
        """The motion waits for its first frame, so that none of it is lost to a slow step."""
        if self.state() == QVariantAnimation.State.Paused and not self._second_frame.isActive():
            self._second_frame.start()

    def settle(self, *, keep_numbers: bool = False) -> None:
        """Puts everything where it belongs."""
        now = self.currentTime()
        aged = [number._replace(age=number.age + now) for number in self.numbers]
        self.stop()
        self._second_frame.stop()
        for moving in (self.slides, self.lunges, self.shifts, self.doors):
            moving.clear()
        self._repaint()
        self._walkers, self._footprints = [], QRegion()
        self.struck, self.falls, self.clearing = set(), set(), set()
        self.numbers, self._dirty, self._busy_until = [], QRegion(), 0
        for number in aged if keep_numbers else ():
            if number.age < _WHOLE:
                self._lift(number)

    # Beginning

    def walk(self, start: QRectF, seat: TokenSpot) -> None:
        if self._begin(_WALK):
            self.slides[seat.piece.id] = start.center() - seat.body.center()
            self._walkers.append(seat)
            self._footprints += self._footprint(seat)
            self._canvas.update(self._footprints)

    def fall(self, seat: TokenSpot) -> None:
        if self._begin(_FALL, QRectF(seat.reach), seat.body.height() / 2):
            self.falls.add(seat.piece.id)

    def land(self, impact: Impact, seat: TokenSpot, attacker: TokenSpot | None) -> None:
        body = seat.body
        if not self._begin(_STRIKE, QRectF(seat.reach), body.width() / 2):
            return
        if impact.number:
            others = sum(number.body == body and not number.age for number in self.numbers)
            self._lift(RisingNumber(body, impact.number, impact.harms, -250 * min(others, 1)))
        if impact.harms:
            self.struck.add(impact.who)
        if attacker and attacker is not seat:
            way = QLineF(attacker.body.center(), body.center())
            way.setLength(min(way.length() / 2, body.width() * 0.6))
            self._begin(_STRIKE, QRectF(attacker.reach), way.length())
            self.lunges[attacker.piece.id] = way.p2() - way.p1()

    def shift(self, zone: str, start: QRectF) -> None:
        if self._begin(_SHIFT, QRectF(self._canvas.rect())):
            self.shifts[zone] = start

    def clear_fog(self, zone: str, rect: QRectF) -> None:
        if self._begin(_FOG, rect):
            self.clearing.add(zone)

    def swing(self, door: str, was: DoorState, rect: QRectF) -> None:
        if self._begin(_DOOR, rect, rect.width() / 2):
            self.doors[door] = was

    # Painting

    def moves(self, token: str) -> bool:
        return any(token in each for each in (self.slides, self.lunges, self.struck, self.falls))

    def offset(self, seat: TokenSpot) -> QPointF:
        """How far from its seat a token is now."""
        id, size = seat.piece.id, seat.body.width()
        walked, strike = self._progress(_WALK), self._progress(_STRIKE)
        offset = self.lunges.get(id, QPointF()) * sin(pi * strike) ** 2
        if id in self.slides:
            offset += self.slides[id] * (1 + cos(pi * walked)) / 2
            if self.slides[id].manhattanLength() > 2 * size:
                offset -= QPointF(0, size / 5 * abs(sin(3 * pi * walked)))  # three steps
        if id in self.struck:
            offset += QPointF(size / 8 * sin(6 * pi * strike) * (1 - strike), 0)
        return offset

    def zone_rect(self, zone: str, end: QRectF) -> QRectF:
        """Where a zone is now."""
        start, left = self.shifts.get(zone), (1 - self._progress(_SHIFT)) ** 2
        if start is None or not left:
            return end
        top_left = end.topLeft() + (start.topLeft() - end.topLeft()) * left
        return QRectF(top_left, end.size() + (start.size() - end.size()) * left)

    def fog_over(self, zone: str) -> float:
        """How thick the fog still is, from 0 to 1."""
        return 1 - self._progress(_FOG) ** 2 if zone in self.clearing else 0

    def draw_seat(self, painter: QPainter, seat: TokenSpot, name_size: int) -> None:
        painter.save()
        painter.translate(self.offset(seat))
        draw_seat(painter, seat, name_size)
        if seat.piece.id in self.falls and self._progress(_FALL) < 1:
            _draw_fall(painter, seat, self._progress(_FALL))
        if seat.piece.id in self.struck and self._progress(_STRIKE) < 1:
            _draw_sparks(painter, seat.body, self._progress(_STRIKE))
        painter.restore()

    def draw_door(self, painter: QPainter, door: str, rect: QRectF, state: DoorState) -> None:
        """A door that has moved swells, and turns edgewise from what it was to what it is."""
        progress = self._progress(_DOOR) if door in self.doors else 1
        if progress == 1:
            draw_door(painter, rect, state)
            return
        swell = 1 + 0.8 * sin(pi * progress)
        painter.save()
        painter.translate(rect.center())
        painter.scale(swell * max(0.05, abs(cos(pi * progress))), swell)
        painter.translate(-rect.center())
        draw_door(painter, rect, self.doors[door] if progress < 0.5 else state)
        painter.restore()

    def draw_numbers(self, painter: QPainter) -> None:
        for number in self.numbers:
            progress = (self.currentTime() + number.age) / _WHOLE
            if 0 <= progress < 1:
                rect = number.rect(1 - (1 - progress) ** 3)
                rect.moveTop(max(0, rect.top()))
                face, ink = (
                    font("display", rect.height() / 1.3),
                    "white" if number.harms else "good",
                )
                painter.setOpacity(min(1.0, 4 * (1 - progress)))
                draw_lit_text(painter, rect, number.text, face, ink, CENTRE)
        painter.setOpacity(1)

    def _progress(self, milliseconds: int) -> float:
        return min(1.0, self.currentTime() / milliseconds)

    def _lift(self, number: RisingNumber) -> None:
        way = number.rect(0).united(number.rect(1))
        if self._begin(_WHOLE, way, number.rect(0).height() / 2):
            self.numbers.append(number)

    def _begin(self, milliseconds: int, around: QRectF | None = None, margin: float = 0) -> bool:
        """Repaints `around` at each frame for that long. Returns False if nothing may move."""
        if not theme.animations:
            return False
        if around is not None:
            self._dirty += _widened(around, margin)
        self._busy_until = max(self._busy_until, milliseconds)
        if self.state() == QVariantAnimation.State.Stopped:
            self.start()
            self.pause()
        return True

    def _tick(self) -> None:
        if self.currentTime() > self._busy_until:
            self.settle()
        else:
            self._repaint()

    def _repaint(self) -> None:
        """Of a walker's way, only where it was and where it is."""
        before, self._footprints = self._footprints, QRegion()
        for seat in self._walkers:
            self._footprints += self._footprint(seat)
        self._canvas.update(self._dirty + before + self._footprints)

    def _footprint(self, seat: TokenSpot) -> QRect:
        """With room for its sparks or its fall, if it has any."""
        id = seat.piece.id
        margin = seat.body.width() / 2 if id in self.struck or id in self.falls else 0
        return _widened(QRectF(seat.reach).translated(self.offset(seat)), margin)


def _widened(rect: QRectF, margin: float) -> QRect:
    margin += 2
    return rect.adjusted(-margin, -margin, margin, margin).toAlignedRect()


def _draw_fall(painter: QPainter, seat: TokenSpot, progress: float) -> None:
    """The living face topples off the token, and leaves the skull."""
    body, dropped = seat.body, progress**2
    painter.save()
    painter.setOpacity(1 - dropped**2)
    painter.translate(body.center() + QPointF(0, body.height() * 0.6 * dropped))
    painter.rotate(80 * dropped)
    face = seat.piece.face._replace(dead=False, unconscious=False, stunned=False)
    draw_token(painter, body.translated(-body.center()), face)
    painter.restore()


def _draw_sparks(painter: QPainter, body: QRectF, progress: float) -> None:
    size = body.width()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(1 - progress**2)
    painter.setPen(QPen(night("yellow"), size / 16, c=Qt.PenCapStyle.RoundCap))
    for spark in range(8):
        way = QPointF(cos(pi * (spark + 0.5) / 4), sin(pi * (spark + 0.5) / 4)) * size
        inner, outer = 0.3 + 0.55 * progress, 0.55 + 0.4 * progress
        painter.drawLine(body.center() + way * inner, body.center() + way * outer)
