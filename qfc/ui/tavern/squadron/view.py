"""The table, laid out: the seats, the piles, the hand, and the choices at its foot."""

from functools import partial
from math import ceil
from typing import ClassVar

from PySide6.QtCore import QTimer

from qfc.tavern.squadron.cards import Card, squadrons_of
from qfc.tavern.squadron.war import WINNING_TOTAL, War
from qfc.ui.kit import Button, ElideLabel, FlowLayout, Label, ScrollColumn, clear, column, px
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.tavern.squadron.cards import GAP, SHORT, TALL, CardButton, spread
from qfc.ui.tavern.squadron.cursor import Cursor
from qfc.ui.tavern.squadron.seats import seat_panel
from qfc.ui.tavern.view import Key, View, play_button, signed

BOT_MS = 650
ROOMY = 560  # the height at which whole cards fit


class SquadronView(View):
    keys: ClassVar = {
        "Arrows": "Pick a draw or a card",
        "Enter": "Take the first choice",
        "1–9": "Take that choice",
    }
    rules = (
        "Draw, lay down any threes of a kind, then return a card.\n\n"
        "Fighters score 15 and bombers 30. As they are laid down, fighters can shoot down a "
        "rival's bombers of the other alliance, and score both.\n\n"
        "An empty hand ends the battle. Each fighter still held costs 5, each bomber 10. "
        f"A war ends at {WINNING_TOTAL}."
    )
    game: War

    def __init__(self, game: War) -> None:
        super().__init__()
        self.game = game
        self._cursor = Cursor(game, self)
        self._cursor.pointed.connect(self._show_cursor)
        self._cursor.revealed.connect(self._deal_out)
        self._cursor.played.connect(self._deal_out)
        self._cursor.played.connect(self.changed)
        self.pile: list[CardButton] = []
        self.hand: list[CardButton] = []
        self.choices: list[Button] = []
        self.prompt = ElideLabel(role="heading", ink="gold")
        self._seats, self._choices = column(), FlowLayout(gap=6)
        self._pile, self._hand = column(), column()
        self._pile_title, self._hand_title = Label(role="section"), ElideLabel(role="section")
        self._table = ScrollColumn(self._seats, 4, self._pile_title, self._pile, gap=6)
        self._holder = ScrollColumn(self._hand)
        foot = (self._hand_title, self._holder, self.prompt, self._choices)
        column((self._table, 1), *foot, gap=8, on=self)

    def stats(self) -> dict[str, str]:
        war = self.game
        now = war.sides_so_far()[0].score
        return {"Battle": str(war.battles), "This battle": signed(now), "Total": signed(war.score)}

    def ending(self) -> tuple[str, str]:
        war = self.game
        headline = "You Won" if war.outcome == "won" else "You Lost"
        names = " and ".join(seat.name for seat in war.winners)
        verb = "wins" if len(war.winners) == 1 else "share the win"
        detail = f"{names} {verb} with {signed(war.winners[0].total)}."
        if len(self._cursor.people) > 1:
            return "The war is over", detail
        return headline, f"{detail}\nscore: {signed(war.score)}"

    def set_playing(self, playing: bool) -> None:
        self._cursor.shown = False
        self._deal_out()

    def tick_ms(self) -> int | None:
        return BOT_MS if self.game.seat.bot and not self.game.battle.over else None

    def tick(self) -> None:
        self.game.play_bot()
        self._deal_out()

    def press(self, key: int, repeat: bool) -> None:
        cards = self._row
        across = sum(card.y() == cards[0].y() for card in cards)
        steps: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
        steps |= {Key.Key_Up: -across, Key.Key_Down: across}
        choice = 0 if key in ENTER_KEYS else key - Key.Key_1
        if key in steps and self._cursor.acting:
            self._cursor.point(min(len(cards) - 1, max(0, self._cursor.at + steps[key])))
            self._bring_into_view()
        elif 0 <= choice < min(9, len(self.choices)) and not repeat:
            self.choices[choice].click()

    def resizeEvent(self, event: object) -> None:
        self._deal_out()

    @property
    def _row(self) -> list[CardButton]:
        """The cards that the cursor is among."""
        return self.hand if self.game.draft else self.pile

    def _deal_out(self) -> None:
        war, battle, held = self.game, self.game.battle, self._cursor.held()
        for layout in (self._seats, self._pile, self._hand):
            clear(layout)
        places = enumerate(zip(war.seats, war.sides_so_far(), strict=True))
        seats = [
            seat_panel(seat, side, current=place == battle.current, battle_over=battle.over)
            for place, (seat, side) in places
        ]
        share = (self.width() - 24) * 100 // px(100) // len(seats) - 6
        self._seats.addLayout(FlowLayout(*seats, cell=max(160, share), gap=6))
        fit = self.width() // (px(TALL[0]) + GAP)
        self._deal_pile(held, fit)
        self._deal_hand(held, fit)
        self._cursor.point(max(0, min(self._cursor.at, len(self._row) - 1)))
        # The new cards have no places until the layout has run.
        QTimer.singleShot(0, self, self._bring_into_view)

    def _bring_into_view(self) -> None:
        if self._cursor.acting:
            area = self._holder if self.game.draft else self._table
            area.ensureWidgetVisible(self._row[self._cursor.at], 0, 4)

    def _deal_pile(self, held: list[Card], fit: int) -> None:
        deck, stack = self.game.piles_so_far()
        short = len(stack) >= 2 * fit or self.height() < px(ROOMY)
        self._pile_title.setText(f"The deck, and the stack from its top: {len(stack)}")
        self.pile = []
        for depth, card in enumerate([None, *stack]):
            copies = sum(card is not None and card.name == mine.name for mine in held)
            note = f"Deck: {len(deck)}" if card is None else f"{copies} held" if copies else ""
            button = CardButton(card, partial(self._cursor.draw, depth), short=short, note=note)
            button.hovered.connect(partial(self._cursor.hover, depth))
            self.pile.append(button)
        self._pile.addLayout(spread(self.pile, short))

    def _deal_hand(self, held: list[Card], fit: int) -> None:
        short = len(held) > fit or self.height() < px(ROOMY)
        self._hand_title.setText(f"Hand: {len(held)}" if held else "Hand: hidden")
        self.hand = [
            CardButton(
                card,
                partial(self._cursor.pick, place),
                short=short,
                note="ready" if squadrons_of(card.name, held) else "",
            )
            for place, card in enumerate(held)
        ] or [CardButton(None, self._cursor.show, short=short) for _ in self.game.hand[:fit]]
        self._hand.addLayout(spread(self.hand, short))
        wide, high = (px(side) + GAP for side in (SHORT if short else TALL))
        rows = ceil(len(self.hand) / max(1, self.width() // wide))
        self._holder.setFixedHeight(min(max(1, rows) * high, self.height() // 3))

    def _show_cursor(self) -> None:
        at, drawn = self._cursor.at, self.game.draft is not None
        for depth, button in enumerate(self.pile):
            chosen = 0 < depth <= at or depth == at
            button.set_lit(self._cursor.acting and not drawn and chosen)
        for place, button in enumerate(self.hand):
            button.set_lit(self._cursor.acting and drawn and place == at)
        prompt, choices = self._cursor.offer()
        self.prompt.setText(prompt)
        clear(self._choices)
        self.choices = [
            play_button(f"{number}  {words}", icon, deed)
            for number, (words, icon, deed) in enumerate(choices, 1)
        ]
        for choice in self.choices:
            self._choices.addWidget(choice)
        if self.choices:
            self.choices[0].set_kind("primary")
        else:
            # Something keeps the row's height, or the table would jump at every turn.
            waiting = play_button("Waiting", "timer-sand", lambda: None)
            waiting.setEnabled(False)
            self._choices.addWidget(waiting)
