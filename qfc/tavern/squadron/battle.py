"""One battle: the hands, the deck and the stack, and what each turn does to them."""

from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from qfc.errors import Illegal
from qfc.tavern.chance import Chance
from qfc.tavern.squadron.cards import PACK, Card, Squadron
from qfc.tavern.squadron.turn import Attack, BrokenContract, Player, TurnResult, play_turn

HAND = 7


class Side(msgspec.Struct):
    """One player's cards. Squadrons that are `kept` came of an attack, and are safe for good."""

    hand: list[Card]
    laid: list[Squadron] = msgspec.field(default_factory=list)
    kept: list[Squadron] = msgspec.field(default_factory=list)

    @property
    def squadron_points(self) -> int:
        return sum(squadron.points for squadron in self.laid + self.kept)

    @property
    def score(self) -> int:
        return self.squadron_points - sum(card.points for card in self.hand)


def left_after(
    hand: Iterable[Card],
    discards: Iterable[Squadron],
    attacks: Iterable[Attack],
    returned: Card | None = None,
) -> list[Card]:
    held = Counter(hand)
    for squadron in (*discards, *(attack.fighters for attack in attacks)):
        held.subtract(squadron.cards)
    held.subtract([returned] if returned else [])
    if missing := -held:
        raise BrokenContract(f"{next(iter(missing)).name} is not in the hand.")
    return [*held.elements()]


class Battle(msgspec.Struct):
    chance: Chance
    sides: list[Side]
    deck: list[Card]
    stack: list[Card]
    current: int
    rebuilds: int = 0
    over: bool = False

    @classmethod
    def deal(cls, chance: Chance, players: int) -> "Battle":
        cards = chance.shuffled(PACK)
        sides = [Side(cards[seat * HAND : (seat + 1) * HAND]) for seat in range(players)]
        face_up, *deck = cards[players * HAND :]
        return cls(chance, sides, deck, [face_up], chance.below(players))

    @property
    def side(self) -> Side:
        return self.sides[self.current]

    @property
    def others_squadrons(self) -> list[Squadron]:
        return [squadron for side in self.sides if side is not self.side for squadron in side.laid]

    def play(self, player: Player) -> TurnResult:
        """Give the current player a turn. One that breaks a rule changes nothing."""
        if self.over:
            raise Illegal("The battle is over.")
        result = play_turn(player, self.deck, self.stack, self.others_squadrons)
        drawn = result.source.cards(self.deck, self.stack)
        hand = left_after(self.side.hand + drawn, result.discards, result.attacks, result.returned)
        if hand and not result.returned:
            raise BrokenContract("A card goes back to the stack unless the hand is empty.")
        if result.ended != (not hand):
            raise BrokenContract("A player ends the battle exactly when the hand is empty.")

        self.deck, self.stack = result.source.leaves(self.deck, self.stack)
        self.stack[:0] = [result.returned] if result.returned else []
        self.sides = self.sides_after(hand, result.discards, result.attacks)
        self._pass_on()
        return result

    def sides_after(
        self, hand: list[Card], discards: Sequence[Squadron], attacks: Sequence[Attack]
    ) -> list[Side]:
        """Everyone's cards once the current player has laid these down."""
        shot = {attack.bombers.in_order() for attack in attacks}
        won = [squadron for attack in attacks for squadron in (attack.fighters, attack.bombers)]
        return [
            Side(hand, [*side.laid, *discards], side.kept + won)
            if side is self.side
            else Side(side.hand, [s for s in side.laid if s.in_order() not in shot], side.kept)
            for side in self.sides
        ]

    def _pass_on(self) -> None:
        self.over = not self.side.hand or (not self.deck and len(self.stack) < 3)
        if self.over:
            return
        if not self.deck:
            face_up, *self.deck = self.chance.shuffled(self.stack)
            self.stack = [face_up]
            self.rebuilds += 1
        self.current = (self.current + 1) % len(self.sides)
