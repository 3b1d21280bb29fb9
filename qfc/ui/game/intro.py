"""The lines to read aloud as a quest begins. They leave with its first turn."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from qfc.rules.events import Event, QuestBegan
from qfc.ui.kit import Button, Glyph, Label, Panel, ScrollColumn, WrapLabel, column, px, row


class Intro(Panel):
    def __init__(self) -> None:
        super().__init__(margin=(14, 8, 6, 10), surface="raised")
        self.words = WrapLabel()
        self.words.setStyleSheet("font-style: italic")
        self._page = _Page(self.words)
        self.close_button = Button("", "close", self.hide, kind="flat", tip="Dismiss")
        text = column(Label("Read aloud", "section", "gold"), self._page, gap=3)
        self.body.addLayout(
            row(Glyph("script-text", "gold", 22), (text, 1), self.close_button, gap=12)
        )
        self.hide()

    def show_for(self, first: Event) -> None:
        words = first.intro if isinstance(first, QuestBegan) else ""
        if words != self.words.text():
            self.words.setText(words)
            self.setVisible(bool(words))
            self._page.updateGeometry()


class _Page(ScrollColumn):
    """As tall as its words, up to a point: a long speech must not push the map out."""

    def __init__(self, words: WrapLabel) -> None:
        super().__init__(words)
        self._words = words
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(60), min(self._words.heightForWidth(self.width()), 130))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
