"""A campaign's past: its chronicle, notes, named saves and abandoned lines."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from qfc.errors import StorageError
from qfc.names import Search
from qfc.rules import events as did
from qfc.rules import limits
from qfc.rules.boons import TakenBoon
from qfc.rules.campaign import Campaign
from qfc.rules.roster import Player
from qfc.services.playing.game import Game
from qfc.storage.codec import Unreadable
from qfc.storage.copying import Progress, unwatched
from qfc.storage.records import Record
from qfc.storage.steps import Step
from qfc.wording import quests
from qfc.wording.crowns import ends_crowned, with_crown_named
from qfc.wording.narration import ChronicleLine, narrate
from qfc.wording.steps import DAMAGED_STEP

PAGE = 250


class Moment(NamedTuple):
    """A step, and where in the campaign it was taken."""

    step: Step
    attempt: int  # how many quests, retries included, came before its own
    title: str
    round: int
    finished: int  # quests, once it was taken
    party: tuple[Player, ...]
    boons: tuple[TakenBoon, ...] = ()  # that the party has chosen

    @property
    def place(self) -> str:
        return quests.place(self.title, self.round)

    @property
    def lines(self) -> list[ChronicleLine]:
        return narrate(self.step.record.events) or [DAMAGED_STEP]


def attempt_of(campaign: Campaign) -> int:
    """The index that the current quest has, or will have, among the results."""
    return len(campaign.results) - bool(campaign.quest.outcome)


def moment(game: Game, id: int) -> Moment:
    with game.reading() as work:
        step, campaign = work.steps.get(game.id, id)
    # A round's last turn leaves the game in the next round.
    begun = sum(isinstance(event, did.RoundBegan) for event in step.record.events)
    opening = any(isinstance(event, did.QuestBegan) for event in step.record.events)
    round = campaign.quest.round - max(0, begun - opening)
    step = _with_crown_of(campaign, step)
    return Moment(
        step,
        attempt_of(campaign),
        campaign.title,
        round,
        len(campaign.results),
        campaign.party,
        campaign.boons,
    )


def campaign_after(game: Game, id: int) -> Campaign:
    """The campaign as that step left it. Raises StorageError if the step is damaged."""
    with game.reading() as work:
        return work.steps.get(game.id, id)[1]


def for_telling(game: Game, step: Step) -> Step:
    """A crowning's events do not name the crown, so it is looked up in the quest of that step."""
    if any(map(ends_crowned, step.record.events)):
        with suppress(StorageError):  # a name is not worth an error
            return _with_crown_of(campaign_after(game, step.id), step)
    return step


def _with_crown_of(campaign: Campaign, step: Step) -> Step:
    record, items = step.record, campaign.quest.items
    events = with_crown_named(record.events, items)
    witnessed = with_crown_named(record.witnessed, items)
    return step._replace(record=replace(record, events=events, witnessed=witnessed))


