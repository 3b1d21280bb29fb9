"""What the Tactician has put before the players just now."""

from collections.abc import Callable

from qfc.listeners import notify_all
from qfc.rules.journal import Handout


class OnShow:
    """Kept beside an open game, and no part of its history."""

    def __init__(self) -> None:
        self.handouts: dict[str | None, Handout] = {}  # by their readers, newest last
        self.showings = 0  # how often the table has been shown something
        self.intro_put_away = False
        self.trial: str | None = None  # the id of the sealed item whose trial is open
        self.screens = 0  # how many feeds follow the game, for the TV or the phones
        self.on_handouts: Callable[[], object] = lambda: None  # called when those have changed
        self._listeners: list[Callable[[OnShow], object]] = []

    def subscribe(self, listener: "Callable[[OnShow], object]") -> Callable[[], None]:
        """Calls it after each change. Returns the function that unsubscribes, once or again."""

        def unsubscribe() -> None:
            if listener in self._listeners:
                self._listeners.remove(listener)

        self._listeners.append(listener)
        return unsubscribe

    def show(self, handout: Handout) -> None:
        """It takes the place of what its readers were being shown."""
        self.handouts.pop(handout.reader, None)
        self.handouts[handout.reader] = handout
        self.showings += handout.reader is None
        self.on_handouts()
        notify_all(self._listeners, self)

    def put_away(self) -> None:
        """Takes down every handout, and the quest's intro."""
        self._take_down()
        self.intro_put_away = True
        notify_all(self._listeners, self)

    def put_intro_away(self) -> None:
        self.intro_put_away = True
        notify_all(self._listeners, self)

    def count_screen(self, opened: bool) -> None:
        self.screens += 1 if opened else -1
        notify_all(self._listeners, self)

    def set_trial(self, item: str | None) -> None:
        self.trial = item
        notify_all(self._listeners, self)

    def begin_quest(self) -> None:
        """Forgets what was shown. It tells no listener, since the game is about to."""
        self._take_down()
        self.intro_put_away = False

    def _take_down(self) -> None:
        if self.handouts:
            self.handouts = {}
            self.on_handouts()
