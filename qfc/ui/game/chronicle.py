"""The latest lines of the story. Scrolling to the top fetches a page more."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextEdit

from qfc.services import Game
from qfc.services.playing.autoplay import table_lines
from qfc.services.playing.history import for_telling
from qfc.ui.kit import colour, theme, unbroken
from qfc.ui.kit.layout import own_viewport
from qfc.ui.parts.tones import INKS
from qfc.wording.narration import ChronicleLine

PAGE = 40  # steps
_MOST = 300  # lines, before the oldest are let go


class ChronicleView(QTextEdit):
    def __init__(self, game: Game) -> None:
        super().__init__(readOnly=True)
        own_viewport(self)
        self.setDocument(QTextDocument(self, undoRedoEnabled=False))  # for the same reason
        self._game = game
        self._newest: int | None = None  # the last step that is shown
        self._earlier: int | None = None  # the last that is too old to be
        self._following = True
        self.setAccessibleName("Chronicle")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setObjectName("bare")
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        theme.changed.connect(self._reload)

    def catch_up(self) -> None:
        head = self._game.head
        if head.id == self._newest:
            return
        if self._newest and head.parent == self._newest and self.document().blockCount() < _MOST:
            self._newest, self._following = head.id, True
            self._write(table_lines(head.record), at_end=True)
            self._follow()
        else:
            self._reload()

    def paintEvent(self, event: QPaintEvent) -> None:
        """No half line is shown at the top, nor, at rest, the tail of an old sentence."""
        super().paintEvent(event)
        first = self.cursorForPosition(QPoint(0, 0))
        cut = self.cursorRect(first).top() < 0
        if self._following and first.block().next().isValid():
            cut = cut or not first.atBlockStart()
            first.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        if cut:
            with QPainter(self.viewport()) as painter:
                high = self.cursorRect(first).bottom() + 1
                painter.fillRect(0, 0, self.width(), high, colour("panel"))

    def _reload(self) -> None:
        self._earlier = None
        self.clear()
        self._newest, self._following = self._game.head.id, True
        self._add_page(self._newest)
        self._follow()

    def _add_page(self, newest: int) -> None:
        steps = [for_telling(self._game, step) for step in self._game.line(PAGE, newest)]
        self._earlier = None
        lines = [line for step in reversed(steps) for line in table_lines(step.record)]
        self._write(lines, at_end=False)
        self._earlier = steps[-1].parent

    def _write(self, lines: list[ChronicleLine], at_end: bool) -> None:
        if not lines:
            return
        cursor, empty = QTextCursor(self.document()), self.document().isEmpty()
        spacing = QTextBlockFormat()
        spacing.setTopMargin(5)
        cursor.beginEditBlock()
        if at_end:
            cursor.movePosition(QTextCursor.MoveOperation.End)
        for number, line in enumerate(lines):
            if number or at_end:
                cursor.insertBlock()
            cursor.setBlockFormat(spacing)
            style = QTextCharFormat()
            style.setForeground(colour(INKS[line.tone]))
            cursor.insertText(unbroken(line.text), style)
        if not at_end and not empty:
            cursor.insertBlock()
        cursor.endEditBlock()

    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self, value: int) -> None:
        bar = self.verticalScrollBar()
        self._following = value == bar.maximum()
        self.viewport().update()
        if value == 0 and not self._following and self._earlier:
            before = self.document().size().height()
            self._add_page(self._earlier)
            bar.setValue(round(self.document().size().height() - before))
