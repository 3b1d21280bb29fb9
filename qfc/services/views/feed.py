"""The one source of all that the TV and the phones are given."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msgspec.structs import asdict

from qfc.errors import NotFound, Stale, StorageError
from qfc.rules import events as did
from qfc.rules.campaign import Campaign
from qfc.rules.events import Event
from qfc.rules.journal import Journal
from qfc.rules.quest import Quest
from qfc.rules.secrets import as_told
from qfc.rules.sight import only_hidden_turns_remain
from qfc.rules.value import Named
from qfc.services.playing.game import Events, Game
from qfc.services.playing.history import attempt_of
from qfc.services.views import table_story
from qfc.services.views.crowning import crowned_player
from qfc.services.views.disguise import Disguise, IdKind
from qfc.services.views.hero_sheet import HeroSheet, hero_sheet
from qfc.services.views.readings import Reading, readings
from qfc.services.views.recap import ending_events
from qfc.services.views.table import RECENT, TableView, witnessed_since_start
from qfc.services.views.table_story import Story, StoryPage
from qfc.storage.steps import Step
from qfc.wording import players_screens
from qfc.wording.brief import without_idle_talents
from qfc.wording.crowns import with_crown_named
from qfc.wording.goals import clock, goal_words
from qfc.wording.witnessed import narrate_witnessed

NEWS_LASTS = 8  # events that the players see


class _Position(NamedTuple):
    step: Step
    campaign: Campaign


class PlayersFeed:
    """Follows a game, and calls `on_change` when something that a player may see has changed.

    Two games that differ only in secrets give the same values, the same number of times. So while
    a round has only hidden turns left, the feed stays as it was before the last turn that the
    players know of: it cannot tell them that the round goes on.

    `lines` is the length of the chronicle; None is the whole quest's.
    """

    view: TableView

    def __init__(
        self, game: Game, on_change: Callable[[], object], lines: int | None = RECENT
    ) -> None:
        self.game, self._on_change, self._lines = game, on_change, lines
        self.fresh: tuple[Event, ...] = ()  # what the latest change showed, with the view's ids
        self._events: deque[Event] = deque()
        self._unshown: list[Event] = []
        self._unread: list[Reading] = []
        self._news: tuple[StoryPage, ...] = ()
        self._news_age = 0
        self._notice = ""
        self._head = _Position(game.head, game.campaign)
        self._load()
        self._read_afresh()
        self._told = self._all_that_is_told()
        game.on_show.count_screen(opened=True)
        self._subscriptions = [
            lambda: game.on_show.count_screen(opened=False),
            game.subscribe(self._follow),
            game.on_show.subscribe(lambda on_show: self._publish()),
        ]

    def close(self) -> None:
        while self._subscriptions:
            self._subscriptions.pop()()

    @property
    def quest(self) -> Quest:
        """The quest to word buttons from, as `Disguise` has it. Its ids are never to be sent."""
        return self._disguise.quest

    @property
    def events(self) -> list[Event]:
        """What the chronicle tells of, oldest first, with the players' names and the real ids."""
        return self._named_events

    def alias(self, kind: IdKind, id: str) -> str:
        """The id that a thing has in `view`, or nothing if it is not there."""
        return self._disguise.alias(kind, id)

    def story(self, hero: str | None = None) -> Story:
        """What the whole table may read or, with a hero's id, that player."""
        campaign, on_show = self._shown.campaign, self.game.on_show
        plan = next((plan for plan in self.game.known_plans if plan.id == campaign.plan), None)
        intro = table_story.intro_page(campaign, plan)
        journal = [entry for entry in self._journal() if entry.reader in (None, hero)]
        showing = next(
            (each for each in reversed(on_show.handouts.values()) if each in journal), None
        )
        return Story(
            intro=intro,
            opening=bool(intro) and self._is_opening and not on_show.intro_put_away,
            news=self._news,
            showing=table_story.handout_page(showing) if showing else None,
            journal=tuple(map(table_story.handout_page, journal)),
            ending=table_story.quest_result(campaign, plan),
            notice=self._notice,
            trial=self._trial(),
        )

    def sheet(self, hero: str) -> HeroSheet | None:
        """The hero's sheet, unless they have left the party since the quest ended."""
        with suppress(NotFound):
            return hero_sheet(self._shown.campaign, hero)
        return None

    def _journal(self) -> Journal:
        """A handout is there at once, but a tell only when its step is shown."""
        journal, shown = self.game.campaign.journal, self._shown.campaign.journal
        if journal is shown:
            return journal
        return (*shown, *(entry for entry in journal if not entry.told and entry not in shown))

    def _trial(self) -> str:
        id, quest = self.game.on_show.trial, self.quest
        if id is None or not quest.turns or not self.alias("item", id):
            return ""
        return players_screens.trial_open(quest.actor.name, quest.item(id))

    # Following the game

    def _follow(self, events: Events) -> None:
        before, self._head = self._head, _Position(self.game.head, self.game.campaign)
        step = self._head.step
        if events and step.parent == before.step.id:
            self._step_on(before.campaign.quest)
        elif step.id != before.step.id:
            self._jump(went_back=step.depth < before.step.depth)
        self._publish()

    def _step_on(self, before: Quest) -> None:
        step, campaign = self._head
        seen = step.record.witnessed
        if begins := _begins_quest(step):
            self._events.clear()
            self._unshown, self._unread, self._news = [], [], ()
            self._is_opening = True
        self._unshown += [event for event in seen if not isinstance(event, did.QuestBegan)]
        self._unread += readings(seen, campaign.quest, before)
        if only_hidden_turns_remain(campaign.quest) and not begins:
            return
        view, events, self._unshown = self.view, self._unshown, []
        self._events += events
        self._is_opening &= not any(map(is_a_deed, events)) or begins
        self._show(self._head)
        if self.view != view or begins:
            self._notice = _retry_notice(campaign) if begins else ""
        self.fresh += tuple(map(self._disguise.with_ids, events))
        self._news_age += len(events)
        if campaign.quest.outcome:
            self._read_afresh()
        elif news := table_story.news_pages(self._unread):
            self._news, self._news_age = news, 0
        elif self._news_age > NEWS_LASTS:
            self._news = ()
        self._unread = []

    def _jump(self, went_back: bool) -> None:
        """An undo, a redo or a load. If it changes nothing in sight, the players are not told."""
        view, is_opening = self.view, self._is_opening
        self._load()
        if self.view == view:
            self._is_opening = is_opening
        else:
            self._read_afresh()
            self._notice = (
                _undo_notice(view, self.view) if went_back else players_screens.WENT_AHEAD
            )

    def _load(self) -> None:
        """Finds the last position that may be shown, and what was seen before and since."""
        shown = self._head
        self._unshown, self._unread = [], []
        self._events = deque(maxlen=self._lines)
        # The players' screens follow a turn that is already saved: a damaged step cannot fail it.
        with suppress(StorageError, Stale):
            while only_hidden_turns_remain(shown.campaign.quest) and not _begins_quest(shown.step):
                assert shown.step.parent
                with self.game.reading() as work:
                    earlier = _Position(*work.steps.get(self.game.id, shown.step.parent))
                seen = shown.step.record.witnessed
                self._unshown[:0] = seen
                self._unread[:0] = readings(seen, shown.campaign.quest, earlier.campaign.quest)
                shown = earlier
        with suppress(StorageError, Stale):
            for event in islice(witnessed_since_start(self.game, shown.step.id), self._lines):
                self._events.appendleft(event)
        self._is_opening = shown.campaign.quest.round == 1 and not any(map(is_a_deed, self._events))
        self._show(shown)

    def _read_afresh(self) -> None:
        """The news at a quest's end is its last tells, and at its opening the first ones."""
        self._news, self._news_age = (), 0
        if self.view.outcome:
            tells = [event for event in ending_events(self.game) if isinstance(event, did.Told)]
            self._news = table_story.news_pages(readings(tells, self.game.quest, None))
        elif self._is_opening:
            start = [did.QuestBegan(self.view.title), *self._events]
            self._news = table_story.news_pages(readings(start, self._shown.campaign.quest, None))

    def _show(self, position: _Position) -> None:
        campaign = position.campaign
        self._shown, self._disguise = position, Disguise(campaign)
        events = with_crown_named(without_idle_talents(self._events), campaign.quest.items)
        self._named_events = [self._disguise.with_names(event) for event in events]
        crowned, quest = crowned_player(campaign), self.quest
        self.view = TableView(
            **asdict(self._disguise.view),
            campaign=self.game.name,
            title=campaign.title,
            chronicle=tuple(narrate_witnessed(self.events)),
            goal=goal_words(quest),
            clock=clock(quest.round, as_told(quest.goal)),
            crowned=self.alias("creature", crowned.id) if crowned else None,
        )

    def _all_that_is_told(self) -> tuple[object, ...]:
        on_show, journal = self.game.on_show, self._journal()
        private = [entry for entry in journal if entry.reader]
        showing = [handout for handout in on_show.handouts.values() if handout in journal]
        return self.view, self.story(), private, showing, on_show.showings

    def _publish(self) -> None:
        told = self._all_that_is_told()
        if told != self._told:
            self._told = told
            self._on_change()
        self.fresh = ()


