"""Qt aborts the process when it finds no display, so this says why first."""

import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from qfc.errors import QfcError

NO_DISPLAY = (
    "There is no display to open the window on. "
    "Use --screenshot FILE.png to paint it into a file, or run qfc under xvfb-run."
)


def require_display() -> None:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, named)):
        raise QfcError(NO_DISPLAY)
    qInstallMessageHandler(_on_message)


def _on_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """A display can be named and still be dead, which only Qt finds out."""
    if kind == QtMsgType.QtFatalMsg and "platform plugin" in message:
        print(f"Error: {NO_DISPLAY}", file=sys.stderr, flush=True)
        os._exit(1)
    if not str(context.category).startswith("qt.qpa"):
        print(message, file=sys.stderr)
