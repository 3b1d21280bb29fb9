"""The top bar. As room runs out its buttons lose their words, and then leave it to the menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from qfc.errors import StorageError
from qfc.services.views.quest_list import quest_line
from qfc.ui import commands
from qfc.ui.actions import MenuCommand, attach, run_command, shell_button
from qfc.ui.game.popups import pop_up
from qfc.ui.kit import STRETCH, Button, ElideLabel, Glyph, Label, px, row, theme
from qfc.ui.menus import fill_menu
from qfc.ui.shell import Shell
from qfc.wording.steps import label

_UNDO_WIDTH = 230


class TopBar(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.setObjectName("bar")
        self._shell = shell
        self.home = shell_button(shell, commands.HOME, "", kind="flat")
        self.home.set_icon("crown", "gold")
        self.title = ElideLabel(role="title")
        overview = partial(run_command, shell, commands.OVERVIEW)
        self.quest = Button("", "", overview, kind="flat", elide=True, left=True)
        undo = partial(run_command, shell, commands.UNDO)
        self.undo = Button(commands.UNDO.text, commands.UNDO.icon, undo, elide=True, left=True)
        self.redo = shell_button(shell, commands.REDO)
        self.save = shell_button(shell, commands.SAVE_AS)
        self.load = shell_button(shell, commands.LOAD)
        self.history = shell_button(shell, commands.HISTORY)
        self.ruling = self._menu_button(commands.RULING_MENU, self._rulings)
        self.players = self._menu_button(commands.PLAYERS_MENU, self._players)
        self._tick, self.saved = Glyph("check", "good", 16), Label("Saved", ink="good")
        shrinking = (self.load, self.history, self.save, self.players, self.redo, self.ruling)
        self._words = {button: button.text() for button in shrinking}
        steps = (self.undo, self.redo, self.save, self.load, self.history)
        tools = row(*steps, self.ruling, self.players, gap=6)
        status = row(self._tick, self.saved, gap=4)
        parts = (self.home, self.title, self.quest, STRETCH, tools, 6, status, 6)
        row(*parts, gap=6, margin=(10, 8), on=self)
        shell.written.connect(self._on_write)
        theme.changed.connect(self._fit)
        self._on_write(shell.write_failure)

    def show_steps(self) -> None:
        game = self._shell.game
        last = f"Undo: {label(game.last_choice.record.events)}" if game.head.parent else ""
        self.undo.setEnabled(bool(last))
        self.undo.setText(last or "Undo")
        self.undo.set_tip(commands.UNDO.with_key(last) if last else "Nothing to undo")
        self.redo.setEnabled(game.ahead is not None)
        ahead = f"Redo: {label(game.ahead.record.events)}" if game.ahead else ""
        self.redo.set_tip(commands.REDO.with_key(ahead) if ahead else "Nothing to redo")

    def show_campaign(self) -> None:
        game = self._shell.game
        title = quest_line(game.name, game.campaign, game.known_plans)
        self.title.setText(game.name)
        self.quest.setText(title)
        self.quest.set_tip(f"{title}\nShow the campaign's quests")
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(320), super().minimumSizeHint().height())

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def _fit(self) -> None:
        """Undo keeps one width whatever it says, so that the buttons never move under the mouse."""
        height = self.undo.sizeHint().height()
        self.setFixedHeight(height + 18)
        self.undo.setFixedSize(min(px(_UNDO_WIDTH), self.width() // 5), height)
        self.title.setMaximumWidth(self.width() * 3 // 10)
        self.quest.setMaximumWidth(self.width() // 4)
        for button, words in self._words.items():
            button.setText(words)
            button.show()
        names = min(self.title.sizeHint().width(), self.width() // 4)
        names += min(self.quest.sizeHint().width(), self.width() // 4)
        fixed = (self.home, self._tick, self.saved)
        room = (
            self.width()
            - sum(widget.sizeHint().width() for widget in fixed)
            - self.undo.width()
            - 80
        )
        room -= min(names, self.width() * 2 // 5)

        def crowded() -> bool:
            shown = [button for button in self._words if not button.isHidden()]
            return room < sum(button.sizeHint().width() + 6 for button in shown)

        for button in self._words:
            if crowded():
                button.setText("")
        for button in (self.load, self.history, self.save, self.players):
            if crowded():
                button.hide()

    def _on_write(self, failure: StorageError | None) -> None:
        if failure:
            words, mark, ink = "Not saved", "alert", "danger"
        elif self._shell.throwaway:
            words, mark, ink = "Not kept", "flask-outline", "dim"
        else:
            words, mark, ink = "Saved", "check", "good"
        if words != self.saved.text():
            self.saved.setText(words)
            self.saved.set_ink(ink)
            self._tick.set_icon(mark, ink)
            self._fit()

    def _menu_button(self, command: MenuCommand, open_menu: Callable[[], None]) -> Button:
        attach(self, command, open_menu)  # not to the button, which may be crowded out
        return Button(command.text, command.icon, open_menu, tip=command.with_key(command.text))

    def _rulings(self) -> None:
        from qfc.ui.rulings.menus import ruling_menu

        self._drop_down(ruling_menu(self._shell, self), self.ruling)

    def _players(self) -> None:
        menu = QMenu(self)
        menu.setAccessibleName(commands.PLAYERS_MENU.text)
        fill_menu(menu, self._shell, commands.MENUS[commands.PLAYERS_TITLE])
        self._drop_down(menu, self.players)

    def _drop_down(self, menu: QMenu, button: QWidget) -> None:
        above = self.ruling if button.isHidden() else button
        pop_up(menu, above.mapToGlobal(above.rect().bottomLeft()))
