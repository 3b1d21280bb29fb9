"""What a new wand, ruling or field also needs, where no type check would say so."""

from hashlib import sha256
from importlib.resources import files
from random import Random
from typing import get_args

import pytest
from msgspec import inspect, structs

from qfc.rules.adventure import Adventure
from qfc.rules.campaign import Campaign
from qfc.rules.commands import Ruling
from qfc.rules.content import Color
from qfc.rules.items import wand
from qfc.rules.ready_made import ready_made
from qfc.rules.uses import WANDS
from qfc.services.sheets.columns import LAYOUTS
from qfc.storage import codec, shelves
from qfc.storage.records import Record
from qfc.tactics.judging import WAND_JUDGES
from qfc.tavern import games
from qfc.ui.editors.bestiary import MonsterSheet
from qfc.ui.editors.roster import PlayerSheet
from qfc.ui.kit import palette
from qfc.ui.map.quests import mark_of
from tests.factories import MonsterFactory, PlayerFactory
from tests.rules.games import quest, random_ruling

OF_PLANS = {"if_won", "unless_won", "id_in_play", "origin"}  # no shelf or sheet holds these
# By format. A line is added for each new one, and never edited.
STEP_SHAPES = {1: "48cb5bb5412b", 2: "b24a298140ae"}
TAVERN_SHAPES = {1: "be76507b31ab"}


def shape(type, within=()):
    """All that a decoder goes by: tags, fields and choices, but no class's name."""
    match type:
        case inspect.StructType() if type.cls in within:
            return f"again, {within[::-1].index(type.cls)} up"
        case inspect.StructType():
            inside = (*within, type.cls)
            fields = [(field.encode_name, shape(field.type, inside)) for field in type.fields]
            return str((type.tag, sorted(fields)))
        case inspect.UnionType():
            return str(sorted(shape(each, within) for each in type.types))
        case inspect.LiteralType():
            return str(sorted(type.values))
        case inspect.CollectionType():
            return f"[{shape(type.item_type, within)}]"
        case _:
            return type.__class__.__name__


@pytest.mark.parametrize(
    ("module", "types", "known"),
    [(codec, [Record, Campaign, Adventure], STEP_SHAPES), (games, [games.Game], TAVERN_SHAPES)],
    ids=["steps", "tavern"],
)
def test_what_is_stored_changes_only_with_its_format_number(module, types, known):
    today = sha256(str([*map(shape, inspect.multi_type_info(types))]).encode()).hexdigest()[:12]
    assert known.get(module.FORMAT) == today, (
        f"An older qfc would call this damage. It needs a new {module.__name__}.FORMAT, "
        f"and {today} under that number among the shapes at the top of this file"
    )


@pytest.mark.parametrize("color", get_args(Color))
def test_every_wand_has_an_effect_a_bots_aim_an_icon_and_its_inks(color):
    assert color in WANDS, "see qfc/rules/uses.py"
    assert type(WANDS[color].effects[0]) in WAND_JUDGES, "see qfc/tactics/judging.py"
    assert color in palette.WANDS, "see qfc/ui/kit/palette.py"
    assert mark_of(wand(color))
    assert f".{color}" in (files("qfc.remote") / "page/style.css").read_text("utf-8")


def test_every_ruling_is_in_the_random_games_that_check_undo_and_secrecy():
    rng, position = Random(0), quest()
    drawn = {random_ruling(rng, position)["kind"] for _ in range(3000)}
    assert drawn == {it.__struct_config__.tag for it in get_args(Ruling)}, "see random_ruling"


@pytest.mark.parametrize(
    ("shelf", "parts"),
    [
        (shelves.Roster, set()),
        (shelves.Bestiary, set()),
        (shelves.Worlds, {"zones"}),
        (shelves.Parties, {"players"}),
    ],
)
def test_every_field_of_a_shelfs_entry_has_a_column(shelf, parts):
    assert set(shelf.type.__struct_fields__) - set(shelf.table.c.keys()) - OF_PLANS == parts


@pytest.mark.parametrize(
    ("kind", "shelf"), [("roster", shelves.Roster), ("bestiary", shelves.Bestiary)]
)
def test_a_spreadsheet_has_every_field_but_the_portrait_and_the_id(kind, shelf):
    columns = {*LAYOUTS[kind].required, *LAYOUTS[kind].optional}
    assert set(shelf.type.__struct_fields__) - columns - OF_PLANS == {"portrait", "id"}, (
        "see LAYOUTS"
    )


INVENTED = {
    "id": "id",
    "portrait": "key",
    "triggers": ready_made().talents,
    "notes": "Shy",
    "if_won": "ford",
    "unless_won": "tower",
}


@pytest.mark.parametrize(
    ("form", "entry"),
    [
        (PlayerSheet, PlayerFactory(capacity=9, friend="Ann", **INVENTED)),
        (
            MonsterSheet,
            MonsterFactory(venomous=True, tactic="guard", id_in_play="boss", **INVENTED),
        ),
    ],
)
def test_editing_an_entry_keeps_every_field(qtbot, library, form, entry):
    unset = [it.name for it in structs.fields(entry) if getattr(entry, it.name) == it.default]
    assert not unset, "give it a value above"
    qtbot.addWidget(sheet := form(library))
    sheet.fill(entry)
    assert sheet.read(entry.id) == entry
