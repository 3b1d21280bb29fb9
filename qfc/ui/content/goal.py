"""A goal as a sentence: The party wins when [it slays] [Pack Mother] [by the end of round 6]."""

from functools import partial
from typing import assert_never

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from qfc.errors import BadRequest
from qfc.rules import goals, references
from qfc.rules.checks import check_goal
from qfc.rules.goals import CLASSIC, Goal
from qfc.ui.content.context import ContentContext, Nameable
from qfc.ui.content.controls import LISTED_ROUNDS, InlineChoice, InlineNumber, SentenceBox, sentence
from qfc.ui.content.editor import ValueEditor
from qfc.ui.kit import Note, add, column
from qfc.wording.content import name_of
from qfc.wording.goals import goal_sentence, with_last_round
from qfc.wording.invented import names_nothing

_TASKS: dict[type[Goal], str] = {
    goals.Crowning: "it crowns a player",
    goals.Slay: "it slays",
    goals.Reach: "it reaches",
    goals.Deliver: "it brings",
    goals.Survive: "it survives",
}


class GoalEditor(ValueEditor[Goal]):
    """The goal, and the players' words for it, which start as its plain sentence."""

    def __init__(self, context: ContentContext, goal: Goal = CLASSIC) -> None:
        super().__init__(context, goal)
        self._controls = column(gap=5)
        self.text = SentenceBox("The players' words for the goal")
        self.text.setToolTip("What the players are told. Type to put it in your own words.")
        self.error = Note(role="error")
        column(self._controls, self.text, self.error, gap=6, on=self)
        self.text.textChanged.connect(lambda: self._set("text", self.text.text().strip() or None))
        self._fill()

    def _set(self, field: str, value: object, refill: bool = False) -> None:
        self._edit(replace(self._value, **{field: value}), refill)

    def _set_clock(self, field: str, rounds: int | None) -> None:
        """The players' words follow, where they give the old number of rounds."""
        text, old = self._value.text, getattr(self._value, field)
        if text and old and rounds:
            text = with_last_round(text, old, rounds)
            self.text.set_text(text)
        self._edit(replace(self._value, text=text, **{field: rounds}))

    def _check(self) -> None:
        check_goal(self._value)
        for reference in references.goal_references(self._value):
            if (reference.kind, reference.id) not in self.context.names:
                raise BadRequest(names_nothing(reference.kind, reference.id), "goal")

    def _fill(self) -> None:
        self._rebuild(self._controls, self._build)
        if self.text.text().strip() != (words := self._value.text or ""):
            self.text.set_text(words)
        self._describe()

    def _describe(self) -> None:
        self.text.setPlaceholderText(goal_sentence(self._value, self.context.names))
        self.error.setText(str(self._complaint() or ""))

    def _build(self) -> None:
        goal, fresh = self._value, self._fresh_goals()
        tasks: list[tuple[str, type[Goal] | None]] = [(_TASKS[kind], kind) for kind in fresh]
        if goals.Reach in fresh and self.context.players:
            tasks.append(("it escorts somebody", None))

        def choose_task(kind: type[Goal] | None) -> None:
            if kind is None:
                self._escort(fresh[goals.Reach])
            else:
                self._become(fresh.get(kind, goal))

        task = InlineChoice("Goal", tasks, type(goal), choose_task, _TASKS[type(goal)])
        parts = [task, *self._task_parts(goal)]
        if goal.deadline or not isinstance(goal, goals.Survive):
            rounds = ((_deadline(last), last) for last in (None, *LISTED_ROUNDS))
            choose = partial(self._set_clock, "deadline")
            parts.append(
                InlineChoice("Deadline", rounds, goal.deadline, choose, _deadline(goal.deadline))
            )
        creatures = self.context.options("creature")
        wards = [(f"keeping {name} alive", id) for name, id in creatures]
        parts += self._several("protect", "Creature to protect", wards, "+ protect…")
        add(self._controls, sentence("The party wins when", *parts))

    def _fresh_goals(self) -> dict[type[Goal], Goal]:
        """One goal of each kind that has something to name in this context."""
        zones, items = self.context.options("zone"), self.context.options("item")
        fresh: list[Goal] = [CLASSIC]
        if foes := self._foes():
            fresh.append(goals.Slay((foes[0][1],)))
        if zones:
            fresh.append(goals.Reach(zones[-1][1]))
        if zones and items:
            fresh.append(goals.Deliver(items[0][1], zones[-1][1]))
        return {type(goal): goal for goal in (*fresh, goals.Survive(5))}

    def _foes(self) -> list[tuple[str, str]]:
        creatures = self.context.options("creature")
        return [(name, id) for name, id in creatures if id not in self.context.players]

    def _become(self, fresh: Goal) -> None:
        old = self._value
        if type(fresh) is not type(old):
            deadline = None if isinstance(fresh, goals.Survive) else old.deadline
            new = replace(fresh, text=old.text, deadline=deadline, protect=old.protect)
            self._edit(new, refill=True)

    def _escort(self, reach: Goal) -> None:
        """An escort is to reach a zone with somebody alive. Companions are listed last."""
        old = self._value
        if not isinstance(old, goals.Reach):
            old = replace(reach, text=old.text, deadline=old.deadline, protect=old.protect)
        players = [id for _, id in self.context.options("creature") if id in self.context.players]
        self._edit(replace(old, protect=old.protect or (players[-1],)), refill=True)

    def _task_parts(self, goal: Goal) -> list[QWidget | str]:
        match goal:
            case goals.Crowning():
                return []
            case goals.Slay():
                return [*self._several("targets", "Monster to slay", self._foes(), "+ monster…")]
            case goals.Reach():
                return [self._one("zone", goal.zone)]
            case goals.Deliver():
                return [self._one("item", goal.item), "to", self._one("zone", goal.zone)]
            case goals.Survive():
                rounds = InlineNumber("Rounds", "rounds", goal.rounds, self._take_rounds)
                return [rounds, "rounds"]
            case _:
                assert_never(goal)

    def _take_rounds(self, rounds: int | None) -> None:
        if rounds is None:
            self._describe()
        else:
            self._set_clock("rounds", rounds)

    def _one(self, kind: Nameable, chosen: str) -> QWidget:
        lost = name_of(kind, chosen, self.context.names)
        options = self.context.options(kind)
        return InlineChoice(kind.capitalize(), options, chosen, partial(self._set, kind), lost)

    def _several(
        self, field: str, name: str, options: list[tuple[str, str]], more: str
    ) -> list[QWidget]:
        """A list for each creature in the field, and one more by which to add another."""
        ids: tuple[str, ...] = getattr(self._value, field)

        def choose(index: int, id: str) -> None:
            new = (*ids[:index], id, *ids[index + 1 :])
            self._set(field, tuple(filter(None, new)), refill=True)

        choices: list[QWidget] = []
        for index, chosen in enumerate((*ids, "")):
            free = [(words, id) for words, id in options if id == chosen or id not in ids]
            if chosen:
                free.append(("Take this one out", ""))
            if free:
                words = name_of("creature", chosen, self.context.names) if chosen else more
                choice = InlineChoice(
                    f"{name} {index + 1}", free, chosen, partial(choose, index), words
                )
                choices.append(choice)
        return choices


def _deadline(last: int | None) -> str:
    return "in its own time" if last is None else f"by the end of round {last}"
