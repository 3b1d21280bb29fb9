"""The TV window comes back with a campaign that was closed while it was open."""

from PySide6.QtCore import QEvent, QObject, QTimer

from qfc.ui.kit import settings
from qfc.ui.shell import Shell
from qfc.ui.tv_setting import tv_setting


class TvReopener(QObject):
    """Waits until a campaign's first screen is painted, so that opening it takes no longer."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._reopen)
        shell.opened.connect(self._await_paint)
        shell.closing.connect(self._timer.stop)
        if shell.has_game:
            self._await_paint()

    def eventFilter(self, screen: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            screen.removeEventFilter(self)
            self._timer.start()
        return False

    def _await_paint(self) -> None:
        if screen := self._shell.screen:
            screen.installEventFilter(self)

    def _reopen(self) -> None:
        setting = tv_setting(self._shell.game) if self._shell.has_game else None
        if setting and (place := settings.recall(setting)):
            from qfc.ui.players.audience import audience

            audience(self._shell).reopen_tv(place)
