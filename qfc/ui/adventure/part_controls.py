"""What the editor shows around a part's own form: its place, its condition and its copies."""

from collections.abc import Iterator
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from qfc.rules.content import Difficulty, Item, Monster, Seal, TrialGame
from qfc.rules.definitions import is_same_thing, key_of, with_key
from qfc.rules.roster import Player, World
from qfc.rules.world import Door, Zone
from qfc.services.editing.library_copies import Copied, copied_in, kind_of
from qfc.services.preparing import quest_parts as parts
from qfc.services.preparing.quest_parts import PartAt
from qfc.ui import commands
from qfc.ui.actions import screen_button
from qfc.ui.adventure import quest_list
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.plan_scene import named_cells
from qfc.ui.content import new_id
from qfc.ui.content.controls import InlineChoice, condition_choice, sentence
from qfc.ui.kit import Button, FlowLayout, Panel, WrapLabel, column
from qfc.wording import editing as words
from qfc.wording.narration import TRIALS

_Place = tuple[str | None, str | None]  # a zone or a holder


def part_sentences(editing: Editing, at: PartAt) -> Iterator[QLayout]:
    """Where the part starts or lies, whether it is sealed, and after which past it is there."""
    part = parts.part_at(editing.plan, at)
    if isinstance(part, Zone):
        yield sentence("It lies", _cell_choice(editing, at, part))
        return
    controls: list[QWidget | str] = []
    if at.kind != "door":
        controls += ["Starts", _place_choice(editing, at)]
    else:
        controls.append(_small("Lock it with a new key", editing.handler(editing.add_key, at)))
    if isinstance(part, Item):
        controls += _seal_choices(editing, at, part)
    if editing.context().quests or part.if_won or part.unless_won:
        controls.append(
            condition_choice(editing.context().quests, part, partial(_set, editing, at))
        )
    yield sentence(*controls)
    if isinstance(part, Door) and parts.has_way_round(editing.plan, part):
        yield column(WrapLabel(words.WAY_ROUND, "dim", "gold"))
    if isinstance(part, Item) and (doors := _doors_opened(editing, at)):
        yield column(WrapLabel(words.opens(doors), "dim", "gold"))


def library_note(editing: Editing, at: PartAt | None) -> Iterator[QWidget]:
    """Which other uses an edit reaches, and whether the library's entry differs.

    For a zone, or for the quest itself, that is about the world.
    """
    if at and at.kind in ("door", "companion"):
        return
    part: Any = parts.part_at(editing.plan, at) if at and at.kind != "zone" else editing.plan.world
    if shared := _sharing(editing, part):
        alone = "Give this quest its own map" if isinstance(part, World) else "Change only this one"
        yield _note(shared, "dim", _small(alone, editing.handler(_separate, editing, at, part)))
    difference = editing.copies.difference(editing.draft.adventure, part)
    if difference and (difference.is_news or not editing.draft.adventure.id):
        say = words.library_changed if difference.is_news else words.library_differs
        take = editing.handler(_take, editing, part, difference.entry)
        buttons = [_small("Take that one", take)]
        if difference.is_news:
            keep = editing.handler(editing.agree_with_library, f"keep {part.name}", part, part)
            buttons.append(_small("Keep this one", keep))
        yield _note(say(kind_of(part), part.name), "gold", *buttons)


def part_buttons(editing: Editing, at: PartAt | None) -> QLayout:
    """What can be done with the selected thing as a whole."""
    if at is None:
        duplicate = editing.handler(quest_list.duplicate, editing)
        remove = editing.handler(quest_list.remove, editing)
        buttons = [
            screen_button(commands.DUPLICATE, duplicate, kind="quiet"),
            screen_button(commands.REMOVE_QUEST, remove, kind="quiet"),
        ]
        buttons[-1].setEnabled(len(editing.plans) > 1)
        return FlowLayout(*buttons, gap=6)
    part, buttons = parts.part_at(editing.plan, at), []
    if isinstance(part, Monster | Item | Player):
        another = editing.handler(editing.add, part, _place_of(editing, at)[0])
        buttons.append(Button("One more", "plus", another, kind="quiet", rapid=True))
    if isinstance(part, Monster | Item | Zone):
        kind = "world" if at.kind == "zone" else at.kind
        save = editing.handler(_save, editing, at)
        tip = f"Save it to {words.SHELVES[kind]}, for any adventure"
        buttons.append(Button(f"Save to {words.SHELVES[kind]}", "", save, kind="quiet", tip=tip))
    remove = editing.handler(editing.remove, at)
    buttons.append(screen_button(commands.REMOVE_PART, remove, "", kind="quiet"))
    for button in buttons:
        button.setEnabled(not editing.is_played)
    return FlowLayout(*buttons, gap=6)


