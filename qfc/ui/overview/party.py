"""A member of the party, as they have grown."""

from qfc.rules.campaign import Campaign
from qfc.rules.roster import Player
from qfc.services.narration import reward
from qfc.services.road import growth
from qfc.ui.kit import ElideLabel, Note, Token, WrapLabel, column, row
from qfc.ui.kit.layout import Part
from qfc.ui.map.quests import Portraits, face_of


def member(campaign: Campaign, it: Player, portraits: Portraits) -> Part:
    away, gained = it.id in campaign.away, growth(campaign, it.id)
    name = " · ".join(filter(None, (it.name, it.friend, "away" * away)))
    words = column(
        ElideLabel(name, "strong"),
        WrapLabel(f"Life {it.life}  Spd {it.speed}  Pow {it.power}  Def {it.defense}", "dim"),
        Note(f"Has earned {reward(*gained)}" if any(gained) else "", "dim", "good"),
        gap=1,
    )
    face = face_of(it.creature(), portraits)._replace(away=away)
    return row(Token(face, 36, it.name), (words, 1))
