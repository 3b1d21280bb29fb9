"""Every screen but the table, on a laptop, when each name is as long as a name may be."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from qfc.rules.campaign import Rewards
from qfc.rules.commands import Improvise, Skip
from qfc.rules.content import Win
from qfc.rules.limits import NAME_LENGTH
from qfc.starter import FLAGSHIP, ready_made_heroes, shipped_adventure
from qfc.ui.content.controls import SentenceBox
from qfc.ui.kit import Button, Card, theme
from qfc.ui.players.audience import audience
from qfc.ui.setup.seats import Seats
from tests.acceptance.tour import look_into
from tests.factories import campaign
from tests.rules.games import monster, player


def long(name):
    tail = ", Warden of the Western Marches and Keeper of the Seven Wandering Windmills"
    return f"{name}{tail}{tail}"[:NAME_LENGTH].strip()


CAMPAIGN, ADVENTURE = long("Friday"), long("A Crown")


def walk(tactician):
    library, shell = tactician.library, tactician.shell
    flagship = shipped_adventure(FLAGSHIP)
    quests = tuple(replace(plan, name=long(plan.name), level=None) for plan in flagship.quests)
    adventure = library.adventures.save(replace(flagship, id="", name=ADVENTURE, quests=quests))
    party = [
        library.roster.save(replace(hero, id="", name=long(hero.name)))
        for hero in ready_made_heroes()[:4]
    ]
    library.campaigns.create(CAMPAIGN, party, adventure, rewards=Rewards(boons=True))
    shell.home()
    yield "Home"
    for tool in ("Rename", "Duplicate"):
        yield from look_into(tactician, f"{tool} {CAMPAIGN}")
    tactician.click(f"Edit {ADVENTURE}")
    yield "Adventure editor"
    for button in ("About…", "Quest", "Companion…", "Boons…"):
        yield from look_into(tactician, button)
    tactician.click("Start…", *(hero.name for hero in party))
    yield "Player Setup"
    yield from look_into(tactician, "Save party…")
    tactician.click("Back", "Back")
    yield "Home, with a setup"
    tactician.click("New campaign", *(hero.name for hero in party), "Next: monsters")
    yield "Monster Setup"
    shell.home()
    tactician.click("Continue")
    yield "Previously"
    yield from look_into(tactician, "Somebody joins…")
    tactician.press("R")
    yield "Previously, to read aloud"
    shell.play()
    tactician.click("File menu", "Save as…")
    tactician.fill({"A name for this moment": long("Before")})
    tactician.click("Save")
    yield from look_into(tactician, "File menu", "Load")
    shell.game.play(Improvise((Win(),)))
    yield "Quest over"
    tactician.click("Choose boons")
    yield "Choosing a boon"
    tactician.press("1")
    tactician.click(party[0].name)
    yield "A hero's sheet"
    shell.play()
    tactician.click("History menu", "History")
    yield "History"
    tactician.click("Back", "Campaign overview")
    yield "Campaign overview"
    tactician.click("Change the party")
    yield "Change the party"
    shell.home()
    yield "Home, after a win"
    tactician.click("Continue")
    yield "Previously, after a win"
    shell.home()
    tactician.click("Roster")
    yield "Roster"
    tactician.click("Back", "Tavern")
    yield "Tavern"
    tactician.click("Back", f"Delete {CAMPAIGN}", f"Put {ADVENTURE} in the bin")
    yield "Home, after deleting"
    tactician.click("Backups and bin")
    yield "Backups and bin"


def clipped(front):
    for it in filter(QWidget.isVisible, front.findChildren(QWidget)):
        name = it.text() if isinstance(it, QLabel) else it.accessibleName()
        if isinstance(it, QScrollArea) and it.horizontalScrollBar().maximum():
            yield f"{name} scrolls sideways"
        if isinstance(it, SentenceBox) and it.verticalScrollBar().maximum():
            yield f"{name} is crushed"
        if isinstance(it, QLabel | Button | Card):
            if it.geometry().right() > it.parentWidget().width():
                yield f"{name} is pushed out"
            if it.width() < it.minimumSizeHint().width():
                yield f"{name} is too narrow"
        if isinstance(it, QLabel) and it.wordWrap() and it.height() < it.heightForWidth(it.width()):
            yield f"{name} is too low"


@pytest.mark.parametrize("scale", [100, 150])
def test_nothing_is_clipped_or_pushed_off_the_screen(tactician, scale):
    theme.set(scale=scale, animations=False)
    faults = []
    for place in walk(tactician):
        faults += [f"{place}: {it}" for it in clipped(tactician.front)]
        assert tactician.window.size().toTuple() == (1366, 768), place
    assert faults == []


def test_a_seat_keeps_an_ordinary_name_and_its_stats_whole_in_large_text(tactician):
    theme.set(scale=150, animations=False)
    tactician.sit_down()
    tactician.click("Ruling", "Concede", "Change the party")
    assert "Away: Brannoch" in tactician.buttons
    labels = tactician.front.findChild(Seats).findChildren(QLabel)
    assert [it.text() for it in labels if it.isVisible() and it.toolTip()] == []


def test_a_line_that_begins_with_a_long_name_keeps_its_end(tactician, monkeypatch):
    drawn = {}

    def draw_text(painter, room, text, letters, *_):
        drawn[text] = QFontMetricsF(letters).horizontalAdvance(text) <= room.width()

    for module in ("history.lines", "players.panels"):
        monkeypatch.setattr(f"qfc.ui.{module}.draw_text", draw_text)
    theme.set(scale=150, animations=False)
    hero, rat = player(name=long("Orla")), monster(zone="d")
    tactician.shell.open(campaign(tactician.library, hero, rat))
    audience(tactician.shell).toggle_tv()
    audience(tactician.shell).tv.grab()
    tactician.shell.game.play(Skip())
    tactician.shell.visit("history")
    tactician.front.grab()
    lines = {text.split()[-1]: fits for text, fits in drawn.items() if text.startswith("Orla")}
    assert (lines["turn"], lines["turn."]) == (True, True)
