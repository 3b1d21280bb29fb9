import sqlite3
import time
from contextlib import closing

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QFontMetrics

from qfc.rules.adventure import Adventure
from qfc.services.preparing.road_edits import new_quest
from qfc.starter import ready_made_heroes, starter
from qfc.ui.kit import SceneView, ScrollColumn, WrapLabel, theme
from qfc.ui.parts.faces import PartyNames
from qfc.ui.parts.headline import Headline
from qfc.ui.parts.times import when
from tests.factories import CampaignFactory, PlayerFactory
from tests.playing import skip
from tests.ui.hands import buttons, click, dialog, press, settle, words
from tests.ui.setup.typing_in import fill

BEGIN = "Begin with Somebody Else's Crown"


def begin(library, *names):
    for name in names:
        CampaignFactory.create(
            library=library, name=name, party=starter().players, plans=starter().campaign[:2]
        )


def shown(shell):
    return [card.summary.name for card in shell.screen.campaigns.cards]


def test_enter_on_a_first_launch_begins_the_flagship(window, shell):
    shell.home()
    press(window, "Return")
    assert shell.screen_name == "players"
    assert "Somebody Else's Crown" in words(window)


def test_an_adventure_starts_by_keyboard_alone(window, shell):
    shell.home()
    while window.focusWidget().accessibleName() != "Hollow Ring":
        press(window, "Tab")
        assert window.focusWidget().accessibleName() != BEGIN
    for keys in ("Return", "Space", "Ctrl+Return"):
        press(window, keys)
    assert shell.game.campaign.title == "Hollow Ring"


def test_enter_continues_the_last_campaign_and_a_card_loads_its_own(window, shell, library):
    begin(library, "Older", "<b>A&B</b>")
    shell.home()
    for fact in ("<b>A&B</b>", "Quest 1 · The Stolen Crown", "Round 1", "Today at"):
        assert fact in words(shell.screen.campaigns.cards[0])
    for fact in ("Quest 1 of 2 · The Stolen Crown", "Sefa"):
        assert fact in words(window)
    press(window, "Return")
    assert (shell.screen_name, shell.game.name) == ("previously", "<b>A&B</b>")
    shell.home()
    click(window, "Older")
    assert shell.game.name == "Older"


def test_renaming_to_a_taken_name_says_so_and_another_works(window, shell, library):
    begin(library, "Friday", "Sunday")
    shell.home()
    click(window, "Rename Friday")
    fill(dialog(window), "Name", "sunday")
    click(dialog(window), "Rename")
    assert "already a campaign called" in words(dialog(window))
    fill(dialog(window), "Name", "Monday")
    click(dialog(window), "Rename")
    assert shown(shell) == ["Sunday", "Monday"]


def test_a_duplicate_is_offered_a_free_name(window, shell, library, qtbot):
    begin(library, "Friday")
    shell.home()
    click(window, "Duplicate Friday")
    click(dialog(window), "Duplicate")
    qtbot.waitUntil(lambda: sorted(shown(shell)) == ["Friday", "Friday 2"])


def test_continue_stays_with_the_campaign_that_was_played(window, shell, library, qtbot):
    begin(library, "Friday")
    shell.home()
    click(window, "Duplicate Friday")
    click(dialog(window), "Duplicate")
    qtbot.waitUntil(lambda: "Friday 2" in shown(shell))
    click(window, "Continue")
    assert shell.game.name == "Friday"


def test_a_duplicate_keeps_a_save_on_an_abandoned_line(window, shell, library, qtbot):
    game = skip(CampaignFactory.create(library=library), 2)
    game.save("Left behind")
    game.undo()
    shell.home()
    click(window, "Duplicate Friday")
    click(dialog(window), "Duplicate")
    qtbot.waitUntil(lambda: "Friday 2" in shown(shell))
    assert [save.name for save in library.campaigns.open("Friday 2").saves()] == ["Left behind"]


def test_a_deleted_campaign_can_be_brought_back(window, shell, library):
    begin(library, "Friday")
    shell.home()
    click(window, "Delete Friday")
    assert (shown(shell), "Continue" in buttons(window)) == ([], False)
    click(window, "Bring it back")
    assert (shown(shell), "Continue" in buttons(window)) == (["Friday"], True)


def test_campaigns_come_a_page_at_a_time(window, shell, library):
    begin(library, *map(str, range(13)))
    shell.home()
    assert len(shown(shell)) == 12
    click(window, "Next page")
    assert shown(shell) == ["0"]
    click(window, "Delete 0")
    assert len(shown(shell)) == 12
    assert "Next page" not in buttons(window)


