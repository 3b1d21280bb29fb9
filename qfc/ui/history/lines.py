"""The chronicle as a list with a row for each step. Only rows in sight are ever read."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from qfc.errors import Stale, StorageError
from qfc.services.playing.history import Chronicle, Moment
from qfc.ui.kit import draw_box, draw_icon, draw_text, font, px, shortened, theme
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.parts.tones import INKS
from qfc.wording.narration import ChronicleLine, Tone

Index = QModelIndex | QPersistentModelIndex

_ROLES: dict[Tone, str] = {"quest": "title", "round": "heading"}
_HEIGHTS: dict[Tone, int] = {"quest": 38, "round": 32}
_READ_FROM_THE_START = ("quest", "told")  # the others begin with a name, and end in what was done
_LINE, _PAD, _MOST_LINES = 22, 3, 8
NEAR = 80  # rows, more than fit on any screen


class StepModel(QAbstractListModel):
    """All of the chronicle, oldest first, or the matches of a search, newest first."""

    refused = Signal(object)  # the first error in reading a row

    def __init__(self, chronicle: Chronicle, parent: QObject) -> None:
        super().__init__(parent)
        self.chronicle = chronicle
        self.matches: list[int] | None = None
        self._refused = False

    def rowCount(self, parent: Index | None = None) -> int:
        if parent is not None and parent.isValid():
            return 0
        return len(self.chronicle if self.matches is None else self.matches)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        return " ".join([*(line.text for line in self.lines(index.row())), self.note(index.row())])

    def moment(self, row: int) -> Moment:
        """Never raises, since rows are read as they are painted."""
        depth = row if self.matches is None else self.matches[row]
        try:
            return self.chronicle[depth]
        except (StorageError, Stale) as error:
            if not self._refused:
                self._refused = True
                self.refused.emit(error)
            return self.chronicle.blank(depth)

    def note(self, row: int) -> str:
        return self.chronicle.notes.get(self.moment(row).step.id, "")

    def lines(self, row: int) -> list[ChronicleLine]:
        moment = self.moment(row)
        lines = moment.lines
        more = len(lines) - _MOST_LINES
        if more > 1:
            lines[_MOST_LINES:] = [ChronicleLine(f"… and {more} more lines", "minor")]
        return lines if self.matches is None else [ChronicleLine(moment.place, "minor"), *lines]

    def show(self, chronicle: Chronicle, matches: list[int] | None) -> None:
        self.beginResetModel()
        self.chronicle, self.matches = chronicle, matches
        self.endResetModel()

    def add_matches(self, depths: Sequence[int]) -> None:
        if self.matches is not None and depths:
            first = len(self.matches)
            self.beginInsertRows(QModelIndex(), first, first + len(depths) - 1)
            self.matches += depths
            self.endInsertRows()


class _Painter(QStyledItemDelegate):
    def __init__(self, steps: StepModel) -> None:
        super().__init__(steps)
        self._steps = steps

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = sum(px(_HEIGHTS.get(line.tone, _LINE)) for line in self._steps.lines(index.row()))
        return QSize(0, height + px(_LINE + 4) * bool(self._steps.note(index.row())) + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        steps, row, box = self._steps, index.row(), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            draw_box(painter, box, "raised", "gold")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            draw_box(painter, box, "raised")
        room = QRect(box.x() + 12, box.y() + _PAD, box.width() - 24, 0)
        for text, tone in steps.lines(row):
            room.setHeight(px(_HEIGHTS.get(tone, _LINE)))
            one_line = " ".join(text.split())  # a tell may have several
            letters = font(_ROLES.get(tone, "body"))
            if tone not in _READ_FROM_THE_START:
                one_line = shortened(one_line, room.width(), letters)
            draw_text(painter, room, one_line, letters, INKS[tone])
            room.translate(0, room.height())
        if note := steps.note(row):
            room.setHeight(px(_LINE + 2))
            draw_box(painter, room, "gold_fill", radius=6)
            mark = QRect(room.x() + 7, room.y(), px(15), room.height())
            draw_icon(painter, mark, "note-text-outline", "gold")
            draw_text(painter, room.adjusted(px(15) + 14, 0, -8, 0), " ".join(note.split()), font())


class StepList(QTableView):
    """A table of one column: unlike a list view, it need not measure rows that are out of sight."""

    chosen = Signal()  # by Enter

    def __init__(self, chronicle: Chronicle) -> None:
        super().__init__()
        self.steps = StepModel(chronicle, self)
        self.setModel(self.steps)
        self.setItemDelegate(_Painter(self.steps))
        self.setAccessibleName("Chronicle")
        self.setShowGrid(False)
        self.setStyleSheet("QTableView::item { background: transparent; }")  # rows paint their own
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.verticalScrollBar().valueChanged.connect(self.measure)
        theme.changed.connect(self.measure)

    @property
    def moment(self) -> Moment | None:
        row = self.currentIndex().row()
        return self.steps.moment(row) if row >= 0 else None

    def select(self, row: int, *, at_top: bool = False) -> None:
        self._measure_around(row)
        index, hints = self.steps.index(row), QTableView.ScrollHint
        self.setCurrentIndex(index)
        self.updateGeometries()
        self.scrollTo(index, hints.PositionAtTop if at_top else hints.PositionAtCenter)

    def measure(self) -> None:
        self._measure_around(self.verticalScrollBar().value())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows = self.steps.rowCount()
        if rows and event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.select(0 if event.key() == Qt.Key.Key_Home else rows - 1)
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.chosen.emit()

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would read every step at the touch of a letter."""

    def _measure_around(self, row: int) -> None:
        option, delegate = QStyleOptionViewItem(), self.itemDelegate()
        for near in range(max(0, row - NEAR), min(row + NEAR, self.steps.rowCount())):
            self.setRowHeight(near, delegate.sizeHint(option, self.steps.index(near)).height())
