"""A name in large letters."""

from PySide6.QtGui import QFont, QFontMetrics, QPainter

from qfc.ui.kit import ElideLabel, draw_text, font


class Headline(ElideLabel):
    """Its letters shrink, as far as a title's, before any of them is left out."""

    def __init__(self, text: str, ink: str = "") -> None:
        super().__init__(text, "display", ink)

    def letters(self) -> QFont:
        for size in range(font("display").pixelSize(), font("title").pixelSize(), -1):
            letters = font("display", size)
            if QFontMetrics(letters).horizontalAdvance(self.text()) < self.width():
                return letters
        return font("title")

    def paintEvent(self, event: object) -> None:
        ink = self.palette().color(self.foregroundRole())
        with QPainter(self) as painter:
            draw_text(painter, self.rect(), self.text(), self.letters(), ink)
