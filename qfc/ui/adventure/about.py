"""An adventure's name, blurb and cover, its length and the party that it is for."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from qfc.errors import NameTaken
from qfc.ui.adventure.editing import Editing
from qfc.ui.content.controls import Option, TextBox
from qfc.ui.kit import STRETCH, Dialog, DropDown, add, column, row
from qfc.ui.parts.covers import quest_cover
from qfc.ui.parts.picker import PictureButton
from qfc.wording.adventures import evenings_words, party_words

_EVENINGS = range(1, 13)
_PARTIES = ((1, 1), (1, 2), (1, 6), (2, 3), (2, 4), (2, 6), (3, 5), (3, 6), (4, 6))


def ask_about(editing: Editing) -> None:
    adventure, library = editing.draft.adventure, editing.shell.library
    name = QLineEdit(adventure.name)
    name.selectAll()
    blurb = TextBox("Blurb", "A line or two for Home, and for whoever you share it with")
    blurb.set_text(adventure.blurb)
    cover = PictureButton(library, "handout", 64)
    cover.set_key(adventure.picture)
    cover.set_default(quest_cover(adventure.quests[0], library.portrait))
    evenings = _choice("Length", _EVENINGS, adventure.evenings, evenings_words)
    party = _choice("Party", _PARTIES, adventure.party, party_words)

    def accept() -> None:
        typed = name.text().strip()
        is_same = typed.casefold() == adventure.name.casefold()
        if not is_same and library.adventures.free_name(typed) != typed:
            raise NameTaken(f"There is an adventure called “{typed}” already.")
        about = replace(adventure, name=typed, blurb=blurb.text(), picture=cover.key)
        about = replace(about, evenings=evenings.value(), party=party.value())
        editing.edit_adventure("change the adventure's card", about)

    dialog = Dialog(editing.shell.window, "About this adventure", "Keep", accept, width=520)
    head = row(column(cover, STRETCH), (dialog.form.field("name", "Adventure name", name), 1))
    add(dialog.body, head, dialog.form.field("blurb", "Blurb", blurb))
    length = dialog.form.field("evenings", "Length", evenings)
    add(dialog.body, row((length, 1), (dialog.form.field("party", "Party", party), 1)))
    name.setFocus()
    dialog.open()


def _choice(
    name: str, usual: Iterable[Option], chosen: Option | None, words: Callable[[Option], str]
) -> DropDown[Option | None]:
    """A file may say something that is not `usual`, and that stays on offer."""
    values = dict.fromkeys([*usual, *([chosen] if chosen else [])])
    return DropDown(name, [("Not said", None), *((words(each), each) for each in values)], chosen)
