"""A form whose controls are each tied to one field of a value."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QLineEdit, QSizePolicy

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.boons import Boon
from qfc.rules.content import Item, Monster
from qfc.rules.plans import QuestPlan
from qfc.rules.roster import Player
from qfc.rules.world import Door, Zone
from qfc.ui.content.context import ContentContext
from qfc.ui.content.controls import TextBox, set_line, typed_number
from qfc.ui.content.editor import ValueEditor
from qfc.ui.kit import DropDown, Form, Label, NumberEdit, ScrollColumn, Switch, column, row
from qfc.ui.kit.layout import Part
from qfc.ui.parts.picker import PictureButton, PictureSubject

_ALL = 1000  # a stretch beside which any other gets next to nothing

Described = TypeVar("Described", bound=Player | Monster | Item | Zone | Door | QuestPlan | Boon)


class ValueForm(ValueEditor[Described], Generic[Described]):
    """A subclass makes its controls with the methods below, lays them out, and calls `_fill`."""

    submitted = Signal()  # Enter was pressed in a line

    name_caption = "Name"

    def __init__(self, context: ContentContext, value: Described) -> None:
        super().__init__(context, value)
        self.form = Form()
        self._fillers: list[Callable[[], object]] = []
        self._lists: dict[str, ValueEditor[Any]] = {}
        self._filling = False
        self.name = self._line("name", self.name_caption)

    def checked(self) -> Described:
        self.check_numbers()
        self._check()
        try:
            self._check_value(self._value)
        except BadRequest as error:  # Its field is an effect's, and may be named like one of ours.
            raise BadRequest(str(error), "triggers") from None
        return self._value

    def _check_value(self, value: Described) -> None:
        """Raises BadRequest if the rules refuse it."""
        raise NotImplementedError

    def _check(self) -> None:
        """Checks the form's own fields. Its lists show their errors themselves."""
        self._check_value(replace(self._value, **dict.fromkeys(self._lists, ())))

    def _set(self, field: str, value: object) -> None:
        if not self._filling:
            self._edit(replace(self._value, **{field: value}))

    def _fill(self) -> None:
        self._filling = True
        try:
            for fill in self._fillers:
                fill()
        finally:
            self._filling = False
        self._describe()

    def _describe(self) -> None:
        self.form.clear_errors()
        try:
            for field in self.form.fields.values():
                if isinstance(field.editor, NumberEdit) and field.isVisibleTo(self):
                    field.editor.value()
            self._check()
        except BadRequest as error:
            unnamed = error.field == "name" and not self.name.text()
            at_fault = self.form.fields.get(error.field or "")
            if at_fault and not unnamed:  # A new form is not scolded for being empty.
                at_fault.show_error(str(error))

    def _typed(self, field: str, text: str) -> str | None:
        """What a line's text means for its field."""
        return text.strip()

    def _line(self, field: str, caption: str, placeholder: str = "") -> QLineEdit:
        line = QLineEdit(placeholderText=placeholder)
        self.form.field(field, caption, line)
        line.textChanged.connect(lambda text: self._set(field, self._typed(field, text)))
        line.returnPressed.connect(self.submitted)
        self._fillers.append(lambda: set_line(line, (getattr(self._value, field) or "").strip()))
        return line

    def _text(self, field: str, caption: str, placeholder: str = "", lines: int = 3) -> TextBox:
        box = TextBox(caption, placeholder, lines)
        parts = self.form.field(field, caption, box).layout()
        assert isinstance(parts, QBoxLayout)
        parts.setStretchFactor(box, _ALL)  # so that spare height goes to it, not below it
        box.textChanged.connect(lambda: self._set(field, box.text()))
        self._fillers.append(lambda: box.set_text(getattr(self._value, field)))
        return box

    def _notes(self, placeholder: str) -> TextBox:
        return self._text("notes", "Your notes", f"{placeholder}. Players never see them.")

    def _number(self, field: str, caption: str, limit: str = "") -> NumberEdit:
        """Within the range of its field, or of the one that `limit` names."""
        number = NumberEdit(*limits.RANGES[limit or field])
        self.form.field(field, caption, number)

        def take() -> None:
            typed = typed_number(number)
            self._set(field, getattr(self._value, field) if typed is None else typed)

        number.textChanged.connect(take)
        number.returnPressed.connect(self.submitted)
        self._fillers.append(lambda: number.set_value(getattr(self._value, field) or 0))
        return number

    def _choice(
        self, field: str, caption: str, options: Iterable[tuple[str, Any]]
    ) -> DropDown[Any]:
        choice = DropDown(caption, options)
        self.form.field(field, caption, choice)
        choice.currentIndexChanged.connect(lambda: self._set(field, choice.value()))
        self._fillers.append(lambda: choice.set_value(getattr(self._value, field)))
        return choice

    def _switch(self, field: str, text: str, explanation: str = "") -> Switch:
        switch = Switch(text, explanation)
        switch.toggled.connect(partial(self._set, field))
        self._fillers.append(lambda: switch.setChecked(getattr(self._value, field)))
        return switch

    def _picture(self, field: str, subject: PictureSubject, wide: bool = False) -> PictureButton:
        button = PictureButton(self.context.library, subject, 64, grows=wide)
        button.picked.connect(partial(self._set, field))
        self._fillers.append(lambda: button.set_key(getattr(self._value, field)))
        return button

    def _list(self, field: str, editor: ValueEditor[Any]) -> None:
        """Ties a list of triggers or effects to its field."""

        def fill() -> None:
            editor.context = self.context
            editor.set_value(getattr(self._value, field))

        self._lists[field] = editor
        editor.changed.connect(lambda: self._set(field, editor.value()))
        self._fillers.append(fill)

    def _lay_out(self, first: QLayout, second: QLayout, wide: bool = False) -> None:
        """One column or two, with `extras` after the first part and the notes at the end."""
        self.extras = column()
        notes = (self.form.fields["notes"], 1)
        if wide:
            left = column((first, 1), self.extras, gap=12)
            right = column((_FittedScroll(second), _ALL), notes, gap=12)
            row((left, 4), (right, 5), gap=24, on=self)
        else:
            column(first, second, self.extras, notes, gap=12, on=self)


class _FittedScroll(ScrollColumn):
    """A scrolling column that is never higher than what it holds."""

    def __init__(self, part: Part) -> None:
        super().__init__(part)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize) and self.widget():
            self.setMaximumHeight(max(self.content.heightForWidth(self.width()), 0))
        return super().eventFilter(watched, event)


def section(title: str, *parts: Part) -> QLayout:
    return column(Label(title, "section"), *parts, gap=6)
