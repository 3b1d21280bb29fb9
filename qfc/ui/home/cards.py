"""A campaign as a card."""

from collections.abc import Callable, Sequence

from qfc.rules.campaign import Campaign
from qfc.rules.quest import WINS
from qfc.services import Library
from qfc.services.playing.campaigns import Summary
from qfc.services.views.quest_list import brief_quest_line
from qfc.ui.kit import (
    STRETCH,
    Button,
    Card,
    ElideLabel,
    Glyph,
    SceneView,
    WrapLabel,
    add,
    column,
    row,
)
from qfc.ui.parts.covers import campaign_cover
from qfc.ui.parts.faces import party_row
from qfc.ui.parts.times import when_titled
from qfc.wording.grammar import dotted


def round_line(campaign: Campaign) -> str:
    quest = campaign.quest
    if quest.outcome:
        return f"{'Won' if quest.outcome in WINS else 'Lost'} in round {quest.round}"
    return f"Round {quest.round}"


class CampaignCard(Card):
    """Pressing it loads the campaign. A `roomy` one has a large picture."""

    def __init__(
        self,
        library: Library,
        summary: Summary,
        load: Callable[[], object],
        buttons: Sequence[Button],
        roomy: bool,
    ) -> None:
        super().__init__(name=summary.name, on_click=load, surface="raised", gap=4, margin=8)
        self.summary = summary
        name, played = ElideLabel(summary.name, "heading"), when_titled(summary.played_at)
        campaign = summary.campaign
        if campaign:
            quest = brief_quest_line(summary.name, campaign, len(summary.plans))
            state = dotted(round_line(campaign), played)
            words = column(name, ElideLabel(quest), ElideLabel(state, "dim"), gap=2)
            plans = library.campaigns.readable_plans(summary.id)
            picture = campaign_cover(campaign, plans, library.portrait)
            if roomy:
                add(self.body, SceneView(picture, height=130), words)
            else:
                add(self.body, row(SceneView(picture, height=54), (words, 1), gap=10))
            party = party_row(library, campaign.party, 24, 4, campaign.away)
            add(self.body, row(party, STRETCH, *buttons, gap=0))
            names = ", ".join(player.name for player in campaign.party)
            self.setAccessibleDescription(f"{quest}. {state}. {names}.")
        else:
            why = f"{summary.problem} Your other campaigns are safe. A backup may hold this one."
            add(self.body, row(Glyph("alert-outline", "danger"), (name, 1)), WrapLabel(why, "dim"))
            add(self.body, row((ElideLabel(played, "dim"), 1), *buttons, gap=0))
            self.setAccessibleDescription(why)
