"""Naming a moment, and going back to one."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from qfc.errors import StorageError
from qfc.services import Game
from qfc.services.playing.history import moment
from qfc.storage.marks import Save
from qfc.ui import commands
from qfc.ui.kit import Button, ChoiceButton, Dialog, EmptyState, WrapLabel
from qfc.ui.parts.times import when
from qfc.ui.shell import Shell


def no_saves() -> str:
    key = commands.SAVE_AS.key_name
    return f"No named saves yet. Every turn is saved anyway; {key} gives one a name."


def ask_save(shell: Shell) -> Dialog:
    name = QLineEdit()

    def save() -> None:
        shell.game.save(name.text())
        key = commands.LOAD.key_name
        shell.tell(f"Saved as “{name.text().strip()}”. {key} brings you back here.")

    dialog = Dialog(shell.window, "Save as", "Save", save)
    hint = "Every turn is saved anyway. A name finds this one again."
    dialog.body.addWidget(dialog.form.field("name", "A name for this moment", name, hint))
    dialog.open()
    return dialog


def ask_load(shell: Shell) -> Dialog:
    dialog = Dialog(shell.window, "Load a save", cancel="Close", width=500)

    def load(save: Save) -> None:
        dialog.accept()
        load_save(shell, save)

    def show_history() -> None:
        dialog.accept()
        shell.visit("history")

    saves = shell.game.saves()
    for save in saves:
        detail = describe(shell.game, save)
        choice = ChoiceButton(save.name, detail, "bookmark", partial(load, save), wraps=True)
        dialog.body.addWidget(choice)
    if saves:
        dialog.body.addWidget(WrapLabel("The line that you leave is kept in History.", "dim"))
    else:
        dialog.body.addWidget(EmptyState("bookmark-outline", no_saves()))
    if shell.screen_name != "history":
        dialog.extras.addWidget(Button("History", "history", show_history, kind="quiet"))
    dialog.open()
    return dialog


def describe(game: Game, save: Save) -> str:
    try:
        return f"{moment(game, save.step).place} · {when(save.saved_at)}"
    except StorageError as error:  # one damaged save must not hide the others
        return str(error)


def load_save(shell: Shell, save: Save) -> None:
    travel(shell, save.step, f"Loaded “{save.name}”.")


def travel(shell: Shell, step: int, news: str) -> None:
    """Shows the game as it was after this step, and offers the way back."""
    game, left = shell.game, shell.game.head.id
    if not shell.attempt(lambda: game.go_to(step)):
        return
    if shell.screen_name not in ("game", "over"):
        shell.play()
    if step == left:
        shell.tell(f"{news} That is where the game already stood.")
    else:
        shell.tell(
            f"{news} Nothing is lost: the lines you leave are in History, under Abandoned lines.",
            Button("Back to where I was", "undo", lambda: shell.attempt(lambda: game.go_to(left))),
        )
