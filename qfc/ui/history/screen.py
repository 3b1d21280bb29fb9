"""History: the chronicle to read, search, annotate and go back into."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QIcon

from qfc.services.playing.history import Chronicle, attempt_of
from qfc.ui import commands
from qfc.ui.actions import attach, screen_button, shell_button
from qfc.ui.history.detail import Detail
from qfc.ui.history.export import ask_story_export
from qfc.ui.history.lines import NEAR, StepList
from qfc.ui.history.places import Places
from qfc.ui.history.position import PastPosition
from qfc.ui.history.searching import SearchProgress, SearchSlices
from qfc.ui.kit import DropDown, Note, Page, Panel, add, column, icon, px, row, shortened
from qfc.ui.parts.gallery import search_box
from qfc.ui.shell import Shell
from qfc.wording.grammar import counted


class HistoryScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__("History", shell.game.name, shell.back)
        self._shell, self._chronicle = shell, Chronicle(shell.game)
        self.search = search_box("the chronicle")
        self.search.setPlaceholderText(commands.FIND.with_key("Search"))
        self.noted = screen_button(commands.NOTES_ONLY, None)
        self.noted.setCheckable(True)
        self.quests = DropDown[int]("Go to a quest")
        self.list, self.detail = StepList(self._chronicle), Detail(shell)
        self.places, self.found = Places(shell), Note(role="dim")
        self.searching, self.position = SearchProgress(), PastPosition(shell)
        self._lay_out()

        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.list.setFocus)
        self.noted.toggled.connect(self._filter)
        self.quests.activated.connect(self._go_to)
        self.list.selectionModel().currentChanged.connect(self._show_chosen)
        self.list.steps.refused.connect(shell.refused, Qt.ConnectionType.QueuedConnection)
        self.list.chosen.connect(self.detail.rewind)
        self.detail.noted.connect(self.list.measure)
        self.detail.noted.connect(self._show_chosen)
        shell.changed.connect(self._refresh)
        shell.news.connect(self._list_places)  # naming a save changes no step
        attach(self, commands.FIND, self.search.setFocus)
        attach(self, commands.BACK, self._escape)
        self._refresh()

    def showEvent(self, event: QEvent) -> None:
        self.list.setFocus()

    def closeEvent(self, event: QEvent) -> None:
        self.searching.cancel()

    def _lay_out(self) -> None:
        shell = self._shell
        add(
            self.tools,
            shell_button(shell, commands.SAVE_AS),
            screen_button(commands.EXPORT_MARKDOWN, lambda: self._export("md"), "Export Markdown"),
            screen_button(commands.EXPORT_PDF, lambda: self._export("pdf"), "Export PDF"),
        )
        earlier = screen_button(commands.EARLIER_ROUND, lambda: self._turn(-1), "", rapid=True)
        later = screen_button(commands.LATER_ROUND, lambda: self._turn(1), "", rapid=True)
        finding = row((self.quests, 3), earlier, later, 8, (self.search, 3), self.noted, gap=6)
        left = Panel(finding, self.found, self.searching, (self.list, 1), margin=12)
        below = row((self.detail, 1), (Panel(self.places), 1), gap=10)
        right = column((self.position, 5), (below, 3), gap=10)
        add(self.body, (row((left, 8), (right, 7), gap=10), 1))

    def _refresh(self) -> None:
        campaign = self._shell.game.campaign
        self._chronicle = Chronicle(self._shell.game)
        self.quests.clear()
        for result in campaign.results:
            mark = icon("crown", "gold") if result.won else icon("skull", "dim")
            self._add_quest(mark, result.title, "won" if result.won else "lost")
        if not campaign.quest.outcome:
            self._add_quest(icon("sword-cross"), campaign.title, "now")
        self.quests.setCurrentIndex(attempt_of(campaign))
        self._filter()
        self._list_places()

    def _add_quest(self, mark: QIcon, title: str, state: str) -> None:
        brief = shortened(title, px(180))
        self.quests.addItem(mark, f"{brief} · {state}")

    def _list_places(self) -> None:
        QTimer.singleShot(0, self, self._refresh_places)  # the chronicle need not wait for them

    def _refresh_places(self) -> None:
        if self._shell.screen is self:
            self._shell.attempt(self.places.refresh)

    def _filter(self) -> None:
        """Leaving a search stays on the chosen line, to show what happened around it."""
        steps, chosen = self.list.steps, self.list.moment
        stay = chosen if steps.chronicle is self._chronicle else None
        self.searching.cancel()
        self.found.setText("")
        if self.search.text().strip() or self.noted.isChecked():
            steps.show(self._chronicle, [])
            self._show_chosen()
            self.searching.start(self._search())
        else:
            steps.show(self._chronicle, None)
            self.list.select(stay.step.depth if stay else len(self._chronicle) - 1)

    def _search(self) -> SearchSlices:
        steps, chronicle = self.list.steps, self._chronicle
        for depths, read in chronicle.search(self.search.text(), noted=self.noted.isChecked()):
            known = steps.rowCount()
            steps.add_matches(depths)
            if depths and not known:
                self.list.select(0)
            elif depths and known < self.list.verticalScrollBar().value() + NEAR:
                self.list.measure()
            self.found.setText(f"{counted(steps.rowCount(), 'line')} so far, newest first.")
            yield read
        if found := steps.rowCount():
            key = commands.BACK.key_name
            self.found.setText(f"{counted(found, 'line')}, newest first. {key} shows all again.")
        elif chronicle.notes or not self.noted.isChecked():
            self.found.setText("No line has all of those words. Try fewer.")
        else:
            self.found.setText("No notes yet. Choose a line of the chronicle, then Add a note.")

    def _show_chosen(self) -> None:
        moment = self.list.moment
        self.detail.show_moment(self._chronicle, moment)
        self.position.show_moment(moment)
        if moment:
            self.quests.setCurrentIndex(moment.attempt)

    def _go_to(self, attempt: int, round: int = 0) -> None:
        self._end_search()
        self.list.select(self._chronicle.start_of(attempt, round), at_top=True)

    def _turn(self, by: int) -> None:
        """To the first line of the next round, or of the round that the line before belongs to."""
        self._end_search()
        here = self._chronicle[max(0, self.list.currentIndex().row() - (by < 0))]
        self._go_to(here.attempt, here.round + (by > 0))

    def _end_search(self) -> None:
        self.search.clear()
        self.noted.setChecked(False)

    def _escape(self) -> None:
        if self.list.steps.matches is None:
            self._shell.back()
        else:
            self._end_search()
            self.list.setFocus()

    def _export(self, suffix: str) -> None:
        ask_story_export(self._shell, suffix)
