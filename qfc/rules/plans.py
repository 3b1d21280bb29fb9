"""A quest as the Tactician plans it, and its laying out for a party."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, cycle, islice
from typing import get_args

from msgspec.structs import replace

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.creatures import ANYWHERE, Creature, Element
from qfc.rules.effects import effect_of
from qfc.rules.house_rules import HouseRule
from qfc.rules.items import Color, Item, crown, wand, weapon
from qfc.rules.position import check_position
from qfc.rules.quest import Quest
from qfc.rules.roster import Monster, Player, World, as_monster
from qfc.rules.value import Value


class Placement(Value):
    """Something placed by hand. One that no longer fits the plan is placed at random instead."""

    id: str  # of a creature or an item, as `lay_out` gives it
    zone: str


class QuestPlan(Value):
    """Holds copies, so editing the bestiary or a world never changes it."""

    name: str
    world: World
    monsters: tuple[Monster, ...]
    items: tuple[Item, ...] | None = None  # None: the default items for whoever plays
    house_rules: tuple[HouseRule, ...] = ()
    bearer: int | None = None  # which of the monsters starts with the Crown
    placements: tuple[Placement, ...] = ()
    intro: str = ""  # to read aloud
    id: str = ""

    def check(self) -> None:
        limits.check_name(self.name)
        limits.check_text(self.intro, "intro")
        limits.check_count("monsters", len(self.monsters))
        self.world.check()
        check_position(lay_out(self, [Player("Anyone", 1, 1, 0, 0, id="anyone")]))


def default_items(players: int, house_rules: Sequence[HouseRule] = ()) -> tuple[Item, ...]:
    wands = [wand(color) for color in get_args(Color)]
    types = islice(cycle(get_args(Element)), max(3, players))
    return (
        crown(),
        *(each for each in wands if effect_of(each).needs in (None, *house_rules)),
        *(weapon(type, f"{type}-{index // 3 + 1}") for index, type in enumerate(types)),
    )


def lay_out(plan: QuestPlan, party: Sequence[Player], seed: int = 0) -> Quest:
    """The position to `start` from. What was not placed by hand has no place yet."""
    zones = {zone.id for zone in plan.world.zones}
    spots = {spot.id: spot.zone for spot in plan.placements if spot.zone in zones}
    monsters = _muster(plan.monsters, {player.id for player in party})
    if plan.bearer is not None and not 0 <= plan.bearer < len(monsters):
        raise BadRequest("The Crown's bearer is not one of the quest's monsters.", "bearer")
    items = default_items(len(party), plan.house_rules) if plan.items is None else plan.items
    return Quest(
        plan.world.zones,
        tuple(
            replace(each, zone=spots.get(each.id, ANYWHERE))
            for each in (*(player.creature() for player in party), *monsters)
        ),
        tuple(
            replace(item, zone=None, holder=monsters[plan.bearer].id)
            if item.kind == "crown" and plan.bearer is not None
            else replace(item, zone=spots.get(item.id), holder=None)
            for item in items
        ),
        house_rules=plan.house_rules,
        seed=seed,
    )


def _muster(kinds: Sequence[Monster], taken: set[str]) -> list[Creature]:
    total, so_far = Counter(kind.name for kind in kinds), Counter[str]()
    ids = (id for number in count(1) if (id := f"monster-{number}") not in taken)
    monsters = []
    for kind in kinds:
        so_far[kind.name] += 1
        name = kind.label(so_far[kind.name]) if total[kind.name] > 1 else kind.name
        monsters.append(kind.creature(next(ids), name))
    return monsters


def reinforcement(quest: Quest, kind: Monster, zone: str = ANYWHERE) -> Creature:
    """One more of a kind, numbered after its fellows, who keep their labels."""
    names = {creature.name for creature in quest.creatures}
    numbers = range(1, 2 * limits.RANGES["monsters"][1])
    last = max((n for n in numbers if kind.label(n) in names), default=int(kind.name in names))
    name = kind.label(last + 1) if last else kind.name
    return kind.creature(quest.unused_id("monster"), name, zone)


def plan_of(name: str, quest: Quest) -> QuestPlan:
    """A plan to play a given position's world, monsters, items and bearer afresh."""
    holders = {item.holder for item in quest.items if item.kind == "crown"}
    return QuestPlan(
        name,
        World(name, quest.zones),
        tuple(map(as_monster, quest.monsters)),
        tuple(replace(item, zone=None, holder=None) for item in quest.items),
        quest.house_rules,
        next((index for index, it in enumerate(quest.monsters) if it.id in holders), None),
    )
