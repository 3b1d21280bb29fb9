"""Where each quest of the road stands, and the line of each way."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainterPath

from qfc.services.views.road import Way
from qfc.ui.kit import px

_NARROWEST, _WIDEST, _HEIGHT = 64, 560, 74
_TALLEST = 0.75  # of a card's width
_PICTURED = 120  # a height that even a narrow card may grow to, or its words would hide its picture
_BESIDE, _BELOW, _FORK = 8, 22, 42  # between cards, between rows, and below a row that branches
_LANE, _MOST_LANES = 8, 4
_PASSAGE, _MOST_SKIPPED = 2, 3  # the width kept free for a way that skips a row

_Slot = str | Way  # in a row: a quest, or a way that passes through


class RoadGeometry:
    """The road laid out in `width`, where each card `needs` some of it for its name.

    Quests that do not fit abreast go on in another of its `rows`.
    The cards of a short road grow to fill `height`.
    A way that skips a few rows passes between their cards. A longer one, or one without room
    there, runs down a lane on the right, and one that leads back runs up a lane on the left.
    """

    def __init__(
        self,
        rows: Sequence[Sequence[str]],
        ways: Sequence[Way],
        needs: Mapping[str, int],
        width: int,
        height: int,
    ) -> None:
        self._ways = ways
        self._needs = {id: max(need, px(_NARROWEST)) for id, need in needs.items()}
        slots = self._fit(rows, width)
        right = _room_for(self._right_lanes)
        most = max((_width(row, px(_WIDEST)) for row in slots), default=0)
        inside = min(max(width - self._left - right, px(_NARROWEST)), most)
        self._left += max(0, width - self._left - inside - right) // 2
        self._right = self._left + inside
        self.boxes: dict[str, QRectF] = {}
        self._passages: dict[Way, list[QRectF]] = defaultdict(list)
        bottom = self._place(slots, px(_HEIGHT))
        if slots and bottom < height:
            bottom = self._place(slots, px(_HEIGHT) + (height - bottom) // len(slots))
        self.size = QSize(self._right + right, bottom)

    def lines(self) -> dict[Way, QPainterPath]:
        """Each begins at the foot of a card and ends, pointing down, at the top of one."""
        leaving: dict[str, list[Way]] = defaultdict(list)
        arriving: dict[str, list[Way]] = defaultdict(list)
        for way in sorted(self._ways, key=lambda way: self._heading(way, way.end)):
            leaving[way.start].append(way)
        for way in sorted(self._ways, key=lambda way: self._heading(way, way.start)):
            arriving[way.end].append(way)
        lines = {}
        for way in self._ways:
            start, end = self.boxes[way.start], self.boxes[way.end]
            foot = QPointF(_spread(start, leaving[way.start], way, start.width()), start.bottom())
            top = QPointF(_spread(end, arriving[way.end], way, px(36)), end.top())
            if way in self._left_lanes or way in self._right_lanes:
                lines[way] = self._round(way, foot, top)
            else:
                lines[way] = _curve(foot, self._passages[way], top)
        return lines

    def _fit(self, rows: Sequence[Sequence[str]], width: int) -> list[list[_Slot]]:
        """Breaks the rows that are too wide, until none is. Returns the slots of the new ones."""
        self.rows = [part for row in rows for part in self._broken(row, width)]
        most_skipped = _MOST_SKIPPED
        while True:
            self._depths = {id: depth for depth, row in enumerate(self.rows) for id in row}
            self._left_lanes = self._lanes([way for way in self._ways if self._drop(way) < 1])
            far = [way for way in self._ways if self._drop(way) > most_skipped + 1]
            self._right_lanes = self._lanes(far)
            self._left = _room_for(self._left_lanes)
            slots, room = self._slots(self.rows), width - self._left - _room_for(self._right_lanes)
            spares = [room - self._least(row) for row in slots]
            broken = [
                part
                for row, spare in zip(self.rows, spares, strict=True)
                for part in self._broken(row, self._least(row) + spare)
            ]
            if broken != self.rows:
                self.rows = broken
            elif most_skipped and min(spares, default=0) < 0:
                most_skipped -= 1
            else:
                return slots

    def _broken(self, row: Sequence[str], width: int) -> list[list[str]]:
        """The row in parts that each fit in `width`, or are a single card."""
        parts: list[list[str]] = []
        for id in row:
            if parts and self._least([*parts[-1], id]) <= width:
                parts[-1].append(id)
            else:
                parts.append([id])
        return parts

    def _least(self, row: Sequence[_Slot]) -> int:
        return _width(row, 0) + sum(self._needs[id] for id in row if isinstance(id, str))

    def _widths(self, row: list[_Slot], inside: int) -> dict[str, int]:
        """The cards share the row evenly, but for those whose names need more."""
        cards = sorted((id for id in row if isinstance(id, str)), key=lambda id: -self._needs[id])
        room, widths = inside - _width(row, 0), {}
        for place, id in enumerate(cards):
            share = room // (len(cards) - place)
            widths[id] = min(max(share, self._needs[id]), room, px(_WIDEST))
            room -= widths[id]
        return widths

    def _drop(self, way: Way) -> int:
        return self._depths[way.end] - self._depths[way.start]

    def _slots(self, rows: Sequence[Sequence[str]]) -> list[list[_Slot]]:
        """Each row's quests and passing ways, in the order of what leads to them from above."""
        onward: dict[str, list[Way]] = defaultdict(list)
        for way in self._ways:
            if way not in self._left_lanes and way not in self._right_lanes:
                onward[way.start].append(way)
        slots: list[list[_Slot]] = []
        above: list[_Slot] = []
        for row in rows:
            coming: list[Way] = []
            for slot in above:
                coming += [slot] if isinstance(slot, Way) else onward[slot]
            reached = [way.end if way.end in row else way for way in coming]
            above = list(dict.fromkeys([*reached, *row]))
            slots.append(above)
        return slots

    def _place(self, rows: list[list[_Slot]], tallest: int) -> int:
        """Fills `boxes` and `_passages` with rows up to `tallest`. Returns the road's height."""
        self._passages.clear()
        plain = {way.start for way in self._ways}
        plain -= {way.start for way in self._ways if self._drop(way) != 1 or way.after != "win"}
        back_to_first = any(self._depths[way.end] == 0 for way in self._ways)
        inside, y = self._right - self._left, px(_BELOW) if back_to_first else 0
        for row, below in zip(rows, [*rows[1:], []], strict=False):
            widths = self._widths(row, inside)
            tall = min(tallest, max(int(min(widths.values()) * _TALLEST), px(_PICTURED)))
            x = self._left + (inside - _width(row, 0) - sum(widths.values())) // 2
            for slot in row:
                if isinstance(slot, Way):
                    box = QRectF(x, y, px(_PASSAGE), tall)
                    self._passages[slot].append(box)
                else:
                    box = self.boxes[slot] = QRectF(x, y, widths[slot], tall)
                x += round(box.width()) + px(_BESIDE)
            single = len(row) == len(below) == 1 and row[0] in plain
            y += tall + px(_BELOW if single else _FORK)
        return max(0, y - px(_FORK - _BELOW))

    def _lanes(self, ways: list[Way]) -> dict[Way, int]:
        """The short ones run innermost. Past a few lanes, ways share the last."""
        used: dict[int, set[int]] = defaultdict(set)  # by the gap above a row
        lanes = {}
        for way in sorted(ways, key=lambda way: abs(self._drop(way))):
            first, last = sorted((self._depths[way.start] + 1, self._depths[way.end]))
            gaps = range(first, last + 1)
            busy = set().union(*(used[gap] for gap in gaps))
            lanes[way] = min(next(lane for lane in count() if lane not in busy), _MOST_LANES - 1)
            for gap in gaps:
                used[gap].add(lanes[way])
        return lanes

    def _heading(self, way: Way, other: str) -> float:
        """How far right the way runs from one of its ends, towards the `other`."""
        if way in self._left_lanes:
            return self._left - px(_LANE) * (self._left_lanes[way] + 1)
        if way in self._right_lanes:
            return self._right + px(_LANE) * (self._right_lanes[way] + 1)
        passages = self._passages[way]
        if passages:
            return passages[0 if other == way.end else -1].center().x()
        return self.boxes[other].center().x()

    def _round(self, way: Way, foot: QPointF, top: QPointF) -> QPainterPath:
        lane, below, above = self._heading(way, way.end), foot.y() + px(9), top.y() - px(14)
        corners = [(foot.x(), below), (lane, below), (lane, above), (top.x(), above)]
        return _rounded([foot, *(QPointF(x, y) for x, y in corners), top])


