"""Keeping the words that are yet to be read in the preferences, so that they outlast the screen."""

from contextlib import suppress

import msgspec
from PySide6.QtCore import QObject, QTimer

from qfc.services import Game
from qfc.services.views.readings import Reading
from qfc.ui.game.read_aloud import ReadAloud
from qfc.ui.kit import settings

_Kept = tuple[str, list[Reading]]
_LULL = 1000  # milliseconds without a change, so that no key waits for the writing


class Bookmark(QObject):
    """It holds for one step. The quest's seed tells that from a step of another library."""

    def __init__(self, game: Game, aloud: ReadAloud) -> None:
        super().__init__(aloud)
        self._game, self._aloud, self._setting = game, aloud, f"readings/{game.id}"
        self._timer = QTimer(self, singleShot=True, interval=_LULL)
        self._timer.timeout.connect(self._write)
        self._restore()
        aloud.changed.connect(self._timer.start)

    def flush(self) -> None:
        """Writes now what is waiting for a lull."""
        if self._timer.isActive():
            self._timer.stop()
            self._write()

    def _place(self) -> str:
        return f"{self._game.quest.seed}/{self._game.head.id}"

    def _write(self) -> None:
        kept = self._place(), self._aloud.shown
        settings.remember(self._setting, msgspec.json.encode(kept).decode())

    def _restore(self) -> None:
        with suppress(msgspec.DecodeError):
            place, words = msgspec.json.decode(settings.recall(self._setting), type=_Kept)
            if place == self._place():
                self._aloud.put_back(words)
