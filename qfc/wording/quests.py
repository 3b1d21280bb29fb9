"""Where a quest stands in its campaign, and what it holds."""

from collections import Counter

from qfc.rules import references
from qfc.rules.plans import QuestPlan, lay_out
from qfc.wording.crowns import crown_name
from qfc.wording.goals import goal_sentence
from qfc.wording.grammar import dotted, the
from qfc.wording.house_rules import HOUSE_RULES
from qfc.wording.turns import round_title

SINGLE_QUEST = "A single quest"
FITTED_TO_OTHERS = "The party has changed since this quest was fitted to it."
SKIPPED = "Not taken"
LOST_ENDING = "The adventure ends here, unless the party tries again."
_MOST_KINDS = 6  # of monsters, named one by one


def numbered(title: str, number: int, total: int | None = None) -> str:
    """As in "Quest 3 of 9 · Storm Court", or "Quest 3 · Storm Court"."""
    return dotted(f"Quest {number} of {total}" if total else f"Quest {number}", title)


def retried(title: str) -> str:
    return f"{title}, again"


def place(title: str, round: int) -> str:
    """As in "Storm Court · Round 4"."""
    return dotted(title, round_title(round))


def plan_goal(plan: QuestPlan) -> str:
    """What the party must do, as in "Slay Pack Mother by the end of round 6"."""
    words = plan.goal.text or goal_sentence(plan.goal, references.names(lay_out(plan, ())))
    return words.removesuffix(".")


def plan_contents(plan: QuestPlan) -> str:
    """Its world, its monsters, who bears the Crown and its house rules, in a line."""
    kinds = Counter(monster.name for monster in plan.monsters)
    if len(kinds) > _MOST_KINDS:
        monsters = f"{kinds.total()} monsters of {len(kinds)} kinds"
    else:
        names = [name if count == 1 else f"{name} ({count})" for name, count in kinds.items()]
        monsters = ", ".join(names)
    crown = the(crown_name(plan.items or ()))
    bearer = "" if plan.bearer is None else f"{plan.monsters[plan.bearer].name} bears {crown}"
    house_rules = [HOUSE_RULES[rule].title for rule in plan.house_rules]
    return dotted(plan.world.name, monsters, bearer, *house_rules)
