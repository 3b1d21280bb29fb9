import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qfc.rules.commands import Concede
from qfc.starter import starter
from qfc.ui.kit import font, px, theme
from qfc.ui.map.lettering import lines_width
from qfc.wording.invented import item_gist
from tests.factories import CampaignFactory, MonsterFactory
from tests.ui.hands import click, dialog, press, settle, words
from tests.ui.setup.typing_in import choose, field, fill, open_tab

SHELVES = ["roster", "bestiary", "items", "worlds"]


def visit(shell, name):
    shell.home()
    shell.visit(name)
    return shell.screen.editor


def pick(editor, name):
    view = editor.listing.view
    index = view.model().index([it.name for it in editor.listing.found].index(name))
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=view.visualRect(index).center())


def stored(shelf):
    return {entry.name: entry for entry in shelf.all()}


def test_a_new_player_is_saved_by_enter(window, shell, library):
    visit(shell, "roster")
    press(window, "Ctrl+N")
    for name, text in {
        "Name": " Wren ",
        "Played by": "Kim",
        "Power": "0",
        "Capacity": "9",
    }.items():
        fill(window, name, text)
    press(window, "Return")
    wren = stored(library.roster)["Wren"]
    assert (wren.friend, wren.power, wren.capacity) == ("Kim", 0, 9)
    assert "✓ Saved" in words(window)


def test_a_new_monster_has_its_type_tactic_and_venom(window, shell, library):
    editor = visit(shell, "bestiary")
    click(window, "New monster")
    fill(window, "Name", "<b>A&B</b>")
    choose(window, "Type", "Metal")
    choose(window, "Tactic", "Wanderer")
    QTest.keyClick(editor.sheet.monster.venomous.box, Qt.Key.Key_Space)
    click(window, "Save")
    it = stored(library.bestiary)["<b>A&B</b>"]
    assert (it.type, it.tactic, it.venomous) == ("metal", "wanderer", True)
    assert [tile.figure.text() for tile in editor.sheet.weapons.values()] == ["×2", "×½", "×1"]


LEAVING = {
    "another entry": lambda window, editor: pick(editor, "Sefa"),
    "a new one": lambda window, editor: click(window, "New player"),
    "the other tab": lambda window, editor: open_tab(window, "Saved parties"),
    "back": lambda window, editor: click(window, "Back"),
    "escape": lambda window, editor: press(window, "Esc"),
    "quitting": lambda window, editor: window.close(),
}


@pytest.mark.parametrize("way", LEAVING)
def test_leaving_saves_a_good_edit(window, shell, library, way):
    editor = visit(shell, "roster")
    fill(window, "Name", "Zed")
    LEAVING[way](window, editor)
    assert list(stored(library.roster)) == ["Orla", "Sefa", "Tamsin", "Zed"]


@pytest.mark.parametrize("way", LEAVING)
def test_a_bad_edit_is_not_left_until_it_is_discarded(window, shell, library, way):
    editor = visit(shell, "roster")
    fill(window, "Speed", "0")
    LEAVING[way](window, editor)
    assert field(window, "Speed").text() == "0"
    assert "Speed must be a whole number from 1 to 50." in words(window)
    click(window, "Discard changes")
    assert field(window, "Speed").text() == "2"


def test_quitting_again_leaves_without_the_bad_edit(window, shell):
    visit(shell, "roster")
    fill(window, "Name", "Orla")
    assert [window.close(), window.close()] == [False, True]


def test_the_entry_that_was_clicked_opens_though_saving_reorders_the_list(window, shell):
    editor = visit(shell, "roster")
    fill(window, "Name", "Zed")
    pick(editor, "Orla")
    assert field(window, "Name").text() == "Orla"
    QTest.keyClick(editor.listing.view, Qt.Key.Key_Down)
    assert field(window, "Name").text() == "Sefa"


@pytest.mark.parametrize("name", SHELVES)
def test_every_entry_can_be_deleted_and_the_last_brought_back(window, shell, library, name):
    shelf = getattr(library, name)
    entries = shelf.all()
    visit(shell, name)
    for _ in entries:
        click(window, "Delete")
    assert shelf.all() == []
    assert "Fill in the form to add one" in words(window)
    click(window, "Bring it back")
    assert (shelf.all(), field(window, "Name").text()) == (entries[-1:], entries[-1].name)


