"""Choosing a monster, an item or a companion to add, or inventing one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules import limits
from qfc.rules.content import Color, Element, Item, Monster
from qfc.rules.definitions import definition_of
from qfc.rules.items import crown, wand, weapon
from qfc.rules.roster import Player
from qfc.rules.uses import use_of
from qfc.services import Library
from qfc.ui.adventure.editing import Editing
from qfc.ui.content import new_id
from qfc.ui.content.verbs import BLANK_MONSTER
from qfc.ui.kit import (
    STRETCH,
    Button,
    Card,
    Dialog,
    ElideLabel,
    ItemPicture,
    Label,
    Token,
    WrapLabel,
    column,
    row,
)
from qfc.ui.map.quests import picture_for
from qfc.ui.parts.fields import ORDINARY
from qfc.ui.parts.gallery import Gallery
from qfc.ui.parts.looks import likeness, stat_line
from qfc.ui.parts.tabbing import tab_as_laid_out
from qfc.wording.invented import item_gist

_Chosen = Monster | Item | Player


def choose_monster(editing: Editing, zone: str | None) -> None:
    def invent(name: str) -> Monster:
        return replace(BLANK_MONSTER, name=name, id=new_id("monster"))

    summoned = (replace(each, id=new_id("monster")) for each in editing.only_summoned())
    own = [*editing.own(Monster), *summoned]
    shelves = {
        "In this adventure": own,
        "From the bestiary": _but(editing.copies.entries("monster"), own),
    }
    _choose(editing, zone, "Add a monster", invent, shelves)


def choose_item(editing: Editing, zone: str | None) -> None:
    def invent(name: str) -> Item:
        return Item("new", "special", name=name, origin=new_id("item"))

    own = [replace(item, seal=None) for item in editing.own(Item)]
    classic = [*map(weapon, get_args(Element)), *map(wand, get_args(Color)), crown()]
    allowed = (None, *editing.plan.house_rules)
    shelves = {
        "In this adventure": own,
        "From your items": _but(editing.copies.entries("item"), own),
        "Classic": [item for item in classic if use_of(item).needs in allowed],
    }
    _choose(editing, zone, "Add an item", invent, shelves)


def choose_companion(editing: Editing, zone: str | None) -> None:
    def invent(name: str) -> Player:
        return replace(ORDINARY, name=name)

    known = {each.name: each for plan in editing.plans for each in plan.companions}
    shelves = {
        "In this adventure": list(known.values()),
        "From the roster": editing.shell.library.roster.all(),
    }
    _choose(editing, zone, "Add a companion", invent, shelves)


def _but(entries: Sequence[Any], own: Sequence[Any]) -> list[Any]:
    """The library's entries of which the adventure has no exact copy."""
    taken = set(map(definition_of, own))
    return [entry for entry in entries if definition_of(entry) not in taken]


def _choose(
    editing: Editing,
    zone: str | None,
    title: str,
    invent: Callable[[str], _Chosen],
    shelves: dict[str, list[Any]],
) -> None:
    dialog = Dialog(editing.shell.window, title, width=900)
    name = QLineEdit(placeholderText="Its name")
    name.setAccessibleName("Name of the new one")

    def take(chosen: _Chosen) -> None:
        if dialog.form.attempt(partial(editing.add, chosen, zone)):
            dialog.accept()

    def take_invented() -> None:
        typed = name.text().strip()
        if dialog.form.attempt(partial(limits.check_name, typed)):
            take(invent(typed))

    name.returnPressed.connect(take_invented)
    own = row((name, 1), Button("Invent it", "creation", take_invented, kind="primary"))
    dialog.body.addLayout(column(Label("Invent your own", "section"), own, gap=6))
    card = partial(_card, editing.shell.library, take)
    for heading, entries in shelves.items():
        if entries:
            gallery = Gallery[Any, Card](heading, card, cell=260)
            dialog.body.addWidget(gallery)
            gallery.set_entries(entries, lambda entry: False)
    tab_as_laid_out(dialog)
    dialog.open()


def _card(library: Library, take: Callable[[_Chosen], object], entry: _Chosen) -> Card:
    picture: QWidget
    if isinstance(entry, Item):
        picture, detail = ItemPicture(picture_for(entry, library.portrait), 36), item_gist(entry)
    else:
        picture, detail = Token(likeness(library, entry)), stat_line(entry)
    name = ElideLabel(entry.name, "strong")
    words = column(STRETCH, name, WrapLabel(detail, "small"), STRETCH, gap=1)
    line = row(picture, (words, 1))
    card = Card(line, name=entry.name, on_click=partial(take, entry), surface="raised", margin=6)
    card.setAccessibleDescription(detail)
    return card
