"""How the library's players and monsters are shown outside a game."""

from collections import Counter
from collections.abc import Sequence

from qfc.rules.creatures import STATS, Tactic
from qfc.rules.items import Item
from qfc.rules.roster import Monster, Player
from qfc.services import Library
from qfc.ui.kit import Face, initials
from qfc.ui.map.quests import TYPE_ICONS

TACTICS: dict[Tactic, str] = {
    "hunter": "goes for the nearest player",
    "guard": "stays where it is",
    "wanderer": "roams at random",
}


def face_of(library: Library, it: Player | Monster) -> Face:
    portrait = library.portrait(it.portrait)
    if isinstance(it, Player):
        return Face("player", initials(it.name), portrait=portrait)
    return Face("monster", icon=TYPE_ICONS[it.type], portrait=portrait)


def stat_line(it: Player | Monster) -> str:
    captions = ("Life", "Spd", "Pow", "Def")
    return "  ".join(
        f"{word} {getattr(it, stat)}" for word, stat in zip(captions, STATS, strict=True)
    )


def nature(it: Player | Monster) -> str:
    if isinstance(it, Player):
        return f"Played by {it.friend}" if it.friend else ""
    return it.type.capitalize() + (" · venomous" if it.venomous else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def item_labels(items: Sequence[Item]) -> dict[str, str]:
    """Each item's name by its id, numbered where there are several."""
    total, so_far = Counter(item.name for item in items), Counter[str]()
    labels = {}
    for item in items:
        so_far[item.name] += 1
        labels[item.id] = item.name + (f" {so_far[item.name]}" if total[item.name] > 1 else "")
    return labels
