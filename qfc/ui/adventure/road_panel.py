"""The left of the editor: the road between the quests, and what is still to check."""

from functools import lru_cache, partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal

from qfc.services.editing.checklist import ThingToCheck, checklist
from qfc.services.views.road import ways_between
from qfc.ui import commands
from qfc.ui.actions import screen_button
from qfc.ui.adventure import quest_list
from qfc.ui.adventure.editing import Editing
from qfc.ui.content.controls import MenuEntry, pop_up
from qfc.ui.kit import STRETCH, Card, Label, ScrollColumn, WrapLabel, add, clear, px, row
from qfc.ui.parts.covers import quest_cover
from qfc.ui.parts.road import RoadView, Stop
from qfc.ui.parts.side import Side
from qfc.wording import editing as words
from qfc.wording.goals import GOAL_GISTS
from qfc.wording.quests import plan_goal

_MOST_LISTED, _TALLEST_LIST = 20, 170
_goal_line = lru_cache(maxsize=256)(plan_goal)


class RoadPanel(Side):
    goal_wanted = Signal()  # a problem of the goal was clicked

    def __init__(self, editing: Editing) -> None:
        super().__init__(width=236, margin=10)
        self._editing = editing
        self.things: list[ThingToCheck] = []
        self._listed: list[tuple[str, str]] = []
        self.road = RoadView()
        self._heading, self._list = Label("To check", "section"), ScrollColumn(gap=6)
        self.readiness = WrapLabel(role="small")
        new = screen_button(commands.ADD_QUEST, partial(quest_list.ask_new_quest, editing), "Quest")
        top = row(Label("The road", "section"), STRETCH, new)
        add(self.body, top, (self.road, 1), self._heading, self._list, self.readiness)
        self.road.selected.connect(lambda id: editing.select(None, id))
        self.road.asked.connect(self._ask)
        editing.refreshed.connect(self._show)
        editing.paused.connect(self._show)  # a letter may change every quest that shares a monster

    def resizeEvent(self, event: object) -> None:
        QTimer.singleShot(0, self, self._fit_list)

    def _show(self) -> None:
        editing = self._editing
        self.things = checklist(editing.draft.adventure, editing.copies)
        played = editing.draft.played()
        self.things = [thing for thing in self.things if thing.quest.id not in played]
        faulty = {thing.quest.id for thing in self.things if thing.is_fault}
        stops = []
        for plan in editing.plans:
            stop = Stop(plan.id, plan.name, _goal_line(plan), gist=GOAL_GISTS[type(plan.goal)])
            stop = stop._replace(picture=quest_cover(plan, editing.shell.library.portrait))
            if plan.id in played:
                stop = stop._replace(
                    state="won" if plan.id in editing.shell.game.campaign.won else "playing"
                )
            stops.append(stop._replace(state="faulty") if plan.id in faulty else stop)
        self.road.set_road(stops, ways_between(editing.plans))
        self.road.select(editing.plan.id)
        self.readiness.setText(words.readiness(len(stops) - len(faulty), len(stops)))
        self.readiness.set_ink("dim" if faulty else "good")
        self._list_things()

    def _list_things(self) -> None:
        listed = [(thing.quest.name, thing.sentence) for thing in self.things[:_MOST_LISTED]]
        if listed != self._listed:
            self._listed = listed
            clear(self._list.body)
            for place, (quest, sentence) in enumerate(listed):
                lines = WrapLabel(f"{quest}: {sentence}", "small", "gold")
                go = partial(self._go_to, place)
                card = Card(lines, name=lines.text(), on_click=go, surface="gold_fill", margin=8)
                add(self._list.body, card)
        self._heading.setVisible(bool(listed))
        self._list.setVisible(bool(listed))
        QTimer.singleShot(0, self, self._fit_list)  # once its cards are shown

    def _fit_list(self) -> None:
        wanted = self._list.content.heightForWidth(self._list.width())
        # A bar left from a moment ago would wrap the words, and so make itself needed.
        bars, fits = Qt.ScrollBarPolicy, wanted <= px(_TALLEST_LIST)
        self._list.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAsNeeded
        )
        self._list.setFixedHeight(min(max(wanted, 0), px(_TALLEST_LIST)))

    def _go_to(self, place: int) -> None:
        thing = self.things[place]
        self._editing.select(thing.at, thing.quest.id)
        if thing.field == "goal":
            self.goal_wanted.emit()

    def _ask(self, id: str, point: QPoint) -> None:
        editing = self._editing
        editing.select(None, id)
        removable = len(editing.plans) > 1 and not editing.is_played
        entries: list[MenuEntry] = [
            ("Add a quest after a win…", partial(quest_list.ask_new_quest, editing, "on_win")),
            ("Add a quest after a loss…", partial(quest_list.ask_new_quest, editing, "on_loss")),
            ("Duplicate", editing.handler(quest_list.duplicate, editing)),
            ("Remove", editing.handler(quest_list.remove, editing) if removable else None),
        ]
        pop_up(self, entries, point)
