import pytest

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
    return window


@pytest.fixture
def shell(window):
    return window.shell
