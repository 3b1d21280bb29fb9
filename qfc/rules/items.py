"""The Crown, weapons and wands."""

from typing import Literal

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.creatures import Element
from qfc.rules.value import Named, Value

Kind = Literal["crown", "weapon", "wand"]
Color = Literal["yellow", "green", "red", "blue", "white"]
TrialGame = Literal["puzzle", "blocks", "invaders", "squadron"]
Difficulty = Literal["easy", "fair", "hard"]

CHARGES = 2
WEIGHTS: dict[Kind, int] = {"crown": 3, "weapon": 2, "wand": 1}
NAMES = {"lightning": "Lightning spear", "wood": "Wood bow", "metal": "Metal axe"}


class Seal(Value):
    """The trial that guards an item. The rules only ever learn whether it was won."""

    game: TrialGame
    difficulty: Difficulty = "fair"


class Item(Value):
    id: str
    kind: Kind
    type: Element | None = None  # of a weapon
    color: Color | None = None  # of a wand
    charges: int | None = None  # of a wand
    zone: str | None = None
    holder: str | None = None
    seal: Seal | None = None

    @property
    def name(self) -> str:
        if self.type:
            return NAMES[self.type]
        return f"{self.color.capitalize()} wand" if self.color else "Crown"

    @property
    def named(self) -> Named:
        return Named(self.id, self.name)


def crown(id: str = "crown") -> Item:
    return Item(id, "crown")


def weapon(type: Element, id: str = "") -> Item:
    return Item(id or type, "weapon", type=type)


def wand(color: Color, id: str = "") -> Item:
    return Item(id or color, "wand", color=color, charges=CHARGES)


def check_item(item: Item) -> None:
    limits.check_name(item.id, "id")
    for field, owner in (("type", "weapon"), ("color", "wand"), ("charges", "wand")):
        given = getattr(item, field) is not None
        if given != (item.kind == owner):
            verdict = f"has no {field}" if given else f"needs its {field}"
            raise BadRequest(f"Item {item.id!r}: a {item.kind} {verdict}.", field)
    if item.charges is not None:
        limits.check_number("charges", item.charges, item.name)
    if item.zone is not None and item.holder is not None:
        raise BadRequest(f"Item {item.id!r} has both a zone and a holder.", "holder")
