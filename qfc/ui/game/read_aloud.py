"""The words to read aloud, under the map. They never take the focus, so no key is lost to them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.rules.commands import Action, Skip
from qfc.rules.events import QuestBegan
from qfc.rules.quest import Quest
from qfc.services import Game
from qfc.services.views.readings import Reading, readings
from qfc.ui import commands
from qfc.ui.actions import attach, attach_button
from qfc.ui.game.passage import Passage
from qfc.ui.kit import (
    Button,
    ElideLabel,
    Label,
    Panel,
    Picture,
    column,
    draw_icon,
    draw_picture,
    px,
    row,
)
from qfc.ui.kit.accessible import announce
from qfc.ui.map.quests import Portraits, own_or_shipped, picture_for
from qfc.wording.turns import reading_heading, reading_prompt, reading_text

_ROOMY = 560  # a width at which the heading has room beside a named button


class ReadAloud(Panel):
    """An intro or a zone's text leaves with the next turn that the Tactician plays.

    A tell stays until it is put away. Folded, it is one line, and leaves room for the chronicle.
    """

    dismissed = Signal()
    changed = Signal()  # words have come or gone, or have stayed for another step

    def __init__(self, portraits: Portraits) -> None:
        super().__init__(margin=(10, 2, 8, 8), surface="raised")
        self._portraits = portraits
        self.shown: Sequence[Reading] = ()
        self._step: int | None = None
        self._quest: Quest | None = None
        self._zones_read: set[str] = set()  # a quest forgets who has been to a revealed zone
        self._is_own_step = False
        self.picture = _Picture()
        self.heading = ElideLabel(role="section", ink="gold")
        self.page = Passage()
        self.words = self.page.words
        done = commands.DONE_READING
        self.close_button = Button("", "close", self.dismiss, kind="flat", tip=done.tooltip)
        attach(self, done, self.read_on)
        back = commands.LOOK_BACK
        self.look_back = Button(back.text, back.icon, kind="flat", tip=back.tooltip)
        self.look_back.setCheckable(True)
        self.look_back.toggled.connect(self._fold)
        attach_button(self.look_back, back)
        self.prompt = Label("", "small")
        self._word_prompt()
        self.page.verticalScrollBar().rangeChanged.connect(self._word_prompt)
        self.page.verticalScrollBar().valueChanged.connect(self._word_prompt)
        top = row((self.heading, 1), self.prompt, self.look_back, self.close_button, gap=6)
        self.body.addLayout(row(self.picture, (column(top, self.page, gap=0), 1), gap=12))
        self.hide()

    @contextmanager
    def moving_on(self) -> Iterator[None]:
        """Around a step that the Tactician plays, and so has stopped reading for."""
        self._is_own_step = True
        try:
            yield
        finally:
            self._is_own_step = False

    def follow(self, game: Game) -> None:
        """Call it after every change to the game."""
        head = game.head
        if head.id == self._step:
            return
        is_next = self._step is not None and head.parent == self._step
        pictures = (plan.picture for plan in game.known_plans if plan.id == game.campaign.plan)
        before = self._quest if is_next else None
        new = readings(head.record.events, game.quest, before, next(pictures, None))
        begins = any(isinstance(event, QuestBegan) for event in head.record.events)
        if begins or not is_next:
            self._zones_read.clear()
        new = [each for each in new if not (each.zone and each.zone.id in self._zones_read)]
        self._zones_read.update(each.zone.id for each in new if each.zone)
        self._step, self._quest = head.id, game.quest
        kept = self.shown if is_next and not begins else ()
        is_turn = isinstance(head.record.order, Action | Skip)
        # A phone or an unseen monster may play on before the last words have been read.
        if is_turn and game.on_show.screens and not self._is_own_step:
            self._show(list(dict.fromkeys([*kept, *new])))
            return
        if is_turn and not head.record.automatic:
            kept = [reading for reading in kept if reading.kind == "tell"]
        self._show(new or kept)

    def dismiss(self) -> None:
        self._show(())
        self.dismissed.emit()

    def put_back(self, unread: Sequence[Reading]) -> None:
        """Shows what was left of this step's words, which may be nothing."""
        if unread:
            self._show(unread)
        elif self.shown:
            self.dismiss()

    def resizeEvent(self, event: object) -> None:
        self.picture.updateGeometry()
        self._fit_heading()

    def read_on(self) -> None:
        """Scrolls to the words that did not fit, and after the last of them puts it away."""
        if self.look_back.isChecked():
            self.look_back.setChecked(False)
        elif self.page.has_more:
            self.page.turn()
        else:
            self.dismiss()

    def _fit_heading(self) -> None:
        is_narrow = self.width() < px(_ROOMY)
        self.look_back.set_folded(is_narrow)
        if self.shown:
            self.heading.setText(reading_heading(self.shown[0].zone, short=is_narrow))

    def _fold(self, folded: bool) -> None:
        self.picture.setVisible(not folded)
        self.page.setVisible(not folded)
        self.body.setContentsMargins(10, 2, 8, 2 if folded else 8)
        self._word_prompt()

    def _word_prompt(self) -> None:
        folded, more = self.look_back.isChecked(), self.page.has_more
        words = reading_prompt(commands.DONE_READING.key_name, folded=folded, more=more)
        if words != self.prompt.text():
            self.prompt.setText(words)
            self.prompt.set_ink("gold" if folded or more else "")

    def _show(self, shown: Sequence[Reading]) -> None:
        """Words that only follow those that are up leave the reader's place alone."""
        if shown or self.shown:
            self.changed.emit()
        if list(shown) == list(self.shown):
            return
        old = len(self.shown) if list(shown[: len(self.shown)]) == list(self.shown) else 0
        self.shown = shown
        self.look_back.setChecked(False)
        self.setVisible(bool(shown))
        if not shown:
            return
        lines = [reading_text(each.text, each.zone, first=each is shown[0]) for each in shown]
        self.words.setText("\n\n".join(filter(None, lines)))
        announce(self, " ".join(each.text for each in shown[old:] if each.kind != "tell"))
        if not old:
            self._fit_heading()
            self.page.verticalScrollBar().setValue(0)
            self._show_picture(shown)

    def _show_picture(self, shown: Sequence[Reading]) -> None:
        """A tell's or the quest's picture comes before any zone's."""
        keys = [each.picture for each in shown if each.picture and not each.zone]
        pictures = [own_or_shipped(key, self._portraits) for key in keys]
        pictures += [picture_for(each.zone, self._portraits) for each in shown if each.zone]
        picture = next(filter(None, pictures), None)
        self.picture.set_picture(picture, large=bool(keys))


class _Picture(QWidget):
    """What is shown with the words, or else a scroll."""

    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._height = 26
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_picture(self, picture: Picture | None, *, large: bool) -> None:
        self.picture = picture
        self._height = 26 if picture is None else 96 if large else 48
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        panel = self.parentWidget()
        height = min(px(self._height), panel.width() // 6 if panel else 0)
        return QSize(height * 4 // 3, height)

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            if self.picture is None:
                draw_icon(painter, self.rect(), "script-text", "gold")
            else:
                draw_picture(painter, self.rect(), self.picture, radius=6, whole=True)
