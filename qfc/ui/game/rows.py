"""One creature's row in the list: what it says, and how that is painted."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest
from qfc.ui.kit import draw_health, draw_icon, draw_text, font, px
from qfc.ui.kit.painting import LOW_HEALTH
from qfc.ui.map.drawing import draw_name, draw_piece
from qfc.ui.map.quests import Portraits, mark_of, piece_of
from qfc.ui.map.scene import Mark, Piece
from qfc.wording.descriptions import (
    boosts,
    conditions,
    counted_stats,
    epitaph,
    house_rule_states,
    item_label,
    item_tag,
    vitals,
)
from qfc.wording.details import is_armed, trigger_names
from qfc.wording.grammar import capitalized, counted, dotted

RowSize = Literal["full", "brief", "slim"]
"""A brief row has Health, stats and its items' pictures. A slim one goes without the stats."""

_LINE = 17
_MOST_BESIDE_BAR = 6
_COMPACT_HEIGHTS = {"brief": 49, "slim": 31}


class Carried(NamedTuple):
    """An item in a creature's row."""

    id: str
    mark: Mark
    label: str
    tag: str  # for where the label will not fit


class CarriedSpot(NamedTuple):
    item: Carried
    text: str
    rect: QRect


class Row(NamedTuple):
    """A creature, or without a `piece` a heading."""

    title: str
    piece: Piece | None = None
    vitals: str = ""
    stats: str = ""
    states: str = ""
    carries: tuple[Carried, ...] = ()
    powers: str = ""  # the names of its abilities or talents
    has_notes: bool = False
    size: RowSize = "full"

    @property
    def is_actor(self) -> bool:
        return self.piece is not None and self.piece.face.current

    @property
    def folded(self) -> bool:
        return self.piece is not None and self.piece.face.away

    @property
    def height(self) -> int:
        return self.height_at(self.size)

    def height_at(self, size: RowSize) -> int:
        if self.piece is None:
            return px(30 if size == "full" else 21)
        if self.folded:
            return px(30)
        if size != "full":
            return px(_COMPACT_HEIGHTS[size])
        return px(58 + _LINE * sum(map(bool, (self.states, self.powers, self.carries))))

    def __str__(self) -> str:
        carries = ", ".join(item.label for item in self.carries)
        title = f"{self.title}, to act" if self.is_actor else self.title
        parts = (title, self.vitals, self.stats, self.states, self.powers)
        return "\n".join(filter(None, (*parts, carries and f"Carries {carries}")))


def row_of(quest: Quest, creature: Creature, carried: list[Item], portraits: Portraits) -> Row:
    """The row of a creature that carries these items."""
    bearer = any(item.kind == "crown" for item in carried)
    piece = piece_of(creature, portraits, quest.turns[:1] == (creature.id,), bearer, quest.players)
    if creature.dead:
        return Row(creature.name, piece, vitals(creature), epitaph(quest, creature))
    numbers = dotted(capitalized(creature.type or ""), counted_stats(quest, creature))
    states = dotted(*conditions(creature), *boosts(creature), *house_rule_states(quest, creature))
    carries = tuple(
        Carried(item.id, mark_of(item, portraits), item_label(item), item_tag(item))
        for item in carried
    )
    armed = [trigger for trigger in creature.triggers if is_armed(trigger, creature)]
    powers = trigger_names(armed, "Ability" if creature.side == "monster" else "Talent")
    facts = (vitals(creature), numbers, capitalized(states), carries, powers)
    return Row(creature.name, piece, *facts, has_notes=bool(creature.notes))


