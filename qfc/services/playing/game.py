"""One open campaign. Every change is one commit, and only then one notification."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from qfc.errors import Illegal, NotFound, Stale, StorageError
from qfc.listeners import notify_all
from qfc.rules import limits
from qfc.rules.aliases import meet
from qfc.rules.campaign import BeginQuest, Campaign, CampaignCommand, Show, advance, next_position
from qfc.rules.commands import Action
from qfc.rules.engine import Preview, preview
from qfc.rules.events import Event
from qfc.rules.fits import Fit
from qfc.rules.journal import Handout
from qfc.rules.legality import legal_actions
from qfc.rules.plans import Level, QuestPlan
from qfc.rules.quest import WINS, Quest
from qfc.rules.roads import may_begin, on_offer
from qfc.rules.witness import witnessed
from qfc.services.playing.on_show import OnShow
from qfc.services.playing.roster_names import with_overruled_names, with_roster_names
from qfc.storage.adventures import CampaignSource
from qfc.storage.campaigns import SeenHead
from qfc.storage.codec import check_storable
from qfc.storage.database import Database
from qfc.storage.faults import Overwritten
from qfc.storage.marks import Save
from qfc.storage.named import new_id
from qfc.storage.records import Record, StepWriter
from qfc.storage.steps import Step
from qfc.storage.unit_of_work import UnitOfWork
from qfc.wording.refusals import history as history_refusals
from qfc.wording.refusals import library as library_refusals

Events = tuple[Event, ...]
Listener = Callable[[Events], object]
_PAGE = 50  # steps read at once


class Game:
    """`head` is the last step, `campaign` the state after it, and `ahead` what redo would take."""

    def __init__(self, database: Database, id: int) -> None:
        self.database, self.id = database, id
        self._listeners: list[Listener] = []
        self._generation = database.generation
        self.on_show = OnShow()
        self._writer: StepWriter | None = None
        self._last_choice: Step | None = None
        with database.reading() as work:
            entry = work.campaigns.get(id)
            self.name, self._seen = entry.name, SeenHead(id, entry.head, entry.played_at)
            self.head, self.campaign = work.steps.get(id, entry.head)
            self.ahead = work.steps.after(entry.head)
            self.known_plans: list[QuestPlan] = []  # as last read or written
            with suppress(StorageError):  # a damaged plan does not stop the quest in progress
                self.known_plans = work.plans.of(id)

    @property
    def quest(self) -> Quest:
        return self.campaign.quest

    @property
    def last_choice(self) -> Step:
        """The step that undo takes back: the head, unless monsters have played themselves since.

        Near a damaged step, it is one of their turns.
        """
        if self._last_choice is None:
            step = self.head
            with suppress(StorageError, Stale):
                while step.record.automatic and step.parent is not None:
                    page = self.line(_PAGE, step.parent)
                    step = next((each for each in page if not each.record.automatic), page[-1])
            self._last_choice = step
        return self._last_choice

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Calls it after each change with the new events, or none after a move through history.

        Returns the function that unsubscribes. What a listener raises goes to `sys.excepthook`.
        """
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @contextmanager
    def reading(self) -> Iterator[UnitOfWork]:
        """For a look at what is stored. Raises as `confirm` does."""
        with self.database.reading() as work:
            if self._generation != self.database.generation:  # its id may be another campaign's
                work.campaigns.confirm(self._seen)
            yield work

    def confirm(self) -> None:
        """Raises Overwritten or Stale if another file has taken the place of its library."""
        with self.reading():
            pass

    @contextmanager
    def writing(self) -> Iterator[UnitOfWork]:
        """For a change beside history. Raises Stale unless the library still holds this game."""
        with self.database.writing() as work:
            work.campaigns.confirm(self._seen)
            yield work

    # Playing

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.quest)

    def preview(self, action: Action) -> Preview:
        return preview(self.quest, action)

    def play(
        self, order: CampaignCommand, step: int | None = None, *, automatic: bool = False
    ) -> Events:
        """Takes an action or a ruling. `step` is the head that the caller saw.

        An `automatic` step is nobody's choice: undo and redo pass over it.
        """
        if step is not None and step != self.head.id:
            raise Stale(history_refusals.moved_on(self.head.id, step))
        before = self.campaign
        if isinstance(order, BeginQuest):
            before = with_roster_names(self.database, before)
        try:
            campaign, events = advance(before, order)
        except TypeError:  # the compiled rules meet a field of the wrong type before storage does
            check_storable(order)
            raise
        campaign = with_overruled_names(self.database, campaign, before.party)
        record = Record(order, events, witnessed(self.quest, campaign.quest, events), automatic)
        campaign = _with_those_met(campaign, before, record)
        writer, self._writer = self._writer or StepWriter(), None  # of no use if the write fails
        with self.database.writing() as work:
            head = work.steps.add(self.id, self.head, record, campaign, writer)
            seen = work.campaigns.move_head(self._seen, head.id)
        self._writer = writer
        if not automatic:
            self._last_choice = head
        self._seen, self.head, self.campaign, self.ahead = seen, head, campaign, None
        if isinstance(order, BeginQuest):
            self.on_show.begin_quest()
        self._notify(events)
        return events

    def show(self, handout: Handout) -> None:
        """Puts it before its readers. One that is new to the journal is a step of history."""
        if handout not in self.campaign.journal:
            self.play(Show(handout))
        self.on_show.show(handout)

    @property
    def handouts_on_show(self) -> list[Handout]:
        """Those that are before their readers, unless an undo has taken them back."""
        return [each for each in self.on_show.handouts.values() if each in self.campaign.journal]

    # Moving through history, which destroys nothing

    def undo(self) -> None:
        """Goes back to where the last choice was made, or else to the campaign's first step."""
        if self.head.parent is None:
            raise Illegal(history_refusals.NOTHING_TO_UNDO)
        self._move(self.last_choice.parent or self.last_choice.id)

    def redo(self) -> None:
        """Takes the next step again, and the automatic ones that followed it."""
        if self.ahead is None:
            raise Illegal(history_refusals.NOTHING_TO_REDO)
        last = self.ahead
        with self.reading() as work:
            following = work.steps.after(last.id)
            while following and following.record.automatic:
                last, following = following, work.steps.after(following.id)
        self._move(last.id)

    def go_to(self, step: int) -> None:
        """Any step of this campaign, on this line or another."""
        self._move(step, other_line=True)

    def line(self, limit: int | None = None, newest: int | None = None) -> list[Step]:
        """The steps that led to the head, or to `newest`, newest first."""
        with self.reading() as work:
            return work.steps.line(newest or self.head.id, limit)

    def saves(self) -> list[Save]:
        with self.reading() as work:
            return work.saves.of(self.id)

    def save(self, name: str) -> None:
        limits.check_name(name := name.strip())
        with self.writing() as work:
            work.saves.add(self.id, name, self.head.id)

    def load(self, name: str) -> None:
        limits.check_name(name := name.strip())
        with self.reading() as work:
            save = work.saves.find(self.id, name)
        if save is None:
            raise NotFound(history_refusals.no_such_save(self.name, name))
        self.go_to(save.step)

    # The road ahead. Plans are not history: undo leaves them as they are.

    def plans(self) -> list[QuestPlan]:
        """The stored plans or, once another file has the library's place, the last ones known."""
        with suppress(Overwritten, Stale), self.reading() as work:
            return work.plans.of(self.id)
        return list(self.known_plans)

    def set_plans(self, plans: Sequence[QuestPlan]) -> None:
        """Replaces the plans. Raises BadRequest unless each can be played."""
        self.keep_plans(checked_plans(plans))

    def keep_plans(self, plans: Sequence[QuestPlan], source: CampaignSource | None = None) -> None:
        """Replaces the plans, which may be unfinished, and the record of their `source`."""
        checked = checked_plans(plans, finished=False)
        with self.writing() as work:
            work.plans.replace(self.id, checked)
            if source:
                work.sources.set(self.id, source)
        self.known_plans = checked
        self._notify(())

    def on_offer(self) -> list[QuestPlan]:
        """The quests to which the road leads from here. There are none until this one is over."""
        return on_offer(self.campaign, self.plans()) if self.quest.outcome else []

    def next_plan(self) -> QuestPlan | None:
        """The first quest on offer or, while this one is played, the first after a win."""
        return next(iter(on_offer(self.campaign, self.plans())), None)

    def next_quest(self, seed: int | None = None, fit: Fit | Level | None = None) -> Events:
        if (plan := self.next_plan()) is None:
            raise Illegal(library_refusals.NO_FURTHER_QUEST)
        return self.begin(plan.id, seed, fit)

    def retry(self, seed: int | None = None, fit: Fit | Level | None = None) -> Events:
        """Begins the quest that was just lost again."""
        if self.quest.outcome in WINS:
            raise Illegal(library_refusals.already_won(self.campaign.title))
        return self.begin(self.campaign.plan, seed, fit)

    def begin(
        self, plan_id: str, seed: int | None = None, fit: Fit | Level | None = None
    ) -> Events:
        """Begins any planned quest that has not been won, that is on offer, or was just lost.

        `fit` is one that was found beforehand, or a level, for which this call searches on all
        cores. Without it, the quest is played as written.
        """
        plans = self.plans()
        plan = next((plan for plan in plans if plan.id == plan_id), None)
        if plan is None:
            raise NotFound(library_refusals.NO_LONGER_PLANNED)
        if not may_begin(self.campaign, plan, plans):
            raise Illegal(library_refusals.already_won(plan.name))
        plan.check()
        order = BeginQuest(plan, new_seed() if seed is None else seed)
        if fit and self.quest.outcome:  # otherwise it is refused, with no need of a search
            position = next_position(self.campaign, plan, order.seed)
            order = replace(order, fit=settled_fit(fit, position))
        return self.play(order)

    def _move(self, step: int, other_line: bool = False) -> None:
        with self.database.writing() as work:
            try:
                head, campaign = work.steps.get(self.id, step)
            except NotFound:
                work.campaigns.confirm(self._seen)
                raise
            seen = work.campaigns.move_head(self._seen, step)
            if other_line:
                work.steps.prefer(step)
            ahead = work.steps.after(step)
        self._seen, self.head, self.campaign, self.ahead = seen, head, campaign, ahead
        self._last_choice = None
        self._notify(())

    def _notify(self, events: Events) -> None:
        notify_all(self._listeners, events)


