"""The story as the TV and the phones tell it."""

from typing import Literal

from qfc.rules.campaign import Campaign
from qfc.rules.journal import Handout
from qfc.rules.plans import QuestPlan
from qfc.rules.value import Value
from qfc.services.views.crowning import crowned_player
from qfc.services.views.readings import Reading
from qfc.wording import endings
from qfc.wording.crowns import crown_name
from qfc.wording.rewards import BOON_EARNED, earned


class StoryPage(Value):
    """Words, a picture or both. A picture is a shipped one's name, or a key in the library."""

    kind: Literal["intro", "zone", "tell", "handout"]
    title: str
    text: str
    picture: str | None = None
    private: bool = False  # it is for one hero alone


class QuestResult(Value):
    won: bool
    verdict: str  # "Victory" or "Defeat"
    line: str  # how it ended
    text: str  # the quest's own words for that, if it has any
    reward: str  # empty if there is none


class Story(Value):
    """What the whole table, or one hero, has to read beside the players' view."""

    intro: StoryPage | None
    opening: bool  # nobody has been seen to act yet, so the intro is what to look at
    news: tuple[StoryPage, ...]  # zones' texts on arrival and tells, for a few turns
    showing: StoryPage | None  # until the Tactician puts it away
    journal: tuple[StoryPage, ...]  # oldest first
    ending: QuestResult | None
    notice: str  # of an undo, a load or a retry, until play goes on
    trial: str  # while one is open on the Tactician's screen

    @property
    def pictures(self) -> set[str]:
        pages = (self.intro, self.showing, *self.news, *self.journal)
        return {page.picture for page in pages if page and page.picture}


def intro_page(campaign: Campaign, plan: QuestPlan | None) -> StoryPage | None:
    if plan is None or not (plan.intro.strip() or plan.picture):
        return None
    return StoryPage("intro", campaign.title, plan.intro.strip(), plan.picture)


def handout_page(handout: Handout) -> StoryPage:
    kind: Literal["tell", "handout"] = "tell" if handout.told else "handout"
    return StoryPage(kind, handout.title, handout.text, handout.picture, handout.reader is not None)


def news_pages(read: list[Reading]) -> tuple[StoryPage, ...]:
    """A party that starts scattered has too many zones' texts for one screen, so it gets none."""
    zones = [StoryPage("zone", each.zone.name, each.text) for each in read if each.zone]
    tells = [StoryPage("tell", "", each.text, each.picture) for each in read if each.kind == "tell"]
    return (*zones, *tells) if len(zones) == 1 else tuple(tells)


def quest_result(campaign: Campaign, plan: QuestPlan | None) -> QuestResult | None:
    if not campaign.quest.outcome:
        return None
    result, crowned = campaign.results[-1], crowned_player(campaign)
    crown = crown_name(campaign.quest.items)
    text = "" if plan is None else plan.won_text if result.won else plan.lost_text
    reward = earned(result.life, result.power) if result.life or result.power else ""
    return QuestResult(
        result.won,
        endings.verdict(result.outcome),
        endings.ending(result.outcome, crowned.name if crowned else None, crown),
        text.strip(),
        BOON_EARNED if result.boon else reward,
    )