def _begins_quest(step: Step) -> bool:
    return step.parent is None or any(type(each) is did.QuestBegan for each in step.record.events)


def is_a_deed(event: Event) -> bool:
    """Whether it shows that play is under way, which a trigger or an arrival does not."""
    deeds = did.Moved | did.Collected | did.Dropped | did.Gave | did.Used | did.TrialPlayed
    if isinstance(event, deeds | did.Waited | did.Skipped | did.QuestEnded):
        return True
    return isinstance(getattr(event, "by", None), Named)


def _undo_notice(before: TableView, now: TableView) -> str:
    """Names the first line that has gone from the chronicle, if the rest of it is as it was."""
    old, new = before.chronicle, now.chronicle
    is_near = old != new and before.title == now.title and before.round - now.round <= 1
    for kept in reversed(range(len(old) if is_near else 0)):
        # A chronicle of limited length reaches further back once its end has gone.
        if (kept or not new) and new[len(new) - kept :] == old[:kept]:
            return players_screens.taken_back(old[kept].text)
    return players_screens.WENT_BACK


def _retry_notice(campaign: Campaign) -> str:
    last = campaign.results[: attempt_of(campaign)][-1:]
    is_retry = any(result.plan == campaign.plan and not result.won for result in last)
    return players_screens.retrying(campaign.title) if is_retry else ""
