"""What the Tactician must see without scrolling or pointing, however full the table is."""

import pytest
from PySide6.QtGui import QImage, QPainter

from benchmarks.storage import flagship
from qfc.rules.commands import Adjust, Improvise
from qfc.rules.content import Damage
from qfc.ui.game import rows
from qfc.ui.kit import colour, draw_health, theme
from qfc.ui.map.secrets import SPENT, TRIGGER
from tests.rules.games import effect, monster, player, trigger, wand, zones_with

SIZES = [(1366, 768, 100), (1920, 1080, 100), (1366, 768, 150)]
ESCORT = {"kind": "reach", "zone": "d", "deadline": 8, "protect": ["wren"], "text": "Bring Wren"}
CHOIR = trigger("bloodied", effect("heal", amount=1, on="self"), name="Choir")


def crowded(table, width=1366, height=768, scale=100, crabs=2, **fields):
    theme.set(scale=scale)
    table.window.resize(width, height)
    return table.set(
        player("brannoch"),
        player("tamsin"),
        player("wren", name="Novice Wren", companion=True, life=20, health=17),
        *(monster(f"crab{number}") for number in range(crabs)),
        monster("abbot", life=26, triggers=[CHOIR], notes="He will not strike Wren. " * 20),
        goal=ESCORT,
        items=[wand("red")],
        turns=["orla", "abbot", "sefa"],
        **fields,
    )


def labels(plot):
    captions = [seat.caption for seat in plot.seats if seat.caption]
    return [plot.title.rect, *captions, *(shelf.rect for shelf in plot.shelves)]


def rows_in_sight(creatures):
    view = creatures.viewport().rect()
    places = [creatures.visualItemRect(creatures.item(n)) for n in range(creatures.count())]
    return [row for row, place in zip(creatures.rows, places, strict=True) if view.contains(place)]


@pytest.mark.parametrize("size", SIZES)
def test_the_goal_its_clock_and_its_ward_are_never_cut(table, size):
    goal = crowded(table, *size).goal
    assert goal.wards.property("ink") == ""
    table.game.play(Adjust("wren", health=3))
    table.settle()
    assert goal.wards.text() == "Keep alive: Novice Wren 3/20"
    assert goal.wards.property("ink") == "danger"
    for label in (goal.words, goal.clock, goal.wards):
        assert goal.rect().contains(label.geometry())
        assert label.width() >= label.fontMetrics().horizontalAdvance(label.text())


@pytest.mark.parametrize(("health", "ink"), [(3, "danger"), (7, "players")])
def test_a_low_bar_has_the_ink_of_danger(health, ink):
    image = QImage(200, 8, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        draw_health(painter, image.rect(), health / 20, "player")
    assert image.pixelColor(15, 4) == colour(ink)


@pytest.mark.parametrize("size", SIZES[:2])
def test_rows_shrink_until_everybody_is_in_sight(table, size):
    creatures = crowded(table, *size, crabs=1).creatures
    table.press("S")
    assert rows_in_sight(creatures) == creatures.rows
    assert [row.title for row in creatures.rows if row.size == "full"] == ["Abbot"]


def test_a_large_screen_has_room_for_everybodys_stats(table):
    creatures = crowded(table, *SIZES[1], crabs=1).creatures
    assert {row.size for row in creatures.rows} == {"full", "brief"}


def test_rows_are_full_while_they_fit(table):
    assert {row.size for row in table.set().creatures.rows} == {"full"}


@pytest.mark.parametrize("size", SIZES)
def test_the_actors_whole_row_is_in_sight_though_notes_come_with_it(table, size):
    creatures = crowded(table, *size, crabs=20).creatures
    table.press("S")
    assert "Abbot" in [row.title for row in rows_in_sight(creatures)]


def test_a_long_tell_does_not_hide_what_else_is_due(table):
    effects = effect("tell", text="Black water. " * 40), effect("damage", amount=1, on="players")
    screen = table.set(triggers=[trigger("round", *effects, round=2, name="The tide turns")])
    assert screen.turn.small_print.coming.text().endswith("then deals 1 damage to every player")


def test_what_the_quest_brings_is_not_crowded_out_by_the_partys_talents(table):
    talents = [trigger("round", effect("heal", amount=1, on="self"), name="Bandages")] * 6
    flood = trigger("round", effect("damage", amount=2, on="players"), round=2, name="Flood")
    coming = table.set(player(triggers=talents), triggers=[flood]).turn.small_print.coming
    assert coming.text().startswith("Next, as round 2 begins · Flood")
    assert coming.height() < 5 * coming.fontMetrics().height()


def test_dead_monsters_are_listed_after_the_living(table):
    screen = table.set(monster("rat"), monster("imp"))
    table.game.play(Adjust("rat", health=0))
    assert screen.creatures.rows[-1].title == "Rat"


@pytest.mark.parametrize("width", range(150, 300, 10))
def test_no_stats_are_written_over_a_face(table, monkeypatch, width):
    row = table.set(monster(type="lightning", power=14)).creatures.rows[-1]
    drawn = []
    monkeypatch.setattr(rows, "draw_piece", lambda _, rect, __: drawn.append(rect.toRect()))
    monkeypatch.setattr(rows, "draw_text", lambda _, rect, *__: drawn.append(rect))
    image = QImage(width, row.height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        rows.draw_creature(painter, image.rect(), row, row.piece)
    face, *lines = drawn
    assert not any(map(face.intersects, lines))


def test_a_power_at_half_life_looks_spent_once_it_has_fired(table):
    screen = table.set(monster(life=26, triggers=[CHOIR]))
    for damage, powers, mark in ((12, "Choir", TRIGGER), (1, "", SPENT)):
        table.game.play(Improvise((Damage(damage, on="target"),), "warden"))
        table.settle()
        pieces = {piece.id: piece for area in screen.map.scene for piece in area.pieces}
        assert (screen.creatures.rows[-1].powers, pieces["warden"].marks) == (powers, (mark,))


def test_large_text_leaves_room_for_the_map_and_the_chronicle(table):
    screen = crowded(table, *SIZES[2], house_rules=["waiting"])
    assert screen.map.width() > 1.25 * screen.turn.width()
    assert screen.chronicle.height() >= 4 * screen.chronicle.fontMetrics().height()


@pytest.mark.parametrize("size", SIZES)
def test_no_door_covers_anything_in_a_zone(table, size):
    doors = [{"id": pair, "zones": list(pair)} for pair in ("ab", "ac", "bd", "cd")]
    zones = zones_with(**{id: {"name": "The Old Boat Landing Stage"} for id in "abcd"})
    map = crowded(table, *size, crabs=8, doors=doors, zones=zones).map
    places = [rect for hit, rect, _ in map.spots() if hit.kind == "door"]
    assert len(places) == 4
    for plot in map.plots:
        for rect in (*labels(plot), *plot.marks, *(seat.body for seat in plot.seats)):
            assert not any(rect.intersects(place) for place in places)


def test_no_ring_covers_a_name(table, library):
    theme.set(animations=False)
    map = table.open(flagship(library, 0)).map
    plain = map.grab().toImage()
    for hit, own, _ in map.spots():
        map.select(hit)
        ringed = map.grab().toImage()
        assert ringed != plain
        for rect in (rect for plot in map.plots for rect in labels(plot) if rect != own):
            letters = rect.adjusted(2, 1, -2, -1).toRect()
            assert ringed.copy(letters) == plain.copy(letters), hit
