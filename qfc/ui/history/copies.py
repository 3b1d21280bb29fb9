"""A campaign of its own, from any point of another."""

from collections.abc import Callable

from qfc.services import Game
from qfc.services.playing.history import duplicate
from qfc.services.safekeeping.safety import Progress
from qfc.ui.kit import ask_text
from qfc.ui.parts.task import Task
from qfc.ui.shell import Shell

WHOLE_COPY = "It gets the whole history, with every save and note."
COPY_FROM_HERE = (
    "It gets the history up to here, with those saves and notes: nothing later, and no abandoned "
    "lines. To copy everything, duplicate the campaign at Home."
)


def ask_duplicate(
    shell: Shell, game: Game, on_done: Callable[[Game], object], step: int | None = None
) -> None:
    """Asks for a name, copies the campaign whole or up to `step`, and passes the copy on."""
    game.confirm()
    library = shell.library
    title = "Duplicate campaign" if step is None else "Duplicate from here"

    def start(name: str) -> None:
        def work(progress: Progress) -> int:
            with library.borrowed() as borrowed:
                return duplicate(borrowed.campaigns.open(game.id), name, step, progress).id

        library.campaigns.check_new_name(name)  # now, while the name can still be changed
        Task(shell.window, title, work, lambda id: on_done(library.campaigns.open(id)))

    free_name = library.campaigns.free_name(game.name)
    hint = WHOLE_COPY if step is None else COPY_FROM_HERE
    ask_text(shell.window, title, "Name of the copy", "Duplicate", start, free_name, hint)