def test_many_campaigns_are_searched_by_plain_words(window, shell, library):
    begin(library, "100% Friday Knights", *map(str, range(12)))
    shell.home()
    for query, found in [("knight FRI", 1), ("%", 1), ("_", 0), ("", 12)]:
        fill(window, "Search campaigns", query)
        assert len(shown(shell)) == found


def test_a_damaged_campaign_explains_itself_and_hides_no_other(window, shell, library):
    begin(library, "Whole", "Broken")
    with closing(sqlite3.connect(library.path)) as file, file:
        file.execute("UPDATE steps SET state = x'00' WHERE id = (SELECT max(id) FROM steps)")
    shell.home()
    assert shown(shell) == ["Broken", "Whole"]
    assert "Your other campaigns are safe" in words(shell.screen.campaigns.cards[0])
    click(window, "Continue")
    assert shell.game.name == "Whole"


@pytest.mark.parametrize(
    ("door", "screen"),
    [
        ("Roster", "roster"),
        ("Bestiary", "bestiary"),
        ("Items", "items"),
        ("Worlds", "worlds"),
        ("Tavern", "tavern"),
        ("Backups and bin", "safety"),
    ],
)
def test_each_room_of_the_library_is_a_click_away_and_leads_back(window, shell, door, screen):
    shell.home()
    click(window, door)
    assert shell.screen_name == screen
    click(window, "Back")
    assert window.focusWidget().accessibleName() == BEGIN


@pytest.mark.parametrize("tool", ["Settings", "Help", "Import campaign…", "Export Friday"])
def test_each_tool_opens_its_dialog(window, shell, library, tool):
    begin(library, "Friday")
    shell.home()
    click(window, tool)
    assert dialog(window).windowTitle()
    dialog(window).reject()


def test_an_older_evening_is_named_by_its_date():
    assert when(time.mktime((2020, 3, 7, 20, 0, 0, 0, 0, -1))) == "7 Mar 2020 at 20:00"


def test_large_text_on_a_laptop_shows_adventures_names_and_one_row_of_rooms(window, shell, library):
    begin(library, "Friday")
    theme.set(scale=150)
    window.resize(1366, 768)
    shell.home()
    settle()
    card = shell.screen.adventures.cards[0]
    name = next(each for each in card.findChildren(WrapLabel) if each.text() == card.entry.name)
    assert name.visibleRegion().boundingRect() == name.rect()
    first, last = (buttons(shell.screen)[title] for title in ("Roster", "Backups and bin"))
    assert first.y() == last.y()
    assert last.width() >= last.sizeHint().width()


def test_the_last_campaigns_name_shrinks_before_it_is_cut(window, shell, library):
    begin(library, name := "Somebody Else's Crown")
    theme.set(scale=150)
    window.resize(1366, 768)
    shell.home()
    settle()
    headline = shell.screen.findChild(Headline)
    assert headline.fontMetrics().horizontalAdvance(name) > headline.width()
    assert QFontMetrics(headline.letters()).horizontalAdvance(name) < headline.width()


@pytest.mark.parametrize("scale", [100, 150])
@pytest.mark.parametrize(("heroes", "end"), [(4, "Ulf"), (6, "Kaede"), (20, " more")])
def test_no_heros_name_is_cut(window, shell, library, scale, heroes, end):
    party = [replace(hero, id="") for hero in ready_made_heroes()] + PlayerFactory.build_batch(12)
    CampaignFactory.create(library=library, party=party[:heroes])
    theme.set(scale=scale)
    window.resize(1366, 768)
    shell.home()
    settle()
    shown = shell.screen.findChild(PartyNames)._fitted()
    assert shown.startswith("Dagna, Wren, Maud")
    assert shown.endswith(end)


def test_home_stays_where_it_was_when_an_adventure_is_put_in_the_bin(window, shell, library):
    library.adventures.save(Adventure("The Bell", (new_quest("Causeway"),)))
    begin(library, "Friday")
    window.resize(1366, 768)
    shell.home()
    buttons(window)["Put The Bell in the bin"].setFocus()
    click(window, "Put The Bell in the bin")
    assert "Put The Bell in the bin" not in buttons(window)
    assert {it.verticalScrollBar().value() for it in window.findChildren(ScrollColumn)} == {0}


def test_a_campaigns_card_has_the_picture_that_was_chosen_for_its_quest(library, shell):
    for name in ("volcano", "desert"):
        plan = replace(starter().quests[0], picture=f"scenes/{name}")
        CampaignFactory.create(library=library, name=name, plans=[plan])
    shell.home()
    shown = {card.findChild(SceneView).picture for card in shell.screen.campaigns.cards}
    assert shown == {"scenes/volcano", "scenes/desert"}
