import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.hands import click, press, words
from tests.ui.setup.typing_in import fill

SQUARE = [(0, 0), (1, 0), (0, 1), (1, 1)]


@pytest.fixture
def grid(window, shell):
    shell.go("worlds")
    click(window, "New world")
    fill(window, "Name", "A world")
    return shell.screen.editor.sheet.grid


def draw(grid, *cells):
    for cell in cells:
        QTest.mouseClick(grid, Qt.LeftButton, pos=grid.rect_of(cell).center().toPoint())


def save(window, library):
    click(window, "Save")
    return next((it.zones for it in library.worlds.all() if it.name == "A world"), None)


def test_a_world_is_drawn_named_and_saved(window, library, grid):
    draw(grid, *SQUARE)
    fill(window, "Zone 2: Name", "Fen")
    fill(window, "Zone 2: A line to read aloud", "It is wet.")
    draw(grid, (1, 0), (1, 0))
    zones = {(it.x, it.y): (it.name, it.text) for it in save(window, library)}
    assert (set(zones), zones[1, 0]) == (set(SQUARE), ("Fen", "It is wet."))


def test_the_longest_world_is_drawn_by_keyboard_and_a_tenth_zone_is_refused(window, library, grid):
    grid.setFocus()
    for _ in range(10):
        press(window, "Space")
        press(window, "Left")
    assert "at most 9 zones" in words(window)
    assert [it.x for it in save(window, library)] == list(range(0, -9, -1))


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        (SQUARE[:3], "from 4 to 9 zones, not 3"),
        ([*SQUARE, (2, 2)], "Zone 5 cannot be reached from Zone 1"),
    ],
)
def test_a_bad_shape_says_why_at_once_and_is_not_saved(window, library, grid, cells, why):
    draw(grid, *cells)
    assert why in words(window)
    assert save(window, library) is None


def test_a_zone_without_a_name_says_so_in_its_row(window, shell, library, grid):
    draw(grid, *SQUARE)
    fill(window, "Zone 3: Name", "")
    assert "1 to 80 characters" in words(shell.screen.editor.sheet.rows[2])
    assert save(window, library) is None
