"""Below the map: what is not placed, and all that can be added."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from qfc.services.preparing.quest_parts import PartAt, id_at, loose_classics, parts_of
from qfc.services.preparing.world_edits import neighbours
from qfc.ui import commands
from qfc.ui.actions import MenuCommand, attach
from qfc.ui.adventure.choosers import choose_companion, choose_item, choose_monster
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.plan_map import PlanMap
from qfc.ui.adventure.plan_scene import map_id, named_cells, part_with
from qfc.ui.adventure.tiles import Dragging, PictureTile
from qfc.ui.content.controls import MenuEntry, pop_up
from qfc.ui.kit import Button, FlowLayout, Label, ScrollColumn, clear, px
from qfc.ui.map.scene import Chip, Hit, Piece
from qfc.wording.grammar import capitalized

_TILE, _SMALL_TILE = 36, 30


class Tray(QWidget):
    """A button that is pressed asks where. One that is dragged goes where it is dropped."""

    feature_wanted = Signal()  # for the zone that has just been selected

    def __init__(self, editing: Editing, plan_map: PlanMap) -> None:
        super().__init__()
        self._editing, self._map = editing, plan_map
        self._things: tuple[Piece | Chip, ...] = ()
        self._tiles: dict[str, PictureTile] = {}
        self._unplaced = FlowLayout(gap=4)
        self._unplaced_caption = Label("At random", "section")
        self._unplaced_caption.setToolTip("Drag any of these onto the map to fix where it starts.")
        self._unplaced_row = ScrollColumn(self._unplaced)
        remove = editing.handler(editing.remove_loose_classics)
        self._clear = Button("", "broom", remove, kind="flat", tip="Remove the classic items")
        self._icons: dict[Button, str] = {}
        self._adding_caption, self._adding = Label("Drag in", "section"), QWidget()
        self._adding.setLayout(FlowLayout(*self._buttons(), gap=5))
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._unplaced_caption, 0, 0)
        grid.addWidget(self._unplaced_row, 0, 1)
        grid.addWidget(self._adding_caption, 1, 0)
        grid.addWidget(self._clear, 0, 2)
        grid.setColumnStretch(1, 1)
        self.set_narrow(False)

    def set_narrow(self, is_narrow: bool) -> None:
        """The map needs the height: the tiles shrink, and all but two buttons fold to icons."""
        self._is_narrow = is_narrow
        for button, icon in list(self._icons.items())[2:]:
            button.set_icon(icon if is_narrow else "")
            button.set_folded(is_narrow)
        self._adding_caption.setVisible(not is_narrow)
        first = 0 if is_narrow else 1
        self._grid.addWidget(self._adding, 1, first, 1, 3 - first)
        self._size_tiles()

    def show_unplaced(self, things: tuple[Piece | Chip, ...]) -> None:
        if things != self._things:
            self._things = things
            clear(self._unplaced)
            self._tiles = {thing.id: self._tile(thing) for thing in things}
            for tile in self._tiles.values():
                self._unplaced.addWidget(tile)
        self._size_tiles()
        self._unplaced_caption.setVisible(bool(things))
        self._unplaced_row.setVisible(bool(things))
        self._clear.setVisible(len(loose_classics(self._editing.plan)) > 1)
        selected = self._editing.selected
        for id, tile in self._tiles.items():
            tile.set_suggested(selected is not None and id == map_id(selected))

    def _size_tiles(self) -> None:
        side = _SMALL_TILE if self._is_narrow else px(_TILE)
        self._unplaced_row.setFixedHeight(side + 2)
        for tile in self._tiles.values():
            tile.setFixedSize(side, side)

    def _tile(self, thing: Piece | Chip) -> PictureTile:
        at = part_with(thing.id)
        look = thing.face if isinstance(thing, Piece) else thing.mark.icon
        tile = PictureTile(look, self._editing.name_at(at), thing.tip)
        tile.clicked.connect(lambda: self._editing.select(at))
        self._on_drop(tile, partial(self._place, at))
        return tile

    def _buttons(self) -> list[Button]:
        editing = self._editing
        choosers = (
            (commands.ADD_MONSTER, "Monster…", choose_monster),
            (commands.ADD_ITEM, "Item…", choose_item),
            (commands.ADD_COMPANION, "Companion…", choose_companion),
        )
        buttons = []
        for command, text, choose in choosers:
            button = self._button(command, text, lambda _, ask=choose: ask(editing, self._zone()))
            self._on_drop(button, lambda hit, ask=choose: ask(editing, hit.zone))
            buttons.append(button)
        door = self._button(commands.ADD_DOOR, "Door", self._ask_door)
        Dragging(door).dropped.connect(self._drop_door)
        feature = self._button(
            commands.ADD_FEATURE, "Feature", partial(self._ask_zone, self._add_feature)
        )
        self._on_drop(feature, lambda hit: self._add_feature(hit.zone))
        start = self._button(commands.SET_START, "Start", self._ask_start)
        self._on_drop(start, lambda hit: editing.start_in(hit.zone))
        return [
            *buttons,
            door,
            feature,
            start,
            self._button(commands.ADD_ZONE, "Zone", self._ask_cell),
        ]

    def _button(self, command: MenuCommand, text: str, ask: Callable[..., object]) -> Button:
        button = Button(text, tip=command.tooltip)
        self._icons[button] = command.icon
        button.clicked.connect(lambda: ask(button))
        attach(button, command, button.click)
        return button

    def _on_drop(self, button: QAbstractButton, drop: Callable[..., object]) -> None:
        def light(point: QPoint) -> None:
            hit = self._map.target_at(point)
            self._map.light(hit.zone if hit else None)

        def land(point: QPoint) -> None:
            self._map.light(None)
            if hit := self._map.target_at(point):
                self._editing.handler(drop, hit)()

        dragging = Dragging(button)
        dragging.moved.connect(light)
        dragging.dropped.connect(land)

    def _place(self, at: PartAt, hit: Hit) -> None:
        if at.kind == "item" and hit.kind == "token":
            self._editing.place(at, None, id_at(self._editing.plan, part_with(hit.id)))
        else:
            self._editing.place(at, hit.zone)

    def _zone(self) -> str | None:
        """The selected one, if a zone is selected."""
        at = self._editing.selected
        return id_at(self._editing.plan, at) if at and at.kind == "zone" else None

    def _ask_zone(self, then: Callable[[str], object], button: Button, *more: MenuEntry) -> None:
        zones = self._editing.plan.world.zones
        entries: list[MenuEntry] = [
            (f"In {zone.name}", self._editing.handler(then, zone.id)) for zone in zones
        ]
        pop_up(button, [*entries, *more])

    def _ask_start(self, button: Button) -> None:
        editing = self._editing
        scattered = "Each hero in a random zone", editing.handler(editing.start_in, None)
        self._ask_zone(editing.start_in, button, scattered)

    def _add_feature(self, zone: str) -> None:
        ids = [each.id for each in self._editing.plan.world.zones]
        self._editing.select(PartAt("zone", ids.index(zone)))
        self.feature_wanted.emit()

    def _ask_door(self, button: Button) -> None:
        entries: list[MenuEntry] = []
        for zone, beyond in neighbours(self._editing.plan.world):
            add = self._editing.handler(self._add_door, (zone.id, beyond.id))
            entries.append((f"Between {zone.name} and {beyond.name}", add))
        pop_up(button, entries)

    def _drop_door(self, point: QPoint) -> None:
        if zones := self._map.way_near(point):
            self._editing.handler(self._add_door, zones)()

    def _add_door(self, zones: tuple[str, str]) -> None:
        """A door that is always there already is selected instead."""
        for place, door in enumerate(parts_of(self._editing.plan, "door")):
            if set(door.zones) == set(zones) and not (door.if_won or door.unless_won):
                self._editing.select(PartAt("door", place))
                return
        self._editing.add_door(zones)

    def _ask_cell(self, button: Button) -> None:
        editing, zones = self._editing, self._editing.plan.world.zones
        cells = named_cells(tuple(sorted(zones, key=lambda zone: zone.id != self._zone())))
        entries: list[MenuEntry] = [
            (capitalized(where), editing.handler(editing.add_zone, *cell))
            for cell, where in cells.items()
        ]
        pop_up(button, entries or [("The map has room for no more zones", None)])
