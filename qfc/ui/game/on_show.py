"""Under the Tactician's map: the handouts that the players are being shown."""

from PySide6.QtWidgets import QWidget

from qfc.services import Game
from qfc.ui import commands
from qfc.ui.kit import Button, ElideLabel, Glyph, row
from qfc.wording import showing


class OnShowNote(QWidget):
    """It is hidden while nothing is on show."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.handouts = ElideLabel(role="strong", ink="gold")
        tip = commands.PUT_AWAY.tooltip
        self.put_away = Button(showing.PUT_AWAY, "close", game.on_show.put_away, tip=tip)
        row(Glyph(commands.SHOW.icon, "gold"), (self.handouts, 1), self.put_away, on=self)
        self.hide()

    def refresh(self) -> None:
        handouts = self._game.handouts_on_show
        if handouts or not self.isHidden():
            self.handouts.setText(showing.on_show(handouts, self._game.campaign.party))
            self.setVisible(bool(handouts))
