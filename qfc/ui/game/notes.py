"""The Tactician's notes, with the abilities, features, doors and items that they invented."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from qfc.services import Game
from qfc.services.views.details import at_hand
from qfc.ui import commands
from qfc.ui.actions import shell_button
from qfc.ui.kit import (
    STRETCH,
    Label,
    Panel,
    add,
    colour,
    px,
    row,
    theme,
    unbroken,
)
from qfc.ui.kit.layout import own_viewport
from qfc.ui.shell import Shell
from qfc.wording.details import Details

_INKS = {
    "title": "text",
    "fact": "text",
    "trigger": "players",
    "spent": "dim",
    "note": "gold",
    "aloud": "dim",
}


class _Style(NamedTuple):
    spacing: QTextBlockFormat
    letters: QTextCharFormat


class DetailsView(QTextEdit):
    """Details as plain text. It asks for the height that they need."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True)
        own_viewport(self)
        self.setDocument(QTextDocument(self, undoRedoEnabled=False, documentMargin=0))
        self.shown: Sequence[Details] = ()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setObjectName("bare")
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self._styles: dict[str, _Style] = {}  # by the kind of line
        theme.changed.connect(self._restyle)

    def show_details(self, details: Sequence[Details]) -> None:
        if details != self.shown:
            self.shown = details
            self._write()

    def sizeHint(self) -> QSize:
        return QSize(px(200), round(self.document().size().height()) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(18))

    def _restyle(self) -> None:
        self._styles = {}
        self._write()

    def _write(self) -> None:
        self._styles = self._styles or {kind: _style_of(kind) for kind in _INKS}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for title, lines in self.shown:
            if title:
                _add_line(cursor, title, self._styles["title"])
            for kind, text in lines:
                _add_line(cursor, text, self._styles[kind])
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


class NotesPanel(Panel):
    """What bears on this turn. It is hidden while there is nothing."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(margin=(12, 4, 4, 9), gap=0)
        self.view = DetailsView("Notes for this turn")
        every = shell_button(shell, commands.QUEST_NOTES, "All", kind="flat")
        add(self.body, row(Label("For your eyes", "section"), STRETCH, every), (self.view, 1))
        self.has_shown = False
        self.hide()

    def follow(self, game: Game) -> None:
        details = at_hand(game)
        self.view.show_details(details)
        self.setVisible(bool(details))
        self.has_shown |= bool(details)


def _style_of(kind: str) -> _Style:
    spacing, letters = QTextBlockFormat(), QTextCharFormat()
    spacing.setTopMargin(9 if kind == "title" else 2)
    letters.setForeground(colour(_INKS[kind]))
    letters.setFontItalic(kind in ("note", "aloud"))
    letters.setFontWeight(700 if kind == "title" else 400)
    return _Style(spacing, letters)


def _add_line(cursor: QTextCursor, text: str, style: _Style) -> None:
    if not cursor.atStart():
        cursor.insertBlock(style.spacing)
    cursor.insertText(unbroken(text.strip()).replace("\n", "\N{LINE SEPARATOR}"), style.letters)
