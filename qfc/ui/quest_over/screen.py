"""Quest over. It appears under hands that are still playing, so only its own keys work here."""

from functools import partial

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QCursor, QMouseEvent

from qfc.services.views.careers import former_faces
from qfc.services.views.quest_list import all_deeds, is_finale, quest_line
from qfc.services.views.recap import last_moments
from qfc.ui import commands
from qfc.ui.actions import MenuCommand, attach_button, shell_button
from qfc.ui.kit import (
    ChoiceButton,
    Label,
    Page,
    Panel,
    ScrollColumn,
    WrapLabel,
    add,
    clear,
    plain_tooltip,
    px,
    row,
    shortened,
)
from qfc.ui.overview.updates import UpdateOffer
from qfc.ui.parts.side import Side
from qfc.ui.parts.tabbing import TextColumn
from qfc.ui.parts.tones import INKS
from qfc.ui.quest_over.boons import boons_panel
from qfc.ui.quest_over.choices import ASIDE, ONWARD, NextStep, choices
from qfc.ui.quest_over.deeds import deeds_table
from qfc.ui.quest_over.verdict import headline
from qfc.ui.quest_over.ways import WaysOn
from qfc.ui.shell import Shell

_REFLEX = 1_200  # milliseconds in which a click on the same spot was meant for the last screen
_SAME_SPOT = 12


class QuestOverScreen(Page):
    """How the quest ended, each player's deeds, and the ways to go on."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.game.name)
        self.keep_subtitle_in_sight()
        self._shell, self._game = shell, shell.game
        self._offered: dict[MenuCommand, NextStep] = {}
        self._reflex, self._pointer = QDeadlineTimer(_REFLEX), QCursor.pos()
        self.buttons = {command: self._button(command) for command in (*ONWARD, *ASIDE)}
        self._story, self._update = TextColumn("The ending", gap=10), UpdateOffer(shell)
        self._story.fill_height()
        self.ways = WaysOn(shell)
        self.ways.chosen_changed.connect(self._show_choices)
        onward = [self.buttons[command] for command in ONWARD]
        ahead = ScrollColumn((self.ways, 1), self.ways.fitting, gap=12)
        ahead.fill_height()
        side = Side(Label("What now?", "title", "gold"), *onward, (ahead, 1), width=410)
        sides = row(side, (self._story, 1), gap=10)
        sides.setDirection(sides.Direction.RightToLeft)  # so that Tab reaches the choices first
        add(self.body, self._update, (sides, 1))
        self.set_footer(*(self.buttons[command] for command in ASIDE))

        self._redo = shell_button(shell, commands.REDO)
        save, load = shell_button(shell, commands.SAVE_AS), shell_button(shell, commands.LOAD)
        add(self.tools, self._redo, save, load)
        for button in (*self.buttons.values(), self._redo, save, load):
            button.installEventFilter(self)
        shell.changed.connect(self._refresh)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._refresh()

    def showEvent(self, event: QEvent) -> None:
        self._shell.attempt(self._update.reload)  # an error must not pass through Qt
        self.setFocus()  # no button has it until Tab is pressed, so Enter and Space do nothing

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if not isinstance(event, QMouseEvent) or event.type() not in presses:
            return False
        moved = (event.globalPosition().toPoint() - self._pointer).manhattanLength()
        stray = moved < _SAME_SPOT and not self._reflex.hasExpired()
        if stray:
            self.setFocus()
        return stray

    def _button(self, command: MenuCommand) -> ChoiceButton:
        button = ChoiceButton(on_click=partial(self._choose, command))
        if command.letter:
            attach_button(button, command, command.letter)
        return button

    def _choose(self, command: MenuCommand) -> None:
        if choice := self._offered.get(command):
            self._shell.attempt(choice.do)

    def _refresh(self) -> None:
        if not self._game.quest.outcome:
            return  # the shell is about to show the table
        self.ways.refresh()
        self._redo.setEnabled(self._game.ahead is not None)
        self.subtitle.setText(quest_line(self._game.name, self._game.campaign, self._game.plans()))
        self._show_ending()

    def _show_choices(self) -> None:
        self._offered = {choice.command: choice for choice in choices(self._shell, self.ways)}
        retrying = self.ways.lost and self.ways.chosen is self.ways.lost
        likeliest = (commands.RETRY,) if retrying else (commands.NEXT_QUEST, commands.PLAN_QUEST)
        if commands.CHOOSE_BOONS in self._offered and not is_finale(self._game):
            likeliest = (commands.CHOOSE_BOONS,)
        for command, button in self.buttons.items():
            button.setVisible(command in self._offered)
            if choice := self._offered.get(command):
                button.set_content(
                    choice.title or command.text,
                    shortened(choice.detail, px(300)) if command in ONWARD else "",
                    command.icon,
                    key=command.letter or command.key_name,
                    suggested=command in likeliest,
                )
                button.setToolTip(plain_tooltip(choice.detail))

    def _show_ending(self) -> None:
        campaign, finale = self._game.campaign, is_finale(self._game)
        portraits = self._shell.library.portrait
        table = partial(
            deeds_table,
            campaign=campaign,
            portraits=portraits,
            former_faces=former_faces(self._game),
        )
        clear(self._story.body)
        add(self._story.body, (headline(self._game, finale, portraits), 1))
        if campaign.results[-1].boon and not finale:
            add(self._story.body, boons_panel(self._shell))
        if finale:
            add(self._story.body, table("The whole campaign", all_deeds(campaign)))
        add(self._story.body, table("Deeds in this quest", campaign.results[-1].deeds))
        lines = (WrapLabel(text, ink=INKS[tone]) for text, tone in last_moments(self._game, 4))
        ending = Panel(Label("How it ended", "section"), *lines, gap=3, margin=(18, 12))
        add(self._story.body, ending)
