"""Under which name the preferences keep the place of a campaign's TV window."""

from contextlib import suppress

from qfc.errors import Stale, StorageError
from qfc.services import Game


def tv_setting(game: Game) -> str | None:
    """The setting that says where its TV is, or None if the library cannot be read.

    An id alone would not do: every library has the same ones.
    """
    with suppress(StorageError, Stale), game.reading() as work:
        return f"tv/{game.id}-{work.lines.founded_at(game.id)}"
    return None
