from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt

from qfc.rules.house_rules import HouseRule
from qfc.rules.plans import default_items
from qfc.ui.kit import Face, icon, theme
from qfc.ui.map.arrange import arrange
from qfc.ui.map.quests import mark_of, scene_of
from qfc.ui.map.scene import Area, Chip, Hit, Mark, Piece
from qfc.ui.map.view import MapView
from tests.rules.games import SEAL, player, quest, weapon

LEFT = Qt.MouseButton.LeftButton
ORLA = Piece("orla", "Orla", Face("player", "Or"), 0.5)
SCENE = (Area("a", 0, 0, "Fen", (ORLA,)), Area("b", 1, 0, "Forge", fogged=True))
MOVED = (SCENE[0]._replace(pieces=()), SCENE[1]._replace(pieces=(ORLA,)))


@pytest.fixture
def view(qtbot):
    view = MapView(SCENE)
    qtbot.addWidget(view)
    view.resize(600, 300)
    with qtbot.waitExposed(view):
        view.show()
    return view


def centre(view, id):
    return next(rect for hit, rect, _ in view.spots() if hit.id == id).center().toPoint()


def test_a_click_names_what_is_under_it(qtbot, view):
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view, LEFT, pos=centre(view, "orla"))
    assert click.args[0] == Hit("token", "orla", "a")


def test_a_token_dragged_off_the_map_is_neither_dropped_nor_clicked(qtbot, view):
    with qtbot.assertNotEmitted(view.dropped), qtbot.assertNotEmitted(view.clicked):
        qtbot.mousePress(view, LEFT, pos=centre(view, "orla"))
        qtbot.mouseMove(view, QPoint(900, 900))
        qtbot.mouseRelease(view, LEFT, pos=QPoint(900, 900))


def test_keys_reach_what_a_mouse_can(qtbot, view):
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.keyClick(view, Qt.Key.Key_Right)
        qtbot.keyClick(view, Qt.Key.Key_Space)
    assert click.args[0] == Hit("token", "orla", "a")


def test_a_sliding_token_can_be_clicked_in_its_new_zone_at_once(qtbot, view):
    view.set_scene(MOVED)
    assert view.motion.offset("orla").x() < 0
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view, LEFT, pos=centre(view, "orla"))
    assert click.args[0].zone == "b"
    qtbot.waitUntil(lambda: not view.motion.slides)


def test_nothing_moves_with_animations_off(view):
    theme.set(animations=False)
    view.set_scene(MOVED)
    view.float_over("orla", "−3", "monsters")
    assert (view.motion.slides, view.motion.floats) == ({}, [])


def test_a_zone_that_did_not_change_is_not_laid_out_again(view):
    forge = view.plots[1]
    view.set_scene((MOVED[0], SCENE[1]))
    assert view.plots[1].seats is forge.seats
    assert not view.plots[0].seats


@pytest.mark.parametrize("size", [(208, 192), (150, 120), (420, 300)])
@pytest.mark.parametrize(("pieces", "chips"), [(3, 1), (7, 4), (30, 0), (120, 200)])
def test_a_crowd_never_overlaps_and_all_are_shown_or_counted(size, pieces, chips):
    crowd = [ORLA._replace(id=str(number)) for number in range(pieces - 1)]
    actor = ORLA._replace(face=ORLA.face._replace(current=True))
    things = tuple(Chip(str(it), f"Wand {it}", Mark("auto-fix")) for it in range(chips))
    plot = arrange(Area("a", 0, 0, "Fen", (*crowd, actor), things), QRectF(0, 0, *size))

    rects = [it[1] for it in (*plot.seats, *plot.shelves, *plot.crowds)]
    assert all(plot.rect.contains(rect) for rect in rects)
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))
    counted = sum(count for count, _ in plot.crowds)
    assert len(plot.seats) + len(plot.shelves) + counted == pieces + chips
    assert actor in [seat.piece for seat in plot.seats]


def test_a_quests_scene_marks_the_actor_the_bearer_and_seals_and_omits_the_away():
    table = quest(
        player("tamsin", away=True), items=[weapon(zone="a", seal=SEAL)], crown={"holder": "warden"}
    )
    fen, forge, _, gate = scene_of(table)
    assert [(it.id, it.face.current, bool(it.marks)) for it in fen.pieces] == [
        ("orla", True, False),
        ("sefa", False, False),
        ("warden", False, True),
    ]
    assert fen.chips[0].sealed
    assert (fen.current, forge.inviting, gate.inviting) == (True, True, False)


def test_every_kind_of_item_has_an_icon_of_its_own_for_greyscale():
    kinds = default_items(1, get_args(HouseRule))
    assert len({mark_of(item).icon for item in kinds}) == len(kinds) >= 9
    assert not any(icon(*mark_of(item)).isNull() for item in kinds)
