import pytest

from qfc.ui.kit import settings, theme


@pytest.fixture(autouse=True)
def _fresh_theme(qapp, tmp_path_factory):
    """Each test starts from default preferences, and never touches the real ones."""
    settings.use_folder(tmp_path_factory.mktemp("settings"))
    theme.install(qapp)
