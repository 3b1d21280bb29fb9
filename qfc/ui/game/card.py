"""One offer as a card. It paints its own words, because every turn rewrites them."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from qfc.ui.game.keys import cap_width, draw_cap
from qfc.ui.kit import Card, colour, draw_icon, font, px, theme, unbroken
from qfc.ui.kit.buttons import OnClick
from qfc.ui.map.scene import Mark
from qfc.wording.grammar import dotted

_WRAP = Qt.TextFlag.TextWordWrap
_PAD, _GAP = 8, 3


class Words(NamedTuple):
    title: str = ""
    detail: str = ""
    warning: str = ""
    key: str = ""
    mark: Mark = Mark("help")
    sets_off: str = ""


class OfferCard(Card):
    """Its words wrap, so that neither the target nor the arithmetic is ever cut off."""

    def __init__(self, on_click: OnClick) -> None:
        super().__init__(on_click=on_click, surface="raised", margin=0)
        self.words = Words()
        self._lines: list[tuple[QRect, str, str, str]] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self._lay_out)

    def text(self) -> str:
        return self.words.title

    def set_words(self, words: Words) -> None:
        self.words = words
        self.setAccessibleName(words.title)
        self.setAccessibleDescription(dotted(words.detail, words.sets_off, words.warning))
        self._lay_out()

    def resizeEvent(self, event: object) -> None:
        self._lay_out()

    def paintEvent(self, event: object) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            draw_icon(painter, QRect(11, 0, px(21), self.height()), *self.words.mark)
            for rect, text, role, ink in self._lines:
                painter.setFont(font(role))
                painter.setPen(colour(ink))
                painter.drawText(rect, _WRAP, text)
            if self.words.key:
                draw_cap(painter, self.rect().adjusted(0, 0, -_PAD, 0), self.words.key)

    def _lay_out(self) -> None:
        title, detail, warning, key, _, sets_off = self.words
        left, top = px(21) + 22, _PAD
        wide = max(px(60), self.width() - left - cap_width(key) - 2 * _PAD)
        self._lines = []
        for text, role, ink in (
            (title, "strong", "text"),
            (detail, "dim", "dim"),
            (sets_off, "dim", "players"),
            (warning, "dim", "gold"),
        ):
            if text:
                text, high = _wrapped(text, role, font(role).pixelSize(), wide)
                self._lines.append((QRect(left, top, wide, high), text, role, ink))
                top += high + _GAP
        self.setFixedHeight(top - _GAP + _PAD)
        self.update()


@lru_cache(maxsize=512)  # the same offers come up turn after turn
def _wrapped(text: str, role: str, size: int, wide: int) -> tuple[str, int]:
    """The text to draw, and its height. A word too long for a line is elided."""
    metrics = QFontMetrics(font(role, size))
    words = text.split(" ")
    longest_safe = wide // metrics.height()  # no letter is much wider than a line is high
    for place, word in enumerate(words):
        if len(word) > longest_safe:
            words[place] = metrics.elidedText(word, Qt.TextElideMode.ElideRight, wide)
    text = unbroken(" ".join(words))
    return text, metrics.boundingRect(0, 0, wide, 0, _WRAP, text).height()