def draw_creature(painter: QPainter, rect: QRect, row: Row, piece: Piece) -> None:
    size = _token_size(rect, row)
    body = QRect(
        rect.x() + 8, rect.y() + px(8 if row.size == "full" and not row.folded else 4), size, size
    )
    draw_piece(painter, body.toRectF(), piece._replace(face=piece.face._replace(current=False)))
    left = body.right() + 11
    line = QRect(
        left, rect.y() + px(5 if row.size == "full" else 1), rect.right() - 8 - left, px(18)
    )
    ink = "dim" if piece.face.dead or row.folded else "text"
    numbers = QFontMetrics(font()).horizontalAdvance(row.vitals) + 8
    if row.has_notes:
        numbers += px(18)
        corner = QRect(line.right() - numbers + 2, line.y(), px(14), line.height())
        draw_icon(painter, corner, "note-text-outline", "gold")
    draw_name(painter, line.adjusted(0, 0, -numbers, 0), row.title, font("strong", px(14)), ink)
    if piece.health is not None and piece.health <= LOW_HEALTH and not row.folded:
        ink = "danger"
    draw_text(painter, line, row.vitals, font(), ink, Qt.AlignmentFlag.AlignRight)
    if row.folded:
        return
    if row.size != "full":
        _draw_compact(painter, rect, row, piece, line)
        return
    bar = QRect(left, rect.y() + px(27), line.width(), px(5))
    draw_health(painter, bar, piece.health or 0, piece.face.side)
    line = _small_line(rect, row, 0)
    draw_text(painter, line, row.stats, font("small"), "dim")
    if row.states:
        line.translate(0, px(_LINE))
        draw_text(painter, line, row.states, font("small"), "gold")
    if row.powers:
        line.translate(0, px(_LINE))
        draw_icon(
            painter, QRect(line.x(), line.y(), px(14), line.height()), "star-four-points", "players"
        )
        draw_text(painter, line.adjusted(px(17), 0, 0, 0), row.powers, font("small"), "players")
    spots = carried_spots(rect, row)
    for item, text, spot in spots:
        draw_icon(painter, QRect(spot.x(), spot.y(), px(14), spot.height()), *item.mark)
        draw_text(painter, spot.adjusted(px(17), 0, 0, 0), text, font("small"))
    if spots and not spots[0].text:
        rest = QRect(spots[-1].rect.topRight() + QPoint(px(4), 0), spots[-1].rect.size())
        rest.setRight(line.right())
        draw_text(painter, rest, counted(len(row.carries), "item"), font("small"))


def _draw_compact(painter: QPainter, rect: QRect, row: Row, piece: Piece, name: QRect) -> None:
    """What stands under the `name` of a brief or a slim row."""
    bar = QRect(name.x(), rect.y() + px(21), name.width(), px(5))
    for item, _, spot in carried_spots(rect, row):
        draw_icon(painter, spot, *item.mark)
        bar.setRight(min(bar.right(), spot.left() - px(4)))
    draw_health(painter, bar, piece.health or 0, piece.face.side)
    if row.size == "brief":
        draw_text(painter, _small_line(rect, row, 0), row.stats, font("small"), "dim")


def carried_spots(rect: QRect, row: Row) -> list[CarriedSpot]:
    """Where a row's items stand: with labels if all fit, or else tags, or else as icons alone."""
    if not row.carries or row.folded:
        return []
    if row.size != "full":
        side, shown = px(13), row.carries[:_MOST_BESIDE_BAR]
        first = QRect(rect.right() - 8 - len(shown) * side, rect.y() + px(17), side, side)
        return [
            CarriedSpot(item, "", first.translated(place * side, 0))
            for place, item in enumerate(shown)
        ]
    line = _small_line(rect, row, 1 + bool(row.states) + bool(row.powers))
    metrics, step = QFontMetrics(font("small")), px(17)
    for texts in ([item.label for item in row.carries], [item.tag for item in row.carries]):
        widths = [step + metrics.horizontalAdvance(text) + px(7) for text in texts]
        if sum(widths) <= line.width() + px(6):
            break
    else:
        fitting = min(len(row.carries), max(1, (line.width() - px(58)) // step))
        texts, widths = [""] * fitting, [step] * fitting
    spots, x = [], line.x()
    for item, text, width in zip(row.carries, texts, widths, strict=False):
        spots.append(CarriedSpot(item, text, QRect(x, line.y(), width, line.height())))
        x += width
    return spots


def _token_size(rect: QRect, row: Row) -> int:
    if row.folded or row.size == "slim":
        return px(20)
    size = min(px(36 if row.size == "full" else 26), rect.width() // 7)
    return size if _stats_fit_beside(size, rect, row) else min(size, px(26))


def _stats_fit_beside(token: int, rect: QRect, row: Row) -> bool:
    """If not, they take the room under the token too, which shrinks to make way."""
    return QFontMetrics(font("small")).horizontalAdvance(row.stats) <= rect.width() - 20 - token


def _small_line(rect: QRect, row: Row, number: int) -> QRect:
    """One of the lines under the bar of Health, counted from 0."""
    top = rect.y() + px(35 if row.size == "full" else 28) + number * px(_LINE)
    token = _token_size(rect, row)
    left = 18 + token if _stats_fit_beside(token, rect, row) else 8
    return QRect(rect.x() + left, top, rect.width() - 2 - left, px(18))
