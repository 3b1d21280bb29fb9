"""Painting a map that has been laid out. It is dark in both themes."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QRadialGradient, QRegion

from qfc.ui.kit import (
    draw_badge,
    draw_badges,
    draw_box,
    draw_health,
    draw_icon,
    draw_lit_text,
    draw_picture,
    draw_text,
    draw_token,
    font,
    night,
)
from qfc.ui.kit.painting import Ink, Rect
from qfc.ui.map.arrange import GLOW, ItemStrip, Plot, Title, TokenSpot
from qfc.ui.map.lettering import LEADING, halves, lines_width, text_width, with_number_kept
from qfc.ui.map.scene import DoorState, Piece

CENTRE = Qt.AlignmentFlag.AlignHCenter
_PATH, _BARRED_PATH = QColor("#8f7b52"), QColor("#57503f")
_PILL = QColor(12, 14, 19, 215)
_PLATE = QColor(12, 14, 19, 150)  # behind a name, which may stand before the sun
_MARKS_ON_THE_LEFT = 3
_SMALL_TOKEN = 40  # pixels
_MARKS_ON_A_SMALL_TOKEN = 2  # any more would bury its face


def corner_radius(plot: Plot) -> float:
    return min(9 * plot.unit, plot.rect.width() / 6)


def path_between(one: QRectF, other: QRectF, unit: float) -> QRectF:
    """The gap between two neighbouring zones, as wide as a path."""
    left, right = max(one.left(), other.left()), min(one.right(), other.right())
    top, bottom = max(one.top(), other.top()), min(one.bottom(), other.bottom())
    if right < left:  # side by side
        wide = min(30 * unit, (bottom - top) / 3)
        return QRectF(right, (top + bottom - wide) / 2, left - right, wide)
    wide = min(30 * unit, (right - left) / 3)
    return QRectF((left + right - wide) / 2, bottom, wide, top - bottom)


def draw_path(painter: QPainter, rect: QRectF, *, barred: bool) -> None:
    painter.fillRect(rect, _BARRED_PATH if barred else _PATH)


def draw_door(painter: QPainter, rect: QRectF, state: DoorState) -> None:
    draw_picture(painter, rect, f"doors/{state}", whole=True)


def draw_outline(painter: QPainter, rect: QRectF, plot: Plot, lit: bool) -> None:
    radius, thick = corner_radius(plot), round(2.4 * plot.unit)
    if lit or plot.area.current:
        draw_box(painter, rect, None, night("text" if lit else "gold"), radius=radius, width=thick)
    else:
        draw_box(painter, rect, None, QColor(255, 255, 255, 45), radius=radius)


def differences(before: Plot, after: Plot) -> QRegion:
    """Where two layouts of one zone look different."""
    only_tokens = _without_tokens(before) == _without_tokens(after)
    region = QRegion() if only_tokens else QRegion(before.rect.toAlignedRect())
    for one, other in ((before, after), (after, before)):
        for seat in one.seats:
            if not only_tokens or seat not in other.seats:
                region += seat.reach
    return region


def _without_tokens(plot: Plot) -> Plot:
    return plot._replace(area=plot.area._replace(pieces=()), seats=[])


def _around(rect: QRectF) -> QRect:
    """With room for a shadow, and for letters that lean out of their line."""
    out = 2 + ceil(min(rect.width(), rect.height()) / 4)
    return rect.toAlignedRect().adjusted(-out, -out, out, out)


def draw_contents(painter: QPainter, plot: Plot, dirty: QRegion) -> None:
    """All that is on a zone's scene but its tokens."""
    area = plot.area
    if dirty.intersects(_around(plot.title.rect)):
        _draw_title(painter, plot.title, "gold" if area.current else "text")
    for mark, rect in zip(area.marks, plot.marks, strict=True):
        draw_badge(painter, rect, *mark)
    for shelf in plot.shelves:
        if dirty.intersects(_around(shelf.rect)):
            draw_shelf(painter, shelf)
    for count, rect in plot.crowds:
        draw_box(painter, rect, _PILL, night("edge"), radius=rect.height() / 2)
        letters = font("strong", min(plot.name_size, rect.width() / 3.2))
        draw_text(painter, rect, f"+{count}", letters, night("text"), CENTRE)


def _draw_title(painter: QPainter, title: Title, ink: str) -> None:
    face, high = font("heading", title.size), title.size * LEADING
    painter.save()
    if title.turned:
        painter.translate(title.rect.center().x() + high / 2, title.rect.y())
        painter.rotate(90)
    else:
        painter.translate(title.rect.topLeft())
    length = title.rect.height() if title.turned else title.rect.width()
    for number, line in enumerate(title.lines):
        draw_lit_text(painter, QRectF(0, number * high, length, high), line, face, ink)
    painter.restore()


