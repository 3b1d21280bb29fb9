"""Making, starting, editing and sharing an adventure, from any screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from qfc.adventure_files.format import SUFFIX
from qfc.errors import BadRequest
from qfc.rules.adventure import Adventure
from qfc.rules.problems import Problem, adventure_problems
from qfc.services import Game
from qfc.services.preparing.road_edits import new_quest
from qfc.services.safekeeping.safety import Progress
from qfc.ui.kit import Button, Dialog, ElideLabel, Panel, WrapLabel, add, ask_text
from qfc.ui.kit.files import ask_file
from qfc.ui.parts.task import Task, stage
from qfc.ui.shell import Shell
from qfc.wording.grammar import counted
from qfc.wording.problems import problem_words

_MOST_PROBLEMS = 30


def new_adventure(shell: Shell) -> None:
    """Asks for its name, and opens the editor on its first quest."""
    adventures = shell.library.adventures

    def create(name: str) -> None:
        if shell.switch_to("home"):
            first = new_quest("First quest")  # a name that will go, so its map is given another
            first = replace(first, world=replace(first.world, name=name.strip()))
            edit_adventure(shell, adventures.save(Adventure(name, (first,))))

    name = adventures.free_name("My adventure")
    ask_text(shell.window, "A new adventure", "Adventure name", "Create it", create, name)


def edit_adventure(shell: Shell, adventure: Adventure) -> None:
    """Opens it in the editor, or a copy of it if it is a shipped one."""
    adventures = shell.library.adventures
    own = adventures.copy(adventure) if adventures.is_shipped(adventure) else adventure
    shell.visit("adventure", adventure=own.id)
    if own is not adventure:
        shell.tell(f"This is your own copy. {adventure.name} stays as it came.")


def start_adventure(shell: Shell, adventure: Adventure) -> None:
    """Goes on to choosing its party, after saying what is wrong with it, if anything."""
    problems = adventure_problems(adventure.quests)
    if problems:
        show_problems(shell, adventure, problems)
    else:
        shell.visit("players", adventure=adventure)


def show_problems(shell: Shell, adventure: Adventure, problems: Sequence[Problem]) -> None:
    """Offers to mend them, and to start all the same if the first quest can be played."""

    def start() -> None:
        dialog.accept()
        shell.visit("players", adventure=adventure)

    title = f"{counted(len(problems), 'thing')} to check in {adventure.name}"
    editing = shell.screen_name == "adventure"
    edit = None if editing else partial(edit_adventure, shell, adventure)
    dialog = Dialog(shell.window, title, "Edit it", edit, cancel="Close", width=600)
    names = {plan.id: plan.name for plan in adventure.quests}
    for problem in problems[:_MOST_PROBLEMS]:
        words = ElideLabel(names[problem.quest], "strong"), WrapLabel(problem_words(problem))
        add(dialog.body, Panel(*words, gap=2, margin=(12, 8), surface="warning"))
    if len(problems) > _MOST_PROBLEMS:
        add(dialog.body, WrapLabel("The editor lists the rest.", "dim"))
    if _can_begin(adventure):
        add(dialog.extras, Button("Start anyway", "play", start))
    dialog.open()


def _can_begin(adventure: Adventure) -> bool:
    try:
        adventure.quests[0].check()
    except BadRequest:
        return False
    return True


def ask_share(shell: Shell, adventure: Adventure) -> None:
    def share(file: Path) -> None:
        if shell.attempt(lambda: shell.library.adventures.export(adventure, file)):
            shell.tell(f"{adventure.name} is in {file}, with its pictures and without any party.")

    kinds, name = f"Adventures (*{SUFFIX})", f"{adventure.name}{SUFFIX}"
    ask_file(shell.window, "Share an adventure", kinds, share, save_as=name)


def ask_import(shell: Shell) -> None:
    kinds = f"Adventures (*{SUFFIX} *.zip *.toml)"
    ask_file(shell.window, "Import an adventure", kinds, partial(import_adventure, shell))


def import_adventure(shell: Shell, path: Path) -> None:
    """Checks the file, backs the library up, and adds the adventure or replaces its namesake."""
    from qfc.adventure_files.files import AdventureFile
    from qfc.ui.parts.photos import shrink_picture

    library = shell.library

    def read(progress: Progress) -> AdventureFile:
        with library.borrowed() as borrowed:
            file = borrowed.adventures.read(path, shrink_picture)
        library.safety.back_up("import", stage(progress, 0.5, 1))
        return file

    def keep(file: AdventureFile, replacing: bool = False) -> None:
        adventure = library.adventures.add(file, replacing=replacing)
        shell.campaigns_changed.emit()
        start = Button("Start it", "play", lambda: shell.attempt(partial(begin, adventure)))
        shell.tell(f"{adventure.name} is among your adventures, at Home.", start)

    def begin(adventure: Adventure) -> None:
        if shell.switch_to("home"):
            start_adventure(shell, adventure)

    def choose(file: AdventureFile) -> None:
        name = file.adventure.name
        if name.casefold() not in (each.name.casefold() for each in library.adventures.own()):
            keep(file)
            return

        def replace_it() -> None:
            # An open editor would write its own version back.
            if shell.screen_name == "adventure" and not shell.switch_to("home"):
                return
            if dialog.form.attempt(partial(keep, file, replacing=True)):
                dialog.accept()

        dialog = Dialog(shell.window, f"You have {name}", "Keep both", partial(keep, file))
        words = "If this file replaces it, its campaigns offer to update their unplayed quests."
        add(dialog.body, WrapLabel(words))
        add(dialog.extras, Button("Replace it", "", replace_it, kind="danger"))
        dialog.open()

    Task(shell.window, "Import an adventure", read, choose)


def ask_save_as_adventure(shell: Shell, game: Game | None = None) -> None:
    """Asks for a name, and keeps the quests of this campaign, or else the open one, under it."""
    adventures, campaign = shell.library.adventures, game or shell.game

    def save(name: str) -> None:
        adventure = adventures.from_campaign(campaign, name)
        shell.campaigns_changed.emit()
        shell.tell(f"{adventure.name} is among your adventures, at Home, ready for another party.")

    name = adventures.free_name(campaign.name)
    ask_text(shell.window, "Save as an adventure", "Name", "Save adventure", save, name)
