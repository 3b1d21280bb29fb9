"""Test data to order. Store it with a library's shelves, or with `campaign`."""

import factory

from qfc.rules import read_position
from qfc.rules.plans import QuestPlan
from qfc.rules.roster import Monster, Player, World
from qfc.rules.world import Zone
from tests.rules.games import ZONES, position


class PlayerFactory(factory.Factory):
    class Meta:
        model = Player

    name = factory.Sequence("Player {}".format)
    life, speed, power, defense = 24, 3, 12, 2


class MonsterFactory(factory.Factory):
    class Meta:
        model = Monster

    name = factory.Sequence("Monster {}".format)
    type = "metal"
    life, speed, power, defense = 22, 2, 13, 4


class WorldFactory(factory.Factory):
    class Meta:
        model = World

    name = factory.Sequence("World {}".format)
    zones = tuple(Zone(**zone) for zone in ZONES)


class PlanFactory(factory.Factory):
    class Meta:
        model = QuestPlan

    name = factory.Sequence("Quest {}".format)
    world = factory.SubFactory(WorldFactory)
    monsters = factory.LazyFunction(lambda: tuple(MonsterFactory.build_batch(2)))


def campaign(library, *creatures, name="Friday", **fields):
    """An open game on `tests.rules.games.position`."""
    return library.campaigns.start(name, read_position(position(*creatures, **fields)))
