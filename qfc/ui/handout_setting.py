"""Keeping what is on show in the preferences, so that a restart does not take it down."""

from hashlib import sha256

import msgspec

from qfc.rules.journal import Handout
from qfc.services import Game
from qfc.ui.kit import settings


def keep_handouts(game: Game) -> None:
    """Puts up again what was on show in this quest, and remembers each change from now on."""
    setting, on_show = f"handouts/{game.id}", game.on_show

    def remember() -> None:
        settings.remember(setting, " ".join(_mark(game, it) for it in on_show.handouts.values()))

    if game.campaign.journal and (marks := settings.recall(setting).split()):
        journal = {_mark(game, entry): entry for entry in game.campaign.journal}
        for mark in marks:
            if mark in journal:
                on_show.show(journal[mark])
    on_show.on_handouts = remember


def _mark(game: Game, handout: Handout) -> str:
    """With the seed, it matches in no other quest, nor in another library's campaign of that id."""
    return sha256(msgspec.json.encode((game.quest.seed, handout))).hexdigest()[:16]
