"""A game's dice, with the count of their throws, which is saved with the game."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from qfc import dice

T = TypeVar("T")


class Chance(msgspec.Struct):
    seed: int
    throws: int = 0

    def below(self, limit: int) -> int:
        return self.pick(range(limit))

    def pick(self, options: Sequence[T]) -> T:
        self.throws += 1
        return dice.pick(options, self.seed, "tavern", self.throws)

    def shuffled(self, things: Sequence[T]) -> list[T]:
        self.throws += 1
        return dice.shuffled(things, self.seed, "tavern", self.throws)
