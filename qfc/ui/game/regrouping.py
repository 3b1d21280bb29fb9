"""Offering to begin a quest again, when its party changes in the first round."""

from functools import partial

from qfc.rules import events as did
from qfc.services.playing.game import Events
from qfc.ui import commands
from qfc.ui.actions import run_command
from qfc.ui.kit import Banner, Button
from qfc.ui.shell import Shell
from qfc.wording.quests import FITTED_TO_OTHERS


class RegroupOffer(Banner):
    """Shown for the rest of the round in which a fitted quest's party changed."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(narrow=True)
        self._shell = shell
        self._party = {hero.id for hero in shell.game.campaign.party}

    def follow(self, events: Events) -> None:
        """Takes a step's events, or none after a move through history."""
        game = self._shell.game
        step = game.head.record.events
        self._party |= {hero.id for hero in game.campaign.party}
        changes = (
            each for each in step if isinstance(each, did.Joined | did.Removed | did.WentAway)
        )
        if not (game.campaign.fit and game.quest.round == 1):
            self.hide()
        elif any(change.who.id in self._party for change in changes):
            again = partial(run_command, self._shell, commands.BEGIN_AGAIN)
            self.say(FITTED_TO_OTHERS, "info", Button("Begin it again…", "restart", again))
        elif not events or isinstance(step[0], did.QuestBegan):
            self.hide()
