"""The middle of the editor: the quest's name, its goal, its map and the tray."""

from PySide6.QtCore import Signal

from qfc.errors import QfcError
from qfc.rules.goals import Crowning
from qfc.services.preparing.quest_parts import with_goal
from qfc.ui.adventure.editing import Editing
from qfc.ui.adventure.plan_map import PlanMap
from qfc.ui.adventure.plan_scene import plan_scene
from qfc.ui.adventure.tray import Tray
from qfc.ui.content import GoalEditor
from qfc.ui.kit import Button, ElideLabel, Note, Panel, add, px, row
from qfc.wording.editing import CROWN_REMOVED

_PLAYED = "This quest has been won or is being played. Only the roads from it can change."
_NARROW = 560
_TITLE_SHARE = 0.45  # the most, while the goal's words are beside it


class QuestBoard(Panel):
    narrowed = Signal(bool)  # whether it leaves the players' words for the goal to its owner

    def __init__(self, editing: Editing) -> None:
        super().__init__(margin=(14, 8, 14, 12))
        self._editing = editing
        self.title, self._played = ElideLabel(role="heading", ink="gold"), Note(ink="dim")
        self.story = Button("Story", "book-open-outline", self._open_story, kind="flat")
        self.story.setCheckable(True)
        self.story.set_tip("The quest's story, its roads, its events and its house rules")
        self.goal = GoalEditor(editing.context(), editing.plan.goal)
        self.map = PlanMap(editing)
        self.tray = Tray(editing, self.map)
        self._is_narrow = False
        self._heading = row(self.title, 6, (self.goal.text, 1), self.story)  # the map needs height
        add(self.body, self._heading, self._played, self.goal, (self.map, 1), self.tray)
        self.goal.changed.connect(self._on_goal)
        editing.changed.connect(self._show)
        editing.refreshed.connect(self._show_goal)

    def resizeEvent(self, event: object) -> None:
        if (is_narrow := self.width() < px(_NARROW)) != self._is_narrow:
            self._is_narrow = is_narrow
            self._heading.setStretchFactor(self.title, int(is_narrow))
            if not is_narrow:
                self._heading.insertWidget(2, self.goal.text, 1)
            self.tray.set_narrow(is_narrow)
            self.narrowed.emit(is_narrow)
        self.title.setMaximumWidth(round(self.width() * (1 if is_narrow else _TITLE_SHARE)))

    def _show(self) -> None:
        editing = self._editing
        quests = {plan.id: plan.name for plan in editing.plans}
        scene = plan_scene(editing.plan, quests, editing.shell.library.portrait)
        self.title.setText(editing.plan.name)
        self.story.setChecked(editing.selected is None)
        self._played.setText(_PLAYED if editing.is_played else "")
        self.map.show_plan(scene.areas)
        self.tray.show_unplaced(scene.unplaced)
        self.tray.setVisible(not editing.is_played)
        for control in (self.goal, self.goal.text):
            control.setEnabled(not editing.is_played)
        if editing.context().names != self.goal.context.names:
            self.goal.set_context(editing.context())

    def _open_story(self) -> None:
        self._editing.select(None)
        self.story.setChecked(True)  # a second press leaves it open

    def _show_goal(self) -> None:
        if self.goal.value() != self._editing.plan.goal:
            self.goal.set_value(self._editing.plan.goal)

    def _on_goal(self) -> None:
        editing, goal = self._editing, self.goal.value()
        plan = with_goal(editing.plan, goal)
        same_items = plan.items == editing.plan.items
        try:
            if same_items:
                editing.edit_plan("change the goal", plan, editing.selected, ("goal", type(goal)))
            else:  # The Crown has come or gone, so another item may be where the selected one was.
                editing.edit_plan("change the goal", plan, None)
                if not isinstance(goal, Crowning):
                    editing.offer_undo(CROWN_REMOVED)
        except QfcError as error:
            self.goal.error.setText(str(error))
