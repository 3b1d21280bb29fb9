from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QAbstractAnimation, QBuffer, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from qfc.rules import events as did
from qfc.rules.house_rules import HouseRule
from qfc.rules.plans import default_items
from qfc.rules.value import Named
from qfc.ui.kit import Face, icon, theme
from qfc.ui.map.arrange import arrange
from qfc.ui.map.drawing import draw_piece
from qfc.ui.map.grid import free_spaces, grid_of, ways_of
from qfc.ui.map.lettering import halves, lines_width
from qfc.ui.map.quests import SEALED, mark_of, scene_of
from qfc.ui.map.scene import Area, Chip, Doorway, Hit, Mark, Piece
from qfc.ui.map.secrets import NOTES
from qfc.ui.map.view import MapView
from qfc.wording.map_tips import COMPANION
from tests.rules.games import (
    SEAL,
    effect,
    monster,
    player,
    quest,
    special,
    trigger,
    weapon,
    zones_with,
)

LEFT = Qt.MouseButton.LeftButton
ORLA = Piece("orla", "Orla", Face("player", "Or"), 0.5)
SCENE = (Area("a", 0, 0, "Fen", (ORLA,)), Area("b", 1, 0, "Forge", fogged=True))
BLOW = did.Damaged(Named("orla", "Orla"), 3, 12, 9)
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
    assert view.motion.offset(view.plots[1].seats[0]).x() < 0
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view, LEFT, pos=centre(view, "orla"))
    assert click.args[0].zone == "b"
    qtbot.waitUntil(lambda: not view.motion.slides)


def test_nothing_moves_with_animations_off(view):
    theme.set(animations=False)
    view.set_scene(MOVED)
    view.show_events([BLOW])
    assert (view.motion.slides, view.motion.numbers, view.motion.struck) == ({}, [], set())
    assert view.motion.state() == QAbstractAnimation.State.Stopped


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
    assert fen.chips[0].badges == (SEALED,)
    assert (fen.current, forge.inviting, gate.inviting) == (True, True, False)


def test_every_kind_of_item_has_an_icon_of_its_own_for_greyscale():
    kinds = default_items(1, get_args(HouseRule))
    assert len({mark_of(item).icon for item in kinds}) == len(kinds) >= 9
    assert not any(icon(*mark_of(item)).isNull() for item in kinds)


SHAPES = {
    "stairs": [(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (3, 2), (3, 3), (4, 3), (4, 4)],
    "row": [(x, 0) for x in range(9)],
    "column": [(0, y) for y in range(9)],
    "square": [(x, y) for x in range(3) for y in range(3)],
}
EIGHT = tuple(ORLA._replace(id=str(n), name=f"Arc Jackal {n}") for n in range(8))


def world(shape, pieces=EIGHT):
    return tuple(
        Area(str(n), x, y, "The Drowned Chapel", pieces if n == 2 else ())
        for n, (x, y) in enumerate(SHAPES[shape])
    )


@pytest.mark.parametrize("scale", [100, 150])
@pytest.mark.parametrize("shape", SHAPES)
def test_eight_tokens_in_one_zone_keep_their_names_in_any_world(view, shape, scale):
    theme.set(scale=scale)
    view.resize(640, 560)
    view.set_scene(world(shape))
    plot = view.plots[2]
    assert len(plot.seats) == 8
    for piece, body, caption in plot.seats:
        assert body.width() >= 27
        assert lines_width(halves(piece.name), "body", plot.name_size) <= caption.width()
    rects = [plot.rect for plot in view.plots]
    assert all(QRectF(view.rect()).contains(rect) for rect in rects)
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))


def test_zones_share_the_room_evenly_while_nobody_needs_more():
    grid = grid_of(world("square", EIGHT[:2]), QRectF(0, 0, 640, 560), 1)
    assert len({cell.size().toTuple() for cell in grid.values()}) == 1


def test_a_long_name_is_wrapped_or_turned_before_it_is_cut():
    area = Area("a", 0, 0, "The Drowned Chapel of Ys")
    wide, narrow = (arrange(area, QRectF(0, 0, *size)).title for size in ((130, 110), (40, 300)))
    assert " ".join(wide.lines) == area.name
    assert lines_width(wide.lines, "heading", wide.size) <= wide.rect.width()
    assert narrow.turned
    assert lines_width(narrow.lines, "heading", narrow.size) <= narrow.rect.height()


def test_free_space_touches_no_zone():
    scene, room = world("stairs"), QRectF(0, 0, 900, 700)
    grid = grid_of(scene, room, 1)
    spaces = free_spaces(scene, grid, room)
    assert max(space.width() * space.height() for space in spaces) > 900 * 700 / 8
    assert not any(s.intersects(grid[area.x, area.y]) for s in spaces for area in scene)


def with_door(**fields):
    door = {"id": "gate", "zones": ["a", "b"], **fields}
    return scene_of(quest(items=[special(id="key", name="Iron key")], doors=[door]))


@pytest.mark.parametrize(
    ("fields", "tip"),
    [
        ({"name": "Hatch"}, "Hatch · closed\nThe Hatch is closed, and no key opens it."),
        ({"key": "key"}, "Door · locked\nThe door is locked. The Iron key is with Orla."),
        ({"key": "key", "open": True}, "Door · open\nThe door is open."),
        ({"secret": True, "open": True}, "Door · open\nThe hidden way is open."),
        (
            {"secret": True},
            "Door · secret\nThe hidden way is closed, and no key opens it. The players see a wall.",
        ),
    ],
)
def test_a_door_is_shown_once_and_can_be_pointed_at(qtbot, view, fields, tip):
    view.set_scene(with_door(**fields))
    assert [words for hit, _, words in view.spots() if hit.kind == "door"] == [tip]
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view, LEFT, pos=centre(view, "gate"))
    assert click.args[0] == Hit("door", "gate", "a")


