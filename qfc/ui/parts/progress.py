"""Long work, done in slices between the window's own events.

It may use the open game. Work that needs only files belongs in a `Task`.
"""

import time
from collections.abc import Generator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from qfc.ui.kit import Button, ElideLabel, row

Work = Generator[float, None, None]
"""Yields the share that is done. It is closed when it is cancelled."""

_SLICE = 0.02  # seconds


class Progress(QWidget):
    """Runs one piece of work at a time, and shows itself only if that takes a while."""

    def __init__(self) -> None:
        super().__init__()
        self._work: Work | None = None
        self._caption = ElideLabel(role="dim")
        self._bar = QProgressBar(maximum=1000)
        self.cancel_button = Button("Cancel", "close", self.cancel, kind="quiet")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        row(self._caption, (self._bar, 1), self.cancel_button, gap=12, on=self)
        self.hide()

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(self, caption: str, work: Work) -> None:
        self.cancel()
        self._work = work
        self._caption.setText(caption)
        self._bar.setAccessibleName(caption)
        self._go_on()

    def cancel(self) -> None:
        work, self._work = self._work, None
        self._timer.stop()
        self.hide()
        if work:
            work.close()

    def _go_on(self) -> None:
        until, more = time.monotonic() + _SLICE, False
        try:
            for done in self._work or ():
                if more := time.monotonic() > until:
                    self._bar.setValue(round(1000 * done))
                    self.show()
                    self._timer.start()
                    break
        finally:
            if not more:
                self.cancel()
