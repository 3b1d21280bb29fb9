"""How a quest, or a whole campaign, ended."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from qfc.rules.campaign import Result
from qfc.rules.events import QuestEnded
from qfc.rules.quest import WINS, Outcome
from qfc.wording.crowns import CROWN
from qfc.wording.grammar import capitalized, counted, the


class EndingWords(NamedTuple):
    """The top of the screen that ends a quest."""

    label: str
    title: str
    story: str


def verdict(outcome: Outcome) -> str:
    return "Victory" if outcome in WINS else "Defeat"


def ending(outcome: Outcome, crowned: str | None = None, crown: str = CROWN) -> str:
    """The ending in a line. `crowned` is the name of the player who was, if it is known."""
    match outcome:
        case "crowned":
            return f"{crowned or 'A player'} wears {the(crown)}. The party wins!"
        case "monsters_defeated":
            return "The last monster is gone. The party wins!"
        case "party_fallen":
            return "The whole party has fallen. The quest is lost."
        case "conceded":
            return "The party concedes the quest."
        case "goal_met":
            return "The goal is met. The party wins!"
        case "goal_failed":
            return "The goal has failed. The quest is lost."
        case _:
            assert_never(outcome)


def told_ending(event: QuestEnded, crowned: str | None) -> str:
    """The chronicle's line for the end, which says why a goal failed."""
    if event.failure == "deadline":
        return "Time has run out. The quest is lost."
    if event.subject and event.failure == "protect":
        return f"{event.subject.name} was to be kept alive. The quest is lost."
    if event.subject and event.failure == "vanished":
        return f"{capitalized(the(event.subject.name))} is gone. The quest is lost."
    return ending(event.outcome, crowned, event.subject.name if event.subject else CROWN)


def quest_ending(
    result: Result, crowned: str | None, giver: str | None, crown: str = CROWN
) -> EndingWords:
    """`crowned` and `giver` name the two players of a crowning."""
    when = f"in round {result.rounds} of {result.title}"
    match result.outcome:
        case "crowned":
            title = f"{crowned or 'A player'} is crowned"
            deed = f"{giver} placed {the(crown)}" if giver else "It was done"
            story = f"{deed} {when}. The party wins."
        case "monsters_defeated":
            title = "The monsters are defeated"
            story = f"The last of them was gone {when}. The party wins."
        case "party_fallen":
            title = "The party has fallen"
            story = f"The last player fell {when}. The monsters win."
        case "conceded":
            title = "The quest is conceded"
            story = f"The party turned back {when}."
        case "goal_met":
            title = "The goal is met"
            story = f"It was done {when}. The party wins."
        case "goal_failed":
            title = "The goal has failed"
            story = f"It was lost {when}."
        case _:
            assert_never(result.outcome)
    return EndingWords(verdict(result.outcome), title, story)


def with_goal(words: EndingWords, goal: str, end: QuestEnded | None) -> EndingWords:
    """An ending by the goal also says what that was, and `end` why it failed."""
    titles = {
        "deadline": "Time has run out",
        "protect": f"{end.subject.name} is dead" if end and end.subject else "",
        "vanished": f"{capitalized(the(end.subject.name))} is gone" if end and end.subject else "",
    }
    title = titles.get((end and end.failure) or "") or words.title
    return words._replace(title=title, story=f"{words.story}\nThe goal was: {goal}")


def result_line(result: Result) -> str:
    """A finished quest in a list, as in "Lost: the party fell in round 3"."""
    match result.outcome:
        case "crowned":
            crowned = next((deeds.name for deeds in result.deeds if deeds.crownings), "a player")
            how = f"{crowned} was crowned"
        case "monsters_defeated":
            how = "the last monster fell"
        case "party_fallen":
            how = "the party fell"
        case "conceded":
            how = "conceded"
        case "goal_met":
            how = "the goal was met"
        case "goal_failed":
            how = "the goal failed"
        case _:
            assert_never(result.outcome)
    return f"{'Won' if result.won else 'Lost'}: {how} in round {result.rounds}"


def campaign_ending(results: Sequence[Result], last_quest: EndingWords) -> EndingWords:
    """What stands in place of `last_quest` when its win ends a long campaign."""
    wins = sum(result.won for result in results)
    losses = len(results) - wins
    rounds = counted(sum(result.rounds for result in results), "round")
    setbacks = counted(losses, "setback") if losses else "not one setback"
    story = (
        f"{last_quest.title}, and {results[-1].title} is won. "
        f"So ends a road of {counted(wins, 'win')}, {rounds} and {setbacks}."
    )
    return EndingWords("The end of the road", "The campaign is won", story)
