"""Painting the panels around the players' map. Lengths are the board's own, before it is scaled."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from qfc.names import abridged, in_reading_order
from qfc.services.views.table import TableView, headline
from qfc.ui.kit import (
    Face,
    colour,
    draw_box,
    draw_health,
    draw_icon,
    draw_text,
    draw_token,
    font,
    shortened,
)
from qfc.ui.map.drawing import draw_glow, draw_name, draw_piece
from qfc.ui.map.lettering import text_width
from qfc.ui.map.scene import Chip, Piece
from qfc.ui.parts.tones import INKS
from qfc.wording import players_screens
from qfc.wording.grammar import dotted
from qfc.wording.narration import ChronicleLine

TITLE, PAD = 40, 16
FULL_ROW, LEAST_ROW = 104, 34

_RIGHT = Qt.AlignmentFlag.AlignRight
_WRAP = Qt.TextFlag.TextWordWrap
_MOST_TURNS = 8
_GOAL_HEIGHT = 116


class CreatureRow(NamedTuple):
    """What a side panel shows of one creature."""

    piece: Piece
    vitals: str
    detail: str = ""
    items: Sequence[Chip] = ()


def draw_top(painter: QPainter, rect: QRectF, view: TableView, order: Sequence[Piece]) -> None:
    """Draws whose turn it is or how the quest ended, the clock, and who comes next."""
    emblem = QRectF(rect.x() + 10, rect.center().y() - 31, 62, 62)
    if view.outcome or not order:
        order = ()
        lost = view.outcome in ("party_fallen", "goal_failed", "conceded")
        draw_icon(painter, emblem, "skull" if lost else "items/crown", "dim")
    else:
        draw_glow(painter, emblem)
        draw_token(painter, emblem, order[0].face._replace(current=True))
    words, title = rect.adjusted(96, 0, 0, 0), headline(view)
    spare = words.width() - text_width(title, "display", 30) - 110
    coming = order[1 : 1 + max(3, min(_MOST_TURNS, int(spare // 60)))]
    if coming:
        words.setRight(_draw_next(painter, rect, coming) - PAD)
    size = max(24, min(38, int(38 * words.width() / text_width(title, "display", 38))))
    letters = font("display", size)
    title = shortened(title, words.width(), letters)
    draw_text(painter, words.adjusted(0, 0, 0, -28), title, letters, "gold")
    below = words.adjusted(0, words.height() - 30, 0, -2)
    draw_text(painter, below, dotted(view.clock, view.title), font("body", 21), "dim")


def _draw_next(painter: QPainter, rect: QRectF, coming: Sequence[Piece]) -> float:
    """Draws the tokens at the right of `rect`, and returns where they begin."""
    left = rect.right() - 60 * len(coming) + 8
    for place, piece in enumerate(coming):
        body = QRectF(left + 60 * place, rect.center().y() - 26, 52, 52)
        draw_token(painter, body, piece.face._replace(current=False))
    label = QRectF(left - 82, rect.y(), 70, rect.height())
    draw_text(painter, label, players_screens.NEXT.upper(), font("section", 16), "dim", _RIGHT)
    return label.x()


def draw_notice(painter: QPainter, rect: QRectF, icon: str, words: str) -> None:
    """Draws a gold band, with the icon and the words in its middle."""
    draw_box(painter, rect, "gold_fill", "gold", radius=12, width=2)
    room = rect.width() - 2 * PAD - 44
    size = max(17, min(26, int(26 * room / text_width(words, "strong", 26))))
    width = min(room, text_width(words, "strong", size) + 4)
    left = rect.center().x() - (width + 44) / 2
    draw_icon(painter, QRectF(left, rect.center().y() - 16, 32, 32), icon, "gold")
    draw_text(
        painter, QRectF(left + 44, rect.y(), width, rect.height()), words, font("strong", size)
    )


def draw_panel(painter: QPainter, rect: QRectF, title: str, note: str = "") -> QRectF:
    """Draws an empty panel under its title, and returns the room inside it."""
    draw_box(painter, rect, "panel", radius=12)
    head = QRectF(rect.x() + PAD, rect.y() + 2, rect.width() - 2 * PAD, TITLE)
    draw_text(painter, head, title.upper(), font("section", 16), "dim")
    draw_text(painter, head, note, font("strong", 19), "gold", _RIGHT)
    return rect.adjusted(PAD, TITLE, -PAD, -PAD / 2)


def draw_goal(painter: QPainter, top: QRectF, view: TableView) -> float:
    """Draws the goal's panel at the top of `top`, as tall as its words. Returns its bottom."""
    width = top.width() - 2 * PAD
    for size in range(24, 16, -1):
        letters = font("heading", size)
        height = _height_of(view.goal, letters, width)
        if height <= _GOAL_HEIGHT:
            break
    height = _whole_lines(letters, min(height, _GOAL_HEIGHT * 1.5))
    rect = QRectF(top.x(), top.y(), top.width(), TITLE + height + PAD)
    room = draw_panel(painter, rect, players_screens.GOAL, view.clock)
    draw_box(painter, rect, None, "gold", radius=12)
    room.setHeight(height)
    _draw_wrapped(painter, room, view.goal, letters, "text")
    return rect.bottom()


