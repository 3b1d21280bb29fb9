"""The sliding puzzle. A board is nine digits, row by row, with 0 for the blank."""

from functools import cache
from itertools import combinations

import msgspec

from qfc.errors import BadRequest
from qfc.tavern import Outcome
from qfc.tavern.chance import Chance

SOLVED = "123456780"
CLASSIC = "724506831"
LONGEST = 31

# For each place of the blank: where each of its moves takes it.
REACH = [
    {
        move: (row + down) * 3 + column + right
        for move, down, right in (("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1))
        if 0 <= row + down < 3 and 0 <= column + right < 3
    }
    for row in range(3)
    for column in range(3)
]


def slides(board: str) -> dict[str, str]:
    """Each move that the blank can make, with the board that it leads to."""
    return {
        move: board.replace("0", "_").replace(board[place], "0").replace("_", board[place])
        for move, place in REACH[board.index("0")].items()
    }


@cache
def rings(distance: int) -> frozenset[str]:
    """The boards that are exactly this many moves from solved."""
    if distance <= 0:
        return frozenset([SOLVED] if distance == 0 else [])
    # Every move changes the blank's parity, so a neighbour is one ring in or one ring out.
    around = frozenset(near for board in rings(distance - 1) for near in slides(board).values())
    return around - rings(distance - 2)


def fewest_moves(board: str) -> int:
    if sorted(board) != sorted(SOLVED):
        raise BadRequest(f"A board is the digits 0 to 8, once each, such as {CLASSIC}.")
    if sum(a > b for a, b in combinations(board.replace("0", ""), 2)) % 2:
        raise BadRequest(f"The board {board} is unsolvable: no moves lead to {SOLVED}.")
    return next(distance for distance in range(LONGEST + 1) if board in rings(distance))


def solve(board: str) -> str:
    """A shortest solution, as the blank's moves."""
    moves = ""
    for distance in reversed(range(fewest_moves(board))):
        move, board = next(step for step in slides(board).items() if step[1] in rings(distance))
        moves += move
    return moves


def deal(seed: int, distance: int) -> str:
    if not 1 <= distance <= LONGEST:
        raise BadRequest(f"A board is dealt 1 to {LONGEST} moves from solved.")
    return Chance(seed).pick(sorted(rings(distance)))


class Puzzle(msgspec.Struct, tag="puzzle"):
    board: str
    fewest: int
    budget: int | None = None
    moves: int = 0
    hints: int = 0

    @classmethod
    def new(cls, board: str, spare_moves: int | None = None) -> "Puzzle":
        fewest = fewest_moves(board)
        return cls(board, fewest, None if spare_moves is None else fewest + spare_moves)

    @property
    def outcome(self) -> Outcome | None:
        if self.board == SOLVED:
            return "won"
        return "lost" if self.moves == self.budget else None

    @property
    def score(self) -> int:
        """Harder boards are worth more, so that best scores compare across deals."""
        if self.outcome != "won":
            return 0
        return max(0, 10 * (self.fewest - self.hints) - (self.moves - self.fewest))

    def move(self, move: str) -> None:
        if not self.outcome and (board := slides(self.board).get(move)):
            self.board = board
            self.moves += 1

    def slide(self, place: int) -> None:
        """Slide the tile at this place, if it is beside the blank."""
        for move, reached in REACH[self.board.index("0")].items():
            if reached == place:
                self.move(move)

    def hint(self) -> str | None:
        """An optimal move. There is none to be had against a budget, which hints would defeat."""
        if self.outcome or self.budget is not None:
            return None
        self.hints += 1
        return solve(self.board)[0]
