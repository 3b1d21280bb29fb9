"""The panel under the map. All that comes and goes shares its height, so the map keeps still."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.rules.aliases import lettered_in_sight
from qfc.rules.sight import only_hidden_turns_remain
from qfc.services import Game
from qfc.services.playing.autoplay import AutoPlayer
from qfc.ui.game.chronicle import ChronicleView
from qfc.ui.game.on_show import OnShowNote
from qfc.ui.game.read_aloud import ReadAloud
from qfc.ui.kit import Label, Note, Panel, add, column
from qfc.ui.map.quests import Portraits
from qfc.wording import showing


class StoryPanel(Panel):
    """Words to read aloud take what they need, and the chronicle has the rest."""

    def __init__(self, game: Game, monsters: AutoPlayer, portraits: Portraits) -> None:
        super().__init__(margin=3, gap=0)
        self._game, self._monsters = game, monsters
        self.aloud = ReadAloud(portraits)
        self._heading = Label("Chronicle", "section")
        self.chronicle = ChronicleView(game)
        self.screens = Note(role="dim", ink="players")
        self.on_show = OnShowNote(game)
        self._heading.setContentsMargins(0, 5, 0, 0)
        rest = QWidget()
        column(self._heading, (self.chronicle, 1), gap=2, margin=(11, 1, 1, 1), on=rest)
        for each in (rest, self.chronicle):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.screens.setContentsMargins(11, 2, 5, 4)
        self.on_show.setContentsMargins(9, 3, 3, 3)
        add(self.body, self.aloud, (rest, 1), self.screens, self.on_show)

    def refresh(self) -> None:
        """Call it after every change to the game, to the words or to what is on show."""
        self._heading.setVisible(not self.aloud.shown)
        self.on_show.refresh()
        words = self._screens_differ() if self._game.on_show.screens else ""
        if words != self.screens.text():
            self.screens.setText(words)

    def _screens_differ(self) -> str:
        """When they wait, that is all that the Tactician needs to know of them."""
        campaign = self._game.campaign
        if only_hidden_turns_remain(campaign.quest) and not self._monsters.is_due:
            return showing.SCREENS_WAIT
        names = lettered_in_sight(campaign.met, campaign.quest)
        return showing.players_call(names) if names else ""
