"""Every campaign, a page at a time, and what can be done to one without opening it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qfc.services.campaigns import Summary
from qfc.ui.home.cards import CampaignCard
from qfc.ui.kit import Button, FlowLayout, Label, Note, ask_text, clear, column, px, row
from qfc.ui.setup.gallery import PAGE, Pager, search_box
from qfc.ui.setup.tabbing import tab_as_laid_out
from qfc.ui.shell import Shell


class CampaignList(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._campaigns = shell, shell.library.campaigns
        self.cards: list[CampaignCard] = []
        self.pager, self.search, self._note = Pager(), search_box("campaigns"), Note(ink="dim")
        self.search.setMaximumWidth(px(220))
        self.search.textChanged.connect(self._search)
        self.pager.turned.connect(self.reload)
        self._grid = FlowLayout(gap=10, cell=300)
        heading = row(
            (Label("Your campaigns", "section"), 1), self.pager, self.search, margin=(2, 0)
        )
        column(heading, self._note, self._grid, on=self)

    @property
    def from_the_top(self) -> bool:
        """Whether the cards are the campaigns last played."""
        return not self.pager.offset and not self.search.text()

    def reload(self) -> None:
        query = self.search.text()
        self.pager.set_total(total := self._campaigns.count(query))
        clear(self._grid)
        self.cards = [
            self._card(it) for it in self._campaigns.recent(PAGE, self.pager.offset, query)
        ]
        for card in self.cards:
            self._grid.addWidget(card)
        self._note.setText("" if total else f"No name matches “{query.strip()}”.")
        self.search.setVisible(total > PAGE or bool(query) or self.search.hasFocus())
        self.setVisible(bool(total or query))
        tab_as_laid_out(self)

    def load(self, summary: Summary) -> None:
        shell = self._shell
        shell.attempt(lambda: shell.open(self._campaigns.open(summary.id), resuming=True))

    def _search(self) -> None:
        self.pager.offset = 0
        self.reload()

    def _card(self, summary: Summary) -> CampaignCard:
        tools = [("Rename", "pencil-outline", partial(self._rename, summary))]
        if summary.campaign:
            tools.append(("Duplicate", "content-copy", partial(self._duplicate, summary)))
            tools.append(("Export", "export-variant", partial(self._export, summary)))
        tools.append(("Delete", "trash-can-outline", partial(self._delete, summary)))
        press = self.load if summary.campaign else lambda _: self._shell.visit("safety")
        return CampaignCard(self._shell.library, summary, partial(press, summary), *tools)

    def _rename(self, summary: Summary) -> None:
        def rename(name: str) -> None:
            self._campaigns.rename(summary.id, name)
            self.changed.emit()

        ask_text(self, "Rename campaign", "Name", "Rename", rename, summary.name)

    def _duplicate(self, summary: Summary) -> None:
        from qfc.services.history import duplicate

        def copy(name: str) -> None:
            duplicate(self._campaigns.open(summary.id), name)
            self.pager.offset = 0
            self.changed.emit()

        name = self._campaigns.free_name(summary.name)
        ask_text(self, "Duplicate campaign", "Name of the copy", "Duplicate", copy, name)

    def _export(self, summary: Summary) -> None:
        from qfc.ui.safety.transfer import ask_export

        ask_export(self._shell, self, summary.id)

    def _delete(self, summary: Summary) -> None:
        def bring_back() -> None:
            self._shell.tell(f"{self._campaigns.bring_back(summary.id)} is back.")
            self.changed.emit()

        if self._shell.attempt(lambda: self._campaigns.delete(summary.id)):
            self.changed.emit()
            offer = Button("Bring it back", "undo", lambda: self._shell.attempt(bring_back))
            self._shell.tell(f"{summary.name} is in the bin.", offer)
