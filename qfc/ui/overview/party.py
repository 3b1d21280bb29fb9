"""A member of the party, as they have grown."""

from collections.abc import Callable, Mapping

from qfc.rules.campaign import Campaign, boons_of, boons_owed
from qfc.rules.roster import Player
from qfc.services import Library
from qfc.services.views.quest_list import all_deeds
from qfc.ui.heroes.cards import emblem_row
from qfc.ui.kit import STRETCH, Card, ElideLabel, Note, Token, WrapLabel, column, row
from qfc.ui.parts.looks import likeness, stat_line
from qfc.wording.boons import boons_to_choose
from qfc.wording.grammar import counted
from qfc.wording.rewards import has_earned

_MOST_EMBLEMS = 7  # the latest


def member(
    campaign: Campaign,
    player: Player,
    gained: Mapping[str, int],
    library: Library,
    show_sheet: Callable[[], object],
) -> Card:
    owed, boons = boons_owed(campaign, player.id), boons_of(campaign, player.id)
    away = player.id in campaign.away
    name = " · ".join(filter(None, (player.name, player.friend, "away" * away)))
    words = column(
        STRETCH,
        ElideLabel(name, "strong"),
        WrapLabel(stat_line(player), "dim"),
        Note(has_earned(gained), "dim", "good"),
        emblem_row(boons[-_MOST_EMBLEMS:], library),
        Note(boons_to_choose(owed) if owed else "", "dim", "gold"),
        Note(_record(campaign, player), "dim"),
        STRETCH,
        gap=2,
    )
    face = likeness(library, player, campaign.party)._replace(away=away)
    line = row(Token(face, 54, player.name), (words, 1), gap=4)
    return Card(
        line, name=f"{player.name}'s sheet", on_click=show_sheet, margin=6, surface="raised"
    )


def _record(campaign: Campaign, player: Player) -> str:
    deeds = next((each for each in all_deeds(campaign) if each.id == player.id), None)
    if deeds is None:
        return ""
    counts = {"crowning": deeds.crownings, "kill": deeds.kills, "death": deeds.deaths}
    return " · ".join(counted(number, noun) for noun, number in counts.items() if number)