@pytest.mark.parametrize("name", SHELVES)
def test_restoring_the_starter_content_undoes_edits_and_keeps_copies(window, shell, library, name):
    first = visit(shell, name).entry
    fill(window, "Name", "Changed")
    for button in ("Duplicate", "Restore starter content…"):
        click(window, button)
    click(dialog(window), "Restore them")
    entries = stored(getattr(library, name))
    assert (entries[first.name], "Changed 2" in entries) == (first, True)


def test_a_career_is_shown_and_an_edit_never_reaches_the_game(window, shell, library):
    CampaignFactory.create(library=library, party=starter().players).play(Concede())
    career = visit(shell, "roster").sheet.career
    assert (career["quests"].figure.text(), career["wins"].figure.text()) == ("1", "0")
    fill(window, "Life", "1")
    press(window, "Ctrl+S")
    assert stored(library.roster)["Brannoch"].life == 1
    assert library.campaigns.open("Friday").campaign.party == starter().players


def test_a_party_needs_a_player_and_keeps_them_in_order(window, shell, library):
    visit(shell, "roster")
    open_tab(window, "Saved parties")
    fill(window, "Name", "Duo")
    click(window, "Save")
    assert "from 1 to 20 players, not 0" in words(window)
    for button in ("Tamsin", "Sefa", "Orla", "Sefa", "Save"):
        click(window, button)
    roster = stored(library.roster)
    assert stored(library.parties)["Duo"].players == (roster["Tamsin"].id, roster["Orla"].id)


def test_searching_finds_an_entry_and_enter_opens_it(window, shell, library):
    for n in range(40):
        MonsterFactory.create(library=library, name=f"Wyrm {n:02}")
    visit(shell, "bestiary")
    fill(window, "Search monsters", "nothing")
    assert "No name matches “nothing”." in words(window)
    fill(window, "Search monsters", "37 wy")
    press(window, "Return")
    assert field(window, "Name").text() == "Wyrm 37"


@pytest.mark.parametrize("tool", ["Import…", "Export…"])
def test_spreadsheets_are_offered(window, shell, tool):
    visit(shell, "bestiary")
    click(window, tool)
    assert "bestiary" in dialog(window).windowTitle()
    dialog(window).reject()


def test_a_monsters_abilities_and_notes_are_saved(window, shell, library):
    editor = visit(shell, "bestiary")
    click(window, "Thorns")
    fill(window, "Amount", "5")
    fill(window, "Your notes", "Fears fire")
    pick(editor, "Fizzmoth")
    warden = stored(library.bestiary)["Anvil Warden"]
    assert (warden.triggers[0].effects[0].amount, warden.notes) == (5, "Fears fire")
    assert (
        stored(library.bestiary)["Fizzmoth"].triggers == editor.sheet.monster.value().triggers == ()
    )


def test_a_mistyped_talent_is_not_left(window, shell, library):
    editor = visit(shell, "roster")
    click(window, "Second wind")
    fill(window, "Amount", "lots")
    pick(editor, "Orla")
    assert field(window, "Amount").text() == "lots"
    fill(window, "Amount", "9")
    click(window, "Save")
    assert stored(library.roster)["Brannoch"].triggers[0].effects[0].amount == 9


def test_a_new_item_is_saved_and_no_other_changes_by_being_looked_at(window, shell, library):
    before = library.items.all()
    editor = visit(shell, "items")
    for _ in before:
        QTest.keyClick(editor.listing.view, Qt.Key.Key_Down)
    click(window, "New item")
    assert not editor.changed
    fill(window, "Name", "Zinc charm")
    fill(window, "Defense bonus", "2")
    click(window, "Save")
    *others, charm = library.items.all()
    assert (others, charm.name, charm.bonus.defense) == (before, "Zinc charm", 2)
    assert "✓ Saved" in words(window)


@pytest.mark.parametrize("scale", [100, 150])
def test_the_list_says_all_that_each_starter_item_does(window, shell, scale):
    theme.set(scale=scale)
    window.resize(1366, 768)
    listing = visit(shell, "items").listing
    settle()
    for place, item in enumerate(listing.found):
        row, lines = (
            listing.view.visualRect(listing.view.model().index(place)),
            listing.detail_lines(place),
        )
        assert " ".join(lines) == item_gist(item)
        assert row.height() > (1 + len(lines)) * px(18)
        assert lines_width(lines, "dim", font("dim").pixelSize()) <= row.width() - px(36) - 24
