"""A drop-down list of values, which a long name never widens and a passing wheel never changes."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QListView, QStyle, QStyleOptionComboBox, QStylePainter

Value = TypeVar("Value")


class DropDown(QComboBox, Generic[Value]):
    """Starts at `chosen` if it is on offer. `activated` tells of the user's choices alone."""

    def __init__(
        self, name: str, options: Iterable[tuple[str, Value]] = (), chosen: object = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setView(QListView(uniformItemSizes=True))
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._options: list[tuple[str, Value]] = []
        self.offer(options)
        if chosen in [value for _, value in self._options]:
            self.set_value(chosen)

    def offer(self, options: Iterable[tuple[str, Value]]) -> None:
        """What was chosen stays chosen, if it is still on offer."""
        if (options := list(options)) != self._options:
            chosen = self.currentText()
            self._options = options
            self.clear()
            self.addItems([text for text, _ in options])
            self.setCurrentIndex(max(self.findText(chosen), 0))

    def value(self) -> Value:
        return self._options[self.currentIndex()][1]

    def set_value(self, value: Value) -> None:
        self.setCurrentIndex([each for _, each in self._options].index(value))

    def paintEvent(self, event: object) -> None:
        """A choice that is too long ends in …, where Qt would cut it through a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width()
        if not option.currentIcon.isNull():
            room -= option.iconSize.width() + 4
        if self.fontMetrics().horizontalAdvance(words := option.currentText) > room:
            cut = Qt.TextElideMode.ElideRight
            option.currentText = self.fontMetrics().elidedText(words, cut, room)
        painter = QStylePainter(self)
        with painter:
            painter.setPen(self.palette().text().color())
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
