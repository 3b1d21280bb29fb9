"""The actor's moves, each button on the side of the compass that it leads to."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QWidget

from qfc.rules.commands import Move
from qfc.rules.quest import Quest
from qfc.rules.world import Direction
from qfc.services.views.choices import Choice, why_no_way
from qfc.ui import commands
from qfc.ui.actions import MenuCommand
from qfc.ui.game.keys import KeyButton, stand_in_key
from qfc.ui.kit import Note, px
from qfc.wording.actions import on_the_way, sentence

MOVES: dict[Direction, MenuCommand] = {
    "north": commands.MOVE_NORTH,
    "west": commands.MOVE_WEST,
    "east": commands.MOVE_EAST,
    "south": commands.MOVE_SOUTH,
}
_Cell = tuple[int, int, int, int]  # row, column, and how many of each, in a grid of four columns
_CELLS: dict[Direction, _Cell] = {
    "north": (0, 1, 1, 2),
    "west": (1, 0, 1, 2),
    "east": (1, 2, 1, 2),
    "south": (2, 1, 1, 2),
}
_WIDE_CELLS: dict[Direction, _Cell] = {"west": (1, 0, 1, 3), "east": (1, 1, 1, 3)}
_OPPOSITE: dict[Direction, Direction] = {"west": "east", "east": "west"}
_ROOMY = 300  # a width of which half holds a zone's name


class Compass(QWidget):
    """An arrow key with no exit emits `moved` too, so that the rules say why nothing happens."""

    moved = Signal(object)  # a Move

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[Direction, KeyButton] = {}
        self._wall_keys: dict[Direction, QAction] = {}
        self.ways = Note(role="dim", ink="players")  # what the moves would set off
        grid = self._grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        grid.addWidget(self.ways, 3, 0, 1, 4)
        self._is_narrow = False
        self._cells = dict(_CELLS)
        self._share_width()
        for direction, command in MOVES.items():
            move = partial(self.moved.emit, Move(direction))
            self.buttons[direction] = KeyButton(command, move, cap=False)
            self._wall_keys[direction] = stand_in_key(self, command, move)
            grid.addWidget(self.buttons[direction], *_CELLS[direction])

    def resizeEvent(self, event: object) -> None:
        if self._is_narrow != (self.width() < px(_ROOMY)):
            self._is_narrow = not self._is_narrow
            self._share_width()
            self._spread()

    def _share_width(self) -> None:
        middle = 5 if self._is_narrow else 1
        for column, stretch in enumerate((1, middle, middle, 1)):
            self._grid.setColumnStretch(column, stretch)

    def _spread(self) -> None:
        """Where half the width would cut a name, an exit with none opposite takes more."""
        for direction, opposite in _OPPOSITE.items():
            is_alone = self._is_narrow and self.buttons[opposite].isHidden()
            cell = (_WIDE_CELLS if is_alone else _CELLS)[direction]
            if cell != self._cells[direction]:
                self._cells[direction] = cell
                self._grid.removeWidget(self.buttons[direction])
                self._grid.addWidget(self.buttons[direction], *cell)

    def show_exits(self, quest: Quest, moves: Iterable[Choice]) -> None:
        """Shows a button for each exit of the actor's zone, and what lies in the way."""
        exits = quest.exits(quest.actor.zone)
        sets_off = {move.action: move.sets_off for move in moves}
        ways = []
        for direction, button in self.buttons.items():
            button.setVisible(direction in exits)
            self._wall_keys[direction].setEnabled(direction not in exits)
            if direction not in exits:
                continue
            barred, follows = why_no_way(quest, direction), sets_off.get(Move(direction))
            way = on_the_way(direction, follows) if follows else ""
            button.setText(exits[direction].name)
            button.set_tip(barred or way or sentence(quest, Move(direction)))
            button.set_badge("lock" if barred else "star-four-points" if follows else "")
            ways.append(way)
        if self._is_narrow:
            self._spread()
        words = "\n".join(filter(None, ways))
        if words != self.ways.text():
            self.ways.setText(words)

    def set_suggested(self, action: object) -> None:
        """Marks the button that takes this action, if one does."""
        for direction, button in self.buttons.items():
            button.set_suggested(action == Move(direction))
