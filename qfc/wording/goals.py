"""A goal and its clock in words."""

import re
from typing import assert_never

from qfc.rules import goals
from qfc.rules.events import GoalChanged
from qfc.rules.quest import Quest
from qfc.wording.content import Names, name_of, names_in
from qfc.wording.grammar import counted, some_of

GOAL_GISTS: dict[type[goals.Goal], str] = {
    goals.Crowning: "Crown",
    goals.Slay: "Slay",
    goals.Reach: "Reach",
    goals.Deliver: "Deliver",
    goals.Survive: "Survive",
}
_MOST_NAMES = 4


def goal_words(quest: Quest) -> str:
    """The goal as the players are told it. It names no monster that is yet to be summoned."""
    goal = quest.goal
    if goal.text:
        return goal.text
    if isinstance(goal, goals.Crowning) and not goal.protect:
        return goal_sentence(goal, {})
    names = names_in(quest)
    present = {creature.id for creature in quest.creatures}
    known = {key: name for key, name in names.items() if key[0] != "creature" or key[1] in present}
    return goal_sentence(goal, known)


def new_goal_words(event: GoalChanged) -> str:
    if event.goal.text:
        return event.goal.text
    names = {("creature", creature.id): creature.name for creature in event.creatures}
    for kind, named in (("item", event.item), ("zone", event.zone)):
        if named:
            names[kind, named.id] = named.name
    return goal_sentence(event.goal, names)


def goal_sentence(goal: goals.Goal, names: Names) -> str:
    """What its fields ask for, whatever its `text`. Creatures without a name are left out."""
    sentence = _task(goal, names)
    if goal.deadline is not None and not isinstance(goal, goals.Survive):
        sentence += f" by the end of round {goal.deadline:,}"
    if protected := _creatures(goal.protect, names):
        sentence += f", and keep {protected} alive"
    return f"{sentence}."


def last_round(goal: goals.Goal) -> int | None:
    """The round whose end decides the goal, if it has a clock."""
    rounds = [goal.deadline, goal.rounds if isinstance(goal, goals.Survive) else None]
    return min(filter(None, rounds), default=None)


def clock(round: int, goal: goals.Goal) -> str:
    """As in "Round 3", or for a goal with a clock, "Round 3 of 6"."""
    last = last_round(goal)
    return f"Round {round:,} of {max(last, round):,}" if last else f"Round {round:,}"


def time_left(quest: Quest) -> str:
    """As in "3 rounds left", the present one included. Empty for a goal without a clock."""
    last = last_round(quest.goal)
    if last is None:
        return ""
    left = last - quest.round + 1
    return f"{counted(left, 'round')} left" if left > 1 else "Last round"


def _task(goal: goals.Goal, names: Names) -> str:
    match goal:
        case goals.Crowning():
            return "Crown a player or defeat every monster"
        case goals.Slay():
            return (
                f"Slay {_creatures(goal.targets, names) or 'the foe that has yet to show itself'}"
            )
        case goals.Reach():
            return f"Get everybody to {name_of('zone', goal.zone, names)}"
        case goals.Deliver():
            item, zone = name_of("item", goal.item, names), name_of("zone", goal.zone, names)
            return f"Bring {item} to {zone}"
        case goals.Survive():
            return f"Survive until the end of round {goal.rounds:,}"
        case _:
            assert_never(goal)


def _creatures(ids: tuple[str, ...], names: Names) -> str:
    return some_of([names["creature", id] for id in ids if ("creature", id) in names], _MOST_NAMES)


def with_last_round(text: str, old: int, new: int) -> str:
    """A goal in the Tactician's words, with its "7 rounds" or "round 7" brought up to date."""
    text = re.sub(rf"\b{old} rounds?\b", counted(new, "round"), text)
    return re.sub(rf"\b([Rr]ound) {old}\b", rf"\1 {new}", text)
