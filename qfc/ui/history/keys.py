"""The keys that move through history, on every screen that shows the open game."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from qfc.ui.history.saves import ask_load, ask_save
from qfc.ui.shell import Shell


def add_history_keys(shell: Shell, screen: QWidget) -> None:
    """They work while `screen` is shown. Holding one down counts once."""
    for keys, slot in (
        ("Ctrl+Z", lambda: shell.attempt(shell.game.undo)),
        ("Ctrl+Shift+Z", lambda: shell.attempt(shell.game.redo)),
        ("Ctrl+S", lambda: ask_save(shell, screen)),
        ("Ctrl+O", lambda: ask_load(shell, screen)),
    ):
        QShortcut(QKeySequence(keys), screen, slot, autoRepeat=False)
