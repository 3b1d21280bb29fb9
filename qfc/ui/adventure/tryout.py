"""Try this quest: a second window, on a library that is thrown away with it."""

from contextlib import ExitStack

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from qfc.services import Game, Library
from qfc.services.editing.tryout import tryout
from qfc.ui.adventure.editing import Editing
from qfc.ui.kit import Banner, Button
from qfc.ui.window import MainWindow


class TryoutWindow(MainWindow):
    """It closes when its game does, so that nobody goes on to work in its library."""

    def __init__(self, parent: QWidget, library: Library, game: Game, cleanup: ExitStack) -> None:
        super().__init__(library, parent)
        self.shell.throwaway = True
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setGeometry(parent.geometry())
        self.destroyed.connect(lambda: cleanup.close())  # the lambda keeps it alive until then
        reminder = Banner(closable=False)
        self.shell.add_footer(reminder)
        back = Button("Back to the editor", "pencil-outline", self.close, kind="primary")
        news = "A try-out with stand-in heroes, as written and not fitted. Nothing here is kept."
        reminder.say(news, "info", back)
        self.shell.open(game)
        self.shell.closing.connect(self.close, Qt.ConnectionType.QueuedConnection)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.shell.screen:
            self.shell.screen.close()
        self.shell.close_game()


def try_quest(editing: Editing) -> None:
    """Raises BadRequest if the quest in view cannot be played yet."""
    with ExitStack() as cleanup:
        shell = editing.shell
        trying = tryout(shell.library, editing.plan, editing.plans, editing.draft.adventure)
        library, game = cleanup.enter_context(trying)
        TryoutWindow(shell.window, library, game, cleanup.pop_all()).show()
