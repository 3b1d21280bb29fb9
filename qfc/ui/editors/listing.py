"""A searchable list that paints only the rows in sight."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from qfc.names import matching
from qfc.ui.editors.sheet import Entry, Sheet
from qfc.ui.kit import Note, column, draw_box, draw_text, font, px
from qfc.ui.map.lettering import wrapped
from qfc.ui.parts.gallery import no_match, search_box

Index = QModelIndex | QPersistentModelIndex
_PICTURE, _LINE = 36, 18
_MOST_LINES = 6  # under a name
_MOST_MEASURED = 200  # rows. In a longer list, each has one line under its name.


class Listing(QWidget, Generic[Entry]):
    """A search box over the entries that it finds."""

    picked = Signal(object)  # an entry, by the user

    def __init__(self, sheet: Sheet[Entry]) -> None:
        super().__init__()
        self._sheet: Sheet[Entry] = sheet
        self._what = what = sheet.plural
        self._entries: Sequence[Entry] = ()
        self._current = ""
        self._filling = False
        self.found: list[Entry] = []
        self.search, self.note = search_box(what), Note(ink="dim")
        self._names = QStringListModel(self)
        self.view = QListView(resizeMode=QListView.ResizeMode.Adjust)
        self.view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.view.setMouseTracking(True)
        self.view.setAccessibleName(what.capitalize())
        self.view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.view.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setModel(self._names)
        self.view.setItemDelegate(_Rows(self.view, self._paint_row, self._row_height))
        column(self.search, self.note, (self.view, 1), on=self)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(lambda: self._pick(self._names.index(0)))
        self.view.selectionModel().currentChanged.connect(self._pick)
        self.view.clicked.connect(self._pick)
        self.view.activated.connect(self._pick)

    def set_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._fill()

    def set_current(self, id: str) -> None:
        self._current, self._filling = id, True
        place = next((n for n, entry in enumerate(self.found) if entry.id == id), -1)
        # Without a current row, the view would pick its first on gaining the focus.
        self.view.setCurrentIndex(self._names.index(max(place, 0)))
        self.view.viewport().update()
        self._filling = False

    def detail_lines(self, place: int) -> tuple[str, ...]:
        """What is under that row's name."""
        # With room for a scroll bar, whose coming must not change the height of the rows.
        room = self.view.width() - px(_PICTURE) - 40
        most = 1 if self.view.uniformItemSizes() else _MOST_LINES
        return _lines(self._sheet.detail(self.found[place]), room, most)

    def _row_height(self, place: int) -> int:
        return px(_LINE) * (1 + len(self.detail_lines(place))) + 18

    def _fill(self) -> None:
        names, query = [entry.name for entry in self._entries], self.search.text()
        self.found = [self._entries[n] for n in matching(names, query)]
        self.view.setUniformItemSizes(len(self.found) > _MOST_MEASURED)
        self._names.setStringList([entry.name for entry in self.found])
        empty = f"There are no {self._what} yet. Fill in the form to add one."
        self.note.setText("" if self.found else no_match(query) if names else empty)
        self.set_current(self._current)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._filling and self.found[index.row()].id != self._current:
            self.picked.emit(self.found[index.row()])

    def _paint_row(self, painter: QPainter, rect: QRect, place: int, lit: bool) -> None:
        entry, box = self.found[place], QRectF(rect).adjusted(0, 1, 0, -1)
        if entry.id == self._current:
            draw_box(painter, box, "raised", "gold")
        elif lit:
            draw_box(painter, box, "raised")
        picture = QRectF(box.x() + 8, box.y() + 8, px(_PICTURE), px(_PICTURE))
        self._sheet.depict(painter, picture, entry)
        left = picture.right() + 10
        line = QRectF(left, picture.y(), box.right() - left - 6, px(_LINE))
        draw_text(painter, line, entry.name, font("strong"))
        for words in self.detail_lines(place):
            line.translate(0, px(_LINE))
            draw_text(painter, line, words, font("dim"), "dim")


def _lines(detail: str, room: int, most: int) -> tuple[str, ...]:
    """The last takes the rest of the words, and is elided as it is drawn."""
    lines = wrapped(detail, "dim", font("dim").pixelSize(), room)
    return lines if len(lines) <= most else (*lines[: most - 1], " ".join(lines[most - 1 :]))


class _Rows(QStyledItemDelegate):
    def __init__(
        self,
        view: QListView,
        paint: Callable[[QPainter, QRect, int, bool], None],
        height: Callable[[int], int],
    ) -> None:
        super().__init__(view)
        self._paint, self._height = paint, height

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._height(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        self._paint(painter, option.rect, index.row(), bool(lit))
