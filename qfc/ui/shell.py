"""What a screen may ask of the program: the library, the open game, and other screens.

A screen is a QWidget built as `Screen(shell, **arguments)` and listed in SCREENS. It is deleted
when it is left for good. One that is returned to by `back` refreshes itself in `showEvent`.
"""

import pkgutil
from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from qfc.errors import QfcError, StorageError
from qfc.rules.value import Named
from qfc.services import Game, Library
from qfc.services.playing.game import Events

# Named, not imported, so that a screen costs nothing until it is first shown.
SCREENS = {
    "home": "qfc.ui.home.screen:HomeScreen",
    "players": "qfc.ui.setup.players:PlayerSetup",
    "monsters": "qfc.ui.setup.monsters:MonsterSetup",
    "game": "qfc.ui.game.screen:GameScreen",
    "over": "qfc.ui.quest_over.screen:QuestOverScreen",
    "previously": "qfc.ui.previously.screen:PreviouslyScreen",
    "overview": "qfc.ui.overview.screen:OverviewScreen",
    "heroes": "qfc.ui.heroes.screen:HeroesScreen",
    "history": "qfc.ui.history.screen:HistoryScreen",
    "roster": "qfc.ui.editors.roster:RosterScreen",
    "bestiary": "qfc.ui.editors.bestiary:BestiaryScreen",
    "items": "qfc.ui.editors.items:ItemsScreen",
    "worlds": "qfc.ui.editors.worlds:WorldsScreen",
    "adventure": "qfc.ui.adventure.screen:AdventureEditor",
    "safety": "qfc.ui.safety.screen:SafetyScreen",
    "tavern": "qfc.ui.tavern.screen:TavernScreen",
}
EDITORS = ("roster", "bestiary", "items", "worlds")
SETUPS = ("players", "monsters")
# They change what the others show, so the menus never leave one beneath another.
_LIBRARY_SCREENS = (*EDITORS, "tavern", "safety")


@runtime_checkable
class HoldsEdits(Protocol):
    """A screen with typing that must be saved before it is left."""

    def settle(self) -> bool:
        """Saves it. Returns False if it cannot be saved, and shows why."""


