"""Players, companions and monsters as they stand in a quest."""

from typing import Literal

from qfc.rules.content import BoostedStat, Element, Tactic, Trigger
from qfc.rules.value import Named, Value

Side = Literal["player", "monster"]

STATS = ("life", "speed", "power", "defense")
CAPACITY = 5
ANYWHERE = ""  # the zone of something that is yet to be placed at random


class ActiveBoost(Value):
    stat: BoostedStat
    by: int
    until: int | None = None  # the last round in which it holds; None is the rest of the quest


class Creature(Value, cache_hash=True):
    """Its stats are base values: `Quest.stat` adds boosts and the bonuses of what it carries."""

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
    portrait: str | None = None  # a shipped picture's name, or the key of one in the library
    companion: bool = False  # a player whom the Tactician runs, and who is not of the party
    notes: str = ""
    triggers: tuple[Trigger, ...] = ()
    boosts: tuple[ActiveBoost, ...] = ()
    bloodied: bool = False  # harm has left it standing on half its Life or less in this quest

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

    @property
    def hero(self) -> bool:
        """A member of the party: a player who is not a companion."""
        return self.side == "player" and not self.companion
