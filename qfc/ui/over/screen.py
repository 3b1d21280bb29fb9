"""Quest over. It appears under hands that are still playing, so only its own keys work here."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QCursor, QKeySequence, QMouseEvent, QShortcut

from qfc.rules import events as did
from qfc.services.labels import label
from qfc.services.recap import last_moments
from qfc.services.road import all_deeds, is_finale, road
from qfc.ui.history.keys import add_history_keys
from qfc.ui.history.lines import INKS
from qfc.ui.kit import ChoiceButton, Label, Page, Panel, ScrollColumn, WrapLabel, add, clear, row
from qfc.ui.over.verdict import deeds_table, headline
from qfc.ui.overview.planning import change_party, plan_quest
from qfc.ui.shell import Shell

UNDO = "Ctrl+Z"
_KEYS = "NRAHOPL"
_REFLEX = 1_200  # milliseconds in which a click on the same spot was meant for the last screen
_SAME_SPOT = 12


class Choice(NamedTuple):
    key: str
    title: str
    detail: str
    icon: str
    do: Callable[[], object]


class QuestOverScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.game.name)
        self._shell, self._game = shell, shell.game
        self._story, self._choices = ScrollColumn(gap=10), ScrollColumn(gap=6)
        self.buttons = {key: ChoiceButton() for key in (*_KEYS, UNDO)}
        self._offered: dict[str, Choice] = {}
        self._reflex, self._pointer = QDeadlineTimer(_REFLEX), QCursor.pos()
        for key, button in self.buttons.items():
            button.clicked.connect(partial(self._choose, key))
            button.installEventFilter(self)
        for key in _KEYS:
            QShortcut(QKeySequence(key), self, partial(self._choose, key), autoRepeat=False)
        add(
            self._choices.body,
            Label("What now?", "title", "gold"),
            2,
            *(self.buttons[key] for key in ("R", "N", "A", UNDO)),
        )
        add(
            self._choices.body,
            8,
            Label("Between quests", "section"),
            *(self.buttons[key] for key in "OPLH"),
        )
        add(self.body, row((self._story, 5), (Panel(self._choices), 2), gap=10))
        add_history_keys(shell, self)
        shell.changed.connect(self._refresh)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        self._refresh()

    def showEvent(self, event: QEvent) -> None:
        self.setFocus()  # no button has it until Tab is pressed, so Enter and Space do nothing

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() != QEvent.Type.MouseButtonPress:
            return False
        moved = (event.globalPosition().toPoint() - self._pointer).manhattanLength()
        if stray := moved < _SAME_SPOT and not self._reflex.hasExpired():
            self.setFocus()
        return stray

    def _choose(self, key: str) -> None:
        if choice := self._offered.get(key):
            self._shell.attempt(choice.do)

    def _refresh(self) -> None:
        game, campaign = self._game, self._game.campaign
        if not game.quest.outcome:
            return  # the shell is about to show the table
        plans, finale = [stop.plan.id for stop in road(game)], is_finale(game)
        number = (
            f"Quest {plans.index(campaign.plan) + 1} of {len(plans)} · "
            if campaign.plan in plans and plans[1:]
            else ""
        )
        self.subtitle.setText(number + campaign.title)
        portraits = self._shell.library.portrait
        clear(self._story.body)
        add(self._story.body, headline(campaign, finale))
        if finale:
            add(
                self._story.body,
                deeds_table("The whole campaign", all_deeds(campaign), campaign, portraits),
            )
        add(
            self._story.body,
            deeds_table("Deeds in this quest", campaign.results[-1].deeds, campaign, portraits),
        )
        if not finale:
            add(self._story.body, self._last_moments())

        self._offered = {choice.key: choice for choice in self._offer()}
        first = next(iter(self._offered))
        for key, button in self.buttons.items():
            button.setVisible(key in self._offered)
            if it := self._offered.get(key):
                button.set_content(it.title, it.detail, it.icon, key=key, suggested=key == first)

    def _last_moments(self) -> Panel:
        lines = last_moments(self._game)
        return Panel(
            Label("How it ended", "section"),
            *(WrapLabel(text, ink=INKS[tone]) for text, tone in lines),
            gap=6,
            margin=(18, 14),
        )

    def _offer(self) -> Iterator[Choice]:
        shell, game = self._shell, self._game
        if not game.campaign.results[-1].won:
            yield Choice("R", "Retry", "The same quest, drawn afresh", "refresh", game.retry)
        if plan := game.next_plan():
            yield Choice("N", "Next quest", plan.name, "play", game.next_quest)
        else:
            yield Choice(
                "A",
                "Plan another quest",
                "The same party goes on",
                "plus",
                lambda: plan_quest(shell),
            )
        if game.head.parent is not None:
            turn = any(isinstance(event, did.QuestEnded) for event in game.head.record.events)
            yield Choice(
                UNDO, "Undo last turn" if turn else "Undo", label(game.head), "undo", game.undo
            )
        yield Choice(
            "O",
            "Campaign overview",
            "The road, plans and rewards",
            "map-marker-path",
            lambda: shell.visit("overview"),
        )
        yield Choice(
            "P",
            "Change the party",
            "Friends come and go",
            "account-switch",
            lambda: change_party(shell),
        )
        yield Choice(
            "L",
            "History",
            "Read, rewind or export the story",
            "history",
            lambda: shell.visit("history"),
        )
        yield Choice("H", "Home", "Everything is saved", "home-outline", shell.home)
