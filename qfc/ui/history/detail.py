"""The chosen step in full, and what can be done there."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit

from qfc.services import Game
from qfc.services.playing.history import Chronicle, Moment
from qfc.ui import commands
from qfc.ui.actions import attach, screen_button
from qfc.ui.history.copies import ask_duplicate
from qfc.ui.history.saves import travel
from qfc.ui.kit import (
    Button,
    Dialog,
    ElideLabel,
    FlowLayout,
    Note,
    Panel,
    ScrollColumn,
    WrapLabel,
    add,
    clear,
)
from qfc.ui.parts.times import when
from qfc.ui.parts.tones import INKS
from qfc.ui.shell import Shell


class Detail(Panel):
    noted = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._place, self._time = ElideLabel(role="heading", ink="gold"), WrapLabel(role="dim")
        self._place.cut = Qt.TextElideMode.ElideMiddle  # it ends in the round
        self._words = ScrollColumn(gap=5)
        self.rewind_button = screen_button(commands.REWIND, self.rewind, kind="primary")
        self.note_button = screen_button(commands.NOTE, self._ask_note)
        self.copy_button = screen_button(commands.DUPLICATE, self._ask_copy, "Duplicate…")
        self.copy_button.set_tip("A new campaign from here")
        buttons = FlowLayout(self.rewind_button, self.note_button, self.copy_button)
        add(self.body, self._place, self._time, (self._words, 1), buttons)

    def show_moment(self, chronicle: Chronicle, moment: Moment | None) -> None:
        clear(self._words.body)
        self.setEnabled(bool(moment and moment.step.record.events))
        self._place.setText(moment.place if moment else "Choose a line")
        self._time.setText("")
        if moment is None:
            return
        self._chronicle, self._step = chronicle, moment.step
        latest = moment.step.id == self._shell.game.head.id
        played = f"Played {when(moment.step.played_at)}"
        self._time.setText(f"{played} · the game stands here" if latest else played)
        add(self._words.body, *(WrapLabel(text, ink=INKS[tone]) for text, tone in moment.lines))
        if note := chronicle.notes.get(moment.step.id):
            add(self._words.body, Panel(Note(note), margin=10, surface="raised"))
        self.note_button.setText("Edit the note" if note else "Add a note")
        self.rewind_button.setEnabled(not latest)

    def rewind(self) -> None:
        if self.rewind_button.isEnabled():
            travel(self._shell, self._step.id, f"Rewound to {self._place.text()}.")

    def _ask_note(self) -> None:
        chronicle, step = self._chronicle, self._step.id
        editor = QPlainTextEdit(chronicle.notes.get(step, ""), tabChangesFocus=True)
        editor.moveCursor(editor.textCursor().MoveOperation.End)

        def save() -> None:
            chronicle.set_note(step, editor.toPlainText())
            self.noted.emit()

        def remove() -> None:
            editor.clear()
            dialog.submit()

        dialog = Dialog(self.window(), "The Tactician's note", "Save note", save, width=520)
        key = commands.FINISH.key_name
        hint = f"It is found by search and goes into the exported story. {key} saves."
        dialog.body.addWidget(dialog.form.field("note", self._time.text(), editor, hint))
        if step in chronicle.notes:
            dialog.extras.addWidget(Button("Remove note", "delete-outline", remove, kind="danger"))
        attach(dialog, commands.FINISH, dialog.submit)
        dialog.open()

    def _ask_copy(self) -> None:
        shell = self._shell

        def tell(copy: Game) -> None:
            open_it = Button("Open it", "play", lambda: shell.open(copy))
            shell.tell(f"“{copy.name}” is a campaign of its own now, waiting at Home.", open_it)

        ask_duplicate(shell, shell.game, tell, self._step.id)
