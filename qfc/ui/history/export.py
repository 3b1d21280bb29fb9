"""The story into a file, which is replaced only once all of it is written."""

import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import QIODevice, QSaveFile
from PySide6.QtWidgets import QFileDialog

from qfc.errors import BadRequest, QfcError
from qfc.services import Game
from qfc.services.story import markdown, story
from qfc.ui.history.work import Progress, Work
from qfc.ui.shell import Shell

Writer = Callable[[Game, QIODevice], Work]


def _write_markdown(game: Game, file: QIODevice) -> Work:
    for passages, done in story(game):
        file.write(markdown(passages).encode())
        yield done


def _write_pdf(game: Game, file: QIODevice) -> Work:
    from qfc.ui.history.pdf import Book

    with closing(Book(file, game.name)) as book:
        for passages, done in story(game):
            for passage in passages:
                book.write(passage)
                yield done


_FORMATS: dict[str, tuple[str, Writer]] = {
    "md": ("Markdown", _write_markdown),
    "pdf": ("PDF", _write_pdf),
}


def ask_export(shell: Shell, progress: Progress, suffix: str) -> None:
    format, write = _FORMATS[suffix]

    def start(path: str) -> None:
        work = _export(shell, Path(path), write)
        shell.attempt(lambda: progress.start(f"Writing the story as {format}…", work))

    folder = user_documents_path() if user_documents_path().is_dir() else Path.home()
    stem = re.sub(r"[^\w' -]+", " ", shell.game.name).strip()[:60] or "Story"
    dialog = QFileDialog(progress.window(), f"Export the story as {format}", str(folder))
    dialog.setNameFilter(f"{format} (*.{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"{stem}.{suffix}")
    dialog.fileSelected.connect(start)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def _export(shell: Shell, path: Path, write: Writer) -> Work:
    if path.resolve() == shell.library.path.resolve():
        raise BadRequest(f"{path} is the library itself. Choose another file.")
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        yield from write(shell.game, file)
        if file.commit():
            shell.tell(f"The story is in {path}.")
            return
    raise QfcError(f"Cannot write {path}: {file.errorString()}. Nothing was changed.")
