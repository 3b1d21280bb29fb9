"""The editor: the road on the left, a quest's map in the middle, what is selected on the right."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from weakref import WeakKeyDictionary

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QShowEvent

from qfc.rules.adventure import Adventure
from qfc.rules.plans import Level
from qfc.rules.problems import quest_problems
from qfc.services.editing.adventure_draft import AdventureDraft, DraftEdit
from qfc.ui import commands
from qfc.ui.actions import MenuCommand, attach, screen_button
from qfc.ui.adventure.about import ask_about
from qfc.ui.adventure.board import QuestBoard
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.growth import ask_growth
from qfc.ui.adventure.inspector import Inspector
from qfc.ui.adventure.road_panel import RoadPanel
from qfc.ui.adventure.tryout import try_quest
from qfc.ui.adventure.undo_keys import UndoKeys
from qfc.ui.content.editor import focus_on
from qfc.ui.forecast.odds_table import OddsTable
from qfc.ui.home.adventure_dialogs import ask_share, start_adventure
from qfc.ui.kit import (
    Button,
    Label,
    Page,
    Panel,
    add,
    column,
    confirm,
    plain_tooltip,
    px,
    row,
    theme,
)
from qfc.ui.kit.text import first_words
from qfc.ui.parts.tabbing import tab_as_laid_out
from qfc.ui.shell import Shell
from qfc.wording.grammar import counted, dotted

_NOT_SAVED = "Not saved"
_SHORT = 540  # a height at which the map needs the room of the odds
_last_drafts = WeakKeyDictionary[Shell, AdventureDraft]()


def _draft_of(shell: Shell, adventure: str) -> AdventureDraft:
    """The one that was edited last is taken up again, so that leaving does not end its undo."""
    if not adventure:
        return AdventureDraft.of_campaign(shell.game)
    last = _last_drafts.get(shell)
    if last is None or last.adventure.id != adventure:
        _last_drafts[shell] = AdventureDraft.of_adventure(shell.library, adventure)
    return _last_drafts[shell]


class AdventureEditor(Page):
    """Edits the library's `adventure` with this id or, without one, the open campaign's quests."""

    def __init__(self, shell: Shell, adventure: str = "", quest: str = "") -> None:
        super().__init__("", on_back=self._leave)
        self._shell, self._is_campaign = shell, not adventure
        draft = _draft_of(shell, adventure)
        draft.select(quest or draft.plan.id)
        self.editing = editing = Editing(self, shell, draft)
        self.road, self.board = RoadPanel(editing), QuestBoard(editing)
        self.inspector, self.odds = Inspector(editing), OddsTable()
        middle = column((self.board, 1), Panel(self.odds, margin=(14, 8)), gap=10)
        self.body.addLayout(row(self.road, (middle, 1), self.inspector, gap=10))
        self._folding: list[list[Button]] = []
        self._build_tools()
        UndoKeys(self)
        self.board.narrowed.connect(self._place_goal_words)
        self.odds.level_chosen.connect(self._on_level)
        self.road.goal_wanted.connect(lambda: focus_on(self.board.goal))
        self.board.tray.feature_wanted.connect(self.inspector.add_trigger)
        self.inspector.refusal_changed.connect(self._show_saved)
        editing.save_tried.connect(self._show_saved)
        editing.changed.connect(self._show)
        theme.changed.connect(self._fit_bar)
        self._may_lose_edits = False

    def settle(self) -> bool:
        """Saves the last of the typing. If the library refuses, it asks what to do."""
        if self.editing.save() or self._may_lose_edits:
            return True
        question = f"{self.editing.failure} If you leave now, your last changes are lost."
        confirm(self, "Not saved", question, "Leave anyway", self._give_up, cancel="Stay")
        return False

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._shell.attempt(self.editing.catch_up)  # an error must not pass through Qt

    def resizeEvent(self, event: object) -> None:
        self._fit_bar()
        self.odds.set_short_of_room(self.height() < px(_SHORT))

    def hideEvent(self, event: object) -> None:
        if not self._may_lose_edits:
            self.editing.save()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.settle())

    def _build_tools(self) -> None:
        editing = self.editing
        self.saved = Label(role="small")
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.undo = self._history_button(commands.UNDO, editing.undo, lambda: editing.draft.done)
        self.redo = self._history_button(commands.REDO, editing.redo, lambda: editing.draft.undone)
        self.undo.setMaximumWidth(px(230))
        trying = screen_button(commands.TRY_QUEST, editing.handler(try_quest, editing))
        add(self.tools, self.saved, 4, self.undo, self.redo, trying)
        self._folding = [[self.undo], [trying]]
        # A spare Esc, meant for a list or a dialog, must not close the editor.
        attach(self, commands.BACK, partial(editing.select, None), when=lambda: editing.selected)
        if self._is_campaign:
            return
        about = screen_button(commands.ABOUT_ADVENTURE, partial(ask_about, editing), "About…")
        growth = screen_button(commands.ADVENTURE_GROWTH, partial(ask_growth, editing), "Boons…")
        share = screen_button(commands.SHARE_ADVENTURE, partial(self._with, ask_share), "Share…")
        begin = partial(self._with, start_adventure)
        start = screen_button(commands.START_ADVENTURE, begin, "Start…", kind="primary")
        add(self.tools, about, growth, share, start)
        self._folding.insert(1, [about, growth, share])

    def _fit_bar(self) -> None:
        """The buttons give up their words, a group at a time, until the title is whole."""
        # Or they would fold and unfold with each save.
        self.saved.setMinimumWidth(self.saved.fontMetrics().horizontalAdvance(_NOT_SAVED))
        for button in chain(*self._folding):
            button.set_folded(False)
        for group in self._folding:
            if self.spare_width() < 0:
                for button in group:
                    button.set_folded(True)
        quests = counted(len(self.editing.plans), "quest")
        choices = dotted("Campaign" if self._is_campaign else "Adventure", quests), quests
        measure, spare = self.subtitle.fontMetrics().horizontalAdvance, self.spare_width()
        self.subtitle.setText(next((words for words in choices if measure(words) <= spare), ""))

    def _place_goal_words(self, is_narrow: bool) -> None:
        """On a narrow board they would take their lines from the map, so they move to the right."""
        self.inspector.hold_goal_words(self.board.goal.text if is_narrow else None)
        tab_as_laid_out(self)

    def _history_button(
        self, command: MenuCommand, move: Callable[[], object], edits: Callable[[], list[DraftEdit]]
    ) -> Button:
        def caption() -> str:
            return f"{command.text}: {edits()[-1].label}"

        handler = self.editing.handler(move)
        attach(self, command, handler, when=edits, caption=caption)
        return Button("", command.icon, handler, tip=command.tooltip, rapid=True)

    def _show(self) -> None:
        editing, draft = self.editing, self.editing.draft
        self.title.setText(draft.adventure.name)
        self.setAccessibleName(draft.adventure.name)
        self.undo.setEnabled(bool(draft.done))
        self.undo.setText(
            first_words(f"Undo: {draft.done[-1].label}", px(175)) if draft.done else "Undo"
        )
        self.redo.setEnabled(bool(draft.undone))
        unplayable = any(problem.kind == "invalid" for problem in quest_problems(editing.plan))
        self.odds.set_party(draft.adventure.party)
        self.odds.show_for(None if unplayable else editing.plan, editing.plans, draft.adventure)
        self.odds.level.set_value(editing.plan.level)
        self.odds.level.setEnabled(True)
        self.odds.setEnabled(not editing.is_played)
        self._show_saved()
        self._fit_bar()

    def _show_saved(self) -> None:
        trouble = self.editing.failure or self.inspector.refusal
        saved = "✓ Saved" if self.editing.draft.is_saved else "Saving…"
        self.saved.setText(_NOT_SAVED if trouble else saved)
        self.saved.set_ink("danger" if trouble else "good")
        self.saved.setToolTip(plain_tooltip(trouble))

    def _on_level(self, level: Level | None) -> None:
        editing = self.editing
        plan = replace(editing.plan, level=level)
        editing.handler(editing.edit_plan, "change the level", plan, editing.selected)()

    def _with(self, handler: Callable[[Shell, Adventure], object]) -> None:
        if self.settle():
            self._shell.attempt(partial(handler, self._shell, self.editing.draft.adventure))

    def _leave(self) -> None:
        if self.settle():
            self._shell.back()

    def _give_up(self) -> None:
        self._may_lose_edits = True
        self._shell.back()
