"""What users expect of any desktop program's menus, notices and file dialogs."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from qfc.ui.kit.files import ask_file
from tests.factories import campaign
from tests.ui.hands import (
    buttons,
    click,
    dialog,
    menu_entries,
    open_menu,
    pick,
    press,
    wait_until,
    words,
)


def choose_file(window, file):
    (chooser,) = (each for each in window.findChildren(QFileDialog) if each.isVisible())
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(file))
    chooser.accept()


def test_a_sheet_is_imported_from_home_into_the_editor_that_it_fits(window, shell, tmp_path):
    (file := tmp_path / "m.csv").write_text("Name,Type,Life,Speed,Power,Defense\nAsp,wood,5,1,1,1")
    shell.home()
    pick(open_menu(window, "File"), "Import spreadsheet…")
    choose_file(window, file)
    wait_until(lambda: shell.screen_name == "bestiary")
    assert "1 new." in words(window)


def test_an_editor_keeps_the_file_menus_words_and_its_own_use_of_the_key(window, shell):
    shell.go("roster")
    entries = menu_entries(window, "File")
    assert all(entries[text] for text in ("Import spreadsheet…", "Export spreadsheet…"))
    press(window, "Ctrl+N")
    assert (shell.screen_name, "Not saved yet" in words(window)) == ("roster", True)
    pick(open_menu(window, "File"), "New campaign")
    assert shell.screen_name == "players"
    shell.home()
    press(window, "Ctrl+N")
    assert shell.screen_name == "players"


def test_the_edit_menu_cuts_copies_and_pastes_in_the_focused_field(window, shell):
    shell.go("roster")
    assert not menu_entries(window, "Edit")["Paste"]
    press(window, "Ctrl+F")
    field = window.focusWidget()
    field.setText("Or")
    assert not menu_entries(window, "Edit")["Copy"]
    field.selectAll()
    pick(open_menu(window, "Edit"), "Cut")
    assert field.text() == ""
    pick(open_menu(window, "Edit"), "Paste")
    press(window, "Ctrl+V")
    field.selectAll()
    pick(open_menu(window, "Edit"), "Copy")
    assert (field.text(), QApplication.clipboard().text()) == ("OrOr", "OrOr")


def test_a_campaign_opens_from_its_own_menu(window, shell, library):
    campaign(library, name="Old")
    campaign(library, name="New")
    shell.home()
    card, at = buttons(window)["Old"], QPoint(9, 9)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, card.mapToGlobal(at))
    QApplication.sendEvent(card, event)
    pick(QApplication.activePopupWidget(), "Open “Old”")
    assert shell.game.name == "Old"


def test_help_lists_each_key_under_its_menu(window, shell):
    shell.home()
    click(window, "Help")
    press(dialog(window), "Ctrl+Shift+Tab")  # from the rules, round to the keys
    text = words(dialog(window)).casefold()
    order = ("file menu", "ctrl+n\nnew campaign", "edit menu", "ctrl+n\nbegin a new entry")
    assert sorted(order, key=text.index) == list(order)


@pytest.mark.parametrize("screen", ["roster", "game"])
def test_a_notice_moves_nothing_and_covers_no_button(window, shell, library, screen):
    def place(widget):
        return QRect(widget.mapTo(window, QPoint()), widget.size())

    shell.open(campaign(library))
    shell.go(screen)
    before = {name: place(button) for name, button in buttons(shell.screen).items()}
    shell.tell("party.csv: 3 added.")
    assert {name: place(button) for name, button in buttons(shell.screen).items()} == before
    notice = place(window.notice)
    assert window.notice.isAncestorOf(window.childAt(notice.center()))
    assert [name for name, box in before.items() if box.intersects(notice)] == []


def test_a_file_dialog_starts_where_the_last_file_was_chosen(window, tmp_path):
    (folder := tmp_path / "sheets").mkdir()
    ask_file(window, "Export", "CSV (*.csv)", lambda file: None, save_as="roster.csv")
    choose_file(window, folder / "roster.csv")
    again = ask_file(window, "Import", "CSV (*.csv)", lambda file: None)
    assert again.directory().path() == str(folder)


def test_without_documents_a_file_dialog_starts_at_home(window, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    asking = ask_file(window, "Import", "CSV (*.csv)", lambda file: None)
    assert asking.directory().path() == str(tmp_path)
