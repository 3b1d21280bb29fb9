"""What an author meets while a quest takes shape."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest

from qfc.ui.kit import ScrollColumn, px
from qfc.ui.kit.text import first_words
from qfc.ui.parts.road.lettering import card_lines
from tests.ui.hands import press, settle, wait_until, words


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.seen = []
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append(event.rect())
        return False


def test_the_goals_sentence_is_painted_again_when_the_goal_changes(author):
    box = author.editor.board.goal.text
    settle()
    paints = Paints(box.viewport())
    box.setPlaceholderText("Survive.")
    wait_until(lambda: box.viewport().rect() in paints.seen)


def add(author, kind):
    editing = author.editor.editing
    editing.add_zone(2, 0) if kind == "zone" else editing.add_door(("ford", "ruins"))
    wait_until(lambda: author.window.focusWidget() is author.editor.inspector.form.name)


@pytest.mark.parametrize("kind", ["zone", "door"])
def test_a_new_zone_or_door_is_named_by_typing(author, kind):
    add(author, kind)
    QTest.keyClicks(author.window.focusWidget(), "Back Way")
    plan = author.plan
    assert (plan.world.zones if kind == "zone" else (*plan.world.doors, *plan.doors))[
        -1
    ].name == "Back Way"


def test_a_field_keeps_the_key_of_undo_only_while_it_has_typing_to_take_back(author):
    add(author, "zone")
    press(author.window, "Ctrl+Z")
    assert len(author.plan.world.zones) == 4
    add(author, "zone")
    name = author.window.focusWidget()
    QTest.keyClicks(name, "Yard")
    press(author.window, "Ctrl+Z")
    assert (author.window.focusWidget(), len(author.plan.world.zones)) == (name, 5)
    assert name.text() != "Yard"


def test_a_key_names_its_door(author):
    add(author, "door")
    QTest.keyClicks(author.window.focusWidget(), "Hatch")
    author.click("Lock it with a new key")
    assert "It is the key to Hatch." in words(author.editor.inspector)


def test_the_quests_form_shows_the_cover_that_the_road_does(author):
    (card,) = author.editor.road.road.buttons.values()
    assert author.editor.inspector.form.picture.thumbnail.picture == card.stop.picture


def test_a_long_caption_is_cut_between_words(author):
    caption = "Undo: change the house rules"
    cuts = {first_words(caption, room) for room in range(px(100), px(400), 3)}
    assert cuts <= {
        caption,
        "Undo:…",
        "Undo: change…",
        "Undo: change the…",
        "Undo: change the house…",
    }
    assert caption in cuts


def test_a_tall_card_has_a_long_goal_whose_last_number_is_not_left_alone(author):
    goal = "Get out of the larder before the troll finds the mustard, by the end of round 6"
    for width in range(190, 220):
        _, *lines = card_lines("The Larder", goal, "Reach", width, 150, 0)
        assert " ".join(line.words for line in lines) == goal
        assert lines[-1].words.endswith("round 6")


def test_story_is_lit_while_it_is_open_and_can_always_be_pressed(author):
    story = author.editor.board.story
    author.click("Story")
    assert story.isEnabled()
    assert story.isChecked()
    author.point_at("Ford")
    assert not story.isChecked()
    author.click("Story")
    assert story.isChecked()
    assert author.editor.editing.selected is None


def test_a_thing_to_check_is_whole_whatever_its_length(author):
    listed = author.editor.road.findChild(ScrollColumn)
    for length in range(1, 16):
        author.fill({"Quest name": "n" * length})
        wait_until(lambda length=length: f"\n{'n' * length}: It has" in words(author.editor.road))
        listed.setFixedHeight(1)  # as it is before it is fitted, with a scroll bar
        settle()
        author.editor.editing.refreshed.emit()
        settle()
        assert listed.verticalScrollBar().maximum() == 0