def _room_for(lanes: dict[Way, int]) -> int:
    return px(_LANE) * (max(lanes.values()) + 1) + 3 if lanes else 0


def _width(row: Sequence[_Slot], card: int) -> int:
    widths = [px(_PASSAGE) if isinstance(slot, Way) else card for slot in row]
    return sum(widths) + px(_BESIDE) * (len(row) - 1)


def _spread(box: QRectF, ways: list[Way], way: Way, farthest: float) -> float:
    """Where the way meets the card, of several that are at most `farthest` apart."""
    step = min(box.width() / len(ways), farthest)
    return box.center().x() + step * (ways.index(way) - (len(ways) - 1) / 2)


def _curve(foot: QPointF, passages: list[QRectF], top: QPointF) -> QPainterPath:
    line = QPainterPath(foot)
    straights = [(box.center().x(), box.top(), box.bottom()) for box in passages]
    for x, start, end in (*straights, (top.x(), top.y() - px(7), top.y())):
        here = line.currentPosition()
        middle = (here.y() + start) / 2
        line.cubicTo(QPointF(here.x(), middle), QPointF(x, middle), QPointF(x, start))
        line.lineTo(x, end)
    return line


def _rounded(points: list[QPointF]) -> QPainterPath:
    line = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        line.lineTo(_towards(corner, before))
        line.quadTo(corner, _towards(corner, after))
    line.lineTo(points[-1])
    return line


def _towards(corner: QPointF, other: QPointF) -> QPointF:
    length = (other - corner).manhattanLength()
    return corner + (other - corner) * min(0.5, px(6) / max(length, 1))
