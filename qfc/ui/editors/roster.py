"""The roster: players with their careers, and saved parties."""

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTabWidget

from qfc.rules.roster import Player
from qfc.services import Library
from qfc.services.views.careers import Career, careers
from qfc.ui.content import PlayerForm, library_context
from qfc.ui.content.form import section
from qfc.ui.editors.editor import Editor
from qfc.ui.editors.form_sheet import FormSheet, Tile
from qfc.ui.editors.parties import PartySheet
from qfc.ui.editors.screen import EditorScreen
from qfc.ui.kit import FlowLayout, WrapLabel, add, draw_token
from qfc.ui.parts.fields import ORDINARY
from qfc.ui.parts.looks import likeness, stat_line
from qfc.ui.parts.picker import faces_chosen
from qfc.ui.shell import Shell

_CAREER_ICONS = ("map-outline", "trophy-outline", "crown", "sword", "skull")


class PlayerSheet(FormSheet[Player]):
    """A player's form, with their career."""

    noun, plural, blank = "player", "players", ORDINARY

    def __init__(self, library: Library) -> None:
        player = PlayerForm(library_context(library), wide=True)
        super().__init__(player)
        self.player = player
        self._careers = careers(library)
        self.career = {
            word: Tile(icon, word.capitalize())
            for word, icon in zip(Career._fields, _CAREER_ICONS, strict=True)
        }
        how = WrapLabel(
            "Counted over the finished quests of every campaign. What a player gains in a "
            "campaign stays there, and of your changes here only a corrected name reaches a "
            "campaign, with its next quest.",
            "dim",
        )
        tiles = FlowLayout(*self.career.values(), cell=76, columns=len(self.career))
        add(player.extras, section("Career", tiles, how))
        player.portrait.taken = lambda: faces_chosen(library, but=player.value().id)

    def fill(self, entry: Player) -> None:
        super().fill(entry)
        career = self._careers.get(entry.id, Career())
        for tile, figure in zip(self.career.values(), career, strict=True):
            tile.figure.setText(f"{figure:,}")

    def depict(self, painter: QPainter, rect: QRectF, entry: Player) -> None:
        draw_token(painter, rect, likeness(self.library, entry))

    def detail(self, entry: Player) -> str:
        return stat_line(entry)


class RosterScreen(EditorScreen):
    """The library's players and saved parties, a tab for each."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Roster", "Players to use in any campaign", "roster")
        library = shell.library
        self.editor = self.players = Editor(shell, library.roster, PlayerSheet(library))
        self.parties = Editor(shell, library.parties, PartySheet(library))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Players or saved parties")
        self.tabs.addTab(self.players, "Players")
        self.tabs.addTab(self.parties, "Saved parties")
        for editor in (self.players, self.parties):
            editor.setContentsMargins(0, 10, 0, 0)
        self.tabs.currentChanged.connect(self._switch)
        self.body.addWidget(self.tabs)

    def _switch(self, index: int) -> None:
        if self.editor.settle():
            self.editor = self.parties if index else self.players
            self.editor.reload()
        else:
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentWidget(self.editor)
