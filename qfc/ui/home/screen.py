"""Home."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qfc.services.playing.campaigns import Summary
from qfc.services.views.quest_list import quest_line
from qfc.ui import commands
from qfc.ui.actions import screen_button, shell_button
from qfc.ui.home.adventures import AdventureList
from qfc.ui.home.campaigns import CampaignList
from qfc.ui.home.cards import round_line
from qfc.ui.kit import (
    STRETCH,
    Button,
    ElideLabel,
    FlowLayout,
    Label,
    Page,
    SceneView,
    ScrollColumn,
    WrapLabel,
    add,
    clear,
    column,
    row,
)
from qfc.ui.overview.unfinished import UnfinishedSetups
from qfc.ui.parts.backdrop import Backdrop
from qfc.ui.parts.covers import campaign_cover
from qfc.ui.parts.faces import PartyNames, party_row
from qfc.ui.parts.gallery import PAGE
from qfc.ui.parts.headline import Headline
from qfc.ui.parts.side import Side
from qfc.ui.parts.tabbing import focus_new, tab_as_laid_out
from qfc.ui.parts.times import when
from qfc.ui.shell import Shell
from qfc.wording.grammar import dotted

_LIBRARY = (
    commands.ROSTER,
    commands.BESTIARY,
    commands.ITEMS,
    commands.WORLDS,
    commands.TAVERN,
    commands.SAFETY,
)
_EVENING = (
    ("1. Choose an adventure", "Take one that is ready, or prepare your own.", "scenes/library"),
    ("2. Seat the players", "It is fitted to whoever came.", "scenes/tavern"),
    ("3. Run the table", "Every turn is saved, and any can be undone.", "scenes/throne-room"),
)
_WELCOME_PICTURE = "scenes/castle-gate"


class HomeScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__("Quest for the Crown", "The Tactician's table")
        self._shell = shell
        self.campaigns, self.adventures = CampaignList(shell), AdventureList(shell)
        makers = (commands.NEW_ADVENTURE, commands.IMPORT_ADVENTURE)
        add(self.adventures.heading, FlowLayout(*(shell_button(shell, each) for each in makers)))
        shell.campaigns_changed.connect(self._on_campaigns_changed)
        self._hero, self._steps = Backdrop(), QWidget()
        self._unfinished = UnfinishedSetups(shell)
        main = ScrollColumn(self._unfinished, (self._hero, 1), self.adventures, gap=10)
        side = ScrollColumn(self.campaigns, (self._steps, 99), STRETCH, gap=12)
        main.fill_height()
        side.fill_height()
        self.body.addLayout(row((main, 1), Side(side, width=330, margin=12), gap=10))
        rooms = [shell_button(shell, command, kind="quiet") for command in _LIBRARY]
        self.set_footer(*((room, room.sizeHint().width()) for room in rooms))
        add(
            self.tools,
            shell_button(shell, commands.IMPORT_CAMPAIGN),
            shell_button(shell, commands.SETTINGS, "Settings"),
            shell_button(shell, commands.HELP, "Help"),
        )

    def showEvent(self, event: object) -> None:
        self._shell.attempt(self._reload)  # an error must not pass through Qt

    def _on_campaigns_changed(self) -> None:
        if self.isVisible():  # or it would take the focus from the screen on top
            self.setFocus()  # or it would pass from card to card as they go, and scroll the page
            self._reload()

    def _reload(self) -> None:
        self._unfinished.reload()
        self.campaigns.reload()
        cards, campaigns = self.campaigns.cards, self._shell.library.campaigns
        self.campaigns.setVisible(bool(cards) or not self.campaigns.from_the_top)
        newest = (
            [card.summary for card in cards]
            if self.campaigns.from_the_top
            else campaigns.recent(PAGE)
        )
        clear(self._hero.body)
        last = next((summary for summary in newest if summary.campaign), None)
        first = self._offer_to_continue(last) if last else self._welcome()
        self._show_steps(len(newest) < 2)
        self.adventures.read_library()
        tab_as_laid_out(self)
        focus_new(first)

    def _show_steps(self, shown: bool) -> None:
        """They have the room that the campaigns will need later."""
        if shown and self._steps.layout() is None:
            steps = column(Label("How it goes", "section"), gap=5, on=self._steps)
            for step, how, picture in _EVENING:
                add(steps, 3, (SceneView(picture, step, height=64), 1), WrapLabel(how, "dim"))
        self._steps.setVisible(shown)

    def _welcome(self) -> Button:
        flagship = self._shell.library.adventures.stories()[0]
        start = partial(self.adventures.start, flagship)
        begin = Button(f"Begin with {flagship.name}", "play", start, kind="primary")
        self._hero.set_picture(_WELCOME_PICTURE)
        add(
            self._hero.body,
            STRETCH,
            WrapLabel("Welcome, Tactician", "display", "gold"),
            WrapLabel(
                "Your friends search a small world for a crown, and you run the game. This table "
                "keeps the turns, the arithmetic and the story, so that you can keep the suspense."
            ),
            8,
            FlowLayout(begin, shell_button(self._shell, commands.NEW_CAMPAIGN)),
            STRETCH,
        )
        return begin

    def _offer_to_continue(self, last: Summary) -> Button:
        assert last.campaign
        library, campaign = self._shell.library, last.campaign
        plans = library.campaigns.readable_plans(last.id)
        resume = screen_button(commands.CONTINUE, lambda: self.campaigns.load(last), kind="primary")
        row(party_row(library, campaign.party, 40, 6, campaign.away), on=(faces := QWidget()))
        quest = ElideLabel(dotted(quest_line(last.name, campaign, plans), round_line(campaign)))
        quest.cut = Qt.TextElideMode.ElideMiddle  # it ends in the round
        self._hero.set_picture(campaign_cover(campaign, plans, library.portrait))
        add(
            self._hero.body,
            STRETCH,
            ElideLabel(f"Last played · {when(last.played_at)}", "section"),
            Headline(last.name, "gold"),
            quest,
            FlowLayout(faces, PartyNames(campaign.party), gap=4),
            row(resume, shell_button(self._shell, commands.NEW_CAMPAIGN), STRETCH),
            STRETCH,
        )
        return resume
