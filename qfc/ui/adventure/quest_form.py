"""The form of a quest itself: its story, its roads, its events and its house rules."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules import limits
from qfc.rules.house_rules import HouseRule
from qfc.rules.plans import QuestPlan
from qfc.services.preparing.plan_edits import with_house_rule
from qfc.services.preparing.road_edits import Road, road_of, with_road, with_start
from qfc.ui.adventure import quest_list
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.part_controls import library_note
from qfc.ui.content import TriggersEditor
from qfc.ui.content.controls import InlineChoice, sentence
from qfc.ui.content.form import ValueForm, section
from qfc.ui.kit import STRETCH, Button, Switch, add, column, row
from qfc.ui.parts.covers import quest_cover
from qfc.wording.house_rules import HOUSE_RULES

_NEW = "\n"  # stands for a new quest in a list, and is no quest's id
_OPENINGS: dict[Road, str] = {"on_win": "After a win,", "on_loss": "After a loss,"}
_ENDS: dict[Road, str] = {"on_win": "the adventure ends", "on_loss": "they can only try again"}


class RoadsForm(QWidget):
    """Which quests follow a win and a loss. Of several, the party chooses."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        roads = section("Roads", *(sentence(*self._road(road)) for road in _OPENINGS))
        box = column(roads, on=self)
        if editing.draft.adventure.id and editing.plan is not editing.plans[0]:
            plans = with_start(editing.plans, editing.plan.id)
            start = editing.handler(editing.edit_plans, "change the first quest", plans)
            add(box, row(Button("Make this the first quest", "", start, kind="quiet"), STRETCH))

    def _road(self, road: Road) -> list[QWidget | str]:
        editing = self._editing
        ids = road_of(editing.plans, editing.plan.id, road)
        controls: list[QWidget | str] = [_OPENINGS[road]]
        for place, chosen in enumerate((*ids, "")):
            lead = "or on to" if place else "on to"
            free = [plan for plan in editing.plans if plan.id == chosen or plan.id not in ids]
            options = [(f"{lead} {plan.name}", plan.id) for plan in free]
            options.append((f"{lead} a new quest…", _NEW))
            if chosen:
                options.append(("Take this road out", ""))
            unlisted = (
                "on to a quest that is gone" if chosen else "+ a choice…" if ids else _ENDS[road]
            )
            name = f"{_OPENINGS[road].removesuffix(',')} {place + 1}"
            choose = partial(self._choose, road, ids, place)
            controls.append(InlineChoice(name, options, chosen, choose, unlisted))
        return controls

    def _choose(self, road: Road, ids: tuple[str, ...], place: int, id: str) -> None:
        editing = self._editing
        if id == _NEW:
            editing.refreshed.emit()  # so that the list shows the road as it is, if they cancel
            quest_list.ask_new_quest(editing, road)
            return
        onward = tuple(filter(None, (*ids[:place], id, *ids[place + 1 :])))
        plans = with_road(editing.plans, editing.plan.id, road, onward)
        editing.handler(editing.edit_plans, "change a road", plans)()


class QuestForm(ValueForm[QuestPlan]):
    """Its value is the plan as it was opened, but for the fields that it shows."""

    name_caption = "Quest name"

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.context(), editing.plan)
        self._editing = editing
        self.picture = self._picture("picture", "handout")
        self._text("intro", "To read aloud as it begins", "A few lines to set the scene")
        self._text("won_text", "To read aloud after a win", lines=2)
        self._text("lost_text", "To read aloud after a loss", lines=2)
        self.triggers = TriggersEditor(self.context, "quest")
        self._list("triggers", self.triggers)
        self._notes("How to run it, and what the players must not know")
        fields = self.form.fields
        swap = Button("Another map…", "", partial(quest_list.ask_world, editing), kind="quiet")
        world = row((self._map_name(), 1), swap)
        column(
            row(column(self.picture, STRETCH), (fields["name"], 1), gap=10),
            fields["intro"],
            RoadsForm(editing),
            *(fields[key] for key in ("won_text", "lost_text", "notes")),
            section("Events", self.triggers),
            section("Map", world, *library_note(editing, None)),
            section("House rules", *map(self._house_rule, HOUSE_RULES)),
            gap=12,
            on=self,
        )
        self._fill()

    def _check_value(self, value: QuestPlan) -> None:
        value.check_limits()

    def _describe(self) -> None:
        super()._describe()
        plain = replace(self._value, picture=None)
        self.picture.set_default(quest_cover(plain, self.context.library.portrait))

    def _map_name(self) -> QLineEdit:
        """Left blank, the map keeps the last name that it had."""
        editing = self._editing
        line = QLineEdit(editing.plan.world.name, maxLength=limits.NAME_LENGTH)
        line.setAccessibleName("Map name")

        def rename(name: str) -> None:
            world = replace(editing.plan.world, name=name.strip() or editing.plan.world.name)
            editing.edit_plan("rename the map", replace(editing.plan, world=world), None, "map")

        line.textEdited.connect(lambda name: editing.handler(rename, name)())
        return line

    def _house_rule(self, rule: HouseRule) -> Switch:
        editing = self._editing
        switch = Switch(*HOUSE_RULES[rule], checked=rule in editing.plan.house_rules)

        def toggle(on: bool) -> None:
            plan = with_house_rule(editing.plan, rule, on)
            editing.edit_plan("change the house rules", plan, None, typing=rule)

        switch.toggled.connect(lambda on: editing.handler(toggle, on)())
        return switch
