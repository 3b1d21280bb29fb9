"""Where everything in a zone goes. A crowded zone drops size, then names, and then counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF

from qfc.ui.map.lettering import LEADING, halves, lines_width, text_width, wrapped
from qfc.ui.map.scene import Area, Chip, Piece

GLOW = 0.42  # how far the actor's glow reaches beyond its token, as a share of its width

# Lengths are in units: pixels on a laptop at 100% text, and more on a larger screen.
_SMALL_ZONE = 110  # in a narrower or lower one, everything shrinks
_STRIP = 90  # in a lower one, things stand beside the title if there is room
_TITLE, _NAME, _CHIP, _MARK = 15, 11, 22, 20
_LARGEST, _LEAST_NAMED, _LEAST = 54, 27, 19  # tokens
_SPACING = 1.28  # from one token to the next, in their widths

_LEAST_TITLE = 9  # pixels

Crowd = tuple[int, QRectF]  # how many were left out, and where that is said


class Title(NamedTuple):
    """A zone's name. In a tall, narrow zone it runs down the page."""

    rect: QRectF
    lines: tuple[str, ...]
    size: int
    turned: bool = False


class TokenSpot(NamedTuple):
    piece: Piece
    body: QRectF
    caption: QRectF | None

    @property
    def reach(self) -> QRect:
        """All that it paints on: its glow, its marks, its bar and its name."""
        out = self.body.width() * GLOW + 2
        around = self.body.adjusted(-out, -out, out, out)
        return around.united((self.caption or self.body).adjusted(-2, -2, 2, 3)).toAlignedRect()


class ItemStrip(NamedTuple):
    chip: Chip
    rect: QRectF
    text: str


class Plot(NamedTuple):
    """An area, laid out. Lengths in it are multiples of `unit`."""

    area: Area
    rect: QRectF
    unit: float
    title: Title
    marks: list[QRectF]
    seats: list[TokenSpot]
    shelves: list[ItemStrip]
    crowds: list[Crowd]

    @property
    def name_size(self) -> int:
        return round(_NAME * self.unit)


class _Seating(NamedTuple):
    across: int
    size: float  # of a token
    wide: float  # of its place
    lines: int = 0  # of its name


def arrange(area: Area, rect: QRectF, unit: float = 1, doors: Sequence[QRectF] = ()) -> Plot:
    """Large text gives up some of its size before the tokens give up their names.

    Everything keeps clear of the `doors`, which reach into the zone.
    """
    own = min(unit, max(0.9, min(rect.width(), rect.height()) / _SMALL_ZONE))
    plot = _arranged(area, rect, own, unit, doors)
    if own > 1 and _legibility(plot) < 1:
        smaller = _arranged(area, rect, max(1, own * 0.7), max(1, unit * 0.8), doors)
        if _legibility(smaller) > _legibility(plot):
            return smaller
    if area.chips and plot.seats and not plot.seats[0].caption:
        beside = _arranged(area, rect, own, unit, doors, items_beside=True)
        if not beside.crowds and beside.seats[0].body.width() > 1.2 * plot.seats[0].body.width():
            return beside
    return plot


def _legibility(plot: Plot) -> float:
    """1 if the tokens' names are whole, less if one is cut, and 0 if they have none."""
    for piece, _, caption in plot.seats:
        if caption is None:
            return 0
        has_two_lines = caption.height() > 1.5 * plot.name_size * LEADING
        lines = halves(piece.name) if has_two_lines else (piece.name,)
        if lines_width(lines, "body", plot.name_size) > caption.width() - 1:
            return 0.5
    return 1 if plot.seats or not plot.area.pieces else 0


def with_same_places(plot: Plot, area: Area) -> Plot | None:
    """The plot for `area`, if that differs only in its tokens' looks and in being the actor's."""
    old = plot.area
    if plot.crowds or old._replace(pieces=area.pieces, current=area.current) != area:
        return None
    if [piece.name for piece in old.pieces] != [piece.name for piece in area.pieces]:
        return None
    seats = zip(area.pieces, plot.seats, strict=True)
    return plot._replace(area=area, seats=[seat._replace(piece=piece) for piece, seat in seats])


