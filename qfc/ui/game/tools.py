"""The grid of the turn's own buttons."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout

from qfc.ui.game.keys import KeyButton


class ToolGrid(QGridLayout):
    """Two columns of named buttons or, folded, one row of icons. A place may have several."""

    def __init__(self, *places: Sequence[KeyButton]) -> None:
        super().__init__()
        self._places, self._columns = places, 0
        self.setSpacing(5)
        self.set_folded(False)

    def set_folded(self, folded: bool) -> None:
        columns = len(self._places) if folded else 2
        if columns == self._columns:
            return
        self._columns = columns
        for place, buttons in enumerate(self._places):
            self.setColumnStretch(place, int(not folded and place < columns))
            for button in buttons:
                self.removeWidget(button)
                self.addWidget(button, *divmod(place, columns))
                button.set_folded(folded)
