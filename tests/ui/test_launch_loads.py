"""What a launch into a game leaves for later."""

import subprocess
import sys

from qfc.services.demo import demo_game

LAUNCH = """
import sys
from PySide6 import QtWidgets
from qfc.cli.root import main

main(sys.argv[1:], standalone_mode=False)
print(*sys.modules, *vars(QtWidgets))
"""
# PySide makes a class when it is first needed, and all of QWidget's kinds to wrap an unknown one.
LATER = {"alembic", "aiohttp", "asyncio", "tomllib", "qfc.ui.kit.dialogs"}
LATER |= {"importlib.metadata", "QDialog", "QStyle", "QWizard"}


def test_a_launch_into_a_game_loads_nothing_that_only_other_screens_need(library, tmp_path):
    name = demo_game(library).name
    library.close()
    options = ["--db", library.path, "--open", name, "--screenshot", tmp_path / "game.png"]
    launch = subprocess.run(
        [sys.executable, "-c", LAUNCH, *options], capture_output=True, encoding="utf-8", check=True
    )
    loaded = set(launch.stdout.split())
    assert {"qfc.ui.game.screen", "QListWidget"} <= loaded
    assert not loaded & LATER


def test_what_sqlalchemy_was_spared_still_works_when_it_is_needed():
    script = """
from qfc.ui.imports import import_sqlalchemy
import_sqlalchemy()
from sqlalchemy.util import compat, concurrency, langhelpers
print(concurrency.iscoroutine(1), bool(compat.importlib_metadata_get("console_scripts")))
print(bool(langhelpers.importlib.metadata.version("qfc")))
import asyncio
print(asyncio.run(asyncio.to_thread(bool, 1)), concurrency.asyncio.Lock is asyncio.Lock)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed.split() == ["False", "True", "True", "True", "True"]
