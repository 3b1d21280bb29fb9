"""Previously…: the last evening and where things stand, for the Tactician or to read aloud."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from qfc.rules.campaign import Campaign
from qfc.services.playing.seat_keys import has_seated_phones
from qfc.services.views.crowning import crowned_player, pictured_quest
from qfc.services.views.quest_list import quest_line
from qfc.services.views.recap import recap
from qfc.ui import commands
from qfc.ui.actions import attach, screen_button, shell_button
from qfc.ui.kit import (
    STRETCH,
    Button,
    ElideLabel,
    Page,
    Panel,
    SceneView,
    WrapLabel,
    add,
    clear,
    column,
    row,
)
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.map.quests import scene_of
from qfc.ui.map.view import MapView
from qfc.ui.overview.updates import UpdateOffer
from qfc.ui.parts.covers import campaign_cover
from qfc.ui.parts.tabbing import TextColumn
from qfc.ui.previously.past import past
from qfc.ui.previously.script import Script
from qfc.ui.previously.tonight import Tonight
from qfc.ui.previously.whereabouts import whereabouts
from qfc.ui.shell import Shell
from qfc.wording.crowns import crown_name
from qfc.wording.endings import ending
from qfc.wording.recaps import opening
from qfc.wording.turns import QUEST_OVER, up_next, whose_turn


class PreviouslyScreen(Page):
    """Two pages: the Tactician's notes, and a script that gives no secret away."""

    def __init__(self, shell: Shell, resuming: bool = False) -> None:
        super().__init__("Previously…", shell.game.name, self._leave)
        self._shell, self._resuming = shell, resuming
        self._cover, self.tonight = SceneView(height=90), Tonight(shell)
        self._update = UpdateOffer(shell)
        self._past, self._present = TextColumn("Last time", 7), TextColumn("Who is where", 7)
        self._turn = ElideLabel(role="title", ink="gold")
        self._turn.cut = Qt.TextElideMode.ElideMiddle
        self._map, self.script = MapView(interactive=False), Script()
        notes = QWidget()
        story = row(
            (Panel((self._cover, 1), (self._past, 3)), 3),
            (Panel(self._map, margin=6), 5),
            (Panel(self._turn, (self._present, 1), gap=4), 3),
            gap=10,
        )
        column(self._update, self.tonight, (story, 1), gap=10, on=notes)
        self._pages = QStackedWidget()
        self._pages.addWidget(notes)
        self._pages.addWidget(self.script)
        self.body.addWidget(self._pages)

        self.aloud = screen_button(
            commands.READ_ALOUD, None, commands.READ_ALOUD.with_key("Read aloud")
        )
        self.aloud.setCheckable(True)
        self.aloud.toggled.connect(self._turn_page)
        self.go_on = Button(commands.GO_ON.with_key("Go on"), "play", self._go_on, kind="primary")
        self.set_footer(self.aloud, STRETCH, *self._for_phones(), self.go_on)
        add(
            self.tools,
            shell_button(shell, commands.OVERVIEW, "Overview"),
            shell_button(shell, commands.HISTORY),
        )
        attach(self, commands.BACK, self._back)
        shell.changed.connect(self._refresh)
        self._refresh()

    def settle(self) -> bool:
        return self.tonight.settle()

    def showEvent(self, event: object) -> None:
        self._shell.attempt(self._update.reload)  # an error must not pass through Qt
        self._turn_page(self.aloud.isChecked())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._go_on()
        else:
            super().keyPressEvent(event)

    def _for_phones(self) -> list[Button]:
        if not has_seated_phones(self._shell.game):
            return []
        from qfc.ui.players.reopen import ReopenButton

        return [ReopenButton(self._shell)]

    def _go_on(self) -> None:
        if self.settle():
            self._shell.play()

    def _back(self) -> None:
        if self.aloud.isChecked():
            self.aloud.setChecked(False)
        else:
            self._leave()

    def _leave(self) -> None:
        if self.settle():
            (self._shell.home if self._resuming else self._shell.back)()

    def _turn_page(self, aloud: bool) -> None:
        self._pages.setCurrentIndex(aloud)
        (self.script if aloud else self.go_on).setFocus()

    def _refresh(self) -> None:
        game = self._shell.game
        last_time = recap(game)
        clear(self._past.body)
        add(self._past.body, *past(game, last_time))
        self._show_present(game.campaign)
        self.script.set_paragraphs(opening(game.name), last_time.aloud)
        self.tonight.refresh()
        cover = campaign_cover(game.campaign, game.known_plans, self._shell.library.portrait)
        self._cover.set_picture(cover, game.campaign.title)
        self.script.set_picture(cover)
        quest = quest_line(game.name, game.campaign, game.plans())
        self.subtitle.setText(quest if quest == game.name else f"{game.name} · {quest}")

    def _show_present(self, campaign: Campaign) -> None:
        quest, portraits = pictured_quest(campaign), self._shell.library.portrait
        if quest.outcome:
            crowned = crowned_player(campaign)
            wearer = crowned.name if crowned else None
            title, detail = QUEST_OVER, ending(quest.outcome, wearer, crown_name(quest.items))
        else:
            title, detail = whose_turn(quest.actor.name), up_next(quest)
        self._turn.setText(title)
        clear(self._present.body)
        add(self._present.body, WrapLabel(detail, "dim"), 4, *whereabouts(quest, portraits))
        self._map.set_scene(scene_of(quest, portraits))
