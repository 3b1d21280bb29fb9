"""Adding, removing and joining an adventure's quests. Each edit returns the new list."""

from typing import Literal

from msgspec.structs import replace

from qfc.rules.definitions import free_id, slug
from qfc.rules.plans import QuestPlan
from qfc.rules.roster import World
from qfc.rules.world import Zone
from qfc.storage.named import new_id

Plans = tuple[QuestPlan, ...]
Road = Literal["on_win", "on_loss"]

_NEW_MAPS = (  # taken in turn. Each name has a scene.
    ("Trailhead", "Old Wood", "Ford", "Ruins"),
    ("Cellar", "Corridor", "Guardroom", "Gatehouse"),
    ("Village", "Market", "Tavern", "Harbour"),
    ("Switchback", "Rope Bridge", "Watchtower", "Summit"),
    ("Swamp", "Graveyard", "Shrine", "Crypt"),
    ("Castle Gate", "Library", "Treasury", "Throne Room"),
)


def new_quest(name: str, world: World | None = None, others: Plans = ()) -> QuestPlan:
    """A quest that ends the adventure, with an id that none of the `others` has.

    Without a `world` it has a small one of its own. The party starts together in its first zone.
    """
    name = name.strip()
    world = world or World(name, _four_zones(len(others)), new_id())
    id = free_id(slug(name), {plan.id for plan in others})
    start = world.zones[0].id if world.zones else None
    return QuestPlan(name, world, id=id, start=start, level="fair", on_win=(), on_loss=())


def with_quest(plans: Plans, plan: QuestPlan) -> Plans:
    """The plans, with this one in place of the one with its id."""
    return tuple(plan if each.id == plan.id else each for each in plans)


def with_new_quest(plans: Plans, plan: QuestPlan, after: str, road: Road | None) -> Plans:
    """Adds a quest, to which that road leads from the quest with the id `after`.

    In a plain list of quests, one that follows a win joins the list, and the next one follows it.
    """
    place = [each.id for each in plans].index(after) + 1
    if road == "on_win" and all(each.on_win is None for each in plans):
        return (*plans[:place], replace(plan, on_win=None, on_loss=None), *plans[place:])
    plans = (*_with_written_roads(plans), plan)
    if road is None:
        return plans
    return with_road(plans, after, road, (*road_of(plans, after, road), plan.id))


def road_of(plans: Plans, id: str, road: Road) -> tuple[str, ...]:
    """The ids of the quests that follow, as the road is drawn."""
    written = next(plan for plan in _with_written_roads(plans) if plan.id == id)
    return getattr(written, road) or ()


def with_road(plans: Plans, id: str, road: Road, onward: tuple[str, ...]) -> Plans:
    written = _with_written_roads(plans)
    return tuple(replace(plan, **{road: onward}) if plan.id == id else plan for plan in written)


def without_quest(plans: Plans, id: str) -> Plans:
    """The roads that led to it lead on to what followed a win in it."""
    onward = [each for each in road_of(plans, id, "on_win") if each != id]

    def bridged(source: str, road: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if road is None or id not in road:
            return road
        place = road.index(id)
        bridge = [each for each in onward if each != source]
        ids = (*road[:place], *bridge, *road[place:])
        return tuple(each for each in dict.fromkeys(ids) if each != id)

    return tuple(
        replace(plan, on_win=bridged(plan.id, plan.on_win), on_loss=bridged(plan.id, plan.on_loss))
        for plan in plans
        if plan.id != id
    )


def with_start(plans: Plans, id: str) -> Plans:
    """That quest comes first, and every road stays as it is drawn."""
    return tuple(sorted(_with_written_roads(plans), key=lambda plan: plan.id != id))


def _four_zones(turn: int) -> tuple[Zone, ...]:
    names = _NEW_MAPS[turn % len(_NEW_MAPS)]
    return tuple(Zone(slug(name), place % 2, place // 2, name) for place, name in enumerate(names))


def _with_written_roads(plans: Plans) -> Plans:
    """A road that is left out leads to the first unplayed quest, which may be a side branch."""
    written = []
    for place, plan in enumerate(plans, 1):
        following = tuple(each.id for each in plans[place : place + 1])
        on_win = following if plan.on_win is None else plan.on_win
        written.append(replace(plan, on_win=on_win, on_loss=plan.on_loss or ()))
    return tuple(written)
