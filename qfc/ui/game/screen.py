"""The table: the screen on which a quest is played."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QWidget

from qfc.errors import Illegal
from qfc.rules import events as did
from qfc.rules.campaign import CampaignCommand
from qfc.rules.commands import Action, Move, Skip
from qfc.services.playing.game import Events
from qfc.services.views.choices import why_no_way
from qfc.ui.game.bar import TopBar
from qfc.ui.game.bookmark import Bookmark
from qfc.ui.game.creatures import CreatureList
from qfc.ui.game.goal import GoalPanel
from qfc.ui.game.notes import NotesPanel
from qfc.ui.game.order import TurnOrder
from qfc.ui.game.pacer import MonsterPacer
from qfc.ui.game.pointing import Pointing
from qfc.ui.game.regrouping import RegroupOffer
from qfc.ui.game.story import StoryPanel
from qfc.ui.game.turn import TurnPanel
from qfc.ui.heroes.reminder import BoonReminder
from qfc.ui.kit import column, px, row, theme
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.kit.layout import Compartment, finish_layouts, laid_out_once
from qfc.ui.map.quests import face_of, scene_of
from qfc.ui.map.scene import Hit
from qfc.ui.map.view import MapView
from qfc.ui.orders import play_order
from qfc.ui.parts.double_click import ignore_second_click
from qfc.ui.shell import Shell
from qfc.wording.crowns import crown_name
from qfc.wording.endings import ending


class GameScreen(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._game = shell, shell.game
        self.pacer = MonsterPacer(shell, self)
        self.bar = TopBar(shell)
        self.order = TurnOrder(shell.library.portrait)
        self.goal = GoalPanel()
        self.creatures = CreatureList(shell.library.portrait)
        self.notes = NotesPanel(shell)
        self.map = MapView()
        self.map.holds_still = True
        self.story = StoryPanel(self._game, self.pacer.player, shell.library.portrait)
        self.aloud, self.chronicle = self.story.aloud, self.story.chronicle
        self.turn = TurnPanel(self._game.quest, shell.library.portrait)
        self.reminder, self.regroup = BoonReminder(shell), RegroupOffer(shell)
        # Whatever comes and goes is in a compartment, so that nothing moves the map.
        self._under_map = Compartment(self.story)
        self._side = Compartment((self.turn, 1), self.reminder, self.regroup, gap=10)
        self._left = Compartment((self.creatures, 1), self.notes, gap=10)
        self.creatures.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        world = column((self.map, 1), self._under_map, gap=10)
        table = row(self._left, (world, 1), self._side, gap=10)
        top = row((self.order, 1), self.goal, gap=10)
        below = column(top, (table, 1), gap=10, margin=(12, 10, 12, 12))
        column(self.bar, (below, 1), gap=0, on=self)
        self.setAccessibleName("Main game")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # A click must not leave the focus on a button, or Enter would press it again.
        for button in self.findChildren(QAbstractButton):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._connect()
        self._refresh(())
        self._bookmark = None if shell.throwaway else Bookmark(self._game, self.aloud)
        self.story.refresh()  # for the words that it has put back

    def _connect(self) -> None:
        pointing = self._pointing = Pointing(self._shell, self, self.play)
        self.map.clicked.connect(pointing.click)
        self.map.asked.connect(pointing.ask)
        self.map.dropped.connect(pointing.drop)
        self.map.takes_items_on_tokens = True
        self.map.handed.connect(lambda item, taker: pointing.hand(item.id, taker))
        self.creatures.chosen.connect(pointing.click_creature)
        self.creatures.asked.connect(pointing.ask_creature)
        self.creatures.dragged.connect(self._drop_carried)
        self.turn.taken.connect(self._take)
        self.turn.refused.connect(lambda why: self._shell.refused.emit(Illegal(why)))
        self.turn.monsters.clicked.connect(self._toggle_monsters)
        self.turn.forecast.clicked.connect(self._forecast)
        self.pacer.changed.connect(self._show_turn)
        self.aloud.dismissed.connect(self.pacer.mark_read)
        self.aloud.dismissed.connect(lambda: self._game.on_show.put_intro_away())
        self._shell.changed.connect(self._refresh)
        self._left.installEventFilter(self)
        theme.changed.connect(self._share_room)
        theme.changed.connect(self._fit_left)

    def play(self, order: CampaignCommand, step: int | None = None) -> bool:
        """`step` is the one at which the order was offered."""
        barred = why_no_way(self._game.quest, order.direction) if isinstance(order, Move) else ""
        if barred:  # The rules' own refusal is for the players, and takes some doors for walls.
            self._shell.refused.emit(Illegal(barred))
            return False
        with self.aloud.moving_on():
            return play_order(self._shell, order, step)

    def _take(self, action: Action | Skip) -> None:
        """A key that was meant for a player must not move a monster that is playing itself."""
        if not self.pacer.player.is_due:
            self.play(action)

    def _toggle_monsters(self) -> None:
        with self.aloud.moving_on():
            self.pacer.toggle()

    def _drop_carried(self, item: str, at: QPoint) -> None:
        """An item was dragged out of the list of creatures, onto another's row or onto the map."""
        taker = self.creatures.creature_at(self.creatures.viewport().mapFromGlobal(at))
        on_map = self.map.mapFromGlobal(at)
        hit = self.map.hit_at(on_map.toPointF()) if self.map.rect().contains(on_map) else None
        if hit and hit.kind == "token":
            taker = hit.id
        if taker:
            self._pointing.hand(item, taker)
        elif hit and hit.kind != "door":
            self._pointing.drop(Hit("item", item, hit.zone), hit.zone)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.aloud.isVisible():
            self.aloud.read_on()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.turn.take_suggestion()

    def showEvent(self, event: QShowEvent) -> None:
        self.bar.show_campaign()
        if not event.spontaneous():
            self.setFocus()
            finish_layouts()  # or its first frame would be painted half laid out

    def hideEvent(self, event: object) -> None:
        if self._bookmark:
            self._bookmark.flush()

    def minimumSizeHint(self) -> QSize:
        """The columns are fixed for the present width, which must not keep it from shrinking."""
        return QSize(px(320), super().minimumSizeHint().height())

    def resizeEvent(self, event: object) -> None:
        self._share_room()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_left()
        return False

    def _fit_left(self) -> None:
        self.creatures.fit_into(self._room_for_creatures())
        self._share_left()

    def _share_room(self) -> None:
        self._left.setFixedWidth(min(px(272), self.width() * 25 // 100))
        least = min(px(270), self.width() * 35 // 100)
        self._side.setFixedWidth(min(px(378), max(least, self.width() * 30 // 100)))
        self._under_map.setFixedHeight(min(px(160), self.height() * 28 // 100))
        self.goal.setMaximumWidth(self.width() * 55 // 100)

    def _room_for_creatures(self) -> int:
        """Notes come and go with the turns, and a quarter is kept for them meanwhile."""
        whole = self._left.height()
        return (whole - 10) * 3 // 4 if self.notes.has_shown else whole

    def _share_left(self) -> None:
        """The notes get what the creatures do not need, or a third if those must scroll anyway."""
        room = self._left.height() - 10
        spare = room - self.creatures.sizeHint().height()
        share = spare if spare >= room // 4 else room // 3
        self.notes.setMaximumHeight(max(share, px(70)))

    def _refresh(self, events: Events) -> None:
        self.pacer.schedule()
        quest, focused = self._game.quest, QApplication.focusWidget()
        if quest.outcome:
            self._celebrate(events)
            return
        if QApplication.activeModalWidget():
            ignore_second_click(self)
        self.bar.show_steps()
        self.reminder.reload()
        self.regroup.follow(events)
        if not events or isinstance(events[0], did.QuestBegan):
            self.bar.show_campaign()
        self.order.show_quest(quest)
        self.goal.show_quest(quest)
        self.notes.follow(self._game)
        self.creatures.show_quest(quest, self._room_for_creatures())
        self._share_left()
        self.chronicle.catch_up()
        self.aloud.follow(self._game)
        self._show_turn()
        finish_layouts()
        self.map.set_scene(scene_of(quest, self._shell.library.portrait))
        self.map.show_events(events)
        # Qt would pass the focus of a button that has gone to whichever comes next.
        if focused and self.isAncestorOf(focused) and not focused.hasFocus():
            self.setFocus()

    def _celebrate(self, events: Events) -> None:
        """Shows a crowning over the whole window, where the quest's end is about to be."""
        from qfc.ui.map.crowning import celebrate

        quest = self._game.quest
        for event in events:
            if isinstance(event, did.Crowned) and self.isVisible():
                crowned = quest.creature(event.who.id)
                face = face_of(crowned, self._shell.library.portrait, party=quest.players)
                words = ending("crowned", crowned.name, crown_name(quest.items))
                celebrate(self.window(), face, words)

    def _show_turn(self) -> None:
        if not self._game.quest.outcome:
            self.story.refresh()
            with laid_out_once(self._side.content):
                self.turn.show_quest(self._game.quest, self.pacer.player)

    def _forecast(self) -> None:
        from qfc.ui.forecast.dialog import open_forecast

        open_forecast(self, self._game.quest)
