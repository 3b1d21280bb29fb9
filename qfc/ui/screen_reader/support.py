"""Keeps the windows readable, and announces the game."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea, QStackedWidget, QWidget

from qfc.services.playing.game import Events
from qfc.services.views.table import headline, table_view
from qfc.ui.kit import Label
from qfc.ui.kit.accessible import announce
from qfc.ui.map.accessible import AccessibleMap
from qfc.ui.map.view import MapView
from qfc.ui.screen_reader.roles import conceal_while, give_role
from qfc.ui.shell import Shell
from qfc.wording import steps
from qfc.wording.brief import narrate_briefly
from qfc.wording.crowns import with_crown_named
from qfc.wording.spoken import as_sentences, jumped_to, present_turn
from qfc.wording.witnessed import narrate_witnessed

_ADAPTED = "adaptedForScreenReader"


class ScreenReaderSupport(QObject):
    """One for the main window. `desk` is the part of it that may show a secret."""

    def __init__(self, shell: Shell, desk: QWidget) -> None:
        super().__init__(shell)
        self._shell = shell
        self._announced: QWidget | None = None  # the screen that was named last
        # Adapting waits for the event loop, since the focus also moves amid a widget's deletion.
        self._adapter = QTimer(self, singleShot=True)
        self._adapter.timeout.connect(self._adapt_windows)
        conceal_while(desk, lambda: shell.covered)

    def adapt_soon(self) -> None:
        """Gives each widget that is new what a screen reader needs of it."""
        self._adapter.start(0)

    def announce_screen(self) -> None:
        """Names the screen, and at the table says whose turn it is."""
        shell = self._shell
        if shell.screen and shell.screen is not self._announced:
            self._announced = shell.screen
            turn = present_turn(shell.game.quest) if shell.screen_name == "game" else ""
            announce(shell.screen, as_sentences(shell.screen.accessibleName(), turn))

    def announce_step(self, events: Events) -> None:
        """Says what happened and who is next: as the players know it, if secrets are hidden."""
        game = self._shell.game
        items = game.quest.items
        if self._shell.covered:
            witnessed = game.head.record.witnessed if events else ()
            happened = [line.text for line in narrate_witnessed(with_crown_named(witnessed, items))]
            turn = headline(table_view(game))
        else:
            happened = [line.text for line in narrate_briefly(with_crown_named(events, items))]
            if not events:
                happened = [jumped_to(steps.label(game.head.record.events))]
            turn = present_turn(game.quest)
        announce(self._shell.window, as_sentences(*happened, turn))

    def eventFilter(self, content: QObject, event: QEvent) -> bool:
        """A list that scrolls may gain cards while the focus stays where it is."""
        if event.type() == QEvent.Type.LayoutRequest:
            self.adapt_soon()
        return False

    def _adapt_windows(self) -> None:
        for window in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
            for widget in window.findChildren(QWidget):
                if not widget.property(_ADAPTED):
                    widget.setProperty(_ADAPTED, True)
                    self._adapt(widget)

    def _adapt(self, widget: QWidget) -> None:
        if isinstance(widget, MapView):
            AccessibleMap(widget)
        elif isinstance(widget, QComboBox):
            _label_drop_down(widget)
        elif isinstance(widget, QStackedWidget):  # A tab's page may be built as it is first shown.
            widget.currentChanged.connect(self.adapt_soon)
        elif isinstance(widget, QScrollArea) and (content := widget.widget()):
            content.installEventFilter(self)
        give_role(widget)


def _label_drop_down(box: QComboBox) -> None:
    """On Linux and macOS Qt names a drop-down by its value, so only a label says what it is for."""
    parent = box.parentWidget()
    if parent is None or any(label.buddy() is box for label in parent.findChildren(Label)):
        return
    label = Label(box.accessibleName())
    label.setParent(parent)
    label.hide()
    label.setBuddy(box)
    box.destroyed.connect(label.deleteLater)
