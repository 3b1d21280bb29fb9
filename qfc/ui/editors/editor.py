"""A list beside a sheet. Leaving an entry saves it; one that cannot be saved is not left."""

from typing import Generic

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.errors import QfcError
from qfc.services.preparing.shelf import Shelf
from qfc.ui import commands
from qfc.ui.actions import attach_button, screen_button
from qfc.ui.editors.listing import Listing
from qfc.ui.editors.sheet import Entry, Sheet, filling_scroll
from qfc.ui.kit import STRETCH, Button, ElideLabel, Label, Panel, row
from qfc.ui.parts.side import Side
from qfc.ui.parts.tabbing import tab_as_laid_out
from qfc.ui.shell import Shell


class Editor(QWidget, Generic[Entry]):
    """Lists, adds, changes and deletes the entries of one shelf."""

    def __init__(self, shell: Shell, shelf: Shelf[Entry], sheet: Sheet[Entry]) -> None:
        super().__init__()
        self._shell = shell
        self._shelf: Shelf[Entry] = shelf
        self.sheet: Sheet[Entry] = sheet
        self.entry: Entry = sheet.blank  # as it is stored; a new one has no id
        self.listing: Listing[Entry] = Listing(sheet)
        self.new = screen_button(commands.NEW_ENTRY, self.begin_new, f"New {sheet.noun}")
        self.title, self.status = ElideLabel(role="title", ink="gold"), Label(role="dim")
        self.delete = screen_button(commands.DELETE, self._delete, kind="quiet")
        self.copy = screen_button(commands.DUPLICATE, self._copy, kind="quiet")
        self.discard = Button(commands.DISCARD.text, "", self._discard, kind="quiet", elide=True)
        attach_button(self.discard, commands.DISCARD)
        self.save = screen_button(commands.SAVE_ENTRY, self.submit, "Save", kind="primary")
        side = Side((self.listing, 1), self.new, width=290, margin=10)
        scroll = filling_scroll(sheet)  # for large text in a small window
        scroll.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        main = Panel(
            row((self.title, 1), self.status),
            (scroll, 1),
            sheet.form.error,
            row(self.delete, self.copy, STRETCH, self.discard, self.save),
            gap=12,
            margin=(20, 14, 20, 10),
        )
        row(side, (main, 1), gap=10, on=self)
        self.listing.picked.connect(self._pick)
        sheet.edited.connect(self._show_state)
        sheet.submitted.connect(self.submit)
        self.reload()

    @property
    def changed(self) -> bool:
        try:
            return self.sheet.read(self.entry.id) != self.entry
        except QfcError:
            return True

    def reload(self, id: str = "") -> None:
        """Show the entry with this id, or else the same as before. Call it only when settled."""
        entries = self._shelf.all()
        self.listing.set_entries(entries)
        wanted = (entry for entry in entries if entry.id == (id or self.entry.id))
        self._open(next(wanted, entries[0] if entries else self.sheet.blank))

    def settle(self) -> bool:
        """Saves what was typed. False if it cannot be, in which case the sheet says why."""
        return not self.changed or self.submit()

    def submit(self) -> bool:
        saved = self.sheet.form.attempt(self._store)
        self._show_state()
        if not saved:
            self.status.setText("Not saved: mend it, or discard the changes")
            self.status.set_ink("danger")
        return saved

    def begin_new(self) -> None:
        if self.settle():
            self._open(self.sheet.blank)
            self.sheet.name.setFocus()

    def _store(self) -> None:
        self.entry = self._shelf.save(self.sheet.read(self.entry.id))
        self.listing.set_entries(self._shelf.all())
        self.listing.set_current(self.entry.id)

    def _pick(self, entry: Entry) -> None:
        if self.settle():
            self._open(entry)
        else:
            self.listing.set_current(self.entry.id)

    def _open(self, entry: Entry) -> None:
        self.entry = entry
        self.sheet.fill(entry)
        self.sheet.name.setCursorPosition(0)
        self.sheet.form.clear_errors()
        self.listing.set_current(entry.id)
        self._show_state()
        tab_as_laid_out(self)

    def _show_state(self) -> None:
        changed, stored = self.changed, bool(self.entry.id)
        self.title.setText(self.entry.name or f"New {self.sheet.noun}")
        self.status.setText("Not saved yet" if changed or not stored else "✓ Saved")
        self.status.set_ink("" if changed or not stored else "good")
        self.discard.setEnabled(changed)
        self.delete.setEnabled(stored)
        self.copy.setEnabled(stored)

    def _discard(self) -> None:
        self._open(self.entry)
        self.sheet.name.setFocus()

    def _copy(self) -> None:
        def store_copy() -> None:
            copy = replace(self.entry, id="", name=self._shelf.free_name(self.entry.name))
            self.reload(self._shelf.save(copy).id)
            self.sheet.name.setFocus()
            self.sheet.name.selectAll()

        if self.settle():
            self.sheet.form.attempt(store_copy)

    def _delete(self) -> None:
        self.settle()  # so that it comes back as last typed, if that can be saved
        gone, ids = self.entry, [entry.id for entry in self.listing.found]

        def bring_back() -> None:
            if self.settle():
                self._shell.tell(f"{self._shelf.bring_back(gone.id)} is back.")
                self.reload(gone.id)

        if self.sheet.form.attempt(lambda: self._shelf.delete(gone.id)):
            following = ids[ids.index(gone.id) + 1 :] if gone.id in ids else []
            self.reload(following[0] if following else "")
            offer = Button("Bring it back", "undo", lambda: self._shell.attempt(bring_back))
            self._shell.tell(f"{gone.name} is in the bin. No game has changed.", offer)
