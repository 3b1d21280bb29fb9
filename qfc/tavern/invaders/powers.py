"""Power-ups. Each decorates the shooter's arms for as long as it lasts, so they combine."""

from collections.abc import Callable, Iterable

import msgspec
from msgspec.structs import replace

from qfc.tavern.invaders.field import Box

LASTS_TICKS = 160
MENDS_EVERY = 40


class Arms(msgspec.Struct, frozen=True):
    bullets: int = 3
    bullet_speed: int = 10
    reload_ticks: int = 6  # between shots while the trigger is held
    shielded: bool = False
    mending: bool = False


POWERS: dict[str, Callable[[Arms], Arms]] = {
    "shield": lambda arms: replace(arms, shielded=True),
    "repair": lambda arms: replace(arms, mending=True),
    "rapid fire": lambda arms: replace(arms, bullets=8, bullet_speed=15, reload_ticks=3),
}


class Gift(Box):
    power: str = "shield"


def armed_with(powers: Iterable[str]) -> Arms:
    arms = Arms()
    for power in powers:
        arms = POWERS[power](arms)
    return arms
