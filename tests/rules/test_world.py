import pytest

from qfc.errors import BadRequest, Illegal
from qfc.rules import Move, legal_actions
from tests.rules.games import after, player, quest


def grid(*cells):
    return [{"id": "abcdefghij"[n], "x": x, "y": y} for n, (x, y) in enumerate(cells)]


def row(length):
    return grid(*((x, 0) for x in range(length)))


@pytest.mark.parametrize(
    ("origin", "direction", "goal"),
    [("a", "east", "b"), ("a", "south", "c"), ("d", "north", "b"), ("d", "west", "c")],
)
def test_x_grows_east_and_y_grows_south(origin, direction, goal):
    assert after(quest(player(zone=origin)), Move(direction)).creature("orla").zone == goal


def test_there_is_no_way_off_the_edge():
    with pytest.raises(Illegal, match=r"^There is no zone north of Fen\.$"):
        after(quest(), Move("north"))


def test_zones_across_a_gap_or_a_corner_are_not_neighbours():
    horseshoe = grid((0, 0), (2, 0), (0, 1), (1, 1), (2, 1))
    moves = [each for each in legal_actions(quest(zones=horseshoe)) if isinstance(each, Move)]
    assert moves == [Move("south")]


def test_coordinates_may_be_negative():
    game = quest(zones=grid((0, 0), (-1, 0), (0, -1), (-1, -1)))
    assert after(game, Move("west")).creature("orla").zone == "b"


@pytest.mark.parametrize("size", [4, 9])
def test_a_world_has_four_to_nine_zones(size):
    assert len(quest(zones=row(size)).zones) == size


@pytest.mark.parametrize("size", [3, 10])
def test_a_smaller_or_larger_world_is_refused(size):
    with pytest.raises(BadRequest, match=f"4 to 9 zones, not {size}"):
        quest(zones=row(size), crown={"zone": "a"})


@pytest.mark.parametrize(
    "cells", [[(0, 0), (1, 0), (0, 1), (2, 1)], [(0, 0), (1, 0), (5, 0), (6, 0)]]
)
def test_every_zone_must_be_reachable(cells):
    with pytest.raises(BadRequest, match="reach"):
        quest(zones=grid(*cells))


def test_two_zones_cannot_share_a_square():
    with pytest.raises(BadRequest):
        quest(zones=grid((0, 0), (1, 0), (0, 1), (1, 1), (1, 1)))


def test_two_zones_cannot_share_an_id():
    with pytest.raises(BadRequest, match="'a'"):
        quest(zones=[*row(4), {"id": "a", "x": 4, "y": 0}])


def test_two_zones_on_one_cell_are_named():
    with pytest.raises(BadRequest, match="d and e lie on the same cell"):
        quest(zones=grid((0, 0), (1, 0), (0, 1), (1, 1), (1, 1)))


def test_islands_are_those_cut_off_from_the_first_zone():
    with pytest.raises(BadRequest, match=r"^b, c, d cannot be reached from a\.$"):
        quest(zones=grid((0, 0), (2, 0), (3, 0), (4, 0)))
