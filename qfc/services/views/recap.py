"""What happened last evening and where things stand, for the Tactician and to read aloud."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, dropwhile, islice, pairwise, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from qfc.errors import StorageError
from qfc.rules import events as did
from qfc.rules.campaign import Campaign, ChangeParty, ChooseBoon, SetRewards, Show
from qfc.rules.events import Event
from qfc.rules.goals import CLASSIC
from qfc.rules.quest import WINS, Quest
from qfc.rules.secrets import as_told
from qfc.rules.view import players_view
from qfc.services.playing.game import Game
from qfc.services.playing.history import Chronicle, attempt_of, for_telling
from qfc.services.views.disguise import Disguise
from qfc.storage.steps import Step
from qfc.wording.goals import goal_words, time_left
from qfc.wording.narration import ChronicleLine, narrate
from qfc.wording.quests import retried
from qfc.wording.recaps import as_it_stands, goal_reminder, retold

NIGHT = 4 * 60 * 60  # a pause of this many seconds parts two evenings
MOST_STEPS = 3_000  # far more than people play in an evening
MOST_HIGHLIGHTS = 40

_MEMORABLE = (
    did.Died,
    did.KnockedOut,
    did.Revived,
    did.Collected,
    did.Crowned,
    did.QuestEnded,
    did.Rewarded,
    did.BoonChosen,
    did.PartyChanged,
    did.Joined,
    did.Removed,
    did.WentAway,
    did.Gave,
    did.Summoned,
    did.DoorMoved,
    did.Told,
    did.GoalChanged,
)


class Chapter(NamedTuple):
    """The evening's share of one quest."""

    title: str
    highlights: list[Event]


class Recap(NamedTuple):
    """The last evening of a campaign."""

    played_at: float
    chapters: list[Chapter]  # oldest first
    aloud: list[str]  # paragraphs, which give no secret away


def recap(game: Game) -> Recap:
    """The evening that ended with the game's last step."""
    steps = list(islice(_evening(game), MOST_STEPS))
    disguise = Disguise(game.campaign)
    aloud = list(_story_so_far(game, _chapters(game, steps, witnessed=True), disguise))
    aloud += as_it_stands(game.campaign.title, players_view(disguise.quest), _goal(disguise.quest))
    chapters = [each for each in _chapters(game, steps, witnessed=False) if each.highlights]
    return Recap(game.head.played_at, chapters, aloud)


def last_moments(game: Game, lines: int = 6) -> list[ChronicleLine]:
    """The latest lines of the current quest, up to its end, oldest first and none minor."""
    newest_first = _backwards(game)
    if game.quest.outcome:
        newest_first = dropwhile(_is_aftermath, newest_first)
    steps = list(islice(newest_first, 4 * lines))
    events: list[Event] = []
    for step in reversed(steps):
        for event in step.record.events:
            if isinstance(event, did.QuestBegan):
                events.clear()
            else:
                events.append(event)
    return [line for line in narrate(events) if line.tone != "minor"][-lines:]


def ending_events(game: Game) -> tuple[Event, ...]:
    """Those of the step that ended the quest, which boons or changes to the party may follow."""
    return next((step.record.events for step in _backwards(game) if not _is_aftermath(step)), ())


def last_words(game: Game) -> list[str]:
    """To read aloud once the quest is over: its last tells, then its ending's text."""
    texts = [event.text for event in ending_events(game) if isinstance(event, did.Told)]
    for plan in game.known_plans:
        if plan.id == game.campaign.plan:
            texts.append(plan.won_text if game.quest.outcome in WINS else plan.lost_text)
    return [text.strip() for text in texts if text.strip()]


def _story_so_far(game: Game, chapters: Sequence[Chapter], disguise: Disguise) -> Iterator[str]:
    """The evening's quests in their author's words, so that a newcomer can follow.

    The quest in play has its whole intro, and a finished one its first paragraph and its ending.
    """
    campaign, plans = game.campaign, {plan.id: plan for plan in game.known_plans}
    for chapter, result in zip_longest(chapters, campaign.results):
        plan = plans.get(result.plan if result else campaign.plan)
        intro, ending = plan.intro.strip() if plan else "", ""
        if plan and result:
            intro = intro.partition("\n\n")[0]
            ending = plan.won_text if result.won else plan.lost_text
        if chapter.highlights or (intro and not result):
            highlights = map(disguise.with_names, chapter.highlights)
            yield from retold(chapter.title, intro, highlights, ending)


def _is_aftermath(step: Step) -> bool:
    """Whether it is of a kind that may be taken once the quest is over."""
    return isinstance(step.record.order, ChooseBoon | ChangeParty | SetRewards | Show)


def _goal(quest: Quest) -> str:
    """The goal as the players know it. Nothing for the classic one, which needs no telling."""
    known = replace(quest, goal=as_told(quest.goal))
    return "" if known.goal == CLASSIC else goal_reminder(goal_words(known), time_left(known))


def _evening(game: Game) -> Iterator[Step]:
    """Newest first, back to the last long pause."""
    later = game.head.played_at
    for step in _backwards(game):
        if abs(later - step.played_at) > NIGHT:  # the clock may have been put back since
            return
        later = step.played_at
        yield step


def _backwards(game: Game) -> Iterator[Step]:
    """Newest first. It stops at a damaged page, which must not keep anyone from playing on."""
    yield for_telling(game, game.head)
    with suppress(StorageError):
        pages = Chronicle(game).pages(newest_first=True)
        yield from islice(chain.from_iterable(pages), 1, None)


def _titles(campaign: Campaign) -> list[str]:
    """One for each attempt at a quest, oldest first."""
    earlier = [result.title for result in campaign.results[: attempt_of(campaign)]]
    titles = pairwise(["", *earlier, campaign.title])
    return [retried(title) if title == previous else title for previous, title in titles]


def _chapters(game: Game, steps: Sequence[Step], *, witnessed: bool) -> list[Chapter]:
    """One for each attempt at a quest, oldest first. `steps` come newest first.

    Of an earlier quest's finds only the Crown still matters, and nothing that was said in passing.
    """
    chapters = [Chapter(title, []) for title in reversed(_titles(game.campaign))]
    quests_back = kept = 0
    crowns: dict[int, str | None] = {}
    for step in steps:
        for event in reversed(step.record.witnessed if witnessed else step.record.events):
            if isinstance(event, did.QuestBegan) and not event.again:
                quests_back += 1
            if not isinstance(event, _MEMORABLE) or kept == MOST_HIGHLIGHTS:
                continue
            if quests_back and isinstance(event, did.Told | did.GoalChanged):
                continue
            if quests_back and isinstance(event, did.Collected):
                if quests_back not in crowns:
                    crowns[quests_back] = _crown_id(game, step)
                if event.item.id != crowns[quests_back]:
                    continue
            chapters[quests_back].highlights.insert(0, event)
            kept += 1
    return chapters[::-1]


def _crown_id(game: Game, step: Step) -> str | None:
    """The Crown's id in the quest of this step, or None if the step is damaged."""
    with suppress(StorageError), game.reading() as work:
        _, campaign = work.steps.get(game.id, step.id)
        return next((item.id for item in campaign.quest.items if item.kind == "crown"), None)
    return None
