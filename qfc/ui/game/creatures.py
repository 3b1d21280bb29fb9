"""Everybody in the quest, in one list whose rows are rewritten only when they change."""

from collections import defaultdict
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from qfc.rules.creatures import Creature
from qfc.rules.items import Item
from qfc.rules.quest import Quest
from qfc.services.standing import conditions, item_label, vitals
from qfc.ui.kit import draw_box, draw_health, draw_icon, draw_text, font, plain_tooltip, px, theme
from qfc.ui.map.drawing import draw_name, draw_piece
from qfc.ui.map.quests import Portraits, mark_of, piece_of
from qfc.ui.map.scene import Mark, Piece

Index = QModelIndex | QPersistentModelIndex
_OWN_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_SCROLL_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End)
_LINE = 17


class Row(NamedTuple):
    """A creature, or without a `piece` a heading."""

    title: str
    piece: Piece | None = None
    vitals: str = ""
    stats: str = ""
    states: str = ""
    carries: tuple[tuple[Mark, str], ...] = ()

    @property
    def folded(self) -> bool:
        return self.piece is not None and self.piece.face.away

    @property
    def height(self) -> int:
        if self.piece is None or self.folded:
            return px(30)
        return px(58 + _LINE * (bool(self.states) + bool(self.carries)))

    def __str__(self) -> str:
        carries = ", ".join(name for _, name in self.carries)
        title = f"{self.title}, to act" if self.piece and self.piece.face.current else self.title
        parts = (title, self.vitals, self.stats, self.states, carries and f"Carries {carries}")
        return "\n".join(filter(None, parts))


class CreatureList(QListWidget):
    chosen = Signal(str, QPoint)  # a creature's id, and where on the screen
    asked = Signal(str, QPoint)  # the same for a right click or the Menu key

    def __init__(self, portraits: Portraits) -> None:
        super().__init__()
        self._portraits = portraits
        self.rows: list[Row] = []
        self._known: dict[str, tuple[object, Row]] = {}
        self.setAccessibleName("Creatures")
        self.setItemDelegate(_Painter(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setMouseTracking(True)
        self.clicked.connect(self._choose)
        theme.changed.connect(self._resize_rows)

    def show_quest(self, quest: Quest) -> None:
        old, self.rows = self.rows, self._rows_of(quest)
        while self.count() > len(self.rows):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(self.rows) - self.count()))
        for place, row in enumerate(self.rows):
            was = old[place] if place < len(old) else None
            if row == was:
                continue
            item = self.item(place)
            item.setText(str(row))
            item.setToolTip(plain_tooltip(str(row) if row.piece else ""))
            item.setSizeHint(QSize(1, row.height))
            self.update(self.indexFromItem(item))
            if row.piece and row.piece.face.current and not self.hasFocus():
                self.scrollToItem(item)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has counted already."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid() and (piece := self.rows[index.row()].piece):
            self.asked.emit(piece.id, self._beside(index) if by_key else event.globalPos())

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OWN_KEYS + _SCROLL_KEYS:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._choose(self.currentIndex())
        else:
            event.ignore()

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and (piece := self.rows[index.row()].piece):
            self.chosen.emit(piece.id, self._beside(index))

    def _beside(self, index: QModelIndex) -> QPoint:
        return self.viewport().mapToGlobal(self.visualRect(index).topRight())

    def _resize_rows(self) -> None:
        for place, row in enumerate(self.rows):
            self.item(place).setSizeHint(QSize(1, row.height))

    def _rows_of(self, quest: Quest) -> list[Row]:
        carried = defaultdict(list)
        for item in quest.items:
            carried[item.holder].append(item)

        def row(each: Creature) -> Row:
            facts = (each, carried[each.id], quest.turns[:1] == (each.id,), quest.house_rules)
            if each.id not in self._known or self._known[each.id][0] != facts:
                self._known[each.id] = facts, _row(quest, each, carried[each.id], self._portraits)
            return self._known[each.id][1]

        away = [row(each) for each in quest.players if each.away]
        return [
            Row("Players"),
            *(row(each) for each in quest.players if not each.away),
            Row("Monsters"),
            *map(row, quest.monsters),
            *([Row("Away"), *away] if away else []),
        ]


