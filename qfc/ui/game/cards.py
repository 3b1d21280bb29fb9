"""Buttons that show their key, and answer to it for just as long as they are offered."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStyle, QStyleOptionButton, QWidget

from qfc.rules.commands import Action, Skip
from qfc.services.choices import Bundle, Choice
from qfc.ui.game.card import OfferCard, Words, cap_width, draw_cap
from qfc.ui.kit import Button, Label, column, draw_box, draw_icon, draw_text, px
from qfc.ui.kit.buttons import OnClick
from qfc.ui.map.quests import mark_of
from qfc.ui.map.scene import Mark

Offer = Choice | Bundle
KEYS = "1234567890ABCEGIJKLMNOQRTUVWXYZ"  # the missing letters belong to the turn's own buttons


def actions_of(offer: Offer) -> tuple[Action, ...]:
    return offer.actions if isinstance(offer, Bundle) else (offer.action,)


def mark_for(offer: Offer) -> Mark:
    if offer.item is None:
        return Mark("walk" if offer.section == "move" else "sword-cross")
    return Mark("lock", "gold") if offer.item.seal else mark_of(offer.item)


def _bind(button: QAbstractButton, key: str) -> None:
    """Qt silences the shortcut of a button that is hidden or disabled."""
    QShortcut(QKeySequence(key), button, button.click, autoRepeat=False)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class KeyButton(Button):
    """A move, whose icon is its key; or, given `text`, a quiet button with a key cap."""

    def __init__(self, key: str, icon: str, on_click: OnClick, text: str = "") -> None:
        super().__init__(text, icon, on_click, kind="quiet" if text else "normal", left=True)
        self._cap, self._mark = key if text else "", icon
        self.suggested = False
        self.set_tip(text and f"{text} ({key})")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        _bind(self, key)

    def set_suggested(self, suggested: bool) -> None:
        if suggested != self.suggested:
            self.suggested = suggested
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(16) + 14)

    def paintEvent(self, event: object) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        ink = "edge" if not self.isEnabled() else "dim" if self._cap else "text"
        room = self.rect().adjusted(9, 0, -6, 0)
        with QPainter(self) as painter:
            bevel = QStyle.ControlElement.CE_PushButtonBevel
            self.style().drawControl(bevel, option, painter, self)
            if self.suggested:
                draw_box(painter, self.rect(), None, "gold", radius=7, width=2)
            draw_icon(painter, QRect(room.x(), 0, px(16), room.height()), self._mark, ink)
            room.setLeft(room.x() + px(16) + 7)
            spare = room.width() - self.fontMetrics().horizontalAdvance(self.text())
            if self._cap and self.isEnabled() and cap_width(self._cap) < spare:
                draw_cap(painter, room, self._cap)
            draw_text(painter, room, self.text(), self.font(), ink)


class CardList(QWidget):
    """Its cards are kept from turn to turn, and rewritten only where they differ."""

    chosen = Signal(object)  # an Offer

    def __init__(self) -> None:
        super().__init__()
        self.offers: Sequence[Offer] = ()
        self.cards: list[OfferCard] = []
        self._headings: list[Label] = []
        self._shown: list[object] = []
        self._box = column(gap=5, on=self)

    def show_offers(
        self, offers: Sequence[Offer], suggested: Action | Skip | None = None, heading: str = ""
    ) -> None:
        self.offers = offers
        while len(self.cards) < len(offers):
            self._add_card()
        for place, card in enumerate(self.cards):
            if place < len(offers):
                offer = offers[place]
                first = place == 0 or offers[place - 1].section != offer.section
                marked = suggested in actions_of(offer)
                self._write(place, offer, (heading or offer.section) if first else "", marked)
            elif self._shown[place]:
                self._shown[place] = None
                self._headings[place].hide()
                card.hide()

    def _write(self, place: int, offer: Offer, heading: str, marked: bool) -> None:
        if self._shown[place] == (offer, heading, marked):
            return
        self._shown[place] = (offer, heading, marked)
        self._headings[place].setText(heading)
        self._headings[place].setVisible(bool(heading))
        key = KEYS[place : place + 1]
        if marked and isinstance(offer, Choice):
            key = f"{key} · Enter" if key else "Enter"
        warning = offer.warning if isinstance(offer, Choice) else ""
        self.cards[place].set_words(Words(offer.title, offer.detail, warning, key, mark_for(offer)))
        self.cards[place].set_suggested(marked)
        self.cards[place].show()

    def _add_card(self) -> None:
        place = len(self.cards)
        card, heading = OfferCard(on_click=partial(self._choose, place)), Label(role="section")
        heading.setContentsMargins(0, 3, 0, 0)
        _bind(card, KEYS[place : place + 1])
        self._box.addWidget(heading)
        self._box.addWidget(card)
        QWidget.setTabOrder(self.cards[-1] if self.cards else self._tab_before(), card)
        self.cards.append(card)
        self._headings.append(heading)
        self._shown.append(None)

    def _tab_before(self) -> QWidget:
        """A new widget would come last of all in the tab order, not where it stands."""
        widget = self.previousInFocusChain()
        while widget and widget is not self and not widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            widget = widget.previousInFocusChain()
        return widget or self

    def _choose(self, place: int) -> None:
        self.chosen.emit(self.offers[place])
