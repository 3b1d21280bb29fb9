"""Words to read to the table, in print large enough to look up from."""

from collections.abc import Sequence

from qfc.ui.kit import STRETCH, Glyph, Panel, WrapLabel, add, clear, px, row, theme
from qfc.ui.parts.tabbing import Reading


class Script(Reading):
    def __init__(self) -> None:
        super().__init__("To read aloud")
        self._sheet = Panel(gap=14, margin=(36, 28))
        add(self.body, row(STRETCH, (self._sheet, 5), STRETCH))
        self._size_print()
        theme.changed.connect(self._size_print)

    def set_paragraphs(self, heading: str, paragraphs: Sequence[str]) -> None:
        clear(self._sheet.body)
        title = row(Glyph("crown", "gold", 26), (WrapLabel(heading, "title", "gold"), 1), gap=12)
        promise = WrapLabel("Only what the players have seen for themselves.", "dim")
        add(self._sheet.body, title, promise, *map(WrapLabel, paragraphs))

    def _size_print(self) -> None:
        self._sheet.setStyleSheet(f'QLabel[role="body"] {{ font-size: {px(17)}px; }}')