def _arranged(
    area: Area,
    rect: QRectF,
    unit: float,
    title_unit: float,
    doors: Sequence[QRectF],
    *,
    items_beside: bool = False,
) -> Plot:
    """Items lie under the tokens or, where that would leave those no height, beside them."""
    pad = min(9 * unit, rect.width() / 18, rect.height() / 8)
    clear = _clear_of(doors, rect)
    inside = rect.adjusted(pad, pad * 0.7, -pad, -pad * 0.7) & clear
    is_strip = rect.height() < min(_STRIP * unit, rect.width() / 3)
    share = 1 if is_strip or not (area.pieces or area.chips) else 0.45
    height, size = inside.height() * share, round(_TITLE * title_unit)
    title = _title(area.name, inside, height, size)
    marks = _marks(len(area.marks), title, inside, unit)
    if is_strip and rect.width() > 2.5 * title.rect.width():
        inside.adjust(title.rect.width() + pad, 0, -_MARK * unit * len(marks), 0)
    else:
        inside.setTop(max(each.bottom() for each in (title.rect, *marks)) + 1)
    if items_beside:
        count = len(area.pieces)
        ground = inside.adjusted(inside.width() * count / (count + 2), 0, 0, 0)
        shelves, more_chips = _shelve(area.chips, ground, 1, unit)
        inside.setRight(ground.left() - pad)
    else:
        shelves, more_chips = _shelve(area.chips, inside, 0.34 if area.pieces else 1, unit)
        for shelf in [strip.rect for strip in shelves] + [place for _, place in more_chips]:
            inside.setBottom(min(inside.bottom(), shelf.top() - 1))
    floor = inside.adjusted(3 - pad, 0, pad - 3, 0)
    floor.setLeft(max(floor.left(), clear.left()))
    floor.setRight(min(floor.right(), clear.right()))
    seats, more_pieces = _seat(area.pieces, floor, unit)
    return Plot(area, rect, unit, title, marks, seats, shelves, more_chips + more_pieces)


def _clear_of(doors: Sequence[QRectF], zone: QRectF) -> QRectF:
    """The zone, less each side as far as a door reaches in."""
    room = QRectF(zone)
    for door in doors:
        if door.center().y() < zone.top():
            room.setTop(door.bottom() + 1)
        elif door.center().y() > zone.bottom():
            room.setBottom(door.top() - 1)
        elif door.center().x() < zone.left():
            room.setLeft(door.right() + 1)
        else:
            room.setRight(door.left() - 1)
    return room


def _title(name: str, room: QRectF, height: float, largest: int) -> Title:
    """As large as fits on one line, or else on several, or else turned."""
    width = room.width()
    is_tall = room.height() > 2.8 * width
    medium = max(_LEAST_TITLE, round(largest * 0.75))
    for most_lines, least in ((1, medium), (3, medium if is_tall else _LEAST_TITLE)):
        for size in range(largest, least - 1, -1):
            lines = wrapped(name, "heading", size, width)
            wide, high = lines_width(lines, "heading", size), len(lines) * size * LEADING
            if wide <= width and len(lines) <= most_lines and high <= height:
                return Title(QRectF(room.x(), room.y(), wide, high), lines, size)
    if is_tall:
        length = min(text_width(name, "heading", medium), max(height, room.height() * 0.55))
        return Title(QRectF(room.x(), room.y(), width, length), (name,), medium, turned=True)
    size = _LEAST_TITLE
    lines = halves(name) if 2 * size * LEADING <= height else (name,)
    wide = min(width, lines_width(lines, "heading", size))
    return Title(QRectF(room.x(), room.y(), wide, len(lines) * size * LEADING), lines, size)


def _marks(count: int, title: Title, room: QRectF, unit: float) -> list[QRectF]:
    """From the right: beside the title if there is room, and else under it."""
    size = min(_MARK * unit, room.width() / max(1, count), room.height() / 3)
    beside = title.rect.right() + count * (size + 1) <= room.right()
    top = room.y() if beside else title.rect.bottom()
    return [
        QRectF(room.right() - (place + 1) * size, top, size - 1, size - 1) for place in range(count)
    ]


