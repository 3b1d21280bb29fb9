import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from qfc.rules.adventure import Adventure
from qfc.starter import starter
from qfc.ui.kit import theme
from tests.factories import (
    CampaignFactory,
    MonsterFactory,
    PlanFactory,
    PlayerFactory,
    WorldFactory,
)
from tests.ui.hands import settle

LONG = "<b>A&B</b> " + "W" * 69
SCREENS = ["home", "players", "monsters", "roster", "bestiary", "items", "worlds"]


def show(shell, library, name):
    player = PlayerFactory.create(library=library, name=LONG, friend=LONG)
    MonsterFactory.create(library=library, name=LONG)
    WorldFactory.create(library=library, name=LONG)
    CampaignFactory.create(library=library, name=LONG, party=[player], plans=starter().quests[:1])
    shell.go(name, **({"party": [player]} if name == "monsters" else {}))
    QApplication.processEvents()


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("scale", [150, 200])
def test_large_text_and_long_names_fit_a_laptop(window, shell, library, name, scale):
    theme.set(scale=scale)
    show(shell, library, name)
    assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
    assert window.size().toTuple() == (1366, 768)
    areas = [it for it in window.findChildren(QScrollArea) if it.isVisible()]
    assert {it.horizontalScrollBar().maximum() for it in areas} == {0}


@pytest.mark.parametrize("name", SCREENS)
def test_tab_reaches_every_control_and_each_has_a_name(window, shell, library, name):
    show(shell, library, name)
    controls = {
        it
        for it in shell.screen.findChildren(QWidget)
        if it.focusPolicy() & Qt.FocusPolicy.TabFocus and it.isVisible() and it.isEnabled()
        if not it.focusProxy()
    }
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
        reached = set()
        for _ in controls:
            QTest.keyClick(window.focusWidget(), key)
            reached.add(window.focusWidget())
        assert reached == controls
    assert [it for it in controls if not it.accessibleName()] == []


@pytest.mark.parametrize("scale", [150, 200])
def test_an_adventures_choices_fit_beside_its_heroes(shell, library, scale):
    theme.set(scale=scale)
    adventure = Adventure(name="The Mill", quests=(PlanFactory.build(id="mill", level=None),))
    shell.visit("players", adventure=library.adventures.save(adventure))
    settle()
    rewards = shell.screen.start.rewards
    assert rewards.visibleRegion().boundingRect() == rewards.rect()
