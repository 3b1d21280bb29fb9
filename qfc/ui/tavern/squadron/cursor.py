"""A person's way through a turn: one cursor picks the draw, then a card, and each has choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from qfc.tavern.squadron.cards import Card, Squadron, squadrons_of
from qfc.tavern.squadron.turn import Draw
from qfc.tavern.squadron.war import War

Choice = tuple[str, str, Callable[[], object]]  # words, icon, deed


class Cursor(QObject):
    pointed = Signal()  # only the choices have changed
    revealed = Signal()  # a hidden hand has been asked for
    played = Signal()  # the game has changed

    def __init__(self, game: War, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self.at = 0  # before the draw: 0 is the deck and n the stack's top n; after it, a card
        self.shown = False
        self.people = [place for place, seat in enumerate(game.seats) if not seat.bot]
        self._aiming: Squadron | None = None

    @property
    def acting(self) -> bool:
        """Whether a person is looking at their own cards, on their turn."""
        war = self.game
        return not (war.seat.bot or war.battle.over) and (self.shown or len(self.people) == 1)

    def held(self) -> list[Card]:
        """The hand that may be seen."""
        war = self.game
        alone = war.battle.sides[self.people[0]].hand if len(self.people) == 1 else []
        return sorted(war.hand if self.acting else alone, key=lambda card: (card.wild, card))

    def offer(self) -> tuple[str, list[Choice]]:
        war, name = self.game, self.game.seat.name
        if war.winners:
            return "The last battle is over", []
        if war.battle.over:
            deal = partial(self._do, war.next_battle)
            return f"Battle {war.battles} is over", [("Deal the next battle", "cards", deal)]
        if war.seat.bot:
            return f"{name} is playing…", []
        if not self.acting:
            return f"Pass the screen to {name}", [("Show my hand", "eye", self.show)]
        if not war.draft:
            words = f"Take the stack's top {self.at}" if self.at else "Draw from the deck"
            draw = partial(self.draw, self.at)
            return f"Draw a card, or dig into the stack, {name}", [(words, "cards", draw)]
        if self._aiming:
            return "Shoot down a bomber squadron?", self._shots(self._aiming)
        return "Lay down squadrons, then return a card", self._plays(self.held()[self.at])

    def _plays(self, card: Card) -> list[Choice]:
        war = self.game
        plays: list[Choice] = []
        for squadron in squadrons_of(card.name, war.hand):
            wilds = sum(each.wild for each in squadron.cards)
            words = f"Lay down with {wilds} wild" if wilds else "Lay down all three"
            plays.append((f"{words}: +{squadron.points}", "airplane", partial(self._lay, squadron)))
        plays.append((f"Return {card.name}", "undo", partial(self._do, war.return_card, card)))
        if war.draft and (war.draft.discards or war.draft.attacks):
            plays.append(
                ("Pick my squadrons up", "hand-back-left", partial(self._do, war.take_back))
            )
        return plays

    def _shots(self, fighters: Squadron) -> list[Choice]:
        war, lay = self.game, partial(self._do, self.game.lay_down, fighters)
        shots: list[Choice] = [
            (f"{bombers.aircraft} of {seat.name}", "crosshairs", partial(lay, bombers))
            for seat, side in zip(war.seats, war.battle.sides, strict=True)
            # One player's bombers are all worth the same, so one of them stands for the rest.
            for bombers in [each for each in war.targets(fighters) if each in side.laid][:1]
        ]
        return [*shots, ("Hold fire", "close", lay)]

    def point(self, at: int) -> None:
        self.at = at
        self.pointed.emit()

    def hover(self, depth: int) -> None:
        if not self.game.draft and depth != self.at:
            self.point(depth)

    def pick(self, place: int) -> None:
        if self.acting and self.game.draft:
            self._aiming = None
            self.point(place)

    def show(self) -> None:
        self.shown = not self.game.seat.bot
        self.revealed.emit()

    def draw(self, depth: int) -> None:
        if self.acting and not self.game.draft:
            self._do(self.game.draw, Draw(depth or None))

    def _lay(self, squadron: Squadron) -> None:
        if self.game.targets(squadron):
            self._aiming = squadron
            self.point(self.at)
        else:
            self._do(self.game.lay_down, squadron)

    def _do(self, deed: Callable[..., object], *arguments: object) -> None:
        deed(*arguments)
        self._aiming = None
        self.shown = self.shown and self.game.draft is not None
        self.at = self._first_look() if self.game.draft else 0
        self.played.emit()

    def _first_look(self) -> int:
        """A card with a partner, ready to lay down, or else one just drawn."""
        held = self.held()
        names = [card.name for card in held]

        def interest(place: int) -> tuple[int, bool]:
            ready = bool(squadrons_of(names[place], held))
            return (names.count(names[place]) - 1) * ready, held[place] in self.game.drawn

        return max(range(len(held)), key=interest)
