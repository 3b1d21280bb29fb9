"""The Tactician's notes, with the abilities, features, doors and items that they invented."""

from collections.abc import Sequence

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

_INKS = {"fact": "text", "trigger": "players", "spent": "dim", "note": "gold", "aloud": "dim"}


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
        theme.changed.connect(self._write)

    def show_details(self, details: Sequence[Details]) -> None:
        if details != self.shown:
            self.shown = details
            self._write()

    def sizeHint(self) -> QSize:
        return QSize(px(200), round(self.document().size().height()) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(18))

    def _write(self) -> None:
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for title, lines in self.shown:
            if title:
                _add_line(cursor, title, "text", above=9, bold=True)
            for kind, text in lines:
                _add_line(cursor, text, _INKS[kind], above=2, italic=kind in ("note", "aloud"))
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


def _add_line(
    cursor: QTextCursor, text: str, ink: str, above: int, bold: bool = False, italic: bool = False
) -> None:
    if not cursor.atStart():
        spacing = QTextBlockFormat()
        spacing.setTopMargin(above)
        cursor.insertBlock(spacing)
    style = QTextCharFormat()
    style.setForeground(colour(ink))
    style.setFontItalic(italic)
    style.setFontWeight(700 if bold else 400)
    cursor.insertText(unbroken(text.strip()).replace("\n", "\N{LINE SEPARATOR}"), style)
