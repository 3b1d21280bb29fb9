import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from qfc.ui.kit import settings, theme
from qfc.ui.window import MainWindow


@pytest.fixture(autouse=True)
def _fresh_theme(qapp, tmp_path_factory):
    """Each test starts from default preferences, and never touches the real ones."""
    settings.use_folder(tmp_path_factory.mktemp("settings"))
    theme.install(qapp)


@pytest.fixture
def window(qtbot, library):
    """The real main window, shown and active, with no screen yet."""
    window = MainWindow(library)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    yield window
    # Its timers must die before the library closes.
    QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)


@pytest.fixture
def shell(window):
    return window.shell
