"""Worlds, drawn cell by cell."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.roster import World
from qfc.rules.world import Door, Zone
from qfc.services import Library
from qfc.services.preparing import world_edits
from qfc.ui import commands
from qfc.ui.actions import screen_button
from qfc.ui.content import library_context, new_id
from qfc.ui.editors.editor import Editor
from qfc.ui.editors.grid import Cell, Grid
from qfc.ui.editors.screen import EditorScreen
from qfc.ui.editors.sheet import Sheet, filling_scroll
from qfc.ui.editors.world_parts import WorldParts
from qfc.ui.kit import Button, WrapLabel, column, row
from qfc.ui.parts.sketch import draw_sketch
from qfc.ui.shell import Shell
from qfc.wording.grammar import counted, dotted

_FEWEST, _MOST = limits.RANGES["zones"]


class _Moment(NamedTuple):
    """The drawing as undo and redo find it."""

    world: World
    chosen: Zone | Door | None


class WorldSheet(Sheet[World]):
    """A world's grid beside the chosen zone or door. Undo and redo work on all but its name."""

    noun, plural, blank = "world", "worlds", World("", ())

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._now = _Moment(self.blank, None)
        self._done: list[_Moment] = []
        self._undone: list[_Moment] = []
        self._in_form = False  # edits in a row to one form are undone together
        self._erased: dict[Cell, Zone] = {}  # so that drawing it again brings its words back
        self.grid, self.verdict = Grid(library.portrait), WrapLabel()
        self.parts = WorldParts(library_context(library))
        self._undo = screen_button(commands.UNDO, self._step_back, "", kind="quiet", rapid=True)
        self._redo = screen_button(commands.REDO, self._step_on, "", kind="quiet", rapid=True)
        more_room = Button(
            "More room", "arrow-expand-all", self.grid.make_room, kind="quiet", elide=True
        )
        how = WrapLabel("Click a cell for a zone, or a way for a door.", "small")
        how.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tools = row(self._undo, self._redo, (how, 1), more_room)
        # What a click changes scrolls by itself, so that it can never push the grid about.
        beside = QWidget()
        column(self.verdict, (self.parts, 1), on=beside)
        side = filling_scroll(beside)
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        drawing = column(self.name_field(), (self.grid, 1), tools, gap=6)
        row((drawing, 3), (side, 2), gap=16, on=self)
        self.grid.toggled.connect(self._toggle)
        self.grid.zone_chosen.connect(self._choose_zone)
        self.grid.way_chosen.connect(self._choose_way)
        self.parts.way_chosen.connect(self._go_to_door)
        self.parts.edited.connect(self._take_edit)
        self.parts.removed.connect(self._remove_chosen)
        self.parts.zone.submitted.connect(self.submitted)
        self.parts.door.submitted.connect(self.submitted)

    @property
    def zones(self) -> tuple[Zone, ...]:
        return self._now.world.zones

    def fill(self, entry: World) -> None:
        self.name.setText(entry.name)
        self._erased, self._done, self._undone = {}, [], []
        self.parts.context = library_context(self.library)
        self._show(_Moment(entry, entry.zones[0] if entry.zones else None))
        self.grid.centre_on(entry.zones)

    def read(self, id: str) -> World:
        if isinstance(self._now.chosen, Zone):
            self.parts.zone.check_numbers()
        return replace(self._now.world, name=self.name.text().strip(), id=id)

    def depict(self, painter: QPainter, rect: QRectF, entry: World) -> None:
        draw_sketch(painter, rect, entry.zones, self.library.portrait)

    def detail(self, entry: World) -> str:
        doors = counted(len(entry.doors), "door") if entry.doors else ""
        return dotted(counted(len(entry.zones), "zone"), doors)

    def _choose_zone(self, id: str) -> None:
        chosen = next(zone for zone in self.zones if zone.id == id)
        self._show(self._now._replace(chosen=chosen))

    def _choose_way(self, first: str, second: str) -> None:
        world = self._now.world
        door = world_edits.door_between(world, first, second)
        if door:
            self._show(_Moment(world, door))
        else:
            door = Door(new_id("door"), (first, second), name="Door")
            self._change(_Moment(world_edits.with_part(world, door), door))

    def _go_to_door(self, first: str, second: str) -> None:
        self.grid.setFocus()  # the button that has it is about to go
        self._choose_way(first, second)
        self.parts.door.name.setFocus()

    def _toggle(self, x: int, y: int) -> None:
        world = self._now.world
        there = next((zone for zone in world.zones if (zone.x, zone.y) == (x, y)), None)
        if there:
            self._remove(there)
        elif len(world.zones) >= _MOST:
            self._say(f"A world has at most {_MOST} zones. Take one away first.", "danger")
        else:
            erased = self._erased.values()
            zone = self._erased.get((x, y)) or world_edits.new_zone(world, x, y, erased)
            self._change(_Moment(world_edits.with_part(world, zone), zone))

    def _remove_chosen(self) -> None:
        if self._now.chosen:
            self._remove(self._now.chosen)

    def _remove(self, part: Zone | Door) -> None:
        if isinstance(part, Zone):
            self._erased[part.x, part.y] = part
        self.grid.setFocus()
        self._now = self._now._replace(chosen=part)  # so that undo shows it
        self._change(_Moment(world_edits.without_part(self._now.world, part), None))

    def _take_edit(self, part: Zone | Door) -> None:
        if not self._in_form:
            self._done.append(self._now)
        self._undone.clear()
        self._show(_Moment(world_edits.with_part(self._now.world, part), part), in_form=True)

    def _change(self, moment: _Moment) -> None:
        self._done.append(self._now)
        self._undone.clear()
        self._show(moment)

    def _step_back(self) -> None:
        self._undone.append(self._now)
        self.grid.setFocus()  # the control that has it may be about to go
        self._show(self._done.pop())

    def _step_on(self) -> None:
        self._done.append(self._now)
        self.grid.setFocus()
        self._show(self._undone.pop())

    def _show(self, moment: _Moment, in_form: bool = False) -> None:
        self._now, self._in_form = moment, in_form
        world, chosen = moment
        if isinstance(chosen, Zone):
            self.grid.cursor_cell = chosen.x, chosen.y
        self.grid.set_world(world, world_edits.faulty_zones(world), chosen)
        self.parts.show_part(world, chosen, refill=not in_form)
        self._undo.setEnabled(bool(self._done))
        self._redo.setEnabled(bool(self._undone))
        self._judge(world)
        self.edited.emit()

    def _judge(self, world: World) -> None:
        self.form.error.setText("")
        try:
            replace(world, name="Any name").check()
            self._say(f"{len(world.zones)} zones, all joined.", "good")
        except BadRequest as error:
            if world.zones:
                self._say(str(error), "danger")
            else:
                self._say(f"Draw {_FEWEST} to {_MOST} zones that touch side to side.", "dim")

    def _say(self, verdict: str, ink: str) -> None:
        self.verdict.setText(verdict)
        self.verdict.set_ink(ink)


class WorldsScreen(EditorScreen):
    """The library's worlds."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Worlds", "Maps to use in any quest")
        self.editor = Editor(shell, shell.library.worlds, WorldSheet(shell.library))
        self.body.addWidget(self.editor)
