"""Choosing a sheet, seeing what it would do, and doing it."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from qfc.services.sheets.columns import Kind
from qfc.services.sheets.transfer import Existing, Status, export_sheet, import_sheet, propose
from qfc.ui.kit import Dialog, Switch, WrapLabel, px
from qfc.ui.kit.files import ask_file
from qfc.ui.sheets.preview import preview_table
from qfc.ui.shell import Shell

_TALLIES: dict[Status, str] = {"new": "new", "same": "already there", "different": "different"}


def ask_sheet_import(
    shell: Shell, parent: QWidget, kind: Kind, on_done: Callable[[], object]
) -> None:
    def chosen(file: Path) -> None:
        shell.attempt(lambda: _preview(shell, parent, kind, file, on_done))

    sheets = "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.ods)"
    ask_file(parent, f"Import into the {kind}", sheets, chosen)


def ask_sheet_export(shell: Shell, parent: QWidget, kind: Kind) -> None:
    def chosen(file: Path) -> None:
        if shell.attempt(lambda: export_sheet(shell.library, kind, file)):
            shell.tell(f"The {kind} was written to {file}.")

    ask_file(parent, f"Export the {kind}", "CSV (*.csv)", chosen, save_as=f"{kind}.csv")


def _preview(
    shell: Shell, parent: QWidget, kind: Kind, file: Path, on_done: Callable[[], object]
) -> None:
    proposals = propose(shell.library, kind, file)
    count = Counter(each.status for each in proposals)
    overwrite = Switch(
        f"Replace those that differ from the {kind}'s",
        "Otherwise they are kept as they are. No game that used them changes either way.",
    )

    def take() -> None:
        existing: Existing = "replace" if overwrite.isChecked() else "keep"
        summary = import_sheet(shell.library, kind, proposals, existing)
        on_done()
        shell.tell(f"{file.name}: {summary}")

    complaints = [line for each in proposals for line in each.row.complaints()]
    accept, cancel = ("", "Close") if complaints else ("Import", "Cancel")
    dialog = Dialog(parent, f"Import {file.name}", accept, take, cancel=cancel, width=900)
    dialog.body.addWidget(preview_table(proposals))
    if complaints:
        advice = "Nothing is imported while a cell is bad. Mend these and import the file again."
        listing = QPlainTextEdit("\n".join(complaints), readOnly=True, tabChangesFocus=True)
        listing.setAccessibleName("Bad cells")
        listing.setFixedHeight(min(px(24 + 18 * len(complaints)), 150))
        dialog.body.addWidget(WrapLabel(advice, "error"))
        dialog.body.addWidget(listing)
    else:
        tally = ", ".join(f"{count[it]:,} {words}" for it, words in _TALLIES.items() if count[it])
        dialog.body.addWidget(WrapLabel(f"{tally}.", ink="dim"))
        if count["different"]:
            dialog.body.addWidget(overwrite)
        dialog.accept_button.setFocus()
    dialog.open()
