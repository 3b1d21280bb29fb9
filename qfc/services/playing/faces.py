"""A face that the table has seen stays with its hero, whoever joins later."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from qfc import art
from qfc.rules.roster import Player
from qfc.starter import ready_made_heroes

_COMPANIONS = ("heroes/herbalist", "heroes/sage")  # Nan's and Mr Perrin's, who would have to yield


def with_own_face(hero: Player, others: Sequence[Player]) -> Player:
    """Gives one who chose no picture a face that nobody else has, while there is one to spare.

    A face that only went by their name could be a ready-made hero's.
    """
    if hero.portrait:
        return hero
    taken = {*_COMPANIONS, *_faces(ready_made_heroes()), *_faces(others)}
    face = art.party_pictures([*(("", each) for each in taken), (hero.name, None)])[-1]
    return hero if face in taken else replace(hero, portrait=face)


def joined_by(party: Sequence[Player], newcomers: Iterable[Player]) -> tuple[Player, ...]:
    """The party and then the newcomers, with another face for any who comes with a member's."""
    joined = list(party)
    for hero in newcomers:
        if hero.portrait in _faces(joined):
            hero = with_own_face(replace(hero, portrait=None), joined)
        joined.append(hero)
    return tuple(joined)


def _faces(party: Iterable[Player]) -> list[str]:
    return art.party_pictures(art.without_repeats((each.name, each.portrait) for each in party))
