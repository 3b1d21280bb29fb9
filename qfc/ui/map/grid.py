"""Where the zones go. They share the room evenly, but for a busy one.

That gets a wider column and a taller row, and then spreads into the empty cells beside it.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from qfc.rules.world import STEPS
from qfc.ui.map.scene import Area, Doorway, Scene

Cell = tuple[int, int]
Grid = Mapping[Cell, QRectF]
"""The place of each cell of the world, with a zone in it or not."""

# Lengths are in units: pixels on a laptop at 100% text, and more on a larger screen.
_GAP = 12
_SEAT = QSizeF(64, 68)  # a token with its name
_TRIM = QSizeF(10, 58)  # a zone's margins, its title and a row of items
_LONE = QSizeF(72, 96)  # a zone with one token
_LEAST = 54  # what a quiet zone keeps of its width and height, with the gap
_WIDEST, _TALLEST = 2.0, 1.4  # a side, in lengths of the other
_TIGHTEST = 0.85  # zones stay even, and so stay still, while each has this much of its need
_NEARLY = 0.92  # of the room that moving would give, which is enough to stay
_ELBOW_ROOM = 1.4  # how much more than it needs a busy zone takes of room that is spare
# Tokens across and down. There are few steps, so that the map seldom shifts as they walk.
_SEATINGS = (
    ((2, 1), (1, 2)),
    ((4, 1), (2, 2)),
    ((6, 1), (3, 2), (2, 3)),
    ((8, 1), (4, 2), (3, 3)),
    ((6, 2), (4, 3)),
    ((8, 2), (6, 3), (4, 4)),
    ((8, 3), (6, 4)),
)


class Walkway(NamedTuple):
    """The path between two neighbouring zones, and its door."""

    start: Area
    end: Area
    door: Doorway | None


def grid_of(scene: Scene, room: QRectF, unit: float) -> Grid:
    """Centres the world in `room`."""
    if not scene:
        return {}
    # A window that starts maximized gives the map no height at first.
    room = QRectF(room.topLeft(), room.size().expandedTo(QSizeF(1, 1)))
    xs = range(min(area.x for area in scene), max(area.x for area in scene) + 1)
    ys = range(min(area.y for area in scene), max(area.y for area in scene) + 1)
    gap = round(min(_GAP * unit, room.width() / len(xs) / 8, room.height() / len(ys) / 8))
    whole = room.size() + QSizeF(gap, gap)
    even = QSizeF(whole.width() / len(xs), whole.height() / len(ys))
    wanted_widths, wanted_heights = [0.0] * len(xs), [0.0] * len(ys)
    needs = {area.id: _need(len(area.pieces), even.width(), even.height(), unit) for area in scene}
    is_cramped = any(_exceeds(need * _TIGHTEST, even) for need in needs.values())
    for area in scene if is_cramped else ():
        need = needs[area.id]
        column, row = xs.index(area.x), ys.index(area.y)
        wanted_widths[column] = max(wanted_widths[column], need.width())
        wanted_heights[row] = max(wanted_heights[row], need.height())
    widths = _share(whole.width(), wanted_widths, _LEAST * unit)
    heights = _share(whole.height(), wanted_heights, _LEAST * unit)
    widest = max(max(heights) * _WIDEST, max(wanted_widths) * _ELBOW_ROOM)
    tallest = max(max(widths) * _TALLEST, max(wanted_heights) * _ELBOW_ROOM)
    columns = _centred([min(width, widest) for width in widths], room.x(), whole.width())
    rows = _centred([min(height, tallest) for height in heights], room.y(), whole.height())
    cells = {}
    for x, (left, width) in zip(xs, columns, strict=True):
        for y, (top, height) in zip(ys, rows, strict=True):
            cells[x, y] = QRectF(left, top, width - gap, height - gap)
    taken = {(area.x, area.y) for area in scene}
    for area in sorted(scene, key=lambda area: -len(area.pieces)):
        need = needs[area.id]
        if len(area.pieces) > 2 and _exceeds(need * _TIGHTEST, even):
            cells[area.x, area.y] = _spread((area.x, area.y), need * _ELBOW_ROOM, cells, taken)
    return cells


def steady_grid(old: Grid, scene: Scene, room: QRectF, unit: float) -> Grid:
    """The `old` grid, unless the most cramped zone would gain enough for the zones to move."""
    comfort = _comfort(old, scene, unit)
    if comfort >= _TIGHTEST * _NEARLY:
        return old
    new = grid_of(scene, room, unit)
    return old if comfort >= _comfort(new, scene, unit) * _NEARLY else new


def _comfort(grid: Grid, scene: Scene, unit: float) -> float:
    """How much of its need the most cramped zone has, up to what counts as enough."""
    least = _TIGHTEST
    for area in scene:
        if area.pieces:
            room = grid[area.x, area.y].size() + QSizeF(_GAP, _GAP) * unit
            need = _need(len(area.pieces), room.width(), room.height(), unit)
            least = min(least, room.width() / need.width(), room.height() / need.height())
    return least


def ways_of(scene: Scene) -> list[Walkway]:
    """Each path once."""
    areas = {(area.x, area.y): area for area in scene}
    ways: dict[frozenset[str], Walkway] = {}
    for area in scene:
        doors = {door.direction: door for door in area.doors}
        for direction in area.exits:
            east, south = STEPS[direction]
            beyond = areas.get((area.x + east, area.y + south))
            if beyond:
                way = Walkway(area, beyond, doors.get(direction))
                pair = frozenset((area.id, beyond.id))
                if pair not in ways or ways[pair].door is None:
                    ways[pair] = way
    return list(ways.values())


def free_spaces(scene: Scene, grid: Grid, room: QRectF) -> list[QRectF]:
    """The rectangles of `room` in which there is no zone. They may overlap."""
    zones = [grid[area.x, area.y] for area in scene]
    xs = {room.left(), room.right()}
    ys = {room.top(), room.bottom()}
    for zone in zones:
        xs |= {zone.left(), zone.right()}
        ys |= {zone.top(), zone.bottom()}
    spaces = []
    for left, right in combinations_with_replacement(sorted(xs), 2):
        blocks = [zone for zone in zones if zone.left() < right and zone.right() > left]
        tops = [room.top(), *(zone.bottom() for zone in blocks)]
        bottoms = [room.bottom(), *(zone.top() for zone in blocks)]
        for top, bottom in product(set(tops), set(bottoms)):
            space = QRectF(left, top, right - left, bottom - top)
            if not space.isEmpty() and not any(map(space.intersects, blocks)):
                spaces.append(space)
    return spaces


def _exceeds(size: QSizeF, room: QSizeF) -> bool:
    return size.width() > room.width() or size.height() > room.height()


@lru_cache(maxsize=256)
def _need(count: int, even_width: float, even_height: float, unit: float) -> QSizeF:
    """The size in which so many tokens can be read, in the shape nearest to an even share."""
    if not count:
        return QSizeF(0, 0)
    if count == 1:
        return _LONE * unit
    roomy = (shapes for shapes in _SEATINGS if shapes[0][0] * shapes[0][1] >= count)
    sizes = []
    for across, down in next(roomy, _SEATINGS[-1]):
        seats = QSizeF(across * _SEAT.width(), down * _SEAT.height())
        sizes.append((seats + _TRIM + QSizeF(_GAP, _GAP)) * unit)

    def excess(size: QSizeF) -> float:
        return max(1, size.width() / even_width) ** 2 + max(1, size.height() / even_height) ** 2

    return min(sizes, key=excess)


def _spread(cell: Cell, wanted: QSizeF, cells: Grid, taken: set[Cell]) -> QRectF:
    """The cell's rectangle, grown towards `wanted` into empty cells, which it adds to `taken`."""
    rect, span = cells[cell], {cell}
    for east, south in STEPS.values():
        beside = {(x + east, y + south) for x, y in span} - span
        lacking = int(wanted.width() - rect.width() if east else wanted.height() - rect.height())
        if lacking > 0 and beside <= cells.keys() - taken:
            across, down = east * lacking, south * lacking
            grown = rect.united(rect.translated(across, down))
            bounds = reduce(QRectF.united, [cells[each] for each in beside], rect)
            rect = grown.intersected(bounds)
            span |= beside
            taken |= beside
    return rect


def _share(whole: float, wanted: Sequence[float], least: float) -> list[float]:
    """Even shares, but for those that want more. They get it as long as the rest keep `least`."""
    least = min(least, 0.7 * whole / len(wanted))
    extras = [max(0.0, length - least) for length in wanted]
    spare = whole - least * len(wanted)
    if sum(extras) > spare:
        return [least + extra * spare / sum(extras) for extra in extras]
    left, count = whole, len(wanted)
    for length in sorted(wanted, reverse=True)[:-1]:
        if length > left / count:
            left, count = left - length, count - 1
    return [max(length, left / count) for length in wanted]


def _centred(lengths: Sequence[float], start: float, whole: float) -> list[tuple[int, int]]:
    """Where each of the lengths begins, and how long it is, in whole pixels."""
    pixels = [int(length) for length in lengths]
    place = int(start + (whole - sum(pixels)) / 2)
    spans = []
    for length in pixels:
        spans.append((place, length))
        place += length
    return spans
