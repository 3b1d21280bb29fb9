"""Words to read to the table, in print large enough to look up from."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from qfc.ui.kit import STRETCH, Glyph, Panel, ScrollColumn, WrapLabel, add, clear, px, row, theme


class Script(ScrollColumn):
    def __init__(self) -> None:
        super().__init__()
        self._sheet = Panel(gap=14, margin=(36, 28))
        add(self.body, row(STRETCH, (self._sheet, 5), STRETCH))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the arrow keys scroll it
        self.setAccessibleName("To read aloud")
        self._size_print()
        theme.changed.connect(self._size_print)

    def set_paragraphs(self, heading: str, paragraphs: Sequence[str]) -> None:
        clear(self._sheet.body)
        title = row(Glyph("crown", "gold", 26), (WrapLabel(heading, "title", "gold"), 1), gap=12)
        promise = WrapLabel("Only what the players have seen for themselves.", "dim")
        add(self._sheet.body, title, promise, *map(WrapLabel, paragraphs))

    def _size_print(self) -> None:
        self._sheet.setStyleSheet(f'QLabel[role="body"] {{ font-size: {px(17)}px; }}')
