"""How a planned quest looks on the map. A thing's id there says which part of the plan it is."""

from collections import defaultdict
from typing import NamedTuple, cast

from qfc.rules import limits
from qfc.rules.plans import QuestPlan
from qfc.rules.quest import Quest
from qfc.rules.value import Conditional
from qfc.rules.world import STEPS, Zone
from qfc.services.preparing.quest_parts import PartAt, PartKind, part_at, parts_of, whole_position
from qfc.ui.map.quests import Portraits, chip_of, picture_for, piece_of
from qfc.ui.map.scene import Area, Chip, Hit, Mark, Piece, Scene
from qfc.ui.map.secrets import SecretMarks
from qfc.wording import editing as words
from qfc.wording.grammar import capitalized

START = "the party's start"
START_MARK = Mark("flag-variant", "players")
_CONDITIONAL = Mark("source-branch", "white")
_GAP = "gap"


class PlanScene(NamedTuple):
    areas: Scene
    unplaced: tuple[Piece | Chip, ...]


def plan_scene(plan: QuestPlan, quests: dict[str, str], portraits: Portraits) -> PlanScene:
    """Every part, whatever its condition. `quests` has the name of each quest's id."""
    position = whole_position(plan)
    secrets = SecretMarks(position)
    pieces: dict[str | None, list[Piece]] = defaultdict(list)
    chips: dict[str | None, list[Chip]] = defaultdict(list)
    for at, creature in zip(_creatures(plan), position.creatures, strict=True):
        piece = secrets.on_piece(piece_of(creature, portraits, party=position.players), creature)
        marks, tip = _with_condition(piece.marks, piece.tip, part_at(plan, at), quests)
        piece = piece._replace(id=map_id(at), health=None, marks=marks, tip=tip)
        pieces[creature.zone or None].append(piece)
    if plan.start:
        chips[plan.start].append(Chip(START, "Party starts here", START_MARK))
    for place, item in enumerate(position.items):
        at, lies_in = PartAt("item", place), item.zone
        chip = secrets.on_chip(chip_of(item, portraits), item)
        if item.holder:
            holder = position.creature(item.holder)
            held = words.held_by(item.name, holder.name)
            chip = chip._replace(text=held, tip=f"{held}\n{chip.tip}")
            lies_in = holder.zone or None
        badges, tip = _with_condition(chip.badges, chip.tip, part_at(plan, at), quests)
        chips[lies_in].append(chip._replace(id=map_id(at), badges=badges, tip=tip))
    areas = []
    for zone in position.zones:
        area = Area(
            zone.id, zone.x, zone.y, zone.name, tuple(pieces[zone.id]), tuple(chips[zone.id])
        )
        exits = tuple(position.exits(zone.id))
        area = area._replace(picture=picture_for(zone, portraits), tip=zone.name, exits=exits)
        areas.append(secrets.on_area(area, zone))
    return PlanScene((*areas, *_gaps(position)), (*pieces[None], *chips[None]))


def map_id(at: PartAt) -> str:
    return f"{at.kind} {at.place}"


def part_with(id: str) -> PartAt:
    """The opposite of `map_id`."""
    kind, place = id.split()
    return PartAt(cast(PartKind, kind), int(place))


def part_hit(plan: QuestPlan, hit: Hit) -> PartAt:
    """What was pointed at. A crowd, and the party's start, stand for their zone."""
    if hit.kind in ("token", "item") and hit.id != START:
        return part_with(hit.id)
    kind: PartKind = "door" if hit.kind == "door" else "zone"
    ids = [part.id for part in parts_of(plan, kind)]
    return PartAt(kind, ids.index(hit.id if kind == "door" else hit.zone))


def hit_for(plan: QuestPlan, at: PartAt) -> Hit:
    if at.kind == "zone" or at.kind == "door":
        return Hit(at.kind, part_at(plan, at).id, "")
    return Hit("item" if at.kind == "item" else "token", map_id(at), "")


def is_gap(area: Area) -> bool:
    """Whether it is an empty cell, which offers a new zone."""
    return area.id == _gap_id(area.x, area.y)


def free_cells(zones: tuple[Zone, ...]) -> list[tuple[int, int]]:
    """The empty cells beside a zone, or none if the world is full."""
    if len(zones) >= limits.RANGES["zones"][1]:
        return []
    beside = {(zone.x + east, zone.y + south) for zone in zones for east, south in STEPS.values()}
    return sorted(beside - {(zone.x, zone.y) for zone in zones}) if zones else [(0, 0)]


def named_cells(zones: tuple[Zone, ...]) -> dict[tuple[int, int], str]:
    """Each free cell, as in "west of the Ford", after the first of the zones that it is beside."""
    free, named = free_cells(zones), dict[tuple[int, int], str]()
    for zone in zones:
        for direction, (east, south) in STEPS.items():
            cell = zone.x + east, zone.y + south
            if cell in free:
                named.setdefault(cell, f"{direction} of {zone.name}")
    return named


def _gaps(position: Quest) -> list[Area]:
    """Those within the map's bounds. Any beyond would take the room of the zones."""
    xs, ys = {zone.x for zone in position.zones}, {zone.y for zone in position.zones}
    return [
        Area(_gap_id(x, y), x, y, "Add a zone", exits=(), inviting=True)
        for x, y in free_cells(position.zones)
        if not xs or (min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys))
    ]


def _gap_id(x: int, y: int) -> str:
    return f"{_GAP}\n{x} {y}"  # no zone's id has a line break


def _creatures(plan: QuestPlan) -> list[PartAt]:
    kinds: tuple[PartKind, ...] = ("companion", "monster")
    return [PartAt(kind, place) for kind in kinds for place in range(len(parts_of(plan, kind)))]


def _with_condition(
    marks: tuple[Mark, ...], tip: str, part: object, quests: dict[str, str]
) -> tuple[tuple[Mark, ...], str]:
    if isinstance(part, Conditional) and (part.if_won or part.unless_won):
        condition = words.condition_words(part.if_won, part.unless_won, quests)
        return (*marks, _CONDITIONAL), f"{tip}\n{capitalized(condition)}"
    return marks, tip
