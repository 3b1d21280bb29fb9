"""Editors that keep what was typed and say, beside it, what is wrong."""

import re
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from qfc.errors import BadRequest, NameTaken, QfcError
from qfc.ui.kit.buttons import Button
from qfc.ui.kit.layout import STRETCH, ScrollColumn, column, row
from qfc.ui.kit.text import Label, Note, menu_text
from qfc.ui.kit.theme import px, restyle, theme


class NumberEdit(QLineEdit):
    """A whole number. Unlike a spin box it refuses bad input aloud, when `value` is asked for."""

    def __init__(self, low: int, high: int, value: int | None = None, name: str = "") -> None:
        super().__init__("" if value is None else str(value))
        self.low, self.high = low, high
        self.field: str | None = None
        self.setAccessibleName(name)
        self.setPlaceholderText(f"{low}–{high}")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def value(self) -> int:
        text = self.text().strip().replace("−", "-")
        if re.fullmatch(r"[+-]?\d{1,30}", text) and self.low <= int(text) <= self.high:
            return int(text)
        name = self.accessibleName() or "This"
        raise BadRequest(
            f"{name} must be a whole number from {self.low} to {self.high}.", self.field
        )

    def set_value(self, value: int) -> None:
        self.setText(str(value))

    def sizeHint(self) -> QSize:
        digits = self.fontMetrics().horizontalAdvance(self.placeholderText())
        return QSize(digits + 28, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
            return
        with suppress(BadRequest):
            stepped = self.value() + (1 if event.key() == Qt.Key.Key_Up else -1)
            self.set_value(min(max(stepped, self.low), self.high))


class Field(QWidget):
    """A caption, an editor and its error, which goes away at the next edit."""

    def __init__(self, caption: str, editor: QWidget, hint: str = "") -> None:
        super().__init__()
        self.editor = editor
        self.error = Note(role="error")
        editor.setAccessibleName(editor.accessibleName() or caption)
        self.setFocusProxy(editor)
        parts = (Label(caption, "dim"), editor, self.error, Note(hint, "small"))
        column(*parts, STRETCH, gap=4, on=self)
        if isinstance(editor, QLineEdit | QPlainTextEdit):
            editor.textChanged.connect(self.clear_error)
        elif isinstance(editor, QComboBox):
            editor.currentIndexChanged.connect(self.clear_error)

    def show_error(self, message: str) -> None:
        self.error.setText(message)
        self.editor.setAccessibleDescription(message)
        restyle(self.editor, "invalid", bool(message))

    def clear_error(self) -> None:
        self.show_error("")

    def scroll_into_view(self) -> None:
        ancestor = self.parentWidget()
        while ancestor is not None:
            if isinstance(ancestor, ScrollColumn):
                ancestor.ensureWidgetVisible(self.error, 0, 0)
                ancestor.ensureWidgetVisible(self.editor, 0, px(30))
            ancestor = ancestor.parentWidget()


class Form:
    """Sends each refusal to the field it names, or else to `error`. You lay both out."""

    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.error = Note(role="error")

    def field(self, key: str, caption: str, editor: QWidget, hint: str = "") -> Field:
        if isinstance(editor, NumberEdit):
            editor.field = key
        self.fields[key] = Field(caption, editor, hint)
        return self.fields[key]

    def attempt(self, action: Callable[[], object]) -> bool:
        """Run `action`. If it is refused, show why and return False."""
        self.clear_errors()
        try:
            action()
        except QfcError as error:
            self.show_error(error)
            return False
        return True

    def clear_errors(self) -> None:
        self.error.setText("")
        for field in self.fields.values():
            field.clear_error()

    def show_error(self, error: QfcError) -> None:
        key = "name" if isinstance(error, NameTaken) else getattr(error, "field", None)
        field = self.fields.get(key or "")
        if field is None:
            self.error.setText(str(error))
            return
        field.show_error(str(error))
        field.editor.setFocus()
        # The message has no place until the layouts above it have settled.
        QTimer.singleShot(30, field, field.scroll_into_view)


class Stepper(QWidget):
    """− n +. `changed` is emitted for the user's steps, not for `set_value`."""

    changed = Signal(int)

    def __init__(self, name: str, value: int = 0, low: int = 0, high: int = 99) -> None:
        super().__init__()
        self.low, self.high = low, high
        self.minus = Button(icon="minus", tip=f"Fewer: {name}", rapid=True)
        self.plus = Button(icon="plus", tip=f"More: {name}", rapid=True)
        self.minus.clicked.connect(lambda: self._step(-1))
        self.plus.clicked.connect(lambda: self._step(1))
        self._number = Label(role="strong")
        self._number.setObjectName("count")
        self._number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        row(self.minus, self._number, self.plus, gap=2, on=self)
        self.set_value(value)

    def value(self) -> int:
        return self._value

    def set_value(self, value: int) -> None:
        self._value = value
        self._number.setText(str(value))
        self.minus.setEnabled(value > self.low)
        self.plus.setEnabled(value < self.high)

    def _step(self, by: int) -> None:
        self.set_value(self._value + by)
        self.changed.emit(self._value)


class Switch(QWidget):
    """A check box, `box`, with a line that explains it."""

    toggled = Signal(bool)

    def __init__(self, text: str, explanation: str = "", checked: bool = False) -> None:
        super().__init__()
        self.box = QCheckBox(menu_text(text))
        self.box.setChecked(checked)
        self.box.setAccessibleName(text)
        self.box.setAccessibleDescription(explanation)
        self.box.toggled.connect(self.toggled)
        self._explanation = Note(explanation, "dim")
        column(row(self.box, STRETCH), self._explanation, gap=0, on=self)
        self._line_up()
        theme.changed.connect(self._line_up)

    def isChecked(self) -> bool:
        return self.box.isChecked()

    def setChecked(self, checked: bool) -> None:
        self.box.setChecked(checked)

    def _line_up(self) -> None:
        self._explanation.setIndent(px(16) + 14)
