"""The right of the editor: the form of whatever is selected."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from qfc.errors import QfcError
from qfc.services.preparing.quest_parts import PartAt, PartKind, part_at, parts_of
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.part_controls import library_note, part_buttons, part_sentences
from qfc.ui.adventure.quest_form import QuestForm, RoadsForm
from qfc.ui.content import DoorForm, ItemForm, MonsterForm, PlayerForm, TriggersEditor, ZoneForm
from qfc.ui.content.controls import TextBox
from qfc.ui.content.editor import focus_on
from qfc.ui.content.form import ValueForm
from qfc.ui.kit import DropDown, Label, ScrollColumn, add, clear, column
from qfc.ui.parts.side import Side
from qfc.ui.parts.tabbing import tab_as_laid_out

_FORMS: dict[PartKind, Any] = {
    "zone": ZoneForm,
    "door": DoorForm,
    "monster": MonsterForm,
    "companion": PlayerForm,
    "item": ItemForm,
}


class Inspector(Side):
    """Passes on each edit that the rules allow. `refusal` says what it has to hold back."""

    refusal_changed = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__(width=380, margin=12)
        self._editing = editing
        self.refusal = ""
        self.form: ValueForm[Any] | None = None
        self._shown: tuple[str, PartAt | None] | None = None
        self._passed_on: Any = None  # the form's value, as far as the draft has taken it
        self.contents = DropDown[PartAt | None]("What to edit")
        self.contents.setMaxVisibleItems(24)
        self._scroll, self._buttons = ScrollColumn(gap=12), column()
        self._goal_caption = Label("The players' words for the goal", "dim")
        self._goal_caption.hide()
        self._goal = column(self._goal_caption, gap=3)
        add(self.body, self._goal, self.contents, (self._scroll, 1), self._buttons)
        self.contents.activated.connect(lambda: editing.select(self.contents.value()))
        editing.changed.connect(self._list_contents)
        editing.refreshed.connect(self._build)
        editing.name_wanted.connect(lambda: QTimer.singleShot(0, self, self._offer_name))

    def hold_goal_words(self, box: QWidget | None) -> None:
        """Puts the board's field above the form. None says that the board has taken it back."""
        self._goal_caption.setVisible(box is not None)
        if box is not None:
            self._goal.addWidget(box)

    def add_trigger(self) -> None:
        triggers = self.findChildren(TriggersEditor)[-1]
        triggers.add_button.click()

    def _list_contents(self) -> None:
        self.contents.offer([("The quest: its story and its roads", None), *self._parts()])
        self.contents.set_value(self._editing.selected)

    def _parts(self) -> Iterator[tuple[str, PartAt]]:
        for kind in get_args(PartKind):
            for place in range(len(parts_of(self._editing.plan, kind))):
                at = PartAt(kind, place)
                yield f"{kind.capitalize()}: {self._editing.name_at(at)}", at

    def _build(self) -> None:
        editing, focused = self._editing, QApplication.focusWidget()
        had_focus = focused is not None and self._scroll.isAncestorOf(focused)
        same = self._shown == (editing.plan.id, editing.selected)
        scrolled = self._scroll.verticalScrollBar().value() if same else 0
        if self.refusal:
            editing.shell.tell(f"One change was left out. {self.refusal}")
        if had_focus:
            self.contents.setFocus()  # or it would jump to the far side of the window
        self._shown, self.form = (editing.plan.id, editing.selected), None
        self._refuse("")
        clear(self._scroll.body)
        clear(self._buttons)
        self._fill(editing.selected)
        tab_as_laid_out(self)
        name = focused.accessibleName() if focused and had_focus and same else ""
        QTimer.singleShot(0, self, lambda: self._restore(scrolled, name))  # once it is laid out

    def _fill(self, at: PartAt | None) -> None:
        editing, body = self._editing, self._scroll.body
        if at is None and editing.is_played:
            add(body, RoadsForm(editing))
            return
        form: ValueForm[Any]
        if at is None:
            form = QuestForm(editing)
        else:
            form = _FORMS[at.kind](editing.context(), part_at(editing.plan, at))
            add(body, *library_note(editing, at), *part_sentences(editing, at))
        add(body, form)
        for box in form.findChildren(TextBox):
            box.grow_with_text()
        add(self._buttons, part_buttons(editing, at))
        for widget in self._scroll.content.children():
            widget.setProperty("enabled", not editing.is_played)
        self.form, self._passed_on = form, form.value()
        form.changed.connect(self._on_edit)

    def _restore(self, scrolled: int, focused: str) -> None:
        if focused:
            focus_on(self._scroll, focused)
        self._scroll.verticalScrollBar().setValue(scrolled)

    def _offer_name(self) -> None:
        if self.form:
            self.form.name.setFocus()
            self.form.name.selectAll()

    def _on_edit(self) -> None:
        """Fields that only make sense together go together. Otherwise a bad one stops no other."""
        assert self.form
        value = self.form.value()
        changes = {
            field: getattr(value, field)
            for field in value.__struct_fields__
            if getattr(value, field) != getattr(self._passed_on, field)
        }
        refusal = self._pass_on(changes)
        if refusal and len(changes) > 1:
            for field, new in changes.items():
                self._pass_on({field: new})
        try:
            self.form.check_numbers()
        except QfcError as error:
            refusal = str(error)
        self._refuse(refusal)

    def _pass_on(self, changes: dict[str, Any]) -> str:
        """Returns why the draft refuses them, if it does."""
        editing, at, typing = self._editing, self._editing.selected, tuple(changes)
        try:
            if at is None:
                plan = replace(editing.plan, **changes)
                editing.edit_plan(f"change {plan.name}", plan, None, typing)
            else:
                editing.edit_part(at, replace(part_at(editing.plan, at), **changes), typing)
        except QfcError as error:
            return str(error)
        self._passed_on = replace(self._passed_on, **changes)
        return ""

    def _refuse(self, refusal: str) -> None:
        self.refusal = refusal
        self.refusal_changed.emit()
