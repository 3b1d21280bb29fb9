"""Everybody in the quest, in one list whose rows are rewritten only when they change."""

from collections import defaultdict
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import (
    QEvent,
    QMargins,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QCursor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest
from qfc.ui.game.rows import (
    Carried,
    CarriedSpot,
    Row,
    RowSize,
    carried_spots,
    draw_creature,
    row_of,
)
from qfc.ui.kit import colour, draw_box, draw_text, font, icon, plain_tooltip, px, theme
from qfc.ui.kit.layout import own_viewport
from qfc.ui.kit.pictures import blank_image, density_of, draw_image, images
from qfc.ui.map.quests import Portraits

Index = QModelIndex | QPersistentModelIndex
_INSET = QMargins(5, 1, 5, 1)
_OWN_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down)
_SCROLL_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End)


class CreatureList(QListWidget):
    chosen = Signal(str, QPoint)  # a creature's id, and where on the screen
    asked = Signal(str, QPoint)  # the same for a right click or the Menu key
    dragged = Signal(str, QPoint)  # a carried item's id, and where on the screen it was let go

    def __init__(self, portraits: Portraits) -> None:
        super().__init__()
        own_viewport(self)
        self._portraits = portraits
        self.rows: list[Row] = []
        self._full_rows: list[Row] = []
        self._needed = 0
        self._known: dict[tuple[str, bool], tuple[object, Row]] = {}  # by id, and as the actor
        self._held: tuple[Carried, QPoint] | None = None  # an item, and where it was pressed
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

    def show_quest(self, quest: Quest, room: int) -> None:
        """`room` is the height that the list can count on."""
        self._full_rows = self._rows_of(quest)
        self.fit_into(room)

    def fit_into(self, room: int) -> None:
        """Shows the largest rows with which all fit in this height. The actor's is always full."""
        for size in get_args(RowSize):
            needed = _height_needed(self._full_rows, size)
            if needed <= room:
                break
        self._needed = needed
        self._show_rows([_sized(row, size) for row in self._full_rows])

    def _show_rows(self, rows: list[Row]) -> None:
        old, self.rows = self.rows, rows
        if rows == old:
            return
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(rows) - self.count()))
        changed = []
        for place, row in enumerate(rows):
            if place < len(old) and row == old[place]:
                continue
            item, words = self.item(place), str(row)
            item.setText(words)
            item.setToolTip(plain_tooltip(words if row.piece else ""))
            item.setSizeHint(QSize(1, row.height))
            changed.append(item)
        for item in changed:  # only now, since it lays the list out
            self.update(self.indexFromItem(item))
        self._scroll_to_actor()

    def _scroll_to_actor(self) -> None:
        for place, row in enumerate(self.rows):
            if row.is_actor and not self.hasFocus():
                self.scrollToItem(self.item(place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The notes take their room after the turn has been shown, and may cover the actor."""
        super().resizeEvent(event)
        if event.size().height() != event.oldSize().height():
            self._scroll_to_actor()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has counted already."""

    def creature_at(self, point: QPoint) -> str | None:
        """The id of the creature whose row is at this point of the viewport."""
        index = self.indexAt(point) if self.viewport().rect().contains(point) else QModelIndex()
        piece = self.rows[index.row()].piece if index.isValid() else None
        return piece.id if piece else None

    def item_spots(self, index: QModelIndex) -> list[CarriedSpot]:
        return carried_spots(self.visualRect(index).marginsRemoved(_INSET), self.rows[index.row()])

    def sizeHint(self) -> QSize:
        return QSize(px(200), self._needed)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index, self._held = self.indexAt(point), None
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            under = [spot.item for spot in self.item_spots(index) if spot.rect.contains(point)]
            self._held = (under[0], point) if under else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            super().mouseMoveEvent(event)
        elif self._is_dragging(event):
            self.viewport().setCursor(QCursor(icon(*self._held[0].mark).pixmap(px(32))))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        dragged = self._held[0] if self._held and self._is_dragging(event) else None
        self._held = None
        self.viewport().unsetCursor()
        if dragged:
            self.dragged.emit(dragged.id, event.globalPosition().toPoint())
        else:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        piece = self.rows[index.row()].piece if index.isValid() else None
        if piece:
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

    def _is_dragging(self, event: QMouseEvent) -> bool:
        moved = event.position().toPoint() - self._held[1] if self._held else QPoint()
        return moved.manhattanLength() >= QApplication.startDragDistance()

    def _choose(self, index: QModelIndex) -> None:
        piece = self.rows[index.row()].piece if index.isValid() else None
        if piece:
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
            key = each.id, quest.turns[:1] == (each.id,)
            place = each.zone if each.dead else ""  # only an epitaph names it
            facts = (replace(each, zone=place), carried[each.id], quest.house_rules)
            if key not in self._known or self._known[key][0] != facts:
                self._known[key] = facts, row_of(quest, each, carried[each.id], self._portraits)
            return self._known[key][1]

        away = [row(each) for each in quest.heroes if each.away]
        companions = [row(each) for each in quest.players if each.companion]
        # The dead go last, or they would push the living out of sight.
        monsters = [row(each) for each in sorted(quest.monsters, key=lambda each: each.dead)]
        return [
            Row("Players"),
            *(row(each) for each in quest.heroes if not each.away),
            *([Row("Companions"), *companions] if companions else []),
            *([Row("Monsters"), *monsters] if monsters else []),
            *([Row("Away"), *away] if away else []),
        ]


def _height_needed(rows: list[Row], size: RowSize) -> int:
    """With the tallest row as the actor's, so that the size does not change from turn to turn."""
    heights = [row.height_at(size) for row in rows]
    if size == "full":
        return sum(heights) + 8
    growth = [row.height - height for row, height in zip(rows, heights, strict=True) if row.piece]
    return sum(heights) + max(growth, default=0) + 8


def _sized(row: Row, size: RowSize) -> Row:
    return row if size == "full" or row.is_actor else row._replace(size=size)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: CreatureList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._view.rows[index.row()], option.rect.marginsRemoved(_INSET)
        if row.piece is None:
            place = rect.adjusted(6, px(6 if row.size == "full" else 2), 0, 0)
            draw_text(painter, place, row.title.upper(), font("section"), "dim")
        elif row.is_actor:
            draw_box(painter, rect, "raised", "gold")
        elif self._is_pointed_at(option.rect):
            draw_box(painter, rect, "raised")
        if self._view.hasFocus() and index.row() == self._view.currentRow():
            draw_box(painter, rect, None, "text", width=2)
        if row.piece:
            density = density_of(painter)
            key = (row, rect.width(), density, px(100), colour("text").rgb())
            image = images.get(key, lambda: _image_of(row, rect.size(), density))
            draw_image(painter, rect.toRectF(), image)

    def _is_pointed_at(self, rect: QRect) -> bool:
        """The option's state says so too, but reading it loads QStyle, which slows the launch."""
        viewport = self._view.viewport()
        return viewport.underMouse() and rect.contains(viewport.mapFromGlobal(QCursor.pos()))


def _image_of(row: Row, size: QSize, density: float) -> QImage:
    """Painted once, since the list scrolls at most turns and would paint all its rows again."""
    assert row.piece
    image = blank_image(size * density)
    with QPainter(image) as painter:
        painter.scale(density, density)
        draw_creature(painter, QRect(QPoint(), size), row, row.piece)
    return image
