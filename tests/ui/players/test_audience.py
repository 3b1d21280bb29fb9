import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qfc.rules.commands import Adjust, Move, Skip, Use
from qfc.ui.players.board import Board
from tests.rules.games import monster, player, wand
from tests.ui.players.desk import choose

HIDDEN = monster(zone="d")


def zones(board):
    return sorted(area.name for area in board.map.scene)


def press_hide(qtbot, window):
    qtbot.keyClick(window, Qt.Key.Key_H, Qt.KeyboardModifier.ControlModifier)


def test_the_tv_shows_fog_and_follows_actions_and_undo(window, players, begin):
    game = begin(HIDDEN)
    choose(window, "Open the TV")
    assert zones(players.tv) == ["Fen", "Unexplored", "Unexplored"]
    game.play(Move("east"))
    assert zones(players.tv) == ["Fen", "Forge", "Unexplored", "Unexplored"]
    game.undo()
    assert zones(players.tv) == ["Fen", "Unexplored", "Unexplored"]


def test_no_pixel_of_the_tv_changes_with_a_secret(window, players, begin):
    game = begin(monster(), monster("oak", zone="d"), turns=["oak", "orla"])
    game.play(Adjust("warden", health=21))
    before = Board(window.shell).grab().toImage()
    game.play(Move("north"))
    game.play(Adjust("warden", health=12, power=1))
    assert Board(window.shell).grab().toImage() == before
    game.play(Adjust("warden", health=11))
    assert Board(window.shell).grab().toImage() != before


def test_the_tactician_reveals_a_zone_or_everything(window, players, begin):
    begin(HIDDEN)
    players.toggle_tv()
    choose(window, "Reveal", "Gate")
    assert [it.name for it in players.tv.view.monsters] == ["Warden"]
    assert players.tv.view.chronicle[-1].text == "You can now see Gate."
    choose(window, "Reveal", "Everything")
    assert players.tv.view.chronicle[-1].text == "You can now see the whole world."
    assert "Gate is revealed to the players." in window.shell.screen.chronicle.toPlainText()
    assert zones(players.tv) == ["Barrow", "Fen", "Forge", "Gate"]


def test_the_tv_stays_for_the_ending_and_goes_with_the_campaign(shell, players, begin):
    game = begin(crown={"holder": "orla"})
    players.toggle_tv()
    tv = players.tv
    game.play(Use("crown", "sefa"))
    assert tv.accessibleDescription() == "Sefa wears the Crown. The party wins!"
    assert [item.holder for item in tv.view.carried] == ["sefa"]
    shell.close_game()
    assert (players.tv, tv.isVisible()) == (None, False)


def test_the_tv_seats_a_full_table(players, begin):
    party = [player(f"p{n}", name="<b>A&B</b>" * 8) for n in range(18)]
    horde = [monster(f"m{n}") for n in range(99)]
    begin(*party, *horde, items=[wand("red", id=f"w{n}") for n in range(199)])
    players.toggle_tv()
    assert not players.tv.grab().isNull()
    assert max(len(area.pieces) for area in players.tv.map.scene) == 120


@pytest.mark.parametrize("screen", ["game", "history"])
def test_one_key_hides_all_of_the_desk_and_brings_it_back(qtbot, window, players, begin, screen):
    game = begin(HIDDEN)
    window.shell.go(screen)
    press_hide(qtbot, window)
    game.play(Skip())
    window.shell.tell("The Warden lurks at the Gate.")
    visible = [it for it in window.findChildren(QWidget) if it.isVisible()]
    assert all(
        it in (players.cover, window.menus) or players.cover.isAncestorOf(it) for it in visible
    )
    assert players.cover.findChild(Board).accessibleDescription() == "Sefa's turn"
    press_hide(qtbot, window)
    assert (players.cover, window.shell.screen.isVisible()) == (None, True)


def test_no_key_plays_behind_the_cover_and_all_do_after_it(qtbot, window, players, begin):
    game = begin()
    press_hide(qtbot, window)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_S, Qt.Key.Key_Return):
        qtbot.keyClick(window.focusWidget(), key)
    assert (game.head.depth, bool(players.cover)) == (0, True)
    press_hide(qtbot, window)
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Right)
    assert game.head.depth == 1


def test_nothing_for_phones_is_loaded_until_they_are_invited():
    script = (
        "import sys, qfc.ui.app, qfc.ui.game.screen;"
        "early = [name for name in sys.modules if name.startswith('qfc.ui.players')];"
        "import qfc.ui.players.menu;"
        "print(early, {'aiohttp', 'segno', 'qfc.remote'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[] set()\n"
