"""The manual's five-minute adventure, made by doing what each of its steps says."""

import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from qfc.rules import goals
from qfc.rules.plans import Placement
from qfc.rules.problems import adventure_problems
from qfc.services.preparing.stand_ins import stand_in_position
from qfc.tactics.fitting import search_fit
from tests.adventure_files.test_manual import MANUAL
from tests.ui.adventure.author import Author

INSTRUCTION = re.compile(
    r"\b(press|type|drag|set|change) [*`]+([^*`]+)[*`]+(?: (?:onto|to) [*`]+([^*`]+)[*`]+)?",
    re.IGNORECASE,
)


def instructions():
    steps = re.search(r"^1\. .*?\n\n", MANUAL.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    return INSTRUCTION.findall(" ".join(steps[0].split()))


def follow(author, verb, what, how):
    match verb.lower():
        case "press":
            word = what.removeprefix("+ ")  # the plus is an icon
            author.click(word if word in author.buttons else f"Add {word.lower()}")
        case "type":
            QTest.keyClicks(author.front.focusWidget(), what)
        case "drag":
            author.drag(what, how)
        case "set":
            author.fill({what: how})
        case "change":
            lists = (each for each in author.front.findChildren(QComboBox) if each.isVisible())
            (shown,) = (each for each in lists if each.currentText().startswith(what))
            author.choose(shown.accessibleName(), how)


def test_the_steps_make_an_adventure_that_plays(tactician, qtbot):
    author = Author(tactician)
    for instruction in instructions():
        follow(author, *instruction)
    assert author.front.shell.game.campaign.title == "The Larder"

    qtbot.waitUntil(lambda: author.library.adventures.find("The Toll").quests[1].goal.deadline == 6)
    toll, larder = quests = author.library.adventures.find("The Toll").quests
    (troll,) = toll.monsters
    assert (troll.name, troll.life, troll.triggers[0].name) == ("Toll Troll", 60, "Frenzy")
    assert toll.goal == goals.Slay(("toll-troll",), deadline=6)
    assert Placement("metal-1", "trailhead") in toll.placements
    assert (toll.name, toll.world.name) == ("One Leg, Please", "The Toll")
    assert Placement("crown", holder="toll-troll") in larder.placements
    assert toll.intro.startswith("The sign says")
    assert set(larder.house_rules) == {"lasting_wounds", "knockout"}
    assert (toll.on_loss, type(larder.goal)) == ((larder.id,), goals.Crowning)
    assert adventure_problems(quests) == []
    for plan in quests:
        *_, report = search_fit(stand_in_position(plan, 4), plan.level, games=64)
        assert report.fit.fitted == pytest.approx(0.7, abs=0.1)
