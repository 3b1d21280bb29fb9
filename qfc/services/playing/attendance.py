"""Who is here tonight."""

from collections.abc import Collection, Sequence

from qfc.errors import BadRequest
from qfc.rules.campaign import Campaign, CampaignCommand, ChangeParty, advance
from qfc.rules.commands import Away, Join
from qfc.rules.creatures import ANYWHERE
from qfc.rules.roster import Player
from qfc.services.playing.faces import joined_by
from qfc.services.playing.game import Game
from qfc.wording.refusals.values import NOBODY_AT_TABLE


def take_attendance(game: Game, away: Collection[str], newcomers: Sequence[Player] = ()) -> None:
    """Makes the members with these ids away and the others present, and adds the newcomers.

    During a quest that takes a ruling for each change. If one would be refused, none is made.
    """
    campaign = game.campaign
    if not newcomers and all(player.id in away for player in campaign.party):
        raise BadRequest(NOBODY_AT_TABLE, "players")
    newcomers = joined_by(campaign.party, newcomers)[len(campaign.party) :]
    steps = _steps(campaign, away, newcomers)
    for step in steps:
        campaign, _ = advance(campaign, step)
    for step in steps:
        game.play(step)


def _steps(
    campaign: Campaign, away: Collection[str], newcomers: Sequence[Player]
) -> list[CampaignCommand]:
    if not newcomers and set(away) == set(campaign.away):
        return []
    if campaign.quest.outcome:
        return [ChangeParty((*campaign.party, *newcomers), tuple(sorted(away)))]
    heroes = campaign.quest.heroes
    present = [hero for hero in heroes if hero.id not in away and not hero.dead]
    zone = present[0].zone if present else ANYWHERE
    # Arrivals come first, since the last hero at the table may not leave.
    return [
        *(Away(hero.id, False) for hero in heroes if hero.away and hero.id not in away),
        *(Join(player.creature(zone), friend=player.friend) for player in newcomers),
        *(Away(hero.id) for hero in heroes if not hero.away and hero.id in away),
    ]
