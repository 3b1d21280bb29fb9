"""The Windows installer, under Wine."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from installers.bundle import install_wheels
from installers.project import ROOT, SETUP
from installers.tests.evenings import Evenings, contents, quit_program
from installers.tests.wine import Wine
from installers.windows.build import PLATFORM
from qfc.ui import TITLE

TOOLS = ("pytest", "pytest-qt", "hypothesis", "factory-boy", "odfpy", "openpyxl")
# Not qfc/, so that the tests meet the installed one.
FOR_TESTS = ("tests", "fixtures", "docs", "benchmarks", "migrations")
SUITES = {
    "storage": ["tests/storage", "tests/test_files.py", "tests/test_folders.py"],
    "command line": ["tests/cli"],
    "rules": ["tests/rules", "tests/tactics"],
    "phones": ["tests/remote"],
    "window": ["tests/ui/test_handover.py", "tests/ui/forecast/test_panel.py"],
}


@pytest.fixture(scope="module")
def system(tmp_path_factory, desktop):
    wine = Wine(tmp_path_factory.mktemp("wine"), desktop.display)
    try:
        wine.boot()
        yield wine
    finally:
        wine.shut_down()


@pytest.fixture(scope="module")
def project(system):
    """The project's tests, and a copy of the installed program that also finds pytest."""
    project = system.drive / "project"
    for name in FOR_TESTS:
        shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("alembic.ini", "pyproject.toml"):
        shutil.copy(ROOT / name, project)
    program, tools = shutil.copytree(system.program, project / "program"), project / "tools"
    install_wheels(PLATFORM, tools, "pyside6-essentials", *TOOLS)
    for name in ("QtTest.pyd", "Qt6Test.dll"):
        shutil.copy(tools / "PySide6" / name, program / "Lib/site-packages/PySide6")
    (paths,) = program.glob("*._pth")
    paths.write_text(f"{paths.read_text()}../tools\n..\n")
    return project


class TestWindows(Evenings):
    def test_it_needs_no_administrator(self, system):
        assert b'level="asInvoker"' in SETUP.read_bytes()
        assert r"Uninstall\qfc" in system.registry("HKCU")
        assert r"Uninstall\qfc" not in system.registry("HKLM")

    def test_an_upgrade_leaves_a_running_program_alone(self, system, desktop):
        system.start_from_menu()
        desktop.await_window()
        assert system.run(system.folder / "older/older.exe", "/S").returncode == 2
        assert (system.program / "qfc.exe").exists()
        quit_program(desktop)

    def test_the_projects_tests_pass_and_keep_off_the_library(self, system, project, capsys):
        def run_suite(suite):
            command = (project / "program/python.exe", "-m", "pytest", "-q", *SUITES[suite])
            return system.run(*command, cwd=project, seconds=3600)

        before = contents(system.library.parent)
        with ThreadPoolExecutor(len(SUITES)) as pool:
            runs = dict(zip(SUITES, pool.map(run_suite, SUITES), strict=True))
        with capsys.disabled():
            for suite, done in runs.items():
                said = (
                    done.stdout + done.stderr if done.returncode else done.stdout.splitlines()[-1]
                )
                print(f"\n{suite}: {said}")
        assert [suite for suite, done in runs.items() if done.returncode] == []
        assert contents(system.library.parent) == before

    def test_removing_it_leaves_the_library_and_the_users_own_files(self, system):
        before, saved = contents(system.library.parent), system.program / f"{TITLE}.qfc"
        saved.touch()
        system.remove()
        assert list(system.program.iterdir()) == [saved]
        assert not system.menu_entry.exists()
        assert contents(system.library.parent) == before
