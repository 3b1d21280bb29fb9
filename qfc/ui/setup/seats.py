"""The party as it stands: who sits at the table."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules.limits import NAME_LENGTH
from qfc.rules.roster import Player
from qfc.services import Library
from qfc.ui.kit import (
    STRETCH,
    Button,
    ElideLabel,
    EmptyState,
    Token,
    add,
    clear,
    column,
    px,
    row,
)
from qfc.ui.parts.looks import likeness, stat_line
from qfc.ui.parts.tabbing import tab_as_laid_out


class Seats(QWidget):
    dropped = Signal(object)  # a Player
    away_toggled = Signal(object)
    friend_typed = Signal(str, str)  # a player's id, and who plays them

    def __init__(self, library: Library, *, can_be_away: bool) -> None:
        super().__init__()
        self._library, self._can_be_away = library, can_be_away
        self._list = column(gap=4)
        self._empty = EmptyState("account-group", "Tick who is playing, or type in someone new.")
        column(self._list, (self._empty, 9), STRETCH, on=self)

    def show_party(self, party: Sequence[Player], away: Collection[str]) -> None:
        clear(self._list)
        add(self._list, *(self._seat(player, party, player.id in away) for player in party))
        self._empty.setVisible(not party)
        tab_as_laid_out(self)

    def _seat(self, player: Player, party: Sequence[Player], away: bool) -> QWidget:
        token = Token(likeness(self._library, player, party)._replace(away=away), 40)
        name, stats = ElideLabel(player.name, "strong"), ElideLabel(stat_line(player), "dim")
        seat, naming = QWidget(), row((name, 1), self._friend(player))
        below = row((stats, 1))
        line = row(token, (column(naming, below, gap=1, margin=(0, 2)), 1), gap=4, on=seat)
        if self._can_be_away:
            toggle = Button("Away", kind="quiet")
            toggle.setAccessibleName(f"Away: {player.name}")
            toggle.setCheckable(True)
            toggle.setChecked(away)
            toggle.toggled.connect(lambda on: token.set_face(token.face._replace(away=on)))
            toggle.toggled.connect(lambda: self.away_toggled.emit(player))
            add(below, toggle)
        tip = f"Drop {player.name} from the party"
        drop = Button("", "close", lambda: self.dropped.emit(player), kind="flat", tip=tip)
        add(naming if self._can_be_away else line, drop)  # side by side, they would cut the name
        return seat

    def _friend(self, player: Player) -> QLineEdit:
        friend = QLineEdit(player.friend, placeholderText="Played by", maxLength=NAME_LENGTH)
        friend.setObjectName("inline")
        friend.setAccessibleName(f"Who plays {player.name}")
        friend.setFixedWidth(px(92))
        friend.setCursorPosition(0)
        friend.textEdited.connect(lambda text: self.friend_typed.emit(player.id, text.strip()))
        return friend
