"""Terse layouts. Gaps are not scaled: large text needs the room for itself."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from qfc.ui.kit.theme import px

_DEEPEST = 6  # widgets, one inside another, through which a change of size is passed

STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, one paired with its stretch, a gap in pixels, or STRETCH."""
Margin = int | tuple[int, int] | tuple[int, int, int, int]
_Box = TypeVar("_Box", bound=QBoxLayout)


def add(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)


def _fill(box: _Box, parts: Iterable[Part], gap: int, margin: Margin, on: QWidget | None) -> _Box:
    sides = (margin,) if isinstance(margin, int) else margin
    box.setContentsMargins(*(sides * 4)[:4])
    box.setSpacing(gap)
    if on is not None:
        on.setLayout(box)
    add(box, *parts)
    return box


def row(*parts: Part, gap: int = 8, margin: Margin = 0, on: QWidget | None = None) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margin, on)


def column(
    *parts: Part, gap: int = 8, margin: Margin = 0, on: QWidget | None = None
) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margin, on)


def clear(layout: QLayout) -> None:
    """Empty a layout. Safe to call from the click of a button inside it."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


@contextmanager
def laid_out_once(*widgets: QWidget) -> Iterator[None]:
    """Holds these widgets' layouts still for a batch of changes.

    Qt would lay them all out for each widget that is shown. They catch up with its next events.
    """
    layouts = [layout for widget in widgets if (layout := widget.layout())]
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)


class Compartment(QWidget):
    """A column that takes the room it is given, so that changes in it lay out nothing around it."""

    def __init__(self, *parts: Part, gap: int = 8) -> None:
        super().__init__()
        self.content = QWidget(self)
        column(*parts, gap=gap, on=self.content)

    def minimumSizeHint(self) -> QSize:
        return self.content.minimumSizeHint()

    def resizeEvent(self, event: object) -> None:
        self.content.resize(self.size())


def own_viewport(area: QAbstractScrollArea) -> QWidget:
    """Asked for the viewport that Qt made, PySide loads some 70 classes: 30 ms of a launch."""
    area.setViewport(viewport := QWidget())
    return viewport


class Panel(QFrame):
    """A rounded surface ("panel" or "raised"), whose column is `body`."""

    def __init__(
        self, *parts: Part, gap: int = 8, margin: Margin = 14, surface: str = "panel"
    ) -> None:
        super().__init__()
        self.setProperty("surface", surface)
        self.body = column(*parts, gap=gap, margin=margin, on=self)


class ScrollColumn(QScrollArea):
    """A transparent column, `body`, that keeps to the top and scrolls when it must."""

    def __init__(self, *parts: Part, gap: int = 8, margin: Margin = 0) -> None:
        super().__init__()
        self.content = QWidget()
        self.body = column(*parts, gap=gap)
        self._around = column(self.body, STRETCH, gap=0, margin=margin, on=self.content)
        self.content.setObjectName("clear")
        own_viewport(self).setObjectName("clear")
        self.setWidget(self.content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def fill_height(self) -> None:
        """Gives the spare height to the parts of `body` that have a stretch."""
        self._around.setStretch(0, 1)
        self._around.setStretch(1, 0)


class FlowLayout(QLayout):
    """Wraps widgets like words. Given `cell`, it is a grid of equal columns at least that wide."""

    def __init__(self, *widgets: QWidget, gap: int = 8, cell: int = 0, columns: int = 99) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._cell, self._most_columns = cell, columns
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self.spacing() for item in self._items)
        return self.minimumSize().expandedTo(QSize(px(self._cell) or width, 0))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        gap, cell = self.spacing(), 0
        if self._cell:
            columns = max(1, min((width + gap) // (px(self._cell) + gap), self._most_columns))
            cell = (width + gap) // columns - gap
        lines: list[list[tuple[QLayoutItem, int, int]]] = []
        x = 0
        for item in (item for item in self._items if not item.isEmpty()):
            wide = cell or min(item.sizeHint().width(), width)
            if not lines or x + wide > width:
                lines.append([])
                x = 0
            lines[-1].append((item, x, wide))
            x += wide + gap
        places, y = [], 0
        for line in lines:
            high = max(
                item.heightForWidth(wide) if item.hasHeightForWidth() else item.sizeHint().height()
                for item, _, wide in line
            )
            places += [(item, QRect(x, y, wide, high)) for item, x, wide in line]
            y += high + gap
        return places


def finish_layouts() -> None:
    """Does now the layouts that are waiting, so that the next paint need not be done twice.

    Qt passes a change up by one parent at a time, and would paint in between.
    """
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
