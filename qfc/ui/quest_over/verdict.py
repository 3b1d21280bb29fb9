"""Who won and how."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.rules.campaign import yet_to_choose
from qfc.rules.events import QuestEnded
from qfc.rules.quest import Outcome
from qfc.services import Game
from qfc.services.views.crowning import crown_holder, crowned_player
from qfc.services.views.recap import ending_events, last_words
from qfc.ui.kit import (
    STRETCH,
    Label,
    Note,
    WrapLabel,
    add,
    column,
    draw_box,
    draw_icon,
    night,
    px,
    row,
    theme,
)
from qfc.ui.map.quests import Portraits
from qfc.ui.parts.backdrop import Backdrop
from qfc.ui.parts.covers import campaign_cover
from qfc.wording.crowns import crown_name
from qfc.wording.endings import campaign_ending, quest_ending, with_goal
from qfc.wording.goals import goal_words
from qfc.wording.quests import LOST_ENDING
from qfc.wording.rewards import BOON_EARNED, earned

_EMBLEMS: dict[Outcome, tuple[str, str, str]] = {
    "crowned": ("crown", "gold", "gold_fill"),
    "monsters_defeated": ("sword-cross", "gold", "gold_fill"),
    "party_fallen": ("skull", "monsters", "monsters_fill"),
    "conceded": ("flag-variant", "dim", "raised"),
    "goal_met": ("flag-checkered", "gold", "gold_fill"),
    "goal_failed": ("flag-remove", "monsters", "monsters_fill"),
}
_RAYS = 24


class Emblem(QWidget):
    """A medal, which shines for a win."""

    def __init__(self, icon: str, ink: str, fill: str) -> None:
        super().__init__()
        self._icon, self._ink, self._fill = icon, night(ink), night(fill)
        self._rays = _RAYS if ink == "gold" else 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(50) + 54, px(50) + 54)

    def paintEvent(self, event: object) -> None:
        reach = self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(reach, reach)
            painter.scale(reach / 70, reach / 70)
            draw_box(painter, QRectF(-46, -46, 92, 92), self._fill, self._ink, radius=46, width=3)
            draw_icon(painter, QRectF(-28, -29, 56, 56), self._icon, self._ink)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._ink)
            for ray in range(self._rays):
                tip = QPointF(0, -61 if ray % 2 else -70)
                painter.drawPolygon(QPolygonF([QPointF(-2, -52), QPointF(2, -52), tip]))
                painter.rotate(360 / _RAYS)


def headline(game: Game, finale: bool, portraits: Portraits) -> Backdrop:
    """A finished quest's picture, ending, reward and words to read aloud.

    A `finale` ends the campaign.
    """
    campaign = game.campaign
    end = next((each for each in ending_events(game) if isinstance(each, QuestEnded)), None)
    result = campaign.results[-1]
    icon, ink, fill = _EMBLEMS[result.outcome]
    crowned, giver = crowned_player(campaign), crown_holder(campaign.quest)
    names = crowned.name if crowned else None, giver.name if giver else None
    ending = quest_ending(result, *names, crown_name(campaign.quest.items))
    if result.outcome in ("goal_met", "goal_failed"):
        ending = with_goal(ending, goal_words(campaign.quest), end)
    if finale:
        ending, icon = campaign_ending(campaign.results, ending), "trophy"
    reward = earned(result.life, result.power) if result.life or result.power else ""
    reward = BOON_EARNED if result.boon and yet_to_choose(campaign) and not finale else reward
    role = "display" if len(ending.title) <= 40 else "title"
    words = column(
        STRETCH,
        Label(ending.label, "section"),
        WrapLabel(ending.title, role, "" if ink == "dim" else ink),
        WrapLabel(ending.story),
        Note(reward, "strong", "good"),
        STRETCH,
        gap=6,
    )
    cover = campaign_cover(campaign, game.known_plans, portraits)
    share = 76 if theme.scale <= 100 else 100  # large text would wrap, and push the deeds away
    backdrop = Backdrop(cover, share=share, margin=(20, 14))
    add(backdrop.body, (row(Emblem(icon, ink, fill), (words, 1), gap=18), 1), *_to_read(game))
    return backdrop


def _to_read(game: Game) -> Iterator[Label]:
    """The last words of the quest, and whether losing it has ended the adventure."""
    campaign, paragraphs = game.campaign, last_words(game)
    if paragraphs:
        yield Label("Read aloud", "section", "gold")
        yield from (WrapLabel(text, "heading") for text in paragraphs)
    leads_nowhere = any(plan.id == campaign.plan and plan.on_loss == () for plan in game.plans())
    if leads_nowhere and not campaign.results[-1].won:
        yield WrapLabel(LOST_ENDING, "strong")