class Chronicle:
    """The line that led to the head, by depth. It reads no more than it is asked for.

    A damaged step is stood in for by one without events, so that it hides no other.
    """

    def __init__(self, game: Game) -> None:
        self._game, self._length = game, game.head.depth + 1
        self._ids = [game.head.id]  # newest first, as far back as anyone has looked
        self._moment = lru_cache(maxsize=4 * PAGE)(self._read)
        with game.reading() as work:
            self.notes = work.notes.of(game.id)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, depth: int) -> Moment:
        if not 0 <= depth < self._length:
            raise IndexError(depth)
        if whole := self._moment(self._id(depth)):
            return whole
        later = (self._moment(self._id(n)) for n in range(depth + 1, self._length))
        near = next(filter(None, later), None) or moment(self._game, self._ids[0])
        return near._replace(
            step=near.step._replace(id=self._id(depth), depth=depth, record=Record(None, (), ()))
        )

    def blank(self, depth: int) -> Moment:
        """A stand-in for a step, made without reading the library."""
        campaign = self._game.campaign
        step = self._game.head._replace(depth=depth, record=Record(None, (), ()))
        attempt, finished = attempt_of(campaign), len(campaign.results)
        return Moment(step, attempt, campaign.title, campaign.quest.round, finished, campaign.party)

    def start_of(self, attempt: int, round: int = 0) -> int:
        """The depth of a quest's first step, or of a round's. Past the head, it is the head's."""
        low, stride = self._length - 1, 1
        while low and (self[low].attempt, self[low].round) >= (attempt, round):
            low, stride = max(0, low - stride), stride * 2
        depth = bisect_left(self, (attempt, round), low, key=attrgetter("attempt", "round"))
        return min(depth, self._length - 1)

    def pages(self, *, newest_first: bool = False) -> Iterator[list[Step]]:
        """Each page is read in a transaction of its own, so the game can go on between them."""
        ends = range(self._length - 1, -1, -PAGE)
        for end in ends if newest_first else reversed(ends):
            try:
                steps = self._game.line(PAGE, self._id(end))
                page = [for_telling(self._game, step) for step in steps]
            except Unreadable:
                page = [self[depth].step for depth in range(end, max(end - PAGE, -1), -1)]
            yield page if newest_first else page[::-1]

    def search(self, query: str, *, noted: bool = False) -> Iterator[tuple[list[int], float]]:
        """Page by page, newest first: the depths that have all the words, and the share read."""
        search = Search(query)
        for page in self.pages(newest_first=True):
            steps = (step for step in page if not noted or step.id in self.notes)
            depths = [step.depth for step in steps if search.finds(self._text_of(step))]
            yield depths, 1 - page[-1].depth / self._length

    def set_note(self, step: int, text: str) -> None:
        """An empty text removes the note."""
        text = text.strip()
        limits.check_text(text, "note")
        with self._game.writing() as work:
            work.steps.get(self._game.id, step)
            work.notes.set(self._game.id, step, text)
            self.notes = work.notes.of(self._game.id)

    def _read(self, id: int) -> Moment | None:
        try:
            return moment(self._game, id)
        except Unreadable:
            return None

    def _text_of(self, step: Step) -> str:
        said = [line.text for line in narrate(step.record.events)]
        return "\n".join([*said, self.notes.get(step.id, "")])

    def _id(self, depth: int) -> int:
        back = self._length - 1 - depth
        missing = back - len(self._ids)
        if missing >= 0:
            with self._game.reading() as work:
                self._ids += work.lines.ids(self._ids[-1], missing + PAGE)[1:]
        return self._ids[back]


def abandoned(game: Game) -> list[int]:
    """The last step of every line that was undone or left, newest first."""
    with game.reading() as work:
        return [id for id in work.lines.ends(game.id) if id != game.head.id]


def forget_save(game: Game, name: str) -> None:
    """Only the name goes: its step stays in history."""
    with game.writing() as work:
        work.saves.remove(game.id, name)


def duplicate(
    game: Game, name: str, step: int | None = None, progress: Progress = unwatched
) -> Game:
    """A new campaign with the same plans and history, or with only the line up to `step`."""
    from qfc.storage.trees import TreeRepository  # a launch has no need of it

    name = name.strip()
    limits.check_name(name)
    with game.writing() as work:
        end, _ = work.steps.get(game.id, game.head.id if step is None else step)
        last_played = work.campaigns.recent(1)
        copy = work.campaigns.add(name)
        if last_played:  # or next week's game would go on in the copy
            work.campaigns.put_first(last_played[0].id)
        work.plans.replace(copy, work.plans.of(game.id))
        work.shared_parts.copy(game.id, copy)
        if source := work.sources.of(game.id):
            work.sources.set(copy, source)
        ids = TreeRepository(work.connection).copy(game.id, copy, step, progress)
        work.campaigns.set_head(copy, ids[end.id])
    return Game(game.database, copy)
