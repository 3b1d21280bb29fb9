"""Cards as things to click. Alliance and role each have an icon and a word."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton

from qfc.tavern.squadron.cards import KINDS, Card
from qfc.ui.kit import FlowLayout, colour, draw_box, draw_icon, draw_text, font, plain_tooltip, px
from qfc.ui.tavern.view import CENTRE

ROLE_ICONS = {"fighter": "airplane", "bomber": "bomb"}
ALLIANCES = {"Allied": ("players", "star-circle"), "Axis": ("monsters", "rhombus")}
TALL, SHORT = (100, 124), (112, 50)
GAP = 3


class CardButton(QAbstractButton):
    """With no card it is a card's back, bearing `note`. On a face, `note` is a badge."""

    hovered = Signal()

    def __init__(
        self, card: Card | None, on_click: Callable[[], object], *, short: bool, note: str = ""
    ) -> None:
        super().__init__()
        self.card, self._short, self._note = card, short, note
        self.lit = False
        self._name, self._kind, self._ink, self._icon, self._mark = "", "", "dim", "", ""
        if card and card.wild:
            self._name, self._kind, self._ink, self._icon = card.name, "Wild", "gold", "creation"
        elif card:
            kind = KINDS[card.name]
            self._name, self._kind = card.name, f"{kind.alliance} {kind.role}"
            self._ink, self._mark = ALLIANCES[kind.alliance]
            self._icon = ROLE_ICONS[kind.role]
        self.setAccessibleName(", ".join(filter(None, (self._name, self._kind, note))) or "A card")
        self.setToolTip(plain_tooltip(self.accessibleName()))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.clicked.connect(lambda: on_click())

    def set_lit(self, lit: bool) -> None:
        self.lit = lit
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(*map(px, SHORT if self._short else TALL))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hovered.emit()
        super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Another card may lie under the pointer by now."""

    def paintEvent(self, event: object) -> None:
        scale = self.height() / (SHORT if self._short else TALL)[1]
        face = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            fill = f"{self._ink}_fill" if self.card else "raised"
            draw_box(painter, face.adjusted(2, 2, -2, -2), fill, self._ink, radius=7)
            if self.lit:
                draw_box(painter, face, None, "text", radius=9, width=3.5)
            if not self.card:
                self._draw_back(painter, face)
            elif self._short:
                self._draw_short(painter, face.width())
            else:
                self._draw_tall(painter)

    def _draw_back(self, painter: QPainter, face: QRectF) -> None:
        if self._note:
            words = QRectF(0, face.bottom() - 26, face.width(), 20)
            draw_text(painter, words, self._note, font("strong", 12), "text", CENTRE)
            face = face.adjusted(0, 0, 0, -18)
        inset = face.height() / 4
        draw_icon(painter, face.adjusted(0, inset, 0, -inset), "shield-airplane", "edge")

    def _draw_tall(self, painter: QPainter) -> None:
        draw_icon(painter, QRectF(0, 26, 100, 38), self._icon, self._ink)
        self._draw_name(painter, QRectF(5, 66, 90, 34), 11, CENTRE)
        draw_text(painter, QRectF(0, 100, 100, 16), self._kind, font("body", 11), self._ink, CENTRE)
        if self._mark:
            draw_icon(painter, QRectF(8, 8, 15, 15), self._mark, self._ink)
        self._draw_note(painter, QRectF(46, 8, 47, 16))

    def _draw_short(self, painter: QPainter, wide: float) -> None:
        draw_icon(painter, QRectF(6, 8, 17, 17), self._icon, self._ink)
        self._draw_name(painter, QRectF(25, 3, wide - 30, 29), 10, Qt.AlignmentFlag.AlignLeft)
        if self._mark:
            draw_icon(painter, QRectF(8, 31, 12, 12), self._mark, self._ink)
        words = self._kind.split()[0] if self._note else self._kind
        draw_text(painter, QRectF(25, 30, wide - 27, 14), words, font("body", 10), self._ink)
        self._draw_note(painter, QRectF(wide - 50, 31, 44, 13))

    def _draw_name(
        self, painter: QPainter, rect: QRectF, size: int, align: Qt.AlignmentFlag
    ) -> None:
        painter.setFont(font("strong", size - (len(self._name) > 19)))
        painter.setPen(colour("text"))
        flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(rect, flags, self._name)

    def _draw_note(self, painter: QPainter, rect: QRectF) -> None:
        if self._note:
            draw_box(painter, rect, "accent", radius=rect.height() / 2)
            draw_text(painter, rect, self._note, font("strong", 10), "on_accent", CENTRE)


def spread(cards: list[CardButton], short: bool) -> FlowLayout:
    return FlowLayout(*cards, gap=GAP, cell=SHORT[0] if short else 0)
