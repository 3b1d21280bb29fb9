"""The sheet of a saved party."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qfc.rules.roster import Party, Player
from qfc.services import Library
from qfc.ui.editors.sheet import Sheet
from qfc.ui.kit import STRETCH, column, draw_icon
from qfc.ui.parts.gallery import Gallery
from qfc.ui.parts.player_card import PlayerCard
from qfc.wording.grammar import counted


class PartySheet(Sheet[Party]):
    """A party's name, and the roster to tick its players in."""

    noun, plural, blank = "party", "saved parties", Party("", ())

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._ticked: list[str] = []
        self.gallery = Gallery[Player, PlayerCard](
            "Tick its players", self._card, "The roster is empty. Add a player first."
        )
        column(self.name_field(), self.gallery, STRETCH, gap=16, on=self)

    def fill(self, entry: Party) -> None:
        self.name.setText(entry.name)
        self._ticked = list(entry.players)
        self.gallery.set_entries(
            self.library.roster.all(), lambda player: player.id in entry.players
        )

    def read(self, id: str) -> Party:
        return Party(self.name.text().strip(), tuple(self._ticked), id)

    def depict(self, painter: QPainter, rect: QRectF, entry: Party) -> None:
        draw_icon(painter, rect.adjusted(3, 3, -3, -3), "account-group", "players")

    def detail(self, entry: Party) -> str:
        return counted(len(entry.players), "player")

    def _card(self, player: Player) -> PlayerCard:
        return PlayerCard(self.library, player, player.id in self._ticked, self._toggle)

    def _toggle(self, player: Player) -> None:
        if player.id in self._ticked:
            self._ticked.remove(player.id)
        else:
            self._ticked.append(player.id)
        for card in self.gallery.cards:
            card.set_ticked(card.player.id in self._ticked)
        self.edited.emit()
