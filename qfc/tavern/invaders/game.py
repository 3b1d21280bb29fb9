"""A game of Invaders, a tick at a time. Whoever steps it may watch what happens."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

import msgspec

from qfc.tavern import Outcome
from qfc.tavern.chance import Chance
from qfc.tavern.invaders.field import HEIGHT, MOVEMENTS, SIDE, WIDTH, Box, Enemy, muster
from qfc.tavern.invaders.powers import LASTS_TICKS, MENDS_EVERY, POWERS, Arms, Gift, armed_with

TICK_MS = 50
POINTS = 10
SHOOTER_SPEED = 10
SHOOTER_TOP = HEIGHT - 2 * SIDE
SQUARES = (0, 1, 2, 3)  # the shooter's, in reading order


class Hit(msgspec.Struct, frozen=True):
    what: Literal["enemy", "bomb", "square", "shield"]
    where: Box
    points: int = 0


class Ended(msgspec.Struct, frozen=True):
    outcome: Outcome
    score: int


Watcher = Callable[[Hit | Ended], None]
B = TypeVar("B", bound=Box)


def struck(box: Box, targets: Sequence[B]) -> B | None:
    return next((target for target in targets if box.overlaps(target)), None)


class Invaders(msgspec.Struct, tag="invaders"):
    chance: Chance
    waves: tuple[str, ...] = ("march",)
    power_ups: bool = False
    wave: int = 0
    ticks: int = 0
    enemies: list[Enemy] = msgspec.field(default_factory=muster)
    shooter_x: int = WIDTH // 2 - SIDE
    squares: list[int] = msgspec.field(default_factory=lambda: [*SQUARES])
    bullets: list[Box] = msgspec.field(default_factory=list)
    bombs: list[Box] = msgspec.field(default_factory=list)
    gifts: list[Gift] = msgspec.field(default_factory=list)
    powers: dict[str, int] = msgspec.field(default_factory=dict)  # ticks left of each
    score: int = 0
    outcome: Outcome | None = None

    @property
    def arms(self) -> Arms:
        return armed_with(self.powers)

    @property
    def shooter(self) -> list[Box]:
        return [self.square(number) for number in self.squares]

    def square(self, number: int) -> Box:
        return Box(self.shooter_x + number % 2 * SIDE, SHOOTER_TOP + number // 2 * SIDE)

    def steer(self, right: int) -> None:
        if not self.outcome:
            self.shooter_x = min(WIDTH - 2 * SIDE, max(0, self.shooter_x + right * SHOOTER_SPEED))

    def fire(self) -> None:
        if not self.outcome and len(self.bullets) < self.arms.bullets:
            self.bullets.append(Box(self.shooter_x + SIDE - 2.5, SHOOTER_TOP - 15, 5, 15))

    def grant(self, power: str) -> None:
        self.powers[power] = LASTS_TICKS

    def tick(self, notify: Watcher = lambda event: None) -> None:
        if self.outcome:
            return
        self.ticks += 1
        self._move()
        self._land_bullets(notify)
        self._land_bombs(notify)
        self._use_powers()
        if self.ticks % 20 == 0:
            bombers = [enemy for enemy in self.enemies if self.chance.below(10) == 0]
            self.bombs += [Box(enemy.x + 7.5, enemy.y + SIDE, 5, 10) for enemy in bombers]
        self._judge()
        if self.outcome:
            notify(Ended(self.outcome, self.score))

    def _move(self) -> None:
        MOVEMENTS[self.waves[self.wave]](self.enemies, self.ticks)
        for bullet in self.bullets:
            bullet.y -= self.arms.bullet_speed
        for falling in (*self.bombs, *self.gifts):
            falling.y += 5
        self.bullets = [bullet for bullet in self.bullets if bullet.y + bullet.height > 0]
        self.bombs = [bomb for bomb in self.bombs if bomb.y < HEIGHT]
        self.gifts = [gift for gift in self.gifts if gift.y < HEIGHT]

    def _land_bullets(self, notify: Watcher) -> None:
        for bullet in [*self.bullets]:
            if bomb := struck(bullet, self.bombs):
                self.bombs.remove(bomb)
                notify(Hit("bomb", bomb))
            elif enemy := struck(bullet, self.enemies):
                self.enemies.remove(enemy)
                self.score += POINTS
                notify(Hit("enemy", enemy, POINTS))
                if self.power_ups and self.chance.below(5) == 0:
                    self.gifts.append(Gift(enemy.x, enemy.y, power=self.chance.pick([*POWERS])))
            else:
                continue
            self.bullets.remove(bullet)

    def _land_bombs(self, notify: Watcher) -> None:
        for bomb in [*self.bombs]:
            if square := struck(bomb, self.shooter):
                self.bombs.remove(bomb)
                if self.arms.shielded:
                    notify(Hit("shield", bomb))
                else:
                    del self.squares[self.shooter.index(square)]
                    notify(Hit("square", square))

    def _use_powers(self) -> None:
        self.powers = {power: left - 1 for power, left in self.powers.items() if left > 1}
        for gift in [gift for gift in self.gifts if struck(gift, self.shooter)]:
            self.gifts.remove(gift)
            self.grant(gift.power)
        if self.arms.mending and self.squares and self.ticks % MENDS_EVERY == 0:
            lost = [number for number in SQUARES if number not in self.squares]
            self.squares = sorted(self.squares + lost[-1:])

    def _judge(self) -> None:
        if not self.squares or any(enemy.y + SIDE >= HEIGHT for enemy in self.enemies):
            self.outcome = "lost"
        elif not self.enemies and self.wave + 1 == len(self.waves):
            self.outcome = "won"
        elif not self.enemies:
            self.wave, self.ticks, self.enemies = self.wave + 1, 0, muster()
