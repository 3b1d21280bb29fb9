import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from qfc.ui.kit import settings
from qfc.ui.tv_reopening import TvReopener
from qfc.ui.tv_setting import tv_setting
from tests.factories import campaign
from tests.rules.games import monster
from tests.ui.hands import settle
from tests.ui.players.desk import choose


@pytest.fixture
def game(window, begin):
    TvReopener(window.shell)
    game = begin(monster(zone="d"))
    choose(window, "Open the TV")
    return game


def resume(shell, game):
    shell.home()
    shell.open(shell.library.campaigns.open(game.id), resuming=True)
    settle()


def test_it_comes_back_where_it_was_and_leaves_the_keys_and_the_secrets(window, players, game):
    players.tv.setGeometry(place := QRect(40, 50, 640, 360))
    resume(window.shell, game)
    assert (players.tv.isVisible(), players.tv.geometry()) == (True, place)
    assert not players.tv.view.monsters
    assert players.tv.testAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)


def test_its_title_bar_comes_back_within_reach(window, players, game):
    players.tv.setGeometry(QRect(40, 0, 640, 360))  # as it is before the desktop has framed it
    resume(window.shell, game)
    assert players.tv.frameGeometry().top() == 0


def test_it_waits_for_the_window_to_be_painted(qtbot, window, players, game):
    window.hide()
    resume(window.shell, game)
    assert players.tv is None
    window.show()
    qtbot.waitUntil(lambda: players.tv is not None)


def test_closing_it_from_the_menu_ends_that(window, players, game):
    choose(window, "Close the TV")
    resume(window.shell, game)
    assert players.tv is None


def test_closing_it_by_its_title_bar_ends_that(window, players, game):
    QApplication.sendEvent(players.tv.windowHandle(), QCloseEvent())
    assert players.tv is None
    resume(window.shell, game)
    assert players.tv is None


def test_it_comes_back_though_quitting_closed_it_first(window, players, game):
    players.tv.windowHandle().close()
    assert players.tv is None
    resume(window.shell, game)
    assert players.tv.isVisible()


def test_another_campaign_does_not_get_it(shell, players, game):
    resume(shell, campaign(shell.library, name="Saturday"))
    assert players.tv is None


@pytest.mark.parametrize(
    "place", ['["HDMI-9",true,[0,0,1920,1080]]', '["%s",true,[0,0,800,800]]', "nonsense"]
)
def test_without_a_monitor_of_its_own_it_is_an_ordinary_window(window, players, game, place):
    window.shell.home()
    settings.remember(tv_setting(game), place.replace("%s", window.screen().name()))
    resume(window.shell, game)
    assert (players.tv.isVisible(), players.tv.isFullScreen()) == (True, False)


def test_an_evening_without_its_monitor_does_not_forget_it(shell, players, game):
    shell.home()
    settings.remember(tv_setting(game), place := '["HDMI-9",true,[0,0,1920,1080]]')
    resume(shell, game)
    assert players.tv
    shell.home()
    assert settings.recall(tv_setting(game)) == place
