"""Other places in history to go to: named saves and abandoned lines."""

from functools import partial

from qfc.errors import StorageError
from qfc.services.playing.history import abandoned, forget_save, moment
from qfc.storage.marks import Save
from qfc.ui.history.saves import describe, load_save, no_saves, travel
from qfc.ui.kit import (
    Button,
    ChoiceButton,
    Label,
    ScrollColumn,
    WrapLabel,
    add,
    clear,
    confirm,
    row,
)
from qfc.ui.parts.times import when
from qfc.ui.shell import Shell
from qfc.wording.steps import label

_AT_A_TIME = 12


class Places(ScrollColumn):
    def __init__(self, shell: Shell) -> None:
        super().__init__(gap=6)
        self._shell = shell

    def refresh(self) -> None:
        clear(self.body)
        saves, ends = self._shell.game.saves(), abandoned(self._shell.game)
        add(self.body, Label("Named saves", "section"))
        for save in saves:
            self._add_save(save)
        if not saves:
            add(self.body, WrapLabel(no_saves(), "dim"))
        add(self.body, 10, Label("Abandoned lines", "section"))
        self._add_lines(ends)
        if not ends:
            add(self.body, WrapLabel("Whatever you undo, rewind or load past is kept here.", "dim"))

    def _add_save(self, save: Save) -> None:
        detail, load = describe(self._shell.game, save), partial(load_save, self._shell, save)
        tip, forget = f"Forget the save {save.name}", partial(self._ask_forget, save.name)
        choice = ChoiceButton(save.name, detail, "bookmark", load, wraps=True)
        add(self.body, row((choice, 1), Button("", "close", forget, kind="flat", tip=tip), gap=2))

    def _add_lines(self, ends: list[int]) -> None:
        for id in ends[:_AT_A_TIME]:
            try:
                end = moment(self._shell.game, id)
            except StorageError as error:  # one damaged line must not hide the others
                add(self.body, WrapLabel(str(error), "dim"))
                continue
            load = partial(travel, self._shell, id, "Back on the abandoned line.")
            detail = f"{end.place} · {when(end.step.played_at)}"
            name = label(end.step.record.events)
            add(self.body, ChoiceButton(name, detail, "source-branch", load, wraps=True))
        if older := ends[_AT_A_TIME:]:
            more = Button(f"Older lines ({len(older):,})", "chevron-down", kind="quiet")
            more.clicked.connect(lambda: self._add_lines(older))
            more.clicked.connect(more.hide)
            add(self.body, more)

    def _ask_forget(self, name: str) -> None:
        def forget() -> None:
            forget_save(self._shell.game, name)
            self.refresh()

        message = f"Only the name “{name}” goes. Its moment stays in history."
        confirm(self, "Forget this save?", message, "Forget the save", forget)
