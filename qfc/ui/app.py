"""Launching the window."""

import logging
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from types import TracebackType

from platformdirs import user_log_path
from PySide6.QtWidgets import QApplication

from qfc.errors import QfcError
from qfc.services import Library
from qfc.services.library import throwaway_library
from qfc.ui.display import require_display
from qfc.ui.kit import theme
from qfc.ui.window import MainWindow


def run(db: Path | None, campaign: str | None, demo: bool, screenshot: Path | None) -> int:
    if screenshot:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    else:
        require_display()
    app = QApplication(["qfc"])
    theme.install(app)
    with ExitStack() as stack:
        library = stack.enter_context(throwaway_library() if demo else Library(db))
        window = MainWindow(library)
        if demo:
            from qfc.services.demo import demo_game

            window.shell.open(demo_game(library))
        elif campaign is not None:
            window.shell.open(library.campaigns.open(campaign))
        else:
            window.shell.home()
        if screenshot:
            _paint(window, screenshot)
            return 0
        catch_errors(window, user_log_path("qfc", appauthor=False) / "qfc.log")
        window.show()
        return app.exec()


def catch_errors(window: MainWindow, log: Path) -> None:
    """Qt hands an error that escapes a slot to `sys.excepthook`, and goes on."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, QfcError):
            window.show_refusal(error)
        elif isinstance(error, KeyboardInterrupt):
            window.close()
        else:
            window.notice.say(
                f"Something unexpected went wrong ({kind.__name__}: {error}). Nothing was lost: "
                f"the game is as last saved, and you can play on. The details are in {log}.",
                "error",
            )
            log.parent.mkdir(parents=True, exist_ok=True)
            logging.basicConfig(filename=log, encoding="utf-8", format="%(asctime)s %(message)s")
            logging.error("Unexpected error", exc_info=error)

    sys.excepthook = hook


def _paint(window: MainWindow, file: Path) -> None:
    window.resize(1366, 768)
    window.show()
    QApplication.processEvents()
    if not window.grab().save(str(file), "PNG"):
        raise QfcError(f"Cannot write the screenshot to {file}.")
