import pytest
from msgspec.structs import replace
from PySide6.QtCore import QProcess, Qt

from qfc.rules.goals import Survive
from qfc.rules.plans import lay_out
from qfc.ui.forecast.fit_panel import FitPanel
from qfc.ui.forecast.odds_table import SIZES, OddsTable
from tests.tactics.positions import PLAYERS, STORM_COURT
from tests.ui.hands import words

PATIENCE = 60_000
ALONE = lay_out(STORM_COURT, PLAYERS[:1])
SAFE = replace(STORM_COURT, monsters=(), bearer=None, goal=Survive(1), level="fair")


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def panel(qtbot):
    return shown(qtbot, FitPanel())


@pytest.fixture
def table(qtbot):
    return shown(qtbot, OddsTable())


def test_the_panel_fits_lists_the_changes_and_lets_the_tactician_choose_none(qtbot, panel):
    panel.show_for(ALONE, "deadly")
    ready = []
    panel.when_ready(ready.append)
    assert (panel.busy, panel.progress.isVisible(), ready) == (True, True, [])
    qtbot.waitUntil(lambda: bool(ready), timeout=PATIENCE)
    (fit,) = ready
    assert (panel.fit, fit.level) == (fit, "deadly")
    assert f", fitted {fit.fitted:.0%}" in words(panel)
    assert f"Life {STORM_COURT.monsters[-1].life} → " in words(panel)

    qtbot.keyClick(panel.level, Qt.Key.Key_End)
    panel.show_for(ALONE, "deadly")
    assert (panel.fit, panel.busy, "→" in words(panel)) == (None, False, False)
    qtbot.keyClick(panel.level, Qt.Key.Key_Up)
    assert panel.fit == fit  # at once


def test_hiding_the_panel_stops_its_games_and_begins_nothing(qtbot, panel):
    ready = []
    panel.show_for(ALONE, "fair")
    panel.when_ready(ready.append)
    qtbot.waitUntil(lambda: bool(panel.findChildren(QProcess)))
    panel.hide()
    qtbot.waitUntil(lambda: not panel.findChildren(QProcess))
    assert ready == []


def test_the_table_fills_in_and_plays_again_only_when_the_play_changes(qtbot, table):
    def row():
        return {table.fitted[size].text() for size in SIZES}

    table.show_for(SAFE, [SAFE])
    qtbot.waitUntil(lambda: not table.busy, timeout=PATIENCE)
    assert (row(), table.status.text()) == ({"100%*"}, "* Still too easy")
    table.show_for(replace(SAFE, goal=Survive(2)))
    assert (table.busy, row()) == (True, {"…"})
    table.show_for(replace(SAFE, intro="Mist."))
    assert (table.busy, row()) == (False, {"100%*"})
    with qtbot.waitSignal(table.level_chosen) as chosen:
        qtbot.keyClick(table.level, Qt.Key.Key_Down)
    assert chosen.args == ["deadly"]


def test_the_table_says_why_an_unfinished_quest_has_no_odds(qtbot, table):
    table.show_for(replace(SAFE, world=replace(SAFE.world, zones=())))
    qtbot.waitUntil(lambda: not table.busy, timeout=PATIENCE)
    assert table.status.text().startswith("No odds yet.")
    assert "zones" in table.status.text()
