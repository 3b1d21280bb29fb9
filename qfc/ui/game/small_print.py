"""The lines under the map: what is due, the house rules, and how the players' screens differ."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from qfc.rules.aliases import lettered_in_sight
from qfc.rules.sight import only_hidden_turns_remain
from qfc.services import Game
from qfc.services.playing.autoplay import AutoPlayer
from qfc.services.views.details import next_round
from qfc.ui.kit import Note, column, plain_tooltip, theme
from qfc.wording import showing
from qfc.wording.house_rules import HOUSE_RULES
from qfc.wording.turns import coming_up


class SmallPrint(QWidget):
    """Its lines come and go with the turns. It keeps their room, so that the map stays still.

    While the players have screens the last line is theirs, and the house rules only borrow it.
    """

    def __init__(self, game: Game, monsters: AutoPlayer) -> None:
        super().__init__()
        self._game, self._monsters = game, monsters
        self.coming = Note(role="dim", ink="players")
        self.screens = Note(role="dim")
        self.house_rules = Note(role="dim")
        self._keeps_line = False
        column(self.coming, self.screens, self.house_rules, gap=6, on=self)
        theme.changed.connect(self.give_room_back)
        self.hide()

    def refresh(self, *, gives_way: bool) -> None:
        """If it `gives_way` to words above the map, it tells only of the players' screens."""
        quest, has_screens = self._game.quest, bool(self._game.on_show.screens)
        due = [] if gives_way else next_round(quest)
        screens = self._screens_differ() if has_screens else ""
        rules = [] if gives_way or screens else [HOUSE_RULES[it] for it in quest.house_rules]
        lines = [f"{rule.title}: {rule.text}" for rule in rules]
        titles = " · ".join(rule.title for rule in rules)
        in_brief = f"House rule · {lines[0]}" if len(rules) == 1 else f"House rules: {titles}"
        keeps_line = has_screens and not gives_way
        self._write(
            (self.coming, coming_up(quest.round + 1, due), due),
            (self.screens, screens or (" " if keeps_line and not rules else ""), []),
            (self.house_rules, in_brief if rules else "", lines),
        )
        if gives_way or keeps_line != self._keeps_line:
            self.give_room_back()
        self._keeps_line = keeps_line
        self.setVisible(bool(due or screens or rules or keeps_line or self.minimumHeight()))

    def give_room_back(self) -> None:
        self.setMinimumHeight(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.give_room_back()

    def _screens_differ(self) -> str:
        """When they wait, that is all that the Tactician needs to know of them."""
        campaign = self._game.campaign
        if only_hidden_turns_remain(campaign.quest) and not self._monsters.is_due:
            return showing.SCREENS_WAIT
        names = lettered_in_sight(campaign.met, campaign.quest)
        return showing.players_call(names) if names else ""

    def _write(self, *wanted: tuple[Note, str, list[str]]) -> None:
        """Gives each note its words and the lines of its tooltip."""
        changes = [each for each in wanted if each[1] != each[0].text()]
        if changes and self.isVisible():
            self.setMinimumHeight(self.height())
        # Those that go come first, since Qt makes room for a new line at once.
        for note, words, tip_lines in sorted(changes, key=lambda each: bool(each[1])):
            note.setText(words)
            note.setToolTip(plain_tooltip("\n".join(tip_lines)))
