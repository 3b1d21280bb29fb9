"""The picture that a thing gets when none was chosen: the same one on every machine."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from qfc.art.matching import suggested_picture, words_of
from qfc.art.shipped import Folder, ShippedPicture, catalogue


def zone_picture(name: str) -> str:
    """The scene that a zone's name suggests, or else a stretch of plain country."""
    words = words_of(name)
    return suggested_picture("scenes", words) or _pick(_suiting("scenes", None), words)


def monster_picture(name: str, type: str | None = None) -> str:
    """The face that a monster's name suggests, or else one that suits its type.

    A trailing number is ignored, so that "Grue 1" and "Grue 2" look alike.
    """
    words = words_of(name)
    while words and words[-1].isdecimal():
        words.pop()
    return suggested_picture("monsters", words) or _pick(_suiting("monsters", type), words)


def item_picture(
    name: str, kind: str = "", type: str | None = None, color: str | None = None
) -> str:
    """The picture that an item's name suggests, or else one for its colour, type or kind.

    The Crown always looks like the Crown, and a wand's picture always has the wand's colour.
    """
    if kind == "crown":
        return "items/crown"
    words = words_of(name)
    suggested = suggested_picture("items", words)
    if suggested and not (color and suggested.endswith("-wand")):
        return suggested
    if color or type:
        return _pick(_suiting("items", color or type), words)
    return suggested_picture("items", [kind]) or _pick(_suiting("items", None), words)


def boon_picture(name: str) -> str:
    """The emblem, or else the item, that a boon's name suggests, or else a neutral emblem."""
    words = words_of(name)
    suggested = suggested_picture("boons", words) or suggested_picture("items", words)
    return suggested or _pick(_suiting("boons", None), words)


def party_pictures(heroes: Sequence[tuple[str, str | None]]) -> list[str]:
    """A picture for each hero, given as (name, chosen picture or None) in the order of joining.

    Chosen pictures are kept. The rest get faces that nobody else has, as long as there are any.
    A late arrival changes nobody's face, unless they come having chosen that very face.
    """
    taken = {chosen for _, chosen in heroes if chosen}
    pictures = []
    for name, chosen in heroes:
        picture = chosen or _free_face(name, taken)
        taken.add(picture)
        pictures.append(picture)
    return pictures


def without_repeats(heroes: Iterable[tuple[str, str | None]]) -> list[tuple[str, str | None]]:
    """Of two who chose the same picture, the first keeps it and the other has chosen none."""
    taken: set[str | None] = set()
    distinct = []
    for name, picture in heroes:
        distinct.append((name, None if picture in taken else picture))
        taken.add(picture)
    return distinct


def _free_face(name: str, taken: set[str]) -> str:
    words = words_of(name)
    suggested = suggested_picture("heroes", words)
    if suggested and suggested not in taken:
        return suggested
    free = [face for face in catalogue("heroes") if face.name not in taken]
    unreserved = [face for face in free if not face.reserved]
    neutral = [face for face in _suiting("heroes", None) if face in free]
    return _pick(neutral or unreserved or free or catalogue("heroes"), words)


def _suiting(folder: Folder, type: str | None) -> Sequence[ShippedPicture]:
    """The pictures that suit a type or the lack of one, or all of them if none does."""
    pictures = catalogue(folder)
    return [picture for picture in pictures if (type or "other") in picture.types] or pictures


def _pick(pictures: Iterable[ShippedPicture], words: Sequence[str]) -> str:
    # Each picture draws its own lot, so shipping one more changes only the names that it wins.
    def lot(picture: ShippedPicture) -> bytes:
        return sha256(" ".join([picture.name, *words]).encode()).digest()

    return min(pictures, key=lot).name