def draw_shelf(painter: QPainter, shelf: ItemStrip) -> None:
    chip, rect, high = shelf.chip, shelf.rect, shelf.rect.height()
    outline = night("gold") if chip.mark.ink == "gold" else None
    draw_box(painter, rect, _PILL, outline, radius=high / 2)
    picture = QRectF(rect.x() + high * 0.14, rect.y() + high * 0.08, high * 0.84, high * 0.84)
    draw_icon(painter, picture, chip.mark.icon, night(chip.mark.ink))
    right = rect.right() - high * 0.2
    for icon, ink in reversed(chip.badges):
        right -= high * 0.62
        draw_icon(painter, QRectF(right, rect.y(), high * 0.58, high), icon, night(ink))
    if shelf.text:
        words = QRectF(QPointF(rect.x() + high * 1.15, rect.y()), QPointF(right, rect.bottom()))
        draw_text(painter, words, shelf.text, font("body", high / 2), night("text"))


def draw_glow(painter: QPainter, body: QRectF, reach: float = GLOW) -> None:
    """Gold light around a token."""
    radius = body.width() * (0.5 + reach)
    light, gold = QRadialGradient(body.center(), radius), night("gold")
    for place, alpha in ((0.45, 230), (0.75, 70), (1, 0)):
        gold.setAlpha(alpha)
        light.setColorAt(place, gold)
    out = body.width() * reach
    painter.fillRect(body.adjusted(-out, -out, out, out), light)


def draw_piece(painter: QPainter, body: QRectF, piece: Piece) -> None:
    """A token with its marks down the left, and any more along its foot."""
    draw_token(painter, body, piece.face)
    marks = piece.marks[:_MARKS_ON_A_SMALL_TOKEN] if body.width() < _SMALL_TOKEN else piece.marks
    draw_badges(painter, body, marks[:_MARKS_ON_THE_LEFT])
    more = marks[_MARKS_ON_THE_LEFT:]
    for place, mark in enumerate(more, 1):
        badge = _corner_badge(body)
        badge.translate(-badge.width() * 0.75 * (1 - (place - 1) / len(more)), 0)
        draw_badge(painter, badge, *mark)


def _corner_badge(body: QRectF) -> QRectF:
    size = min(body.width() * 0.42, 7 + body.width() * 0.22)
    return QRectF(body.right() - size * 0.75, body.bottom() - size * 0.85, size, size)


def draw_seat(painter: QPainter, seat: TokenSpot, name_size: int) -> None:
    """A token with its bar, and with its name or else its number."""
    piece, body, face = seat.piece, seat.body, seat.piece.face
    size = body.width()
    if face.current:
        draw_glow(painter, body)
    draw_piece(painter, body, piece)
    if piece.health is not None:
        bar = QRectF(body.x(), body.bottom() + size * 0.15, size, max(3, size * 0.1))
        draw_health(painter, bar, piece.health, face.side, on_scene=True)
    number = piece.name.rpartition(" ")[2]
    if seat.caption:
        if face.icon and not face.dead:
            draw_badge(painter, _corner_badge(body), face.icon, "text")  # a monster's type
        _draw_caption(painter, seat.caption, piece, name_size)
    elif size > 24 and number.isdecimal():
        letters = max(9.0, size * 0.3)
        tag = QRectF(0, 0, letters * (0.6 + 0.7 * len(number)), letters * 1.25)
        tag.moveBottomRight(body.bottomRight() + QPointF(3, 1))
        draw_box(painter, tag, night("sunken"), radius=3)
        draw_text(painter, tag, number, font("strong", letters), night("text"), CENTRE)


def draw_name(
    painter: QPainter,
    rect: Rect,
    name: str,
    face: QFont,
    ink: Ink,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """A creature's name. However short the room, its number shows."""
    draw_text(painter, rect, with_number_kept(name, face, rect.width()), face, ink, align)


def _draw_caption(painter: QPainter, rect: QRectF, piece: Piece, size: int) -> None:
    face, high = font("body", size), size * LEADING
    lines: tuple[str, ...] = (piece.name,)
    if rect.height() > 1.5 * high and text_width(piece.name, "body", size) > rect.width() - 6:
        lines = halves(piece.name)
    ink = "dim" if piece.face.dead else "gold" if piece.face.current else "text"
    plate = QRectF(rect.x(), rect.y(), 0, len(lines) * high + 1)
    plate.setWidth(min(rect.width(), lines_width(lines, "body", size) + size * 0.6))
    plate.moveLeft(rect.center().x() - plate.width() / 2)
    draw_box(painter, plate, _PLATE, radius=size / 3)
    for number, line in enumerate(lines):
        place = QRectF(rect.x() + 1, rect.y() + number * high, rect.width() - 2, high)
        draw_name(painter, place, line, face, night(ink), CENTRE)
