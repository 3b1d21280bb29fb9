import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QPlainTextEdit, QTableView

from qfc.ui.kit import Dialog
from qfc.ui.sheets.dialogs import ask_sheet_export, ask_sheet_import

HEADER = "Name,Life,Speed,Power,Defense\n"


@pytest.fixture
def type_file(qtbot, window):
    def type_file(file):
        dialog = window.findChild(QFileDialog)
        editor = dialog.findChild(QLineEdit, "fileNameEdit")
        dialog.setDirectory(str(file.parent))
        editor.clear()
        qtbot.keyClicks(editor, file.name)
        qtbot.keyClick(editor, Qt.Key_Return)

    return type_file


@pytest.fixture
def preview(shell, window, tmp_path, type_file):
    def preview(rows):
        (file := tmp_path / "party.csv").write_text(HEADER + rows)
        ask_sheet_import(shell, window, "roster", lambda: None)
        type_file(file)
        return window.findChild(Dialog)

    return preview


def lives(library):
    return {player.name: player.life for player in library.roster.all()}


def test_a_sheet_is_shown_before_it_is_imported(qtbot, window, library, preview):
    dialog = preview("Bo,30,2,8,4\nOrla,99,3,12,2\n")
    rows = dialog.findChild(QTableView).model()
    assert [rows.index(row, 1).data() for row in range(rows.rowCount())] == ["New", "Differs"]
    assert "Bo" not in lives(library)

    qtbot.keyClick(dialog.findChild(QCheckBox), Qt.Key_Space)
    qtbot.mouseClick(dialog.accept_button, Qt.LeftButton)
    assert (lives(library)["Bo"], lives(library)["Orla"]) == (30, 99)
    assert window.notice.message.text() == "party.csv: 1 added, 1 replaced."


def test_bad_cells_are_listed_and_there_is_no_import_button(preview):
    dialog = preview("Bo,0,2,8,4\nCy,9,fast,8,4\n")
    assert dialog.findChild(QPlainTextEdit).toPlainText().splitlines() == [
        "Row 2, Life: Life must be from 1 to 9,999, not 0.",
        "Row 3, Speed: 'fast' is not a whole number.",
    ]
    assert not dialog.accept_button.isVisible()


def test_a_file_that_is_no_sheet_is_explained(window, preview):
    assert preview("") is None
    assert window.notice.message.text() == "party.csv has no rows under its header."


def test_the_bestiary_is_exported(shell, window, tmp_path, type_file):
    ask_sheet_export(shell, window, "bestiary")
    type_file(tmp_path / "monsters")
    assert "Fizzmoth,lightning,6" in (tmp_path / "monsters.csv").read_text("utf-8")
