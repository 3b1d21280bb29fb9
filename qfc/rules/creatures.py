"""Players and monsters as they stand in a quest."""

from typing import Literal, Protocol

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.value import Named, Value

Side = Literal["player", "monster"]
Element = Literal["lightning", "wood", "metal"]
Tactic = Literal["hunter", "guard", "wanderer"]

STATS = ("life", "speed", "power", "defense")
CAPACITY = 5
ANYWHERE = ""  # the zone of something that is yet to be placed at random


class Creature(Value):
    id: str
    name: str
    side: Side
    life: int
    health: int
    speed: int
    power: int
    defense: int
    zone: str = ANYWHERE
    type: Element | None = None
    stunned: bool = False  # sitting out this round
    stunned_next: bool = False
    away: bool = False
    unconscious: bool = False
    has_fallen: bool = False  # the one knockout is used up
    venomous: bool = False
    poisoned: int = 0  # turns left
    immune: int = 0  # turns left
    capacity: int = CAPACITY
    tactic: Tactic = "hunter"
    slain_by: str | None = None  # a name, for the epitaph
    portrait: str | None = None  # the key of a picture in the library

    @property
    def named(self) -> Named:
        return Named(self.id, self.name)

    @property
    def dead(self) -> bool:
        return self.health == 0 and not self.unconscious

    @property
    def standing(self) -> bool:
        """Alive, awake and at the table."""
        return self.health > 0 and not self.away


class HasStats(Protocol):
    @property
    def name(self) -> str: ...


def check_stats(owner: HasStats) -> None:
    limits.check_name(owner.name)
    for stat in STATS:
        limits.check_number(stat, getattr(owner, stat), owner.name)


def check_creature(creature: Creature) -> None:
    name = creature.name
    check_stats(creature)
    limits.check_range("health", creature.health, 0, creature.life, name)
    for field in ("capacity", "poisoned", "immune"):
        limits.check_number(field, getattr(creature, field), name)
    if creature.side == "monster":
        if creature.type is None:
            raise BadRequest(f"{name} needs a type: lightning, wood or metal.", "type")
        if creature.away or creature.unconscious:
            raise BadRequest(f"{name} is a monster, so never away or unconscious.", "side")
    elif creature.type is not None:
        raise BadRequest(f"{name} is a player, and only monsters have a type.", "type")
    elif creature.venomous:
        raise BadRequest(f"{name} is a player, and only monsters are venomous.", "venomous")
    for field in ("slain_by", "portrait"):
        if (text := getattr(creature, field)) is not None:
            limits.check_name(text, field)
    if creature.unconscious and creature.health:
        raise BadRequest(f"{name} is unconscious, so Health must be 0.", "health")
