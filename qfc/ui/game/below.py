"""The sign that the turn's column goes on out of sight."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qfc.ui.game.cards import CardList
from qfc.ui.game.small_print import SmallPrint
from qfc.ui.kit import Button, ScrollColumn, draw_icon, draw_text, font, px
from qfc.wording.turns import further_down


class MoreBelow(Button):
    """Says what there is to scroll to, since a card may end just at the edge. A click scrolls."""

    def __init__(self, area: ScrollColumn, cards: CardList, small_print: SmallPrint) -> None:
        super().__init__(on_click=self._scroll, kind="flat", rapid=True)
        self._area, self._cards, self._coming = area, cards, small_print.coming
        self._bar = area.verticalScrollBar()
        self._timer = QTimer(self, singleShot=True, interval=0)  # by when all is laid out
        self._timer.timeout.connect(self._count)
        self._bar.rangeChanged.connect(self.follow)
        self._bar.valueChanged.connect(self.follow)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()

    def follow(self) -> None:
        """Call it when the cards have changed."""
        if self._bar.maximum() or self.text():
            self._timer.start()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(16) + 2)

    def paintEvent(self, event: object) -> None:
        ink = "text" if self.underMouse() else "gold"
        arrow = QRect(self.width() - px(16), 0, px(16), self.height())
        room = self.rect().adjusted(0, 0, -arrow.width() - 3, 0)
        with QPainter(self) as painter:
            if self.hasFocus():
                self._draw_surface(painter)
            draw_text(painter, room, self.text(), font("dim"), ink, Qt.AlignmentFlag.AlignRight)
            draw_icon(painter, arrow, "chevron-down", ink)

    def _cut_cards(self) -> list[QWidget]:
        return [card for card in self._cards.cards if self._is_cut(card)]

    def _is_cut(self, widget: QWidget) -> bool:
        view = self._area.viewport()
        foot = widget.mapTo(view, widget.rect().bottomLeft()).y()
        return widget.isVisibleTo(view) and foot > view.height() + 4  # a margin is no loss

    def _count(self) -> None:
        is_coming = self._is_cut(self._coming)
        self.setText(further_down(len(self._cut_cards()), next_round=is_coming))
        self.setToolTip(self._coming.toolTip() if is_coming else "")
        if self.hasFocus() and not self.text():
            self._area.setFocus()  # or Qt would pass it to a move, for the next Enter to play
        self.setVisible(bool(self.text()))

    def _scroll(self) -> None:
        """Brings the first card that is cut to the top, so that none is passed over."""
        tops = (card.mapTo(self._area.content, card.rect().topLeft()) for card in self._cut_cards())
        further = (top.y() for top in tops if top.y() > self._bar.value())
        self._bar.setValue(next(further, self._bar.maximum()))
