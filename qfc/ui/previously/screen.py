"""Previously…: the last evening and where things stand, for the Tactician or to read aloud."""

from collections.abc import Iterator

from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from qfc.rules import events as did
from qfc.rules.events import Event
from qfc.rules.quest import WINS, Quest
from qfc.services.narration import ENDINGS, narrate
from qfc.services.recap import Recap, recap, up_next
from qfc.ui.kit import (
    STRETCH,
    Button,
    ElideLabel,
    Glyph,
    Label,
    Page,
    Panel,
    WrapLabel,
    add,
    clear,
    column,
    row,
)
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.kit.layout import Part
from qfc.ui.map.quests import scene_of
from qfc.ui.map.view import MapView
from qfc.ui.parts.tabbing import Reading
from qfc.ui.parts.times import when
from qfc.ui.previously.script import Script
from qfc.ui.previously.standing import standing
from qfc.ui.shell import Shell


class PreviouslyScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__("Previously…", shell.game.name, shell.home)
        self._shell = shell
        self._past, self._present = Reading("Last time", 7), Reading("Who is where", 7)
        self._turn, self._order = ElideLabel(role="title", ink="gold"), WrapLabel(role="dim")
        self._map, self.script = MapView(interactive=False), Script()
        notes = QWidget()
        row(
            (Panel(self._past), 3),
            (Panel(self._map, margin=6), 4),
            (Panel(self._turn, self._order, 10, (self._present, 1), gap=4), 3),
            gap=10,
            on=notes,
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(notes)
        self._pages.addWidget(self.script)
        self.body.addWidget(self._pages)

        self.aloud = Button("Read aloud (R)", "account-voice", tip="It gives no secret away")
        self.aloud.setCheckable(True)
        self.aloud.toggled.connect(self._turn_page)
        self.go_on = Button("Go on (Enter)", "play", shell.play, kind="primary")
        self.set_footer(self.aloud, STRETCH, self.go_on)
        add(
            self.tools,
            Button("Overview", "map-marker-path", lambda: shell.visit("overview")),
            Button("History", "history", lambda: shell.visit("history")),
        )
        QShortcut(QKeySequence("R"), self, self.aloud.toggle, autoRepeat=False)
        shell.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: object) -> None:
        self._turn_page(self.aloud.isChecked())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._shell.play()
        else:
            super().keyPressEvent(event)

    def _turn_page(self, aloud: bool) -> None:
        self._pages.setCurrentIndex(aloud)
        (self.script if aloud else self.go_on).setFocus()

    def _refresh(self) -> None:
        game, portraits = self._shell.game, self._shell.library.portrait
        last_time = recap(game)
        clear(self._past.body)
        add(self._past.body, *_highlights(last_time))
        clear(self._present.body)
        add(self._present.body, *standing(game.quest, portraits))
        self._map.set_scene(scene_of(game.quest, portraits))
        self.script.set_paragraphs(f"Previously, in {game.name}…", last_time.aloud)
        self.subtitle.setText(f"{game.name} · {game.campaign.title}")
        self._show_turn(game.quest)

    def _show_turn(self, quest: Quest) -> None:
        self._turn.setText("The quest is over" if quest.outcome else f"{quest.actor.name}'s turn")
        self._order.setText(ENDINGS[quest.outcome] if quest.outcome else up_next(quest))


def _highlights(last_time: Recap) -> Iterator[Part]:
    yield column(
        Label("Last time", "title"), ElideLabel(f"Played {when(last_time.played_at)}", "dim"), gap=4
    )
    for chapter in reversed(last_time.chapters):  # the quest at hand matters most
        yield 4
        yield ElideLabel(chapter.title, "heading", "gold")
        for event, line in zip(chapter.highlights, narrate(chapter.highlights), strict=True):
            yield row(Glyph(*_mark(event), 17), (WrapLabel(line.text), 1), gap=9)
    if not last_time.chapters:
        yield WrapLabel("Nobody fell and nothing was found. It is all still to play for.")


def _mark(event: Event) -> tuple[str, str]:
    match event:
        case did.Died():
            return "skull", "monsters"
        case did.KnockedOut():
            return "bed", "monsters"
        case did.Collected():
            return "treasure-chest", "good"
        case did.Crowned():
            return "crown", "gold"
        case did.QuestEnded():
            return ("trophy", "gold") if event.outcome in WINS else ("flag-variant", "dim")
        case did.Revived() | did.Rewarded():
            return "heart-plus", "good"
        case _:
            return "account-switch", "players"