class Shell(QObject):
    changed = Signal(object)  # the open game, after a commit: its new events, or () for a jump
    opened = Signal()  # a game, whose first screen is yet to be painted
    closing = Signal()  # the open game is about to be closed
    refused = Signal(object)  # a QfcError, for the window's banner
    written = Signal(object)  # after every write to the library: its StorageError, or None
    news = Signal(str, object)  # a sentence for the banner, and a tuple of buttons
    cover_changed = Signal(object)  # a widget to show in place of the screens, or None
    footer_added = Signal(QWidget)
    shelves_changed = Signal()  # players or monsters were imported
    offer_changed = Signal()  # of boons, to `choosing_hero`
    campaigns_changed = Signal()  # one was added, renamed or deleted

    def __init__(self, library: Library, stack: QStackedWidget) -> None:
        super().__init__(stack)
        self.library = library
        self.covered = False  # the secrets are hidden
        self.choosing_hero: Named | None = None  # whose boons the players' screens show
        self.throwaway = False  # its library goes with the window
        self.write_failure: StorageError | None = None  # why nothing is being saved
        self._stack = stack
        self._game: Game | None = None
        self._unsubscribe: Callable[[], None] | None = None

    @property
    def game(self) -> Game:
        assert self._game, "only screens of an open campaign ask for it"
        return self._game

    @property
    def has_game(self) -> bool:
        return self._game is not None

    @property
    def window(self) -> QWidget:
        return self._stack.window()

    @property
    def screen(self) -> QWidget | None:
        return self._stack.currentWidget()

    @property
    def screen_name(self) -> str:
        screen = self.screen
        return screen.objectName() if screen else ""

    def attempt(self, change: Callable[[], object]) -> bool:
        """Runs it, and shows its refusal, if any, in the window's banner."""
        try:
            change()
        except QfcError as error:
            self.refused.emit(error)
            return False
        return True

    def tell(self, sentence: str, *buttons: QWidget) -> None:
        """Stays until it is dismissed, the game changes or another screen is shown."""
        self.news.emit(sentence, buttons)

    def report_write(self, failure: StorageError | None) -> None:
        """Tells the screens why nothing is being saved or, with None, that all is."""
        self.write_failure = failure
        self.written.emit(failure)

    def cover(self, widget: QWidget | None) -> None:
        """Shows the widget in place of the screens and their banner. None brings them back."""
        self.covered = widget is not None
        self.cover_changed.emit(widget)

    def show_offer(self, hero: Named | None) -> None:
        """Has the TV show the boons on offer to this hero, or to nobody."""
        self.choosing_hero = hero
        self.offer_changed.emit()

    def add_footer(self, widget: QWidget) -> None:
        """Shows the widget at the foot of the window, on every screen, until it is deleted."""
        self.footer_added.emit(widget)

    # Screens

    def visit(self, name: str, **arguments: object) -> None:
        """Shows a screen on top of this one, which `back` returns to."""
        if self._game and name != "safety":  # which is the way back from a lost library
            self._game.confirm()
        screen: QWidget = pkgutil.resolve_name(SCREENS[name])(self, **arguments)
        screen.setObjectName(name)
        self._stack.setCurrentIndex(self._stack.addWidget(screen))

    def go(self, name: str, **arguments: object) -> None:
        """Shows a screen in place of all the others."""
        self.visit(name, **arguments)
        self.drop_beneath()

    def drop_beneath(self) -> None:
        """Deletes every screen but the one that is shown."""
        while self._stack.count() > 1:
            self._drop(0)

    def switch_to(self, name: str) -> bool:
        """Shows a screen from anywhere, as a menu does. False if an edit holds the present one."""
        if isinstance(self.screen, HoldsEdits) and not self.screen.settle():
            return False
        if name == "home":
            self.home()
        elif name == "game":
            self.play()
        elif name in self._names():
            while self.screen_name != name:
                self._drop(self._stack.count() - 1)
        else:
            replaces = self.screen_name in _LIBRARY_SCREENS
            self.visit(name)
            if replaces:
                self._drop(self._stack.count() - 2)
        return True

    def back(self) -> None:
        if self._stack.count() > 1:
            self._drop(self._stack.count() - 1)
            if self.screen_name in ("game", "over"):
                self._follow()
        elif self._game:
            self.play()
        else:
            self.home()

    def home(self) -> None:
        self.close_game()
        self.go("home")

    def play(self) -> None:
        """Shows the open game: the table, or the ending if its quest is over."""
        self.go(self._table)

    # The open game

    def open(self, game: Game, *, resuming: bool = False) -> None:
        """When resuming, "Previously…" comes first."""
        from qfc.ui.handout_setting import keep_handouts  # Home has no need of it

        self.close_game()
        if not self.throwaway:
            keep_handouts(game)
        self._game, self._unsubscribe = game, game.subscribe(self._on_change)
        if resuming:
            self.go("previously", resuming=True)
        else:
            self.play()
        self.opened.emit()

    def close_game(self) -> None:
        if self._unsubscribe:
            self.closing.emit()
            self._unsubscribe()
        self._game = self._unsubscribe = None

    @property
    def _table(self) -> str:
        return "over" if self.game.quest.outcome else "game"

    def _names(self) -> list[str]:
        screens = map(self._stack.widget, range(self._stack.count()))
        return [screen.objectName() for screen in screens if screen]

    def _on_change(self, events: Events) -> None:
        self.changed.emit(events)
        if self.screen_name in ("game", "over"):
            self._follow()

    def _follow(self) -> None:
        if self.screen_name != self._table:
            self.play()

    def _drop(self, index: int) -> None:
        screen = self._stack.widget(index)
        assert screen
        screen.close()
        self._stack.removeWidget(screen)
        # Deletion waits for the event loop, and meanwhile the screen must hear of no changes.
        self.disconnect(screen)
        screen.deleteLater()
