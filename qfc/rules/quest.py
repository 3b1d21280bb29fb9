"""The whole state of one game."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import Literal

from qfc.errors import Illegal
from qfc.rules import limits, world
from qfc.rules.content import BoostedStat, Item, Trigger
from qfc.rules.creatures import Creature
from qfc.rules.goals import CLASSIC, Deliver, Goal
from qfc.rules.house_rules import HouseRule
from qfc.rules.items import weight_of
from qfc.rules.stats import stat_among
from qfc.rules.value import Value
from qfc.rules.world import Direction, Door, Zone
from qfc.wording.refusals import actions as why

Outcome = Literal[
    "crowned", "monsters_defeated", "party_fallen", "conceded", "goal_met", "goal_failed"
]
Ending = Outcome | Literal["unfinished"]  # of a forecast's game
WINS = ("crowned", "monsters_defeated", "goal_met")


class Sighting(Value):
    """A zone that the party has seen, and what lay there when they last looked."""

    zone: str
    items: tuple[Item, ...] = ()


class Quest(Value):
    """Whatever is looked up by an id that is not in the quest raises Illegal."""

    zones: tuple[Zone, ...]
    creatures: tuple[Creature, ...]
    items: tuple[Item, ...] = ()
    round: int = 1
    turns: tuple[str, ...] = ()  # what remains of the round, the actor first
    outcome: Outcome | None = None
    house_rules: tuple[HouseRule, ...] = ()
    seen: tuple[Sighting, ...] = ()
    revealed: tuple[str, ...] = ()  # zones that the Tactician shows to the players
    seed: int = 0
    tosses: int = 0  # the dice's counters; turn order is keyed by the round
    placements: int = 0
    goal: Goal = CLASSIC
    doors: tuple[Door, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def actor(self) -> Creature:
        """The creature whose turn it is. Raises Illegal once the quest is over."""
        if not self.turns:
            raise Illegal(why.QUEST_OVER)
        id = self.turns[0]
        for creature in self.creatures:  # twice in every turn of a forecast, so it saves the call
            if creature.id == id:
                return creature
        raise Illegal(why.NO_SUCH.format(noun="creature", id=id))

    @property
    def players(self) -> list[Creature]:
        """The heroes and their companions."""
        return [creature for creature in self.creatures if creature.side == "player"]

    @property
    def heroes(self) -> list[Creature]:
        return [creature for creature in self.creatures if creature.hero]

    @property
    def monsters(self) -> list[Creature]:
        return [creature for creature in self.creatures if creature.side == "monster"]

    def creature(self, id: str) -> Creature:
        for creature in self.creatures:
            if creature.id == id:
                return creature
        raise Illegal(why.NO_SUCH.format(noun="creature", id=id))

    def item(self, id: str) -> Item:
        for item in self.items:
            if item.id == id:
                return item
        raise Illegal(why.NO_SUCH.format(noun="item", id=id))

    def zone(self, id: str) -> Zone:
        for zone in self.zones:
            if zone.id == id:
                return zone
        raise Illegal(why.NO_SUCH.format(noun="zone", id=id))

    def door(self, id: str) -> Door:
        for door in self.doors:
            if door.id == id:
                return door
        raise Illegal(why.NO_SUCH.format(noun="door", id=id))

    def exits(self, zone: str) -> Mapping[Direction, Zone]:
        """A zone's neighbours, whatever doors lie between."""
        return world.exits(self.zones)[zone]

    def door_between(self, zone: str, neighbour: str) -> Door | None:
        for door in self.doors:
            if zone in door.zones and door.beyond(zone) == neighbour:
                return door
        return None

    def creatures_in(self, zone: str) -> list[Creature]:
        """Everyone there, the dead too, but not players who are away."""
        return [each for each in self.creatures if each.zone == zone and not each.away]

    def items_in(self, zone: str) -> list[Item]:
        return [item for item in self.items if item.zone == zone]

    def carried_by(self, creature: str) -> list[Item]:
        return [item for item in self.items if item.holder == creature]

    def load(self, creature: str) -> int:
        """The weight of all that it carries."""
        return sum(map(weight_of, self.carried_by(creature)))

    def stat(self, creature: Creature, stat: BoostedStat, weapon: Item | None = None) -> int:
        """The value that counts: with boosts and carried items' bonuses."""
        return stat_among(self.items, creature, stat, weapon)

    def is_needed(self, item: Item) -> bool:
        """Whether it must stay in play when its holder goes away: the Crown, a key, the goal's."""
        is_key = any(door.key == item.id for door in self.doors)
        is_goal = isinstance(self.goal, Deliver) and self.goal.item == item.id
        return item.kind == "crown" or is_key or is_goal

    def unused_id(self, stem: str, reserved: Collection[str] = ()) -> str:
        """The first of "stem-1", "stem-2"… that is no creature's or item's id, nor reserved."""
        taken = {each.id for each in self.creatures} | {each.id for each in self.items}
        stem = stem[: limits.NAME_LENGTH - len("-9999")]
        ids = (f"{stem}-{number}" for number in count(1))
        return next(id for id in ids if id not in taken and id not in reserved)