def _shelve(
    chips: tuple[Chip, ...], room: QRectF, share: float, unit: float
) -> tuple[list[ItemStrip], list[Crowd]]:
    """Like items share one chip. Rows fill the bottom of `room`."""
    if not chips:
        return [], []
    high, gap = min(_CHIP * unit, max(12, room.height() * share)), 3
    rows = max(1, int((room.height() * share + gap) // (high + gap)))
    counts = Counter(chip[1:] for chip in chips)
    kinds = sorted({chip[1:]: chip for chip in reversed(chips)}.values(), key=_important_first)
    for named in (True, False):
        texts = [_chip_text(chip, counts[chip[1:]], named) for chip in kinds]
        widths = [_chip_width(chip, text, high) for chip, text in zip(kinds, texts, strict=True)]
        places = _flow(widths, room.width(), gap)
        if places[-1][0] < rows and max(widths) <= room.width() * (1.15 if rows > 1 else 1):
            break
    shown = len(kinds)
    while shown and places[-1][0] >= rows:
        shown -= 1
        places = _flow([*widths[:shown], high * 1.6], room.width(), gap)
    top = room.bottom() - (places[-1][0] + 1) * (high + gap) + gap
    ends = {line: x + wide for line, x, wide in places}
    rects = [
        QRectF(room.center().x() - ends[line] / 2 + x, top + line * (high + gap), wide, high)
        for line, x, wide in places
    ]
    hidden = sum(counts[chip[1:]] for chip in kinds[shown:])
    strips = list(map(ItemStrip, kinds[:shown], rects, texts))
    return strips, [(hidden, rects[-1])] if hidden else []


def _important_first(chip: Chip) -> tuple[bool, bool, str]:
    return chip.mark.ink != "gold", not chip.badges, chip.text


def _chip_text(chip: Chip, count: int, named: bool) -> str:
    if count == 1:
        return chip.text if named else ""
    return f"{chip.text} ({count})" if named else str(count)


def _chip_width(chip: Chip, text: str, high: float) -> float:
    words = text_width(text, "body", round(high / 2)) + high * 0.45 if text else 0
    return high * 1.1 + words + high * 0.65 * len(chip.badges)


def _flow(widths: list[float], room: float, gap: float) -> list[tuple[int, float, float]]:
    """The line, the place in it and the width of each."""
    places, line, x = [], 0, 0.0
    for width in widths:
        if x and x + width > room:
            line, x = line + 1, 0.0
        places.append((line, x, min(width, room)))
        x += width + gap
    return places


def _seat(
    pieces: tuple[Piece, ...], room: QRectF, unit: float
) -> tuple[list[TokenSpot], list[Crowd]]:
    """Rows of tokens that stand on the bottom of `room`."""
    if not pieces:
        return [], []
    seating = _named_seating(pieces, room, unit) or _bare_seating(len(pieces), room, unit)
    across, size, wide, lines = seating
    high = _row_height(size, lines, unit)
    capacity, hidden = across * max(1, int((room.height() + 0.5) // high)), 0
    if len(pieces) > capacity:
        hidden = len(pieces) - capacity + 1
        pieces = tuple(sorted(pieces, key=_prominence)[: capacity - 1])
    total = len(pieces) + bool(hidden)
    top = room.bottom() - ceil(total / across) * high + size * 0.14
    bodies = []
    for index in range(total):
        line, place = divmod(index, across)
        left = room.center().x() - min(across, total - line * across) * wide / 2
        x, y = left + (place + 0.5) * wide - size / 2, top + line * high
        bodies.append(QRectF(round(x), round(y), int(size), int(size)))
    seats = []
    for piece, body in zip(pieces, bodies, strict=False):
        caption = QRectF(0, body.y() + size * 1.28, wide, lines * round(_NAME * unit) * LEADING)
        caption.moveLeft(body.center().x() - wide / 2)
        seats.append(TokenSpot(piece, body, caption if lines else None))
    return seats, [(hidden, bodies[-1].adjusted(-2, 0, 2, 0))] if hidden else []


def _row_height(size: float, lines: int, unit: float) -> float:
    """A token with its ring above, and its bar and name below."""
    return size * 1.42 + lines * round(_NAME * unit) * LEADING


def _shapes(count: int, room: QRectF, lines: int, unit: float) -> Iterator[_Seating]:
    """The largest tokens that fit in one row, in two, and so on."""
    for across in sorted({ceil(count / rows) for rows in range(1, count + 1)}, reverse=True):
        wide, high = room.width() / across, room.height() / ceil(count / across)
        size = min(_LARGEST * unit, wide / _SPACING, (high - _row_height(0, lines, unit)) / 1.42)
        yield _Seating(across, size, wide, lines)


def _named_seating(pieces: tuple[Piece, ...], room: QRectF, unit: float) -> _Seating | None:
    """The best seating with names, whole if they can be. None if the tokens would be too small."""
    letters, least = round(_NAME * unit), _LEAST_NAMED * min(unit, 1.25)
    best, best_score = None, 0.0
    for lines in (1, 2):
        shapes = [each for each in _shapes(len(pieces), room, lines, unit) if each.size >= least]
        if not shapes:
            continue
        names = [halves(piece.name) if lines == 2 else (piece.name,) for piece in pieces]
        longest = max(lines_width(name, "body", letters) for name in names) + 3
        for shape in shapes:
            shown = min(1, shape.wide / longest)
            rows = ceil(len(pieces) / shape.across)
            score = shape.size * 0.85 ** (rows + lines) * (1 if shown == 1 else 0.3 * shown**2)
            if score > best_score and (shown > 0.85 or shape.wide >= 5.5 * letters):
                wide = min(shape.wide, max(shape.size * 1.45, longest + letters / 2))
                best, best_score = shape._replace(wide=wide), score
    return best


def _bare_seating(count: int, room: QRectF, unit: float) -> _Seating:
    """Tokens without names, of which there may be more than fit."""
    best = max(_shapes(count, room, 0, unit), key=lambda shape: shape.size)
    least = max(8, min(_LEAST * unit, room.height() / 1.42, room.width() / _SPACING))
    if best.size >= least:
        return best._replace(wide=min(best.wide, best.size * 1.45))
    return _Seating(max(1, int(room.width() // (least * _SPACING))), least, least * _SPACING)


def _prominence(piece: Piece) -> tuple[bool, ...]:
    face = piece.face
    return not face.current, not piece.marks, face.dead, face.side != "player"
