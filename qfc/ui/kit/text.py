"""Text that stays text, whatever a name holds."""

import html
import re
from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from qfc.names import characters, in_reading_order
from qfc.ui.kit.accessible import announce
from qfc.ui.kit.theme import font, px, restyle

_IN_A_NUMBER = r" (?=(?:\d+ )?→)|(?<=→) |(?<=\b(?:Spd|Pow|Def)) (?=\d)"


def plain_tooltip(text: str) -> str:
    """Return `text` as escaped HTML, since Qt reads a tooltip as HTML if it looks like HTML."""
    text = in_reading_order(text)
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if text else ""


def menu_text(text: str) -> str:
    """Return `text` for a menu, tab or stock button, where a lone & would become a shortcut."""
    return in_reading_order(text).replace("&", "&&")


def shortened(text: str, room: float, face: QFont | None = None) -> str:
    """Elide the middle of `text`, for its end may be a monster's number or the main point."""
    return QFontMetricsF(face or font()).elidedText(text, Qt.TextElideMode.ElideMiddle, room)


def first_words(text: str, room: float) -> str:
    """As many whole words of `text` as fit, with … if there are more."""
    cut = QFontMetricsF(font()).elidedText(text, Qt.TextElideMode.ElideRight, room)
    return text if cut == text else text[: len(cut)].rsplit(" ", 1)[0] + "…"


@lru_cache(maxsize=256)
def unbroken(text: str) -> str:
    """Return a sentence to wrap: in reading order, and "Jackal 1" or "Life 4 → 1" on one line."""
    return re.sub(rf"{_IN_A_NUMBER}| (?=\d+$)", "\N{NO-BREAK SPACE}", in_reading_order(text))


class Label(QLabel):
    """Roles: display, title, heading, section, strong, body, dim, small, error."""

    def __init__(self, text: str = "", role: str = "body", ink: str = "") -> None:
        super().__init__()
        self._role, self._text = role, ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setProperty("ink", ink)
        self.setText(text)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            super().setText(self._as_shown(text))

    def setBuddy(self, buddy: QWidget) -> None:
        """Makes it the caption of that widget, for a screen reader."""
        super().setBuddy(buddy)
        super().setText(self._as_shown(self._text))

    def set_ink(self, ink: str) -> None:
        """Colour the text by palette role; "" goes back to the role's own colour."""
        restyle(self, "ink", ink)

    def _as_shown(self, text: str) -> str:
        text = menu_text(text) if self.buddy() else in_reading_order(text)
        return text.upper() if self._role == "section" else text


class WrapLabel(Label):
    """A label that takes as many lines as it needs."""

    def __init__(self, text: str = "", role: str = "body", ink: str = "") -> None:
        super().__init__(text, role, ink)
        self.setWordWrap(True)

    def _as_shown(self, text: str) -> str:
        # A label wraps only between words, so give an endless word invisible places to break.
        shown = re.sub(_IN_A_NUMBER, "\N{NO-BREAK SPACE}", super()._as_shown(text))
        return re.sub(r"\S{20,}", _breakable, shown)


def _breakable(word: re.Match[str]) -> str:
    return "\N{ZERO WIDTH SPACE}".join(characters(word[0]))


class ElideLabel(Label):
    """One line that ends in … when squeezed, and then offers the whole text as its tooltip."""

    cut = Qt.TextElideMode.ElideRight

    def setText(self, text: str) -> None:
        if text != self._text:
            super().setText(text)
            self._offer_whole_text()

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), px(36)), hint.height())

    def resizeEvent(self, event: object) -> None:
        self._offer_whole_text()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(self.contentsRect(), self.alignment(), self._fitted())

    def _as_shown(self, text: str) -> str:
        return super()._as_shown(text.replace("\n", " "))

    def _fitted(self) -> str:
        shown, room = self._as_shown(self._text), self.contentsRect().width()
        if self.fontMetrics().horizontalAdvance(shown) <= room:
            return shown
        return self.fontMetrics().elidedText(shown, self.cut, room)

    def _offer_whole_text(self) -> None:
        whole = self._fitted() == self._as_shown(self._text)
        self.setToolTip("" if whole else plain_tooltip(self._text))


class Note(WrapLabel):
    """A wrapping line that takes no room while it has nothing to say. An error is announced."""

    def setText(self, text: str) -> None:
        super().setText(text)
        # Showing a widget that has no parent yet would open it as a window.
        if not text or self.parentWidget():
            self.setVisible(bool(text))
        else:
            self.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)
        if self._role == "error":
            announce(self, text, urgent=True)
