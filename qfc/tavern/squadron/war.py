"""The war: battles until someone has enough points, with people's turns taken a step at a time."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from qfc.errors import BadRequest, Illegal
from qfc.tavern import Difficulty, Outcome
from qfc.tavern.chance import Chance
from qfc.tavern.squadron.battle import Battle, Side, left_after
from qfc.tavern.squadron.bots import Bot
from qfc.tavern.squadron.cards import Card, Squadron
from qfc.tavern.squadron.turn import (
    Attack,
    BadTiming,
    Done,
    Draw,
    Player,
    Turn,
    TurnResult,
    check_squadrons,
)

WINNING_TOTAL = 250


class Seat(msgspec.Struct):
    name: str
    bot: Difficulty | None = None
    total: int = 0
    last_turn: TurnResult | None = None


class Draft(msgspec.Struct, frozen=True):
    """A person's turn so far. Once whole, it plays itself through the same turn as a bot does."""

    source: Draw
    discards: tuple[Squadron, ...] = ()
    attacks: tuple[Attack, ...] = ()
    returned: Card | None = None
    ended: bool = False

    def take_turn(self, turn: Turn) -> Done:
        turn.draw(self.source)
        return Done(self.ended, self.returned, self.discards, self.attacks)


class War(msgspec.Struct, tag="squadron"):
    """Its `score` and `outcome` are those of the first seat."""

    seats: list[Seat]
    battle: Battle
    one_battle: bool = False
    battles: int = 1
    draft: Draft | None = None

    @classmethod
    def new(cls, seed: int, seats: Sequence[Seat], one_battle: bool = False) -> "War":
        if not 2 <= len(seats) <= 6:
            raise BadRequest("Squadron Scramble is for 2 to 6 players.")
        return cls([*seats], Battle.deal(Chance(seed), len(seats)), one_battle)

    @property
    def seat(self) -> Seat:
        return self.seats[self.battle.current]

    @property
    def winners(self) -> list[Seat]:
        best = max(seat.total for seat in self.seats)
        decided = self.battle.over and (self.one_battle or best >= WINNING_TOTAL)
        return [seat for seat in self.seats if decided and seat.total == best]

    @property
    def score(self) -> int:
        return self.seats[0].total

    @property
    def outcome(self) -> Outcome | None:
        if not self.winners:
            return None
        return "won" if self.seats[0] in self.winners else "lost"

    @property
    def drawn(self) -> list[Card]:
        return self.draft.source.cards(self.battle.deck, self.battle.stack) if self.draft else []

    @property
    def hand(self) -> list[Card]:
        """The current player's, with the turn so far."""
        draft = self.draft or Draft(Draw())
        return left_after(self.battle.side.hand + self.drawn, draft.discards, draft.attacks)

    def sides_so_far(self) -> list[Side]:
        """Everyone's cards as they stand in the middle of a person's turn."""
        if not self.draft:
            return self.battle.sides
        return self.battle.sides_after(self.hand, self.draft.discards, self.draft.attacks)

    def piles_so_far(self) -> tuple[list[Card], list[Card]]:
        """The deck and the stack, likewise."""
        piles = self.battle.deck, self.battle.stack
        return self.draft.source.leaves(*piles) if self.draft else piles

    def targets(self, fighters: Squadron) -> list[Squadron]:
        shot = [attack.bombers for attack in self.draft.attacks] if self.draft else []
        return [s for s in self.battle.others_squadrons if fighters.can_shoot(s) and s not in shot]

    def draw(self, source: Draw) -> None:
        if self.battle.over:
            raise Illegal("The battle is over.")
        if self.draft:
            raise BadTiming("A player draws only once in a turn.")
        source.cards(self.battle.deck, self.battle.stack)
        self.draft = Draft(source)

    def lay_down(self, squadron: Squadron, shooting: Squadron | None = None) -> None:
        draft = self._drafted()
        if shooting:
            draft = replace(draft, attacks=(*draft.attacks, Attack(squadron, shooting)))
        else:
            draft = replace(draft, discards=(*draft.discards, squadron))
        check_squadrons(draft.discards, draft.attacks, self.battle.others_squadrons)
        if left_after(self.hand, [squadron], []):
            self.draft = draft
        else:
            self._play(replace(draft, ended=True))

    def take_back(self) -> None:
        """Pick up this turn's squadrons. The draw stands: it has been seen."""
        self.draft = Draft(self._drafted().source)

    def return_card(self, card: Card) -> None:
        self._play(replace(self._drafted(), returned=card, ended=len(self.hand) == 1))

    def play_bot(self) -> None:
        if not self.seat.bot:
            raise Illegal(f"It is {self.seat.name}'s turn.")
        self._play(Bot(self.seat.bot, self.hand, self.battle.rebuilds))

    def next_battle(self) -> None:
        if not self.battle.over or self.winners:
            raise Illegal("There is no battle to begin.")
        self.battle = Battle.deal(self.battle.chance, len(self.seats))
        self.battles += 1
        for seat in self.seats:
            seat.last_turn = None

    def _drafted(self) -> Draft:
        if not self.draft:
            raise BadTiming("A turn begins with a draw.")
        return self.draft

    def _play(self, player: Player) -> None:
        playing = self.seat
        playing.last_turn = self.battle.play(player)
        self.draft = None
        if self.battle.over:
            for seat, side in zip(self.seats, self.battle.sides, strict=True):
                seat.total += side.score
