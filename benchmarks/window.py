"""How near the window comes to its floors: a key press, and a launch.

Run `python -m benchmarks.window`. Each figure is a median, in milliseconds, of runs that alternate
with their baseline's. Without a display the window is painted off screen.
"""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.storage import flagship
from benchmarks.timing import Timing, discard, medians, show_active, timed
from qfc.rules.commands import Move
from qfc.rules.house_rules import HouseRule
from qfc.rules.items import crown
from qfc.rules.plans import default_items
from qfc.services import Game, Library
from qfc.services.demo import demo_game
from qfc.services.playing.advice import suggest
from qfc.starter import starter
from qfc.storage.engine import PRAGMAS
from qfc.storage.trees import TreeRepository
from qfc.ui.game.compass import MOVES
from qfc.ui.kit import settings, theme
from qfc.ui.window import MainWindow

AT_THE_LIMITS = "Key press at the limits"

# Both launches end in the same way: at once, when their window has been painted.
_UNTIL_PAINTED = """
import os
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

def leave(*_):
    (window,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    QTest.qWaitForWindowExposed(window)
    QApplication.processEvents()
    os._exit(0)

QApplication.exec = leave
"""
_EMPTY = f"""{_UNTIL_PAINTED}
import sqlalchemy
from PySide6.QtWidgets import QWidget
app = QApplication([])
window = QWidget()
window.resize(1366, 768)
window.show()
app.exec()
"""
_PROGRAM = f"""{_UNTIL_PAINTED}
import runpy
runpy.run_module("qfc", run_name="__main__")
"""


def measure(presses: int = 300, launches: int = 21) -> dict[str, Timing]:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory(prefix="qfc-") as name:
        folder = Path(name)
        app = QApplication.instance() or QApplication([])
        assert isinstance(app, QApplication)
        settings.use_folder(folder)
        theme.install(app)
        timings = {}
        for suffix, new_game in (("", demo_game), (", flagship", flagship_game)):
            with Library(folder / f"{new_game.__name__}.db") as library:
                game = new_game(library)
                timings[f"Key press to repainted window{suffix}"] = key_press(
                    library, game, presses
                )
            timings[f"Launch to a painted game{suffix}"] = launch(library.path, game.name, launches)
        with Library(folder / "limits.db") as limits:
            timings[AT_THE_LIMITS] = key_press(limits, crowded_game(limits), presses // 2)
        return timings


def flagship_game(library: Library) -> Game:
    """The flagship's first quest, with its art, after a round of bots' turns."""
    game = flagship(library, 0)
    while game.quest.round == 1:
        game.play(suggest(game.quest).action)
    return game


def crowded_game(library: Library) -> Game:
    """20 players, 100 monsters and 200 items, under every house rule."""
    content = starter()
    party = [
        replace(player, id=f"p{number}", name=f"{player.name} {number}")
        for number, player in enumerate(islice(cycle(content.players), 20), 1)
    ]
    rules = get_args(HouseRule)
    things = islice(cycle(default_items(3, rules)[1:]), 199)
    plan = replace(
        content.campaign[-1],
        monsters=tuple(islice(cycle(content.monsters), 100)),
        items=(crown(), *(replace(item, id=f"i{number}") for number, item in enumerate(things))),
        house_rules=rules,
    )
    return library.campaigns.create("The limits", party, [plan], seed=1)


def key_press(library: Library, game: Game, presses: int) -> Timing:
    """Arrow keys, so that the quest lasts: each moves a token and brings on another's turn.

    A quest that ends all the same goes back to where it was, and that press is not counted.
    """
    window = MainWindow(library)
    window.resize(1366, 768)
    window.shell.open(game)
    show_active(window)
    start, pairs = game.head.id, []
    with closing(sqlite3.connect(library.path.with_name("raw.db"), isolation_level=None)) as raw:
        for pragma in PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")
        raw.execute("CREATE TABLE IF NOT EXISTS steps (record, state)")
        for press in range(presses):
            ways = [action for action in game.legal_actions() if isinstance(action, Move)]
            if not ways:  # the actor is shut in
                game.go_to(start)
                continue
            key, before = (
                Qt.Key[f"Key_{MOVES[ways[press % len(ways)].direction].key_name}"],
                game.head.id,
            )
            spent = timed(_press, window, key)
            assert game.head.parent == before, "the key took no turn"
            if game.quest.outcome:
                game.go_to(start)
                QApplication.processEvents()
                continue
            with game.reading() as work:
                (stored,) = TreeRepository(work.connection).page(game.id, game.head.id - 1, 1)
            step = [stored.record, stored.state]
            pairs.append((spent, timed(_commit_and_repaint, raw, step, window)))
    discard(window)
    return medians(pairs)


def launch(db: Path, campaign: str, launches: int) -> Timing:
    """With bytecode cached, as after anyone's first launch: compiling would pad both sides."""
    folders = ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "PYTHONPYCACHEPREFIX")
    env = os.environ | dict.fromkeys(folders, str(db.parent)) | {"PYTHONDONTWRITEBYTECODE": ""}

    def run(code: str, *arguments: str) -> None:
        command = [sys.executable, "-c", code, *arguments]
        subprocess.run(command, env=env, check=True, capture_output=True)

    pairs = [
        (timed(run, _PROGRAM, "--db", str(db), "--open", campaign), timed(run, _EMPTY))
        for _ in range(1 + launches)
    ]
    return medians(pairs[1:])


def _press(window: MainWindow, key: Qt.Key) -> None:
    QTest.keyClick(window.focusWidget(), key)
    for _ in range(3):  # A layout may ask for another, and the paint comes last.
        QApplication.processEvents()


def _commit_and_repaint(
    raw: sqlite3.Connection, step: tuple[bytes, bytes], window: MainWindow
) -> None:
    raw.execute("BEGIN IMMEDIATE")
    raw.execute("INSERT INTO steps VALUES (?, ?)", step)
    raw.execute("COMMIT")
    window.update()  # `repaint` may put itself off, to keep to the screen's rate
    QApplication.processEvents()


if __name__ == "__main__":
    for title, timing in measure().items():
        print(f"{title}: {timing.work:.1f} ms, baseline {timing.baseline:.1f}, {timing.ratio:.2f}×")
