from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPushButton, QWidget

from qfc.services.views.road import Way, in_rows, ways_between
from qfc.starter import starter
from qfc.ui.kit import column
from qfc.ui.parts.road import RoadView, Stop
from tests.ui.hands import click, press


def quest(id, on_win=None, on_loss=None):
    return replace(starter().quests[0], id=id, name=id, on_win=on_win, on_loss=on_loss)


FORK = [
    quest("ford", ("grove",), ("cells",)),
    quest("grove", ("tower",)),
    quest("cells", ("tower",), ("ford",)),
    quest("tower", ()),
]


def rows_of(plans):
    return in_rows([plan.id for plan in plans], ways_between(plans))


@pytest.fixture
def road(qtbot):
    holder, road = QWidget(), RoadView()
    column(QPushButton("Before"), road, QPushButton("After"), on=holder)
    qtbot.addWidget(holder)
    holder.resize(260, 600)
    holder.show()
    yield road
    holder.close()


def show(road, plans):
    road.set_road([Stop(plan.id, plan.name) for plan in plans], ways_between(plans))


def test_quests_that_name_no_road_follow_one_another():
    assert ways_between([quest("a"), quest("b"), quest("c")]) == [Way("a", "b"), Way("b", "c")]


def test_branches_share_a_row_and_join_below_it_despite_a_loop():
    assert rows_of(FORK) == [["ford"], ["grove", "cells"], ["tower"]]


def test_a_quest_that_no_road_reaches_comes_last():
    assert rows_of([FORK[0], quest("lost", ()), *FORK[1:]])[-1] == ["lost"]


def test_the_keys_select_and_tab_stops_once(road):
    show(road, FORK)
    heard = []
    road.selected.connect(heard.append)
    click(road, "grove")
    for key in ("Right", "Down", "Home"):
        press(road.window(), key)
    assert heard == ["grove", "cells", "tower", "ford"]
    for key, reached in (("Tab", "After"), ("Shift+Tab", "ford"), ("Shift+Tab", "Before")):
        press(road.window(), key)
        focus = road.window().focusWidget()
        assert reached in (focus.accessibleName(), focus.text())


def test_two_hundred_tangled_quests_each_have_a_place_of_their_own(road):
    chance, ids = Random(1), [f"q{number}" for number in range(200)]
    show(road, [quest(id, tuple(chance.sample(ids, 2)), (chance.choice(ids),)) for id in ids])
    boxes = [button.geometry() for button in road.buttons.values()]
    assert len(boxes) == 200
    assert road.widget().width() <= road.width()
    assert all(road.widget().rect().contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("quests", [2, 3, 5])
def test_a_short_road_fills_its_column_without_scrolling(qtbot, road, quests):
    road.window().resize(460, 700)
    qtbot.waitUntil(lambda: road.width() > 400)
    show(road, [quest(f"q{number}") for number in range(quests)])
    assert 0.9 * road.height() < road.widget().height() <= road.height()


def test_the_arrows_follow_a_row_that_was_too_wide(road):
    ends = ("north", "east", "south", "west", "down")
    show(road, [quest("start", ends), *(quest(id, ()) for id in ends)])
    click(road, "north")
    press(road.window(), "Down")
    assert road.current in ends
    assert road.buttons[road.current].y() > road.buttons["north"].geometry().bottom()


def test_a_name_stands_on_a_dark_ground_however_bright_the_picture(road, tmp_path):
    snow = QImage(64, 64, QImage.Format.Format_RGB32)
    snow.fill("white")
    snow.save(str(path := tmp_path / "snow.png"))
    stops = [Stop(f"q{number}", "Snow", "Melt it", path.read_bytes()) for number in range(9)]
    road.set_road(stops, [])
    card = road.buttons["q1"]
    picture, x = card.grab().toImage(), card.width() - 20
    name = card.height() - sum(line.height for line in card.lines())
    assert picture.pixelColor(x, name).lightness() < 110 < picture.pixelColor(x, 6).lightness()


def test_a_branch_leaves_the_cards_their_pictures_while_there_is_room(road):
    show(road, [quest("ford", ("grove",), ("cells",)), quest("grove", ()), quest("cells", ())])
    first, branch = road.buttons["ford"], road.buttons["grove"]
    assert first.height() >= 0.7 * first.width()
    assert branch.height() >= 120
