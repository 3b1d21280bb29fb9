"""What a Tactician does with the installed program, in this order, on either system."""

import json
import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtGui import QImage

from installers.project import ROOT, VERSION, run
from installers.tests.desktop import until

RELEASED = ROOT / "fixtures/formats/schema-0002_steps-1_export-1"
POSITION = ROOT / "fixtures/positions/warden.json"
IMPORT_ALL = """
import importlib, pkgutil, qfc
modules = [module.name for module in pkgutil.walk_packages(qfc.__path__, "qfc.")]
print(len([importlib.import_module(name) for name in modules if "mypyc" not in name]))
"""
FORECAST_THE_FLAGSHIP = """
from qfc.services.preparing.stand_ins import stand_in_position, wins_before
from qfc.starter import FLAGSHIP, shipped_adventure
from qfc.tactics import games
adventure = shipped_adventure(FLAGSHIP)
print(games.__file__.endswith(".py"))
for plan in adventure.quests:
    position = stand_in_position(plan, 4, wins_before(plan, adventure.quests), adventure)
    print(*map(games.Series(position, 1), range(50)))
"""


def count(system, table):
    """Takes no lock, so it is 0 in the middle of a write."""
    address = f"{system.library.as_uri()}?immutable=1"
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(address, uri=True)) as library:
        return library.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    return 0


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def play(system, desktop, turns):
    """Enter leads from Home to the table. There it takes the action that H suggests."""
    wanted = count(system, "steps") + turns

    def take_a_turn():
        desktop.press("Return", "h")
        return count(system, "steps") >= wanted

    until(take_a_turn, f"{turns} turns")


def quit_program(desktop):
    process = desktop.process()
    until(lambda: desktop.press("Escape", "ctrl+q") or not desktop.windows(), "it to close")
    until(lambda: has_ended(process), "its process to end")


def has_ended(process):
    with suppress(OSError):
        return not Path(f"/proc/{process}/cmdline").read_bytes()
    return True


class Evenings:
    """A subclass supplies the fixture `system`, and ends with the removal."""

    def test_it_takes_the_place_of_an_older_version(self, system):
        system.install_older()
        assert system.obsolete_file.exists()
        system.put(RELEASED / "library.db", system.library)
        before = contents(system.library.parent)
        system.install()
        assert not system.obsolete_file.exists()
        assert contents(system.library.parent) == before
        assert system.qfc("--version").split() == ["qfc,", "version", VERSION]

    def test_no_module_lacks_anything_that_it_imports(self, system):
        assert int(system.python("-c", IMPORT_ALL)) == len(list(ROOT.glob("qfc/**/*.py"))) - 1

    def test_it_has_the_manual_and_the_licences(self, system):
        (manual,) = system.program.rglob("qfc_manual")
        assert (manual / "guide.md").read_bytes() == (ROOT / "docs/guide.md").read_bytes()
        assert (manual / "images/game.png").exists()
        licences = system.program / "licences"
        for words in ("PySide6*/LGPL-3.txt", "python-3*/LICENSE*", "openssl*/*", "SQLAlchemy*/*"):
            assert list(licences.glob(words)), words

    def test_a_new_library_paints_its_home(self, system):
        system.qfc("--db", "new.db", "--screenshot", "home.png")
        image = QImage(str(system.home / "home.png"))
        assert len({image.pixel(x, y) for x in range(0, 1366, 5) for y in range(0, 768, 5)}) > 500

    def test_a_forecast_on_two_cores_agrees_with_the_source(self, system):
        system.put(POSITION, system.home / "position.json")
        options = ("--games", "200", "--json")
        installed = system.qfc("forecast", "position.json", "--jobs", "2", *options)
        source = run(sys.executable, "-m", "qfc", "forecast", POSITION, *options)
        assert json.loads(installed) | {"seconds": 0} == json.loads(source) | {"seconds": 0}

    def test_its_compiled_engine_plays_the_flagship_as_the_source_does(self, system):
        is_source, *installed = system.python("-c", FORECAST_THE_FLAGSHIP).splitlines()
        _, *source = run(sys.executable, "-c", FORECAST_THE_FLAGSHIP).splitlines()
        assert (is_source, installed) == ("False", source)

    def test_it_starts_from_the_menu_and_plays_on_in_the_old_library(self, system, desktop):
        system.start_from_menu()
        desktop.await_window()
        play(system, desktop, 4)

    def test_a_double_click_brings_files_into_the_running_window(self, system, desktop):
        process = desktop.process()
        system.qfc("adventure", "export", "Storm Court", "Storm Court [2].qfca")
        system.put(RELEASED / "campaign.qfc", system.home / "Åsa's 100% evening.qfc")
        for name, table in (("Åsa*.qfc", "campaigns"), ("Storm*.qfca", "adventures")):
            before = count(system, table)
            system.double_click(next(system.home.glob(name)))
            until(lambda: count(system, table) > before, name)  # noqa: B023
        until(lambda: len(desktop.windows()) == 1, "one window")
        assert desktop.process() == process

    def test_the_quest_resumes_after_a_kill(self, system, desktop):
        steps, process = count(system, "steps"), desktop.process()
        os.kill(process, signal.SIGKILL)
        until(lambda: not desktop.windows(), "the window to go")
        system.start_from_menu()
        desktop.await_window()
        assert count(system, "steps") == steps
        play(system, desktop, 2)
        quit_program(desktop)
        assert "evening" in system.qfc("backup", "--list")
        system.qfc("check")
        assert not list(system.home.rglob("qfc.log"))

    def test_a_double_click_starts_the_program(self, system, desktop):
        before = count(system, "campaigns")
        system.double_click(next(system.home.glob("Åsa*.qfc")))
        until(lambda: count(system, "campaigns") > before, "the campaign")
        quit_program(desktop)
