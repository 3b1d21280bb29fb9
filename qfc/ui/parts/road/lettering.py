"""Fitting a quest's name, and the line below it, onto its card."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFontMetricsF

from qfc.names import characters
from qfc.ui.kit import font, px

_NAME_SIZE, _LARGE_NAME_SIZE, _DETAIL_SIZE = 12, 14, 12
_LEADING = 1.25  # a line's height, in font sizes
_NAME_LINES, _DETAIL_LINES = 3, 2
_TALL, _TALL_DETAIL_LINES = 130, 4  # a height at which more lines still leave the picture
_ROOMY = 170  # a width in which the name is larger
_WIDE = 130  # a width in which even the start of a detail is worth reading


class Line(NamedTuple):
    words: str
    role: str  # of its font
    size: int

    @property
    def height(self) -> int:
        return round(self.size * _LEADING)


def name_width(name: str) -> int:
    """The least width in which the name takes a few lines, and no word is broken."""
    return _least_width(name, px(_NAME_SIZE))


def card_lines(
    name: str, detail: str, gist: str, width: int, height: int, kept_free: int
) -> list[Line]:
    """From the top down. The detail gets what the name leaves, less `kept_free` at the top.

    On a narrow card, the `gist` stands in for a detail that would be cut.
    """
    lines = _wrapped(name, "heading", px(_LARGE_NAME_SIZE), width)
    if width <= px(_ROOMY) or len(lines) > 2:
        lines = _wrapped(name, "heading", px(_NAME_SIZE), width)
    lines = _at_most(lines, height)
    below = _wrapped(detail, "dim", px(_DETAIL_SIZE), width)
    most = _TALL_DETAIL_LINES if height >= px(_TALL) else _DETAIL_LINES
    room = height - kept_free - sum(line.height for line in lines)
    if _at_most(below, room, most) != below and width <= px(_WIDE):
        below = _wrapped(gist, "dim", px(_DETAIL_SIZE), width)
    return [*lines, *_at_most(below, room, most)]


def _at_most(lines: tuple[Line, ...], height: int, most: int = 99) -> tuple[Line, ...]:
    """Those that fit. The last takes the rest of the words, and is elided as it is drawn."""
    count = min(most, height // lines[0].height, len(lines)) if lines else 0
    if count < 1:
        return ()
    rest = " ".join(line.words for line in lines[count - 1 :])
    return (*lines[: count - 1], lines[0]._replace(words=rest))


def _words(text: str) -> list[str]:
    """A number at the end stays with its word, as in "round 6"."""
    return re.findall(r"\S+(?: \d+$)?", text)


@lru_cache(maxsize=1024)
def _least_width(name: str, size: int) -> int:
    measure = QFontMetricsF(font("heading", size)).horizontalAdvance
    width = int(max([measure(name) / _NAME_LINES, *map(measure, _words(name))])) + 2
    while len(_wrapped(name, "heading", size, width)) > _NAME_LINES:
        width += size // 2
    return width


@lru_cache(maxsize=1024)
def _wrapped(text: str, role: str, size: int, width: int) -> tuple[Line, ...]:
    """Broken at spaces, and within a word that no line can hold."""
    measure = QFontMetricsF(font(role, size)).horizontalAdvance
    lines: list[str] = []
    for word in _words(text):
        for place, piece in enumerate([word] if measure(word) < width else characters(word)):
            gap = "" if place else " "
            if lines and measure(lines[-1] + gap + piece) < width:
                lines[-1] += gap + piece
            else:
                lines.append(piece)
    return tuple(Line(words, role, size) for words in lines)