def draw_rows(
    painter: QPainter, room: QRectF, rows: Sequence[CreatureRow], columns: int = 1
) -> None:
    """Draws the rows. Crowded ones lose their details, and then are only counted."""
    down = min(ceil(len(rows) / columns), max(1, int((room.height() + 1) / LEAST_ROW)))
    width, height = (room.width() + PAD) / columns, room.height() / down
    rects = [
        QRectF(room.x() + column * width, room.y() + line * height, width - PAD, height)
        for column in range(columns)
        for line in range(down)
    ]
    shown = rows if len(rows) <= len(rects) else rows[: len(rects) - 1]
    for row, rect in zip(shown, rects, strict=False):
        _draw_row(painter, rect, row)
    more = len(rows) - len(shown)
    if more:
        draw_text(painter, rects[-1], players_screens.and_more(more), font("dim", 18), "dim")


def _name_ink(face: Face) -> str:
    if face.dead or face.away:
        return "dim"
    return "gold" if face.current else "text"


def _draw_row(painter: QPainter, rect: QRectF, row: CreatureRow) -> None:
    piece, height = row.piece, rect.height()
    is_narrow, is_full = rect.width() < 260, height >= 70
    size = round(min(66, height * 0.76, rect.width() * 0.22))
    body = QRectF(rect.x() + 2, rect.center().y() - size / 2 - 1, size, size)
    if piece.face.current:
        draw_glow(painter, body)
    draw_piece(painter, body, piece)
    letters = 18 if is_narrow else round(min(24, height * 0.52))
    thick = min(9, height / 7)
    taken = letters * 1.3 + thick + (28 if is_full else 14 if is_narrow else 0)
    line = QRectF(body.right() + size * 0.22, rect.center().y() - taken / 2 - 2, 0, letters * 1.3)
    line.setRight(rect.right())
    bar = QRectF(line.x(), line.bottom() + 1, line.width(), thick)
    name, numbers = QRectF(line), QRectF(line)
    if is_narrow:
        numbers.translate(0, line.height() - 3)
        bar.translate(0, 4)
        bar.setWidth(line.width() - max(58, text_width(row.vitals, "body", letters - 1)) - 6)
    else:
        name.setWidth(line.width() - text_width(row.vitals, "body", letters - 1) - 8)
    ink = _name_ink(piece.face)
    draw_name(painter, name, piece.name, _name_font(piece.name, letters, name.width()), ink)
    draw_text(painter, numbers, row.vitals, font("body", letters - 1), "text", _RIGHT)
    draw_health(painter, bar, piece.health or 0, piece.face.side)
    if is_full and not is_narrow:
        _draw_details(painter, QRectF(line.x(), bar.bottom() + 4, line.width(), 26), row)


def _name_font(name: str, size: int, width: float) -> QFont:
    """A long name gives up some size before any of its letters."""
    fitting = int(size * width / text_width(name, "strong", size))
    return font("strong", max(16, min(size, fitting)))


def _draw_details(painter: QPainter, line: QRectF, row: CreatureRow) -> None:
    """Draws the items by name if all fit, or else as pictures beside the row's detail."""
    letters, step = font("body", 17), line.height() + 3
    widths = [step + text_width(item.text, "body", 17) + 8 for item in row.items]
    if row.items and sum(widths) - 8 <= line.width():
        for item, width in zip(row.items, widths, strict=True):
            draw_icon(painter, QRectF(line.x(), line.y(), step - 3, step - 3), *item.mark)
            draw_text(painter, line.adjusted(step, 0, 0, 0), item.text, letters, "dim")
            line.setLeft(line.x() + width)
        return
    if not row.items:
        draw_text(painter, line, row.detail, letters, "dim")
    fit = int(line.width() // step)
    shown = row.items if len(row.items) <= fit else row.items[: fit - 2]
    for place, item in enumerate(shown):
        draw_icon(
            painter, QRectF(line.x() + step * place, line.y(), step - 3, step - 3), *item.mark
        )
    if len(shown) < len(row.items):
        draw_text(painter, line, f"+{len(row.items) - len(shown)}", letters, "dim", _RIGHT)


def draw_latest(painter: QPainter, room: QRectF, lines: Sequence[ChronicleLine]) -> None:
    """Draws as many of the last lines as fit, newest first, and the newest deed largest."""
    deeds = [line for line in lines if line.tone not in ("round", "minor")]
    top = room.y()
    for line in reversed(lines):
        is_news = bool(deeds) and line is deeds[-1]
        letters = font("body", 24 if is_news else 19)
        height = _height_of(line.text, letters, room.width())
        if top + height > room.bottom():
            if top > room.y() and not is_news:
                return
            height = _whole_lines(letters, room.bottom() - top)
        ink = "dim" if line.tone == "plain" and not is_news else INKS[line.tone]
        _draw_wrapped(painter, QRectF(room.x(), top, room.width(), height), line.text, letters, ink)
        top += height + 12


def _height_of(text: str, letters: QFont, width: float) -> float:
    return QFontMetricsF(letters).boundingRect(QRectF(0, 0, width, 0), _WRAP, text).height()


def _whole_lines(letters: QFont, height: float) -> float:
    """As much of `height` as cuts no line in two."""
    line = ceil(QFontMetricsF(letters).lineSpacing())
    return max(0, (height + line / 4) // line * line)


def cut_to_fit(text: str, letters: QFont, rect: QRectF) -> str:
    """The text or, if it is too tall when wrapped, as much as fits with an ellipsis."""
    length, shown = len(text), text
    while length > 1 and _height_of(shown, letters, rect.width()) > rect.height() + 2:
        length = length * 9 // 10
        shown = abridged(text, length)
    return shown


def _draw_wrapped(painter: QPainter, rect: QRectF, text: str, letters: QFont, ink: str) -> None:
    painter.setFont(letters)
    painter.setPen(colour(ink))
    painter.drawText(rect, _WRAP, in_reading_order(cut_to_fit(text, letters, rect)))
