"""The campaign overview: its quests, the party and its rewards."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qfc.services.views.careers import earnings
from qfc.ui import commands
from qfc.ui.actions import attach, screen_button, shell_button
from qfc.ui.kit import Label, Note, Page, Panel, WrapLabel, add, clear, column, row
from qfc.ui.kit.layout import Part
from qfc.ui.overview.party import member
from qfc.ui.overview.quests import CampaignRoad
from qfc.ui.overview.rewards import ask_rewards, in_words
from qfc.ui.overview.unfinished import UnfinishedSetups
from qfc.ui.overview.updates import UpdateOffer
from qfc.ui.parts.tabbing import TextColumn
from qfc.ui.shell import Shell
from qfc.wording.grammar import counted
from qfc.wording.refusals.rulings import PARTY_IN_QUEST

_FULL_TABLE = 4  # players, whose cards share all of the height


class OverviewScreen(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.game.name, on_back=shell.back)
        self.keep_subtitle_in_sight()
        self._shell, self._game = shell, shell.game
        self.quests, self._party = CampaignRoad(shell), TextColumn("The party")
        self._party.fill_height()
        self._rewards, self._party_hint = WrapLabel(), Note(role="dim")
        plan = shell_button(shell, commands.PLAN_QUEST)
        self._change = shell_button(shell, commands.CHANGE_PARTY, "Change…")
        self._change.setAccessibleName("Change the party")
        edit = screen_button(commands.EDIT_REWARDS, partial(ask_rewards, shell.game, self), "Edit…")
        edit.setAccessibleName("Edit the rewards")
        self._unfinished = UnfinishedSetups(shell, shell.game.id)
        self._update = UpdateOffer(shell)
        left = Panel(_heading("The road", plan), (self.quests, 1))
        party = Panel(_heading("The party", self._change), (self._party, 1), self._party_hint)
        rewards = Panel(_heading("Rewards", edit), self._rewards)
        right = column((party, 1), rewards, gap=10)
        columns = row((left, 5), (self.quests.detail, 6), (right, 4), gap=10)
        add(self.body, self._update, self._unfinished, (columns, 1))
        keep = shell_button(shell, commands.SAVE_AS_ADVENTURE)
        add(self.tools, keep, shell_button(shell, commands.HISTORY))
        attach(self, commands.UPDATE_QUESTS, self._offer_update)
        attach(self, commands.BACK, shell.back)
        shell.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: object) -> None:
        self._shell.attempt(self._unfinished.reload)  # an error must not pass through Qt
        self._shell.attempt(self._update.reload)
        self.quests.setFocus()

    def _offer_update(self) -> None:
        self._update.reload(even_declined=True)
        if self._update.isHidden():
            self._shell.tell("No adventure has anything newer for this campaign's unplayed quests.")

    def _refresh(self) -> None:
        self.quests.refresh()
        campaign = self._game.campaign
        entries = [entry for entry in self.quests.entries.values() if not entry.skipped]
        won = sum(entry.won for entry in entries)
        if all(entry.number for entry in entries):
            self.subtitle.setText(f"{won} of {counted(len(entries), 'quest')} won")
        else:
            self.subtitle.setText(f"{counted(won, 'quest')} won")
        clear(self._party.body)
        library, gains = self._shell.library, earnings(self._game)
        for player in campaign.party:
            show = partial(
                self._shell.attempt, partial(self._shell.visit, "heroes", hero=player.id)
            )
            add(self._party.body, (member(campaign, player, gains[player.id], library, show), 1))
        self._party.body.addStretch(max(0, _FULL_TABLE - len(campaign.party)))
        self._change.setEnabled(bool(campaign.quest.outcome))
        self._party_hint.setText("" if campaign.quest.outcome else PARTY_IN_QUEST)
        self._rewards.setText(in_words(campaign.rewards))


def _heading(text: str, *tools: QWidget) -> Part:
    return row((Label(text, "title"), 1), *tools)
