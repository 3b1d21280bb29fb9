import pytest

from qfc.starter import shipped_adventure
from qfc.ui.kit import ElideLabel, theme
from tests.ui.hands import settle


@pytest.fixture(params=[100, 125, 150])
def editor(request, window, shell, library):
    theme.set(scale=request.param)
    window.resize(1366, 768)
    copy = library.adventures.copy(shipped_adventure("somebody-elses-crown"))
    shell.visit("adventure", adventure=copy.id)
    settle()
    assert window.size().toTuple() == (1366, 768)
    return shell.screen


def test_the_heading_of_the_odds_is_whole_on_a_laptop(editor):
    labels = editor.odds.findChildren(ElideLabel)
    assert "How often the bots win" in [label.text() for label in labels]
    assert [label.text() for label in labels if label.toolTip()] == []


def test_a_road_that_forks_does_not_scroll_sideways_on_a_laptop(editor):
    assert editor.road.road.horizontalScrollBar().maximum() == 0
