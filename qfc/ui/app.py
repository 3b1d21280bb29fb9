"""Launching the window."""

import gc
import logging
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QBuffer, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from qfc.errors import QfcError, StorageError
from qfc.files import write_whole
from qfc.folders import chosen_home, error_log
from qfc.services.library import Library, throwaway_library
from qfc.services.safekeeping.location import locate
from qfc.storage.faults import InUse
from qfc.ui.display import do_without_display, require_display, use_system_font
from qfc.ui.kit import settings, theme
from qfc.ui.quitting import Shutdown
from qfc.ui.shell import Shell
from qfc.ui.tv_reopening import TvReopener
from qfc.ui.window import MainWindow

_PAINTED_MS = 250  # from showing the window, after which it has time for what a launch can put off


def run(
    db: Path | None,
    campaign: str | None,
    demo: bool,
    screenshot: Path | None,
    file: Path | None = None,
) -> int:
    """Shows the window until it is closed, or paints it into `screenshot`.

    The window brings `file` in. If one has the library open already, that one does.
    """
    if screenshot:
        do_without_display()
    else:
        require_display()
    app = QApplication(["qfc", "-style", "Fusion"])  # `setStyle` would load QStyle: 8 ms
    if screenshot:
        use_system_font()
    if home := chosen_home():
        settings.use_folder(home)
    app.setDesktopFileName("qfc")
    theme.install(app)
    news = ""
    while True:
        with ExitStack() as stack:
            try:
                library = stack.enter_context(throwaway_library() if demo else Library(db))
                window = MainWindow(library)
                _begin(window.shell, campaign, demo)
            except StorageError as error:
                if demo:
                    raise
                trouble = error
            else:
                if screenshot:
                    _paint(window, screenshot)
                    return 0
                return _show(app, window, news, file)
        if isinstance(trouble, InUse) and not (screenshot or campaign):
            from qfc.ui.handover import hand_over

            if hand_over(locate(db), file):
                if file is None:
                    raise trouble  # a script that starts a second window is still refused
                return 0
        told = _rescue(locate(db), trouble, screenshot)
        if told is None:
            return 1
        news = told
        if news:
            campaign = None  # the restored library may not have it


def _begin(shell: Shell, campaign: str | None, demo: bool) -> None:
    if demo:
        from qfc.services.demo import demo_game

        shell.open(demo_game(shell.library))
    elif campaign is None:
        shell.library.campaigns.recent(1)  # if even the list is damaged, the rescue does better
        shell.home()
    else:
        try:
            shell.open(shell.library.campaigns.open(campaign))
        except StorageError as error:  # one unreadable campaign does not hide the others
            shell.home()
            shell.refused.emit(error)


def _take_files(shell: Shell, first: Path | None) -> None:
    from qfc.ui.handover import HandedFiles

    files = HandedFiles(shell)
    if first:
        files.add(first)


def _show(app: QApplication, window: MainWindow, news: str, file: Path | None) -> int:
    window.shell.library.backup_scheduler.on_failure = window.shell.refused.emit
    catch_errors(window, error_log())
    TvReopener(window.shell)
    window.show_fitted()
    gc.freeze()
    gc.enable()
    if news:
        window.shell.tell(news)
    QTimer.singleShot(_PAINTED_MS, window, partial(_take_files, window.shell, file))
    shutdown = Shutdown(app, window)
    code = app.exec()
    shutdown.report()
    return code


def _rescue(path: Path, trouble: StorageError, screenshot: Path | None) -> str | None:
    """Returns what was done about it, if anything, or None if the Tactician has quit."""
    from qfc.ui.safety.rescue import RescueWindow

    window = RescueWindow(path, trouble)
    if screenshot:
        _paint(window, screenshot)
        raise trouble
    print(f"Error: {trouble}", file=sys.stderr, flush=True)
    window.show()
    QApplication.exec()
    return window.news if window.again else None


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


def _paint(window: QWidget, file: Path) -> None:
    window.resize(1366, 768)
    window.show()
    QApplication.processEvents()
    picture = QBuffer()
    window.grab().save(picture, "PNG")
    with write_whole(file) as stream:
        stream.write(picture.data().data())
