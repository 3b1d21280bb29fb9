"""Starting an adventure as it was written, straight from Player Setup."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules.adventure import Adventure
from qfc.rules.fits import Fit
from qfc.rules.plans import lay_out
from qfc.ui.forecast.fit_panel import FitPanel
from qfc.ui.kit import STRETCH, Form, Label, SceneView, column, px, row
from qfc.ui.parts.covers import quest_cover
from qfc.ui.parts.rewards import RewardsChoice
from qfc.ui.setup.draft import QuestDraft
from qfc.ui.shell import Shell

_COVER, _LOW_COVER = 120, 48
_SEAT, _BESIDES = 56, 570  # of the window's height: for each player, and for all else


class AdventureStart(QWidget):
    """Its first quest, fitted to the draft's party. Its owner lays out `naming`."""

    def __init__(self, shell: Shell, draft: QuestDraft, form: Form) -> None:
        super().__init__()
        self._shell, self._draft, self._form = shell, draft, form
        self.adventure: Adventure | None = None
        self._cover, self.fitting = SceneView(height=_COVER), FitPanel()
        self.rewards = RewardsChoice()
        self.rewards.activated.connect(self._on_rewards)
        rewards = row(Label("After each win", "section"), STRETCH, self.rewards)
        column(self._cover, rewards, self.fitting, gap=10, margin=(0, 0, 0, 8), on=self)
        self.name, self.naming = QLineEdit(), QWidget()
        self.name.setAccessibleName("Campaign name")
        self.name.setMinimumWidth(px(150) + 110)
        self.name.textEdited.connect(self._on_name)
        row(Label("Campaign name", ink="dim"), self.name, on=self.naming)

    def set_adventure(self, adventure: Adventure | None) -> None:
        """Without one it is hidden."""
        self.adventure, library = adventure, self._shell.library
        self.setVisible(adventure is not None)
        self.naming.setVisible(adventure is not None)
        if adventure:
            first = adventure.quests[0]
            self.rewards.show_for(self._draft.rewards or adventure.rewards)
            self._cover.set_picture(quest_cover(first, library.portrait), first.name)
            self.name.setPlaceholderText(library.campaigns.free_name(adventure.name))
            self.name.setText(self._draft.campaign_name or self.name.placeholderText())
            self.name.setCursorPosition(0)

    def fit_to_party(self) -> None:
        if self.adventure:
            first, party = self.adventure.quests[0], self._draft.party
            self.fitting.show_for(lay_out(first, party) if party else None, first.level)
            self.fitting.setVisible(bool(party))
            has_room = self.window().height() >= px(_BESIDES + _SEAT * len(party))
            self._cover.setFixedHeight(px(_COVER if has_room else _LOW_COVER))

    def begin(self) -> None:
        """Opens the new campaign as soon as it is fitted. Raises QfcError for a bad name."""
        self._shell.library.campaigns.check_new_name(self._name())
        self.fitting.when_ready(lambda fit: self._form.attempt(partial(self._create, fit)))

    def _create(self, fit: Fit | None) -> None:
        assert self.adventure
        draft, campaigns = self._draft, self._shell.library.campaigns
        game = campaigns.create(
            self._name(),
            draft.party,
            self.adventure,
            draft.seed,
            self.rewards.value(),
            fit,
            setup=draft.kept_id,
        )
        draft.finish()
        self._shell.open(game)

    def _name(self) -> str:
        return self.name.text() or self.name.placeholderText()

    def _on_rewards(self) -> None:
        self._draft.rewards = self.rewards.value()
        self._draft.changed.emit()

    def _on_name(self, text: str) -> None:
        self._draft.campaign_name = text
        self._draft.changed.emit()
