"""Which picture a zone, a creature or an item has, on every screen.

A picture is a shipped one's name, such as "scenes/ford", or the key of one in the library.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from qfc import art
from qfc.errors import Stale, StorageError
from qfc.rules.boons import Boon
from qfc.rules.content import Item, Monster
from qfc.rules.creatures import Creature
from qfc.rules.roster import Player
from qfc.rules.view import SeenMonster, SeenZone
from qfc.rules.world import Zone
from qfc.services.playing.game import Game

Pictured = Zone | SeenZone | Item | Player | Creature | Monster | SeenMonster
Member = Player | Creature

_Choice = tuple[str, str | None]  # a name, and the picture chosen for it

# Matching a name takes far longer than a key press may, and the same few are asked at every turn.
_zone_picture = lru_cache(maxsize=256)(art.zone_picture)
_item_picture = lru_cache(maxsize=1024)(art.item_picture)
_monster_picture = lru_cache(maxsize=1024)(art.monster_picture)


def picture_of(thing: Pictured, party: Iterable[Member] = ()) -> str:
    """The picture chosen for the thing, or else its default.

    Give a player's `party`, so that no two of them look alike.
    """
    if isinstance(thing, Player | Creature) and _is_player(thing):
        face = party_faces(party).get(thing.id)
        if face:
            return face
    return _chosen(thing) or default_picture(thing)


def boon_picture(boon: Boon) -> str:
    """The picture chosen for it, or else one that its name suggests."""
    return _chosen(boon) or art.boon_picture(boon.name)


def stored_picture(game: Game, key: str) -> bytes | None:
    """The file of one of the Tactician's own, or None if it is absent or unreadable."""
    with suppress(StorageError, Stale), game.reading() as work:
        return work.portraits.get(key)
    return None


def default_picture(thing: Pictured) -> str:
    """The shipped picture that suits the thing's name and type."""
    if isinstance(thing, Zone | SeenZone):
        return _zone_picture(thing.name)
    if isinstance(thing, Item):
        return _item_picture(thing.name, thing.kind, thing.type, thing.color)
    if isinstance(thing, Player) or (isinstance(thing, Creature) and _is_player(thing)):
        return _faces(((thing.name, None),), ())[0]
    return _monster_picture(thing.name, thing.type)


def party_faces(party: Iterable[Member]) -> Mapping[str, str]:
    """Each player's picture by id, all different.

    Of two who chose the same, the first to have joined keeps it. Companions choose after heroes.
    """
    return _party_faces(tuple(party))


@lru_cache(maxsize=16)
def _party_faces(party: tuple[Member, ...]) -> Mapping[str, str]:
    heroes: dict[str, _Choice] = {}
    companions: dict[str, _Choice] = {}
    for member in party:
        group = companions if isinstance(member, Creature) and member.companion else heroes
        group[member.id] = (member.name, _chosen(member))
    faces = _faces(tuple(heroes.values()), tuple(companions.values()))
    return dict(zip([*heroes, *companions], faces, strict=False))


@lru_cache(maxsize=256)
def _faces(heroes: tuple[_Choice, ...], companions: tuple[_Choice, ...]) -> list[str]:
    faces = art.party_pictures(art.without_repeats(heroes))
    settled = [(name, face) for (name, _), face in zip(heroes, faces, strict=True)]
    return faces + art.party_pictures(art.without_repeats([*settled, *companions]))[len(faces) :]


def _is_player(member: Member) -> bool:
    return isinstance(member, Player) or member.side == "player"


def _chosen(thing: Pictured | Boon) -> str | None:
    """What the thing's own field says, unless it names a picture that this release lacks."""
    picture = thing.picture if isinstance(thing, Zone | SeenZone | Item | Boon) else thing.portrait
    if picture and "/" in picture and not art.is_shipped(picture):
        return None
    return picture
