"""The four games as one family: how one is kept, and how each becomes a trial."""

from collections.abc import Callable

import msgspec

from qfc.tavern import Difficulty
from qfc.tavern.blocks import Blocks
from qfc.tavern.chance import Chance
from qfc.tavern.invaders.game import Invaders
from qfc.tavern.puzzle import Puzzle, deal
from qfc.tavern.squadron.war import Seat, War

Game = Puzzle | Blocks | Invaders | War

# Of kept games. Raise it when a model's fields change, and upgrade the older JSON in `decode`.
FORMAT = 1


def name_of(game: Game) -> str:
    return str(game.__struct_config__.tag)


def encode(game: Game) -> bytes:
    return msgspec.json.encode(game)


def decode(data: bytes) -> Game:
    game: Game = msgspec.json.decode(data, type=Game)
    return game


def rematch(game: Game, seed: int) -> Game:
    """A new game on the same terms."""
    match game:
        case Puzzle(fewest=fewest, budget=budget):
            return Puzzle(deal(seed, fewest), fewest, budget)
        case Blocks(goal=goal):
            return Blocks.new(seed, goal=goal)
        case Invaders():
            return Invaders(Chance(seed), game.waves, game.power_ups)
        case War():
            return War.new(
                seed, [Seat(seat.name, seat.bot) for seat in game.seats], game.one_battle
            )


class Trial(msgspec.Struct, frozen=True):
    game: Game
    goal: str


def puzzle_trial(seed: int, difficulty: Difficulty, player: str) -> Trial:
    distance, spare = {"easy": (8, 32), "fair": (14, 36), "hard": (22, 28)}[difficulty]
    game = Puzzle.new(deal(seed, distance), spare)
    return Trial(game, f"Solve the puzzle within {game.budget} moves.")


def blocks_trial(seed: int, difficulty: Difficulty, player: str) -> Trial:
    lines, level = {"easy": (3, 4), "fair": (6, 7), "hard": (10, 8)}[difficulty]
    return Trial(Blocks.new(seed, level, lines), f"Clear {lines} lines before the well fills.")


def invaders_trial(seed: int, difficulty: Difficulty, player: str) -> Trial:
    game = Invaders(Chance(seed), ("swoop" if difficulty == "hard" else "march",))
    if difficulty == "easy":
        game.power_ups = True
        game.grant("shield")
    return Trial(game, "Clear the wave of invaders.")


def squadron_trial(seed: int, difficulty: Difficulty, player: str) -> Trial:
    game = War.new(seed, [Seat(player), Seat("The Keeper", difficulty)], one_battle=True)
    return Trial(game, "Win one battle against the Keeper.")


TRIALS: dict[str, Callable[[int, Difficulty, str], Trial]] = {
    "puzzle": puzzle_trial,
    "blocks": blocks_trial,
    "invaders": invaders_trial,
    "squadron": squadron_trial,
}
