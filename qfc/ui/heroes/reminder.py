"""Ways to the boons that are yet to be chosen, and the line that says so."""

from functools import partial

from qfc.rules.campaign import yet_to_choose
from qfc.ui.kit import Banner, Button
from qfc.ui.shell import Shell
from qfc.wording.boons import boons_waiting


def is_anybody_owed(shell: Shell) -> bool:
    can_ask = shell.screen_name in ("game", "over", "overview", "previously")
    return can_ask and bool(yet_to_choose(shell.game.campaign))


def choose_boons(shell: Shell, hero: str = "") -> None:
    """Takes each hero who has one to choose in turn, from this `hero` on."""
    shell.visit("heroes", hero=hero, choosing=True)


class BoonReminder(Banner):
    """Hidden unless somebody at the table has a boon to choose. Call `reload` after each step.

    Once dismissed, it returns only for somebody whom it did not name.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(narrow=True)
        self._shell = shell
        self._named: list[str] = []

    def reload(self) -> None:
        names = [hero.name for hero in yet_to_choose(self._shell.game.campaign)]
        if names == self._named:
            return
        is_dismissed = self.isHidden() and set(names) <= set(self._named)
        self._named = names
        if names and not is_dismissed:
            choose = partial(self._shell.attempt, partial(choose_boons, self._shell))
            self.say(boons_waiting(names), "info", Button("Choose boons", "star-shooting", choose))
        else:
            self.hide()
