import gc
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from qfc.services import Library
from qfc.ui.kit.settings import use_folder

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """No test, nor a process that it starts, may find the user's own library or settings."""
    home = TemporaryDirectory(prefix="qfc-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ["QFC_HOME"] = home.name
    os.environ["XDG_CONFIG_HOME"] = home.name  # where Qt's file dialog keeps its history
    use_folder(Path(home.name))


def pytest_collection_finish():
    """All that is loaded by now lasts, and searching it for garbage took a twelfth of the time."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="module")
def _no_widgets_left():
    """Each one that outlived its test would be styled again for every later test."""
    yield
    for widget in QApplication.topLevelWidgets():
        widget.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="session")
def new_library_file(tmp_path_factory):
    """Migrated once; tests work on copies."""
    with Library(tmp_path_factory.mktemp("new") / "library.db") as library:
        return library.path


@pytest.fixture
def db(new_library_file, tmp_path):
    """The path of a new library that nobody has open."""
    return shutil.copy(new_library_file, tmp_path / "library.db")


@pytest.fixture
def library(db):
    with Library(db) as library:
        yield library
        library.backup_scheduler.behind = False  # no test is left to look at the evening's backup


@pytest.fixture
def impatient(monkeypatch):
    """A locked library is given up on at once. Ask for this before `library`."""
    monkeypatch.setattr("qfc.storage.engine.BUSY_SECONDS", 0.01)
