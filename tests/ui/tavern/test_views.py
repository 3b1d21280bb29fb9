from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qfc.tavern.blocks import Blocks, Piece
from qfc.tavern.chance import Chance
from qfc.tavern.invaders.field import Box, Enemy
from qfc.tavern.invaders.game import Invaders
from qfc.tavern.puzzle import CLASSIC, Puzzle, solve
from qfc.ui.tavern.puzzle import tile_at
from tests.ui.tavern.keyboard import ARROWS, click, press, repeat


def shown(frame):
    return {name: label.text() for name, label in frame.side.values.items()}


def ending(frame):
    return frame.curtain.headline.text(), frame.curtain.detail.text()


def tick(frame, times):
    for _ in range(times):
        frame.tick()


def test_the_puzzle_is_solved_with_arrows_and_shows_the_fewest_possible(framed):
    frame = framed(Puzzle.new(CLASSIC))
    press("Return", "Up", "Up", "Down", *(ARROWS[move] for move in solve(CLASSIC)))
    assert ending(frame) == ("Solved", "Moves: 22. Fewest possible: 20.\nscore: 198")


def test_the_puzzle_is_lost_when_its_budget_is_spent(framed):
    frame = framed(Puzzle.new("123456078", spare_moves=0))
    press("Return", "Up")
    assert shown(frame) == {"Moves": "1", "Moves left": "1"}
    press("Up")
    assert ending(frame)[0] == "Out of moves"


def test_buttons_move_the_blank_and_a_click_slides_a_tile(framed):
    frame = framed(game := Puzzle.new(CLASSIC))
    view = frame.view
    click(view.arrows["U"])
    assert game.moves == 0
    press("Return")
    click(view.arrows["U"])
    for place in (8, 0):
        click(view, view.scaling().map(tile_at(place).center()).toPoint())
    assert (game.board, shown(frame)["Moves"], frame.phase) == ("074526831", "2", "playing")


def test_a_hint_is_counted_once_and_goes_with_the_next_move(framed):
    frame = framed(Puzzle.new("123456078"))
    press("Return", "H", "H")
    assert (frame.view.hinted, shown(frame)["Hints"]) == ("R", "1")
    press("Right")
    assert frame.view.hinted is None


def test_the_arrows_set_the_level_and_only_enter_starts_block_party(framed):
    frame = framed(Blocks.new(1))
    assert shown(frame) == {"Points": "0", "Lines": "0", "Level": "5"}
    assert "arrow keys set the level" in frame.curtain.detail.text()
    press("Up", "Right", "Right", "Down", "Space", "P")
    assert (frame.phase, shown(frame)["Level"]) == ("ready", "7")
    press("Return")
    assert frame.clock.interval() == 300


def test_keys_move_turn_and_drop_a_piece_without_touching_its_clock(framed):
    frame = framed(game := Blocks(Chance(1), Piece("T"), "O"))
    press("Return")
    clock = frame.clock.timerId()
    frame.clock.start = None  # any restart now fails
    frame.tick()
    press("Left", "Left", "Right", "Up", "Space")
    assert (game.piece, frame.clock.timerId()) == (Piece("T", 4, 18, 1), clock)
    frame.tick()
    repeat("Space")
    assert (game.piece, shown(frame)["Points"]) == (Piece("O"), "24")


def test_block_party_ends_when_the_well_is_full(framed):
    frame = framed(game := Blocks.new(1))
    press("Return")
    while frame.clock.isActive():
        press("Down")
        frame.tick()
    assert ending(frame) == ("The well is full", f"Lines: 0\nscore: {game.score}")


def test_the_shooter_moves_while_a_key_is_held_and_a_tap_counts(framed):
    frame = framed(game := Invaders(Chance(1)))
    press("Return", "Right")
    tick(frame, 2)
    assert game.shooter_x == 290
    QTest.keyPress(frame, Qt.Key.Key_Left)
    tick(frame, 2)
    repeat("Left")
    tick(frame, 1)
    press("P", "P")
    tick(frame, 2)
    assert game.shooter_x == 260


def test_a_held_trigger_keeps_firing(framed):
    frame = framed(game := Invaders(Chance(1)))
    press("Return")
    QTest.keyPress(frame, Qt.Key.Key_Space)
    tick(frame, 7)
    assert len(game.bullets) == 2


def test_invaders_shows_the_score_live_and_then_you_won(framed):
    frame = framed(Invaders(Chance(1), enemies=[Enemy(285, 220), Enemy(225, 100)]))
    press("Return", "Space")
    tick(frame, 1)
    assert (shown(frame)["Score"], len(frame.view.sparks)) == ("10", 1)
    press("Space")
    tick(frame, 13)
    assert ending(frame) == ("You Won", "score: 20")


def test_invaders_shows_you_lost(framed):
    frame = framed(Invaders(Chance(1), squares=[0], bombs=[Box(285, 250, 5, 10)]))
    press("Return")
    tick(frame, 1)
    assert (ending(frame), frame.clock.isActive()) == (("You Lost", "score: 0"), False)