def _with_those_met(campaign: Campaign, before: Campaign, record: Record) -> Campaign:
    """A campaign's first step, like any that an older release stored, lists no monster as met."""
    met = campaign.met
    if not met and not isinstance(record.order, BeginQuest):
        met = meet(met, before.quest)
    met = meet(met, campaign.quest, record.witnessed)
    return campaign if met is campaign.met else replace(campaign, met=met)


def new_seed() -> int:
    return secrets.randbits(48)  # small enough for any JSON reader


def settled_fit(fit: Fit | Level | None, position: Quest) -> Fit | None:
    """The fit itself or, for a level, the one that a search finds."""
    if not isinstance(fit, str):
        return fit
    from qfc.services.playing.fitting import find_fit  # a launch has no need of processes

    return find_fit(position, fit)


def checked_plans(plans: Sequence[QuestPlan], finished: bool = True) -> list[QuestPlan]:
    """The plans, each with an id. Unless they must be `finished`, only the limits are checked."""
    limits.check_count("quests", len(plans))
    checked = [replace(plan, name=plan.name.strip(), id=plan.id or new_id()) for plan in plans]
    limits.check_unique("quests", (plan.id for plan in checked))
    for plan in checked:
        if finished:
            plan.check()
        else:
            plan.check_limits()
    return checked
