"""Players, monster kinds and worlds as they are kept between quests."""

from qfc.rules import limits
from qfc.rules.creatures import ANYWHERE, CAPACITY, Creature, Element, Tactic, check_stats
from qfc.rules.value import Value
from qfc.rules.world import Zone, check_zones


class Player(Value):
    name: str
    life: int
    speed: int
    power: int
    defense: int
    capacity: int = CAPACITY
    friend: str = ""  # who plays them
    portrait: str | None = None
    id: str = ""  # given by the library; also their id in every quest

    def check(self) -> None:
        check_stats(self)
        limits.check_number("capacity", self.capacity, self.name)
        if self.friend:
            limits.check_name(self.friend, "friend")

    def creature(self, zone: str = ANYWHERE) -> Creature:
        return Creature(
            self.id,
            self.name,
            "player",
            self.life,
            self.life,
            self.speed,
            self.power,
            self.defense,
            zone,
            capacity=self.capacity,
            portrait=self.portrait,
        )


class Monster(Value):
    name: str
    type: Element
    life: int
    speed: int
    power: int
    defense: int
    venomous: bool = False
    tactic: Tactic = "hunter"
    portrait: str | None = None
    id: str = ""

    def check(self) -> None:
        check_stats(self)

    def creature(self, id: str, name: str, zone: str = ANYWHERE) -> Creature:
        return Creature(
            id,
            name,
            "monster",
            self.life,
            self.life,
            self.speed,
            self.power,
            self.defense,
            zone,
            self.type,
            venomous=self.venomous,
            tactic=self.tactic,
            portrait=self.portrait,
        )

    def label(self, number: int) -> str:
        """As in "Arc Jackal 2", within the limit on names."""
        suffix = f" {number}"
        return self.name[: limits.NAME_LENGTH - len(suffix)] + suffix


class World(Value):
    name: str
    zones: tuple[Zone, ...]
    id: str = ""

    def check(self) -> None:
        limits.check_name(self.name)
        check_zones(self.zones)


class Party(Value):
    """Roster players who often sit down together."""

    name: str
    players: tuple[str, ...]
    id: str = ""

    def check(self) -> None:
        limits.check_name(self.name)
        limits.check_count("players", len(self.players))
        limits.check_unique("players", self.players)


def as_player(it: Creature) -> Player:
    return Player(
        it.name, it.life, it.speed, it.power, it.defense, it.capacity, "", it.portrait, it.id
    )


def as_monster(it: Creature) -> Monster:
    assert it.type
    return Monster(
        it.name,
        it.type,
        it.life,
        it.speed,
        it.power,
        it.defense,
        it.venomous,
        it.tactic,
        it.portrait,
    )