def _doors_opened(editing: Editing, key: PartAt) -> list[str]:
    id, doors = parts.id_at(editing.plan, key), parts.parts_of(editing.plan, "door")
    return [editing.name_at(PartAt("door", n)) for n, door in enumerate(doors) if door.key == id]


def _place_of(editing: Editing, at: PartAt) -> _Place:
    id = parts.id_at(editing.plan, at)
    placed = {spot.id: spot for spot in parts.with_fixed_ids(editing.plan).placements}
    return (placed[id].zone, placed[id].holder) if id in placed else (None, None)


def _place_choice(editing: Editing, at: PartAt) -> QWidget:
    plan = editing.plan
    unplaced = "with the party" if at.kind == "companion" and plan.start else "in a random zone"
    places: list[tuple[str, _Place]] = [(unplaced, (None, None))]
    places += [(f"in {zone.name}", (zone.id, None)) for zone in plan.world.zones]
    if at.kind == "item":
        holders = parts.whole_position(plan).creatures
        places += [(f"carried by {each.name}", (None, each.id)) for each in holders]

    def choose(place: _Place) -> None:
        editing.handler(editing.place, at, *place)()

    return InlineChoice("Where it starts", places, _place_of(editing, at), choose, "somewhere else")


def _cell_choice(editing: Editing, at: PartAt, zone: Zone) -> QWidget:
    others = tuple(each for each in editing.plan.world.zones if each is not zone)
    cells = [(where, cell) for cell, where in named_cells(others).items()]
    cells += [(f"where {each.name} is, swapping places", (each.x, each.y)) for each in others]

    def choose(cell: tuple[int, int]) -> None:
        editing.handler(editing.move_zone, at, *cell)()

    return InlineChoice("Where it lies", cells, (zone.x, zone.y), choose, "apart from the rest")


def _seal_choices(editing: Editing, at: PartAt, item: Item) -> list[QWidget]:
    def choose(seal: Seal | None) -> None:
        _set(editing, at, seal=seal)

    difficulty = item.seal.difficulty if item.seal else "fair"
    seals = [(f"sealed by {TRIALS[game]}", Seal(game, difficulty)) for game in get_args(TrialGame)]
    game = InlineChoice("Seal", [("not sealed", None), *seals], item.seal, choose)
    game.setToolTip("To collect a sealed item, a player must first win a tavern game.")
    if item.seal is None:
        return [game]
    levels = [(each, replace(item.seal, difficulty=each)) for each in get_args(Difficulty)]
    return [game, InlineChoice("Difficulty", levels, item.seal, choose)]


def _set(editing: Editing, at: PartAt, **fields: object) -> None:
    editing.handler(editing.edit_part, at, replace(parts.part_at(editing.plan, at), **fields))()


def _sharing(editing: Editing, part: Any) -> str:
    def uses(plan: Any) -> int:
        return sum(is_same_thing(part, other) for other in copied_in(plan))

    played = editing.draft.played()
    others = [plan for plan in editing.plans if plan is not editing.plan and plan.id not in played]
    if names := [plan.name for plan in others if uses(plan)]:
        return words.also_used(kind_of(part), names)
    return words.alike_here(uses(editing.plan) - 1) if uses(editing.plan) > 1 else ""


def _separate(editing: Editing, at: PartAt | None, part: Any) -> None:
    own = with_key(part, new_id(kind_of(part)))
    if at is None or isinstance(own, World):
        plan = replace(editing.plan, world=own)
    else:
        plan = parts.with_part(editing.plan, at, own)
    editing.edit_plan(f"separate {part.name}", plan, at)


def _take(editing: Editing, part: Copied, entry: Copied) -> None:
    if isinstance(part, World):
        editing.select(None)  # its zones are about to be others
    editing.agree_with_library(f"take the new {entry.name}", part, entry)


def _save(editing: Editing, at: PartAt) -> None:
    part: Any = editing.plan.world if at.kind == "zone" else parts.part_at(editing.plan, at)
    if not key_of(part):
        _separate(editing, at, part)
        _save(editing, at)
        return
    entry = editing.copies.save(part)
    editing.agree_with_library(f"link {part.name} to the library", part, entry)
    editing.shell.tell(words.saved_to_library(kind_of(entry), entry.name))


def _small(text: str, on_click: Any) -> Button:
    return Button(text, "", on_click, kind="quiet", elide=True)


def _note(text: str, ink: str, *buttons: Button) -> Panel:
    lines = column(WrapLabel(text, "small", ink), FlowLayout(*buttons, gap=6), gap=4)
    return Panel(lines, margin=(10, 7), surface="raised")
