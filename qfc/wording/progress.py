"""How far a goal is met. It tells where hidden things are, so it is for the Tactician alone."""

from typing import assert_never

from qfc.rules import goals, references
from qfc.rules.quest import Quest
from qfc.wording.content import names_in
from qfc.wording.descriptions import vitals
from qfc.wording.details import whereabouts
from qfc.wording.goals import goal_sentence
from qfc.wording.grammar import capitalized, counted, dotted, some_of, the

_MOST_NAMES = 3
_MOST_WARDS = 4


def progress(quest: Quest) -> str:
    """What is done and what remains, and then the true terms of a goal that has its own words."""
    goal = quest.goal
    terms = goal_sentence(goal, names_in(quest)) if goal.text else ""
    return dotted(_task(quest), terms)


def keep_alive(quest: Quest) -> str:
    """As in "Keep alive: Wren 3/20", the worst hurt first. Empty if the goal protects nobody."""
    wards = [each for each in quest.creatures if each.id in quest.goal.protect]
    wards.sort(key=lambda ward: ward.health / ward.life)
    health = some_of([f"{ward.name} {vitals(ward)}" for ward in wards], _MOST_WARDS)
    return health and f"Keep alive: {health}"


def _task(quest: Quest) -> str:
    goal = quest.goal
    match goal:
        case goals.Crowning():
            crowns = [item for item in quest.items if item.kind == "crown"]
            places = [
                f"{capitalized(the(crown.name))} {whereabouts(quest, crown)}" for crown in crowns
            ]
            alive = sum(not monster.dead for monster in quest.monsters)
            return dotted(*places, f"{counted(alive, 'monster')} left")
        case goals.Slay():
            return _slain(quest, goal)
        case goals.Reach():
            living = [player for player in quest.players if not player.dead and not player.away]
            missing = [player.name for player in living if player.zone != goal.zone]
            there = f"{len(living) - len(missing)} of {len(living)} there"
            return dotted(there, f"waiting for {some_of(missing, _MOST_NAMES)}" if missing else "")
        case goals.Deliver():
            for item in quest.items:
                if item.id == goal.item:
                    zone = quest.zone(quest.creature(item.holder).zone).name if item.holder else ""
                    where = whereabouts(quest, item) + (zone and f" in {zone}")
                    return f"{capitalized(the(item.name))} {where}"
            return "It has yet to appear"
        case goals.Survive():
            heroes = [hero for hero in quest.heroes if not hero.away]
            return f"{sum(not hero.dead for hero in heroes)} of {len(heroes)} alive"
        case _:
            assert_never(goal)


def _slain(quest: Quest, goal: goals.Slay) -> str:
    present = [creature for creature in quest.creatures if creature.id in goal.targets]
    left = [f"{target.name} {vitals(target)}" for target in present if not target.dead]
    slain = len(present) - len(left)
    absent = set(goal.targets) - {target.id for target in present}
    declared = references.declared_monsters(quest) if absent else {}
    left += [f"{declared[id].name} (not yet summoned)" for id in sorted(absent & set(declared))]
    return dotted(f"{slain} of {slain + len(left)} slain", some_of(left, _MOST_NAMES))
