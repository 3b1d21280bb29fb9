"""Who won and how, and what each player did."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from qfc.rules.campaign import Campaign
from qfc.rules.deeds import Deeds
from qfc.rules.quest import Outcome
from qfc.services.narration import reward
from qfc.services.standing import counted
from qfc.ui.kit import (
    STRETCH,
    ElideLabel,
    Face,
    Label,
    Note,
    Panel,
    Token,
    WrapLabel,
    colour,
    column,
    draw_box,
    draw_icon,
    initials,
    px,
    row,
)
from qfc.ui.map.quests import Portraits, face_of

_EMBLEMS: dict[Outcome, tuple[str, str, str]] = {
    "crowned": ("crown", "gold", "gold_fill"),
    "monsters_defeated": ("sword-cross", "gold", "gold_fill"),
    "party_fallen": ("skull", "monsters", "monsters_fill"),
    "conceded": ("flag-variant", "dim", "raised"),
}
_DEEDS = ("damage", "kills", "finds", "deaths", "crownings")
_RAYS = 24


class Emblem(QWidget):
    """A medal, which shines for a win."""

    def __init__(self, icon: str, ink: str, fill: str) -> None:
        super().__init__()
        self._icon, self._ink, self._fill = icon, ink, fill
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(40) + 100, px(40) + 100)

    def paintEvent(self, event: object) -> None:
        reach = self.width() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(reach, reach)
            painter.scale(reach / 70, reach / 70)
            draw_box(painter, QRectF(-46, -46, 92, 92), self._fill, self._ink, radius=46, width=3)
            draw_icon(painter, QRectF(-28, -29, 56, 56), self._icon, self._ink)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(self._ink))
            for ray in range(_RAYS if self._ink == "gold" else 0):
                tip = QPointF(0, -61 if ray % 2 else -70)
                painter.drawPolygon(QPolygonF([QPointF(-2, -52), QPointF(2, -52), tip]))
                painter.rotate(360 / _RAYS)


def headline(campaign: Campaign, finale: bool) -> Panel:
    result = campaign.results[-1]
    icon, ink, fill = _EMBLEMS[result.outcome]
    title, how = _words(campaign)
    if finale:
        wins = sum(each.won for each in campaign.results)
        rounds = counted(sum(each.rounds for each in campaign.results), "round")
        lost = len(campaign.results) - wins
        setbacks = counted(lost, "setback") if lost else "not one setback"
        road = f"{counted(wins, 'win')}, {rounds} and {setbacks}"
        how = f"{title}, and {result.title} is won. So ends a road of {road}."
        title, icon = "The campaign is won", "trophy"
    earned = f"Each player gains {reward(result.life, result.power)}."
    words = column(
        STRETCH,
        Label(
            "The end of the road" if finale else "Victory" if result.won else "Defeat", "section"
        ),
        WrapLabel(title, "display" if len(title) <= 40 else "title", "" if ink == "dim" else ink),
        WrapLabel(how),
        Note(earned if result.life or result.power else "", "strong", "good"),
        STRETCH,
        gap=6,
    )
    return Panel(row(Emblem(icon, ink, fill), (words, 1), gap=22), margin=(22, 14))


def _words(campaign: Campaign) -> tuple[str, str]:
    result = campaign.results[-1]
    when = f"in round {result.rounds} of {result.title}"
    match result.outcome:
        case "crowned":
            who = next((deeds.name for deeds in result.deeds if deeds.crownings), "A player")
            giver = next((it.holder for it in campaign.quest.items if it.kind == "crown"), None)
            by = (
                f"{campaign.quest.creature(giver).name} placed the Crown"
                if giver
                else "It was done"
            )
            return f"{who} is crowned", f"{by} {when}. The party wins."
        case "monsters_defeated":
            return "The monsters are defeated", f"The last of them was gone {when}. The party wins."
        case "party_fallen":
            return "The party has fallen", f"The last player fell {when}. The monsters win."
        case "conceded":
            return "The quest is conceded", f"The party turned back {when}."


def deeds_table(
    heading: str, book: Sequence[Deeds], campaign: Campaign, portraits: Portraits
) -> Panel:
    """The best at each deed is in gold and bold."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(8)
    grid.setColumnStretch(1, 1)
    grid.addWidget(Label(heading, "section"), 0, 0, 1, 2)
    cast = {each.id: each for each in campaign.quest.players}
    party = {each.id: each for each in campaign.party}
    for line, deeds in enumerate(book, 1):
        face = (
            face_of(cast[deeds.id], portraits)
            if deeds.id in cast
            else Face("player", initials(deeds.name), away=True)
        )
        grown = party.get(deeds.id)
        stats = f"Now Life {grown.life}, Power {grown.power}" if grown else "Has left the party"
        grid.addWidget(
            Token(face._replace(stunned=False), 38, deeds.name),
            line,
            0,
        )
        grid.addLayout(
            column(
                STRETCH, ElideLabel(deeds.name, "strong"), ElideLabel(stats, "dim"), STRETCH, gap=2
            ),
            line,
            1,
        )
    for place, deed in enumerate(_DEEDS, 2):
        best = max((getattr(deeds, deed) for deeds in book), default=0)
        grid.addWidget(Label("Crowned" if deed == "crownings" else deed, "section"), 0, place)
        for line, deeds in enumerate(book, 1):
            count = getattr(deeds, deed)
            top = count and count == best and deed != "deaths"
            number = Label(
                f"{count:,}" if count else "–",
                "heading" if top else "body",
                "gold" if top else "" if count else "dim",
            )
            number.setAccessibleName(f"{deeds.name}, {deed}: {count}")
            grid.addWidget(number, line, place, Qt.AlignmentFlag.AlignCenter)
    return Panel(grid, margin=(18, 14))