def test_no_path_joins_zones_without_an_exit():
    assert len(ways_of(SCENE)) == 1
    assert not ways_of(tuple(area._replace(exits=()) for area in SCENE))


@pytest.mark.parametrize(("size", "shown"), [(32, 2), (60, 4)])
def test_a_small_token_keeps_its_face_and_only_its_first_marks(qapp, size, shown):
    def drawn(count):
        image = QImage(100, 100, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_piece(painter, QRectF(20, 20, size, size), piece._replace(marks=(NOTES,) * count))
        return image

    piece = scene_of(quest())[0].pieces[0]
    assert drawn(shown - 1) != drawn(shown) == drawn(4)


def test_a_heros_talent_and_notes_are_in_the_tip_and_not_on_the_face():
    hero = player(notes="Shy.", triggers=[trigger("is_hit", effect("poison"), name="Thorns")])
    (orla,) = (it for it in scene_of(quest(hero))[0].pieces if it.id == "orla")
    assert orla.marks == ()
    assert all(words in orla.tip for words in ("Thorns", "Shy."))


def test_each_mark_has_its_sentence():
    snare = trigger("entered", effect("stun"), name="Snare")
    table = quest(
        monster(notes="She wants her cub.", triggers=[trigger("falls", effect("win"))]),
        player("pip", companion=True, boosts=[{"stat": "power", "by": 2, "until": 4}]),
        zones=zones_with(b={"triggers": [snare], "notes": "Mind the pit."}),
        items=[special(id="bell", name="Bell", zone="a")],
        goal={"kind": "deliver", "item": "bell", "zone": "b", "protect": ["pip"]},
    )
    fen, forge, *_ = scene_of(table)
    warden, pip = fen.pieces[2:]
    delivery = "The goal is to bring the Bell to Forge."
    assert len(warden.marks) == 2
    assert warden.tip.splitlines()[1].startswith("When it dies")
    assert warden.tip.endswith("Notes: She wants her cub.")
    assert len(pip.marks) == 3
    assert pip.tip.splitlines()[1:] == [
        "+2 Power through round 4",
        COMPANION,
        "The goal fails if it dies.",
    ]
    assert len(forge.marks) == 3
    assert all(words in forge.tip for words in (delivery, "Snare. When", "Notes: Mind the pit."))
    assert fen.chips[0].badges
    assert fen.chips[0].tip.endswith(delivery)


@pytest.mark.parametrize(
    ("takes", "signal", "target"), [(True, "handed", "orla"), (False, "dropped", "a")]
)
def test_an_item_can_be_dragged_onto_a_token(qtbot, view, takes, signal, target):
    view.takes_items_on_tokens = takes
    view.set_scene((SCENE[0], SCENE[1]._replace(chips=(Chip("key", "Key", Mark("items/key")),))))
    with qtbot.waitSignal(getattr(view, signal)) as drop:
        qtbot.mousePress(view, LEFT, pos=centre(view, "key"))
        qtbot.mouseMove(view, centre(view, "orla"))
        qtbot.mouseRelease(view, LEFT, pos=centre(view, "orla"))
    assert drop.args == [Hit("item", "key", "b"), target]


def test_a_selection_is_outlined(view):
    plain = view.grab().toImage()
    view.select(Hit("token", "orla", "a"))
    assert view.grab().toImage() != plain
    view.select(None)
    assert view.grab().toImage() == plain


def test_the_fallen_drop_fog_lifts_and_doors_swing_and_all_ends_as_if_still(view):
    fallen = ORLA._replace(face=ORLA.face._replace(dead=True))
    before = (SCENE[0]._replace(doors=(Doorway("gate", "east", "locked"),)), SCENE[1])
    opened = (Doorway("gate", "east", "open"),)
    after = (SCENE[0]._replace(pieces=(fallen,), doors=opened), SCENE[1]._replace(fogged=False))
    view.clearFocus()
    view.set_scene(before)
    view.set_scene(after)
    view.show_events([BLOW])
    motion = view.motion
    assert (motion.falls, motion.clearing, motion.doors) == ({"orla"}, {"b"}, {"gate": "locked"})
    assert [number.text for number in motion.numbers] == ["−3"]
    motion.setCurrentTime(200)
    moving = view.grab().toImage()
    motion.setCurrentTime(motion.duration())
    still = MapView(after)
    still.resize(view.size())
    assert moving != view.grab().toImage() == still.grab().toImage()


def test_a_step_still_moves_when_the_map_is_resized_with_it(view):
    view.set_scene(MOVED)
    view.show_events([BLOW])
    view.resize(600, 240)
    assert "orla" in view.motion.slides
    assert len(view.motion.numbers) == 1


def test_the_tacticians_own_picture_is_shown_and_a_lost_one_gives_way_to_the_default(view):
    photo, png = QImage(80, 30, QImage.Format.Format_RGB32), QBuffer()
    photo.fill(QColor("teal"))
    photo.save(png, "PNG")
    table = quest(zones=zones_with(b={"picture": "kept"}, c={"picture": "lost"}))
    library = {"kept": png.data().data()}
    view.set_scene(scene_of(table, lambda key: library.get(key)))
    view.motion.settle()
    assert view.grab().toImage().pixelColor(centre(view, "b") - QPoint(0, 5)) == QColor("teal")
    assert view.scene[2].picture == "scenes/barrow"