def _row(quest: Quest, it: Creature, carried: list[Item], portraits: Portraits) -> Row:
    bearer = any(item.kind == "crown" for item in carried)
    piece = piece_of(it, portraits, quest.turns[:1] == (it.id,), bearer)
    if it.dead:
        fate = f"Slain by {it.slain_by}" if it.slain_by else f"Lies in {quest.zone(it.zone).name}"
        return Row(it.name, piece, vitals(it), fate)
    stats = f"Spd {it.speed}  Pow {it.power}  Def {it.defense}"
    states = conditions(it)
    if it.type:
        stats = f"{it.type.capitalize()} · {stats}"
    elif "weight" in quest.house_rules:
        states.append(f"load {quest.load(it.id)}/{it.capacity}")
    if it.venomous and "poison" in quest.house_rules:
        states.append("venomous")
    carries = tuple((mark_of(item), item_label(item)) for item in carried)
    return Row(it.name, piece, vitals(it), stats, " · ".join(states).capitalize(), carries)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: CreatureList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._view.rows[index.row()], option.rect.adjusted(5, 1, -5, -1)
        if row.piece is None:
            place = rect.adjusted(6, px(6), 0, 0)
            draw_text(painter, place, row.title.upper(), font("section"), "dim")
        elif row.piece.face.current:
            draw_box(painter, rect, "raised", "gold")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            draw_box(painter, rect, "raised")
        if option.state & QStyle.StateFlag.State_HasFocus and self._view.hasFocus():
            draw_box(painter, rect, None, "text", width=2)
        if row.piece:
            _draw_creature(painter, rect, row, row.piece)


def _draw_creature(painter: QPainter, rect: QRect, row: Row, piece: Piece) -> None:
    size = px(20) if row.folded else min(px(36), rect.width() // 7)
    body = QRect(rect.x() + 8, rect.y() + px(4 if row.folded else 8), size, size)
    draw_piece(painter, body.toRectF(), piece._replace(face=piece.face._replace(current=False)))
    left = body.right() + 11
    line = QRect(left, rect.y() + px(5), rect.right() - 8 - left, px(18))
    ink = "dim" if piece.face.dead or row.folded else "text"
    numbers = QFontMetrics(font()).horizontalAdvance(row.vitals) + 8
    draw_name(painter, line.adjusted(0, 0, -numbers, 0), row.title, font("strong", px(14)), ink)
    draw_text(painter, line, row.vitals, font(), ink, Qt.AlignmentFlag.AlignRight)
    if row.folded:
        return
    bar = QRect(left, rect.y() + px(27), line.width(), px(5))
    draw_health(painter, bar, piece.health or 0, piece.face.side)
    line.moveTop(rect.y() + px(35))
    line.setRight(rect.right() - 2)
    if QFontMetrics(font("small")).horizontalAdvance(row.stats) > line.width():
        line.setLeft(rect.x() + 8)  # Large text needs the room under the token too.
    draw_text(painter, line, row.stats, font("small"), "dim")
    if row.states:
        line.translate(0, px(_LINE))
        draw_text(painter, line, row.states, font("small"), "gold")
    _draw_carried(painter, line.translated(0, px(_LINE)), row.carries)


def _draw_carried(painter: QPainter, line: QRect, carries: tuple[tuple[Mark, str], ...]) -> None:
    """Names where all fit, or else icons and a count."""
    face, step = font("small"), px(17)
    widths = [step + QFontMetrics(face).horizontalAdvance(name) + px(7) for _, name in carries]
    named = sum(widths) <= line.width() + px(6)
    shown = carries if named else carries[: max(0, (line.width() - px(58)) // step)]
    for (mark, name), width in zip(shown, widths, strict=False):
        draw_icon(painter, QRect(line.x(), line.y(), px(14), line.height()), *mark)
        if named:
            draw_text(painter, line.adjusted(step, 0, 0, 0), name, face)
        line.setLeft(line.x() + (width if named else step))
    if not named:
        draw_text(painter, line.adjusted(px(3), 0, 0, 0), f"{len(carries)} items", face)
