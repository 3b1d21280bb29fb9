"""The search for the numbers at which bots win a quest as often as a level asks.

It follows a line of scales from weak to strong, and plays each scale only until it is clearly too
easy or too hard. So most of the games go to the scale that is chosen.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from math import hypot, log, log2, sqrt
from statistics import median_low

from msgspec.structs import replace

from qfc import dice
from qfc.errors import BadRequest
from qfc.rules.fits import MOST_FACTOR, TARGETS, TOLERANCE, Fit, FitChange, Scale, scaled
from qfc.rules.plans import Level
from qfc.rules.position import start
from qfc.rules.quest import WINS, Quest
from qfc.rules.value import Value
from qfc.tactics.games import BotGame, Series
from qfc.wording.refusals.forecasts import NO_SUCH_LEVEL

FIT_GAMES = 640  # played at a scale before it is accepted
_BATCH = 32  # games between decisions. It is fixed, so that the number of cores changes nothing
_SCOUTING = 400  # games allowed for finding roughly the right scale
_WRITTEN_GAMES = 160  # the most that are played only to rate the quest as written
_FOREGONE_GAMES = 64  # enough for that, if all of them end alike
_MOST_WORK = 1_600  # in games as long as those as written; a fitted turn may cost a fifth more
_SETUP_TURNS = 4  # laying out a game costs about as much as these
_CLEAR = 2.0  # standard errors from the target, at which a scale is given up
_SURE = 1.7  # standard errors by which an accepted scale lies within the tolerance
_LUCK = 3.0  # standard errors that luck may give to the closest of many scales
_AS_CLOSE = 0.0175  # misses that differ by no more than this are not told apart
_AS_CLOSE_SHARE = 1 / 3  # nor those that differ by this share of the smaller miss
_FIRST_STRIDE = 0.5  # distances along a line are in doublings of Life
_LONGEST_STRIDE = 2.0
_FAR_MILDER = 1.5  # so much nearer to the quest as written, that a miss is worth more games
_FINEST = 1 / 48
_FARTHEST = log2(MOST_FACTOR)
_WEAKEST_ALONE = -2.0  # before monsters become weaker than this, harmful effects are eased too
_POWER_SHARE = 0.75  # Power grows more slowly than Life, since Defense comes off it

GameToPlay = tuple[Scale, int]  # with its number
Mapper = Callable[[Callable[[GameToPlay], BotGame], Sequence[GameToPlay]], Iterable[BotGame]]
Line = Callable[[float], Scale]


class FitReport(Value):
    """The best fit so far. A length is the median number of turns."""

    fit: Fit
    written_length: int
    fitted_length: int
    games: int
    turns: int
    progress: float  # from 0 to 1


def search_fit(
    position: Quest,
    level: Level,
    seed: int = 0,
    games: int = FIT_GAMES,
    mapper: Mapper = map,
    alike: bool = False,
) -> Iterator[FitReport]:
    """Reports after every few games. The last report is the answer: a fit, or the closest.

    Whatever has no place in `position` is placed anew in each game. Raises BadRequest if the
    position cannot be played.
    """
    if level not in TARGETS:
        raise BadRequest(NO_SUCH_LEVEL.format(level=level), "fit")
    start(position)
    return _Search(position, level, seed, games, mapper, alike).run()


class _ScaledGames:
    """Plays one position at any scale."""

    def __init__(self, position: Quest, seed: int) -> None:
        self._written, self._seed = position, seed
        self._scale, self._series = Scale(), Series(position, seed)

    def __call__(self, game: GameToPlay) -> BotGame:
        scale, number = game
        if scale != self._scale:
            self._scale, self._series = scale, Series(scaled(self._written, scale)[0], self._seed)
        return self._series(number)


class _Candidate:
    """One set of changes, and the games played with it."""

    def __init__(self, scale: Scale, changes: tuple[FitChange, ...], target: float) -> None:
        self.scale, self.changes, self._target = scale, changes, target
        self.wins = 0
        self.lengths: list[int] = []

    @property
    def games(self) -> int:
        return len(self.lengths)

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def miss(self) -> float:
        """Above 0, it is too easy."""
        return self.rate - self._target

    @property
    def error(self) -> float:
        """The standard error of its rate, were it on target."""
        return sqrt(self._target * (1 - self._target) / self.games)

    @property
    def noise(self) -> float:
        """The standard error of its rate where it is, which is less towards 0 and 1."""
        rate = (self.wins + 1) / (self.games + 2)
        return sqrt(rate * (1 - rate) / self.games)

    @property
    def likely_miss(self) -> float:
        return abs(self.miss) + self.error

    @property
    def is_near(self) -> bool:
        """Whether it is surely within the tolerance, or as near as its games can tell."""
        return abs(self.miss) <= max(TOLERANCE - _SURE * self.error, self.error)

    @property
    def log_miss(self) -> float:
        """The miss in log odds, which change about evenly along a line."""
        odds = (self.wins + 0.5) / (self.games - self.wins + 0.5)
        return log(odds * (1 - self._target) / self._target)

    @property
    def departure(self) -> float:
        """How far it is from the quest as written."""
        return sum(abs(log((each.fitted + 1) / (each.written + 1))) for each in self.changes)

    def is_far_milder_than(self, other: "_Candidate") -> bool:
        return abs(log2(other.scale.life)) - abs(log2(self.scale.life)) >= _FAR_MILDER

    def is_as_close_as(self, other: "_Candidate") -> bool:
        """Whether it misses by no more than the other, but for what luck would explain."""
        return abs(self.miss) <= abs(other.miss) + _LUCK * hypot(self.noise, other.noise)


class _Search:
    def __init__(
        self, position: Quest, level: Level, seed: int, games: int, mapper: Mapper, alike: bool
    ) -> None:
        self._position, self._level = position, level
        # A rate near 90% varies less than half as much as the others, so half the games tell it.
        self._enough = max(games // 2, 1) if level == "easy" else games
        self._written_games = min(games // 2, _WRITTEN_GAMES)
        self._mapper, self._alike = mapper, alike
        # Dice of its own, so that a forecast with the same seed is a fresh test of the fit.
        self._play = _ScaledGames(position, dice.draws(1, seed, "fit", 0)[0])
        self._candidates: dict[tuple[FitChange, ...], _Candidate] = {}
        self._written = self._candidate(Scale(alike=alike))
        self._games = self._turns = 0
        self._progress = 0.0

    def run(self) -> Iterator[FitReport]:
        yield from self._play_up_to(self._written, min(self._written_games, _FOREGONE_GAMES))
        if 0 < self._written.rate < 1:
            yield from self._play_up_to(self._written, self._written_games)
        yield from self._measure(self._written)
        yield from self._explore()
        best = self._best()
        yield from self._play_up_to(best, self._enough // 2)
        if not self._report(best).fit.on_target:
            best = yield from self._mildest(best)
        yield replace(self._report(best), progress=1.0)

    def _explore(self) -> Iterator[FitReport]:
        """Monsters alone; if they are not enough, harmful effects too; then Life alone."""
        has_harm = bool(scaled(self._position, Scale(harm=MOST_FACTOR))[1])
        weakest = _WEAKEST_ALONE if has_harm else -_FARTHEST
        sides = yield from self._follow(partial(self._stronger, harm=False), weakest)
        if has_harm and not sides:
            sides = yield from self._follow(partial(self._stronger, harm=True), -_FARTHEST)
        # One point of Power can be too great a step. A point of Life is a smaller one.
        for side in sorted(sides, key=lambda each: abs(each.miss)):
            yield from self._follow(partial(_tougher, side.scale), -2, 2)

    def _stronger(self, distance: float, harm: bool) -> Scale:
        power = 2 ** (_POWER_SHARE * distance)
        return Scale(2**distance, power, 2**distance if harm else 1.0, self._alike)

    def _follow(
        self, line: Line, weakest: float, strongest: float = _FARTHEST
    ) -> Generator[FitReport, None, list[_Candidate]]:
        """Strides along the line until it has passed the target, and then closes in.

        Returns the last candidates on either side of the target, or none if it never passed it.
        """
        near, stride = 0.0, _FIRST_STRIDE
        too_easy = self._candidate(line(near)).miss > 0
        while not self._is_over():
            far = min(near + stride, strongest) if too_easy else max(near - stride, weakest)
            if far == near:
                break
            candidate = self._candidate(line(far))
            yield from self._measure(candidate)
            if (candidate.miss > 0) != too_easy:
                return (yield from self._close_in(line, min(near, far), max(near, far)))
            near, stride = far, min(2 * stride, _LONGEST_STRIDE)
        return []

    def _close_in(
        self, line: Line, weak: float, strong: float
    ) -> Generator[FitReport, None, list[_Candidate]]:
        while True:
            easy, hard = self._candidate(line(weak)), self._candidate(line(strong))
            if self._is_over() or strong - weak < _FINEST:
                return [easy, hard]
            above, below = abs(easy.log_miss), abs(hard.log_miss)
            share = min(max(above / (above + below or 1), 0.15), 0.85)
            between = weak + share * (strong - weak)
            candidate = self._candidate(line(between))
            yield from self._measure(candidate)
            if candidate.miss > 0:
                weak = between
            else:
                strong = between

    def _candidate(self, scale: Scale) -> _Candidate:
        """Scales that round to the same numbers are one candidate."""
        _, changes = scaled(self._position, scale)
        if changes not in self._candidates:
            self._candidates[changes] = _Candidate(scale, changes, TARGETS[self._level])
        return self._candidates[changes]

    def _measure(self, candidate: _Candidate) -> Iterator[FitReport]:
        """Plays it until it is clearly off the target, or has had enough games."""
        yield from self._play_up_to(candidate, min(_BATCH, self._enough))
        while candidate.games < self._enough and self._spent() < 1:
            if abs(candidate.miss) > _CLEAR * candidate.error:
                return
            yield from self._play_up_to(candidate, min(candidate.games + _BATCH, self._enough))

    def _play_up_to(self, candidate: _Candidate, games: int) -> Iterator[FitReport]:
        while (count := min(_BATCH, max(games, 1) - candidate.games)) > 0:
            batch = [(candidate.scale, self._games + number) for number in range(count)]
            for game in self._mapper(self._play, batch):
                candidate.wins += game.ending in WINS
                candidate.lengths.append(game.turns)
                self._turns += game.turns
            self._games += count
            self._progress = max(self._progress, min(self._spent(), 0.99))
            yield self._report(self._best())

    def _spent(self) -> float:
        """The share of the budget that is gone.

        Fitted games may be far longer than those as written, so their turns count too, but they
        never cut the search to fewer games than a usable answer needs.
        """
        written_work = _SETUP_TURNS + sum(self._written.lengths) / self._written.games
        work = (self._turns + _SETUP_TURNS * self._games) / written_work
        least_games, most_games = _SCOUTING + self._enough // 2, _SCOUTING + 3 * self._enough
        by_work = min(work / _MOST_WORK, self._games / least_games)
        return max(self._games / most_games, by_work)

    def _is_over(self) -> bool:
        tried = self._candidates.values()
        found = any(each.games >= self._enough and each.is_near for each in tried)
        return found or self._spent() >= 1

    def _best(self) -> _Candidate:
        """The closest. Far from the target, the least changed of those that are about as close."""
        tried = [each for each in self._candidates.values() if each.games]
        best = min(tried, key=lambda each: each.likely_miss)
        if abs(best.miss) <= _CLEAR * best.error:
            return best
        worst = abs(best.miss) + max(_AS_CLOSE, abs(best.miss) * _AS_CLOSE_SHARE)
        as_close = [each for each in tried if abs(each.miss) <= worst]
        return min(as_close, key=lambda each: each.departure)

    def _mildest(self, closest: _Candidate) -> Generator[FitReport, None, _Candidate]:
        """Past some point numbers change nothing, and which of those came closest is only luck."""
        mildest = closest
        for rival in sorted(self._candidates.values(), key=lambda each: each.departure):
            if rival.is_far_milder_than(closest) and (yield from self._keeps_up(rival, closest)):
                mildest = rival
                break
        # Against a party that runs, only Power counts.
        rival = self._candidate(replace(mildest.scale, life=1.0))
        if rival.is_far_milder_than(mildest) and (yield from self._keeps_up(rival, closest)):
            return rival
        return mildest

    def _keeps_up(self, rival: _Candidate, closest: _Candidate) -> Generator[FitReport, None, bool]:
        """Plays it until it is clearly the farther of the two, or has had enough games."""
        for games in (*range(_BATCH, self._enough // 2, _BATCH), self._enough // 2):
            yield from self._play_up_to(rival, games)
            if not rival.is_as_close_as(closest):
                return False
        return True

    def _report(self, best: _Candidate) -> FitReport:
        fit = Fit(self._level, best.scale, self._written.rate, best.rate, best.changes)
        lengths = median_low(self._written.lengths), median_low(best.lengths)
        return FitReport(fit, *lengths, self._games, self._turns, self._progress)


def _tougher(scale: Scale, distance: float) -> Scale:
    return replace(scale, life=min(scale.life * 2**distance, MOST_FACTOR))
