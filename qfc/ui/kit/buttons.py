"""Things to press. None repeats, and a double click counts once unless it is `rapid`."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from qfc.ui.kit.icons import Glyph, draw_icon
from qfc.ui.kit.layout import Margin, Part, column, row
from qfc.ui.kit.painting import draw_box, draw_text
from qfc.ui.kit.text import ElideLabel, Label, Note, WrapLabel, menu_text, plain_tooltip
from qfc.ui.kit.theme import px

OnClick = Callable[[], object] | None
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PAD, _GAP = 12, 7


class _Look(NamedTuple):
    ink: str
    outline: str | None
    fill: str | None
    hovered: str  # the fill under the pointer
    pressed: str


_LOOKS = {
    "normal": _Look("text", "button_line", "raised", "hover", "line"),
    "primary": _Look("on_accent", None, "accent", "accent_hover", "accent"),
    "quiet": _Look("dim", "line", None, "hover", "line"),
    "flat": _Look("dim", None, None, "hover", "line"),
    "danger": _Look("danger", "danger", None, "monsters_fill", "line"),
}
_CHECKED = _Look("gold", "gold", "gold_fill", "gold_fill", "gold_fill")


def _prepare(button: QAbstractButton, on_click: OnClick) -> None:
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    if on_click is not None:
        button.clicked.connect(lambda: on_click())


def _shows_focus(widget: QWidget) -> bool:
    """The ring is for people who have reached for the keyboard."""
    keyboard = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    return keyboard and widget.hasFocus()


class Button(QPushButton):
    """Kinds: normal, primary, quiet, flat, danger. With no text, `tip` is its accessible name."""

    def __init__(
        self,
        text: str = "",
        icon: str = "",
        on_click: OnClick = None,
        *,
        kind: str = "normal",
        tip: str = "",
        rapid: bool = False,
        elide: bool = False,
        left: bool = False,
    ) -> None:
        super().__init__()
        self._rapid, self._elide, self._left = rapid, elide, left
        self._text, self._folded = "", False
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(
            QSizePolicy.Policy.Preferred if text or not icon else QSizePolicy.Policy.Fixed,
            QSizePolicy.Policy.Fixed,
        )
        self.set_kind(kind)
        self.set_icon(icon)
        self.set_tip(tip)
        self.setText(text)
        _prepare(self, on_click)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            super().setText(menu_text(text))
            self.set_tip(self._tip)

    def set_tip(self, tip: str) -> None:
        self._tip, may_be_cut = tip, self._elide or self._folded
        self.setToolTip(plain_tooltip(tip or (self._text if may_be_cut else "")))
        self.setAccessibleName(self._text or tip)

    def set_icon(self, name: str, ink: str = "") -> None:
        self._icon, self._icon_ink = name, ink
        self.updateGeometry()
        self.update()

    def set_kind(self, kind: str) -> None:
        self.kind = kind
        self.updateGeometry()
        self.update()

    def set_folded(self, folded: bool) -> None:
        """A folded button shows only its icon, and keeps its name."""
        if folded != self._folded:
            self._folded = folded
            self.set_tip(self._tip)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        height = px(16) + 16
        return QSize(self._content_width() + 2 * _PAD if self._shown else height, height)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return hint.boundedTo(QSize(px(72), hint.height())) if self._elide else hint

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._rapid or self.isCheckable():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: object) -> None:
        ink = self._look.ink
        ink, icon_ink = (ink, self._icon_ink or ink) if self.isEnabled() else ("edge", "edge")
        x = (self.width() - self._content_width()) // 2
        if self._shown:
            x = _PAD if self._left else max(x, _PAD)
        with QPainter(self) as painter:
            self._draw_surface(painter)
            if self._icon:
                draw_icon(painter, QRect(x, 0, px(17), self.height()), self._icon, icon_ink)
                x += px(17) + _GAP
            room = QRect(x, 0, self.width() - x - _PAD + 2, self.height())
            draw_text(painter, room, self._shown, self._font, ink)

    @property
    def _shown(self) -> str:
        return "" if self._folded else self._text

    @property
    def _look(self) -> _Look:
        return _CHECKED if self.isChecked() else _LOOKS[self.kind]

    @property
    def _font(self) -> QFont:
        face = self.font()
        face.setBold(self.kind == "primary")
        return face

    def _draw_surface(self, painter: QPainter) -> None:
        look = self._look
        if not self.isEnabled():
            draw_box(painter, self.rect(), None, None if self.kind == "flat" else "line", radius=7)
            return
        fill = look.pressed if self.isDown() else look.hovered if self.underMouse() else look.fill
        outline, width = ("text", 2) if _shows_focus(self) else (look.outline, 1)
        draw_box(painter, self.rect(), fill, outline, radius=7, width=width)

    def _content_width(self) -> int:
        words = QFontMetrics(self._font).horizontalAdvance(self._shown)
        return words + (px(17) + (_GAP if words else 0) if self._icon else 0)


class Card(QAbstractButton):
    """A surface to click or tab to, whose column is `body`. Gold when suggested or checked.

    Its `surface` is "panel" on the page's background and "raised" inside a panel.
    """

    def __init__(
        self,
        *parts: Part,
        name: str = "",
        on_click: OnClick = None,
        surface: str = "panel",
        gap: int = 6,
        margin: Margin = 14,
    ) -> None:
        super().__init__()
        self._surface = surface
        self.suggested = False
        self.body = column(*parts, gap=gap, margin=margin, on=self)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        _prepare(self, on_click)

    def set_suggested(self, suggested: bool) -> None:
        self.suggested = suggested
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.focusWidget() not in (None, self):
            event.ignore()  # It was typed in a control on the card.
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: object) -> None:
        lit = self.isEnabled() and (self.underMouse() or self.isDown())
        fill = ("raised" if self._surface == "panel" else "hover") if lit else self._surface
        outline = "gold" if self.suggested or self.isChecked() else "button_line"
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), fill, outline)
            if _shows_focus(self):
                inset = 2 if outline == "gold" else 0
                ring = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                draw_box(painter, ring, None, "text", radius=8 - inset, width=2)


class ChoiceButton(Card):
    """An action with its arithmetic. `set_content` rewrites it in place.

    One that `wraps` gives a long title more lines, for a list that scrolls.
    """

    def __init__(
        self,
        title: str = "",
        detail: str = "",
        icon: str = "",
        on_click: OnClick = None,
        *,
        wraps: bool = False,
    ) -> None:
        super().__init__(on_click=on_click, surface="raised", margin=(11, 7, 8, 7))
        self._glyph = Glyph(icon, size=22)
        self.title = WrapLabel(role="strong") if wraps else ElideLabel(role="strong")
        self.detail = Note(role="dim")
        self.warning = Note(role="dim", ink="gold")
        self.key = Label(role="small")
        self.key.setObjectName("keycap")
        self.key.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        words = column(self.title, self.detail, self.warning, gap=3)
        self.body.addLayout(row(self._glyph, (words, 1), self.key, gap=10))
        self.set_content(title, detail, icon)

    def set_content(
        self,
        title: str,
        detail: str = "",
        icon: str = "",
        *,
        ink: str = "text",
        warning: str = "",
        key: str = "",
        suggested: bool = False,
    ) -> None:
        self._glyph.set_icon(icon, ink)
        self._glyph.setVisible(bool(icon))
        self.title.setText(title)
        self.detail.setText(detail)
        self.warning.setText(warning)
        self.key.setText(key)
        self.key.setVisible(bool(key))
        self.set_suggested(suggested)
        self.setAccessibleName(title)
        self.setAccessibleDescription(f"{detail} {warning}".strip())

    def text(self) -> str:
        return self.title.text()
