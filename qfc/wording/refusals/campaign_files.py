"""Why a campaign file cannot be imported or exported. "It" is the file, or a line of it."""

NOT_OURS = "It is not a campaign file made by qfc's Export."
NEWER = "It was exported by a newer qfc. Update qfc to import it."
DAMAGED = "It is cut short or damaged. Copy or export it again."
INCOMPLETE = "It lacks some of its steps, its place in them or its quests."
TOO_LARGE_TO_EXPORT = "This campaign is too large for one file. Move a backup of the library."

STEP_WITHOUT_PARENT = "Every step but the first must follow an earlier step."
STEP_WITHOUT_EVENTS = "Nothing happens in it."
STEP_WITHOUT_ORDER = "Every step but the first needs an order, and the first has none."
ORDER_AND_EVENTS_DISAGREE = "Its order and its events disagree on whether a quest begins."
RESULTS_DISAGREE = "Its results disagree with the quests that were begun before it."
TEXT_FOR_A_NUMBER = "A ruling in it has a text in place of a number."
SOMETHING_IS_NOWHERE = "A creature or an item is nowhere."
NOBODYS_TURN = "The quest is not over, yet it is nobody's turn."
PARTY_DIFFERS = "The party and the quest's players differ."
UNKNOWN_BOON = "A hero has a boon that the campaign does not hold."
NO_RESULT = "The quest is over, yet has no result."


def cannot_import(file: str, why: str) -> str:
    return f"Cannot import {file}. {why} Nothing was changed."


def at_line(number: int, why: str) -> str:
    return f"Line {number:,}: {why}"


def file_too_large(megabytes: int) -> str:
    return f"It is over {megabytes:,} MB."


def line_too_large(megabytes: int) -> str:
    return f"A line of it unpacks to over {megabytes:,} MB."


def unpacks_too_large(megabytes: int) -> str:
    return f"It unpacks to over {megabytes:,} MB."


def too_many_lines(limit: int) -> str:
    return f"It has over {limit:,} lines."


def more_steps_than(announced: int) -> str:
    return f"It has more than the {announced:,} steps that it announces."


def no_such_step(step: int) -> str:
    return f"There is no step {step}."


def two_saves(name: str) -> str:
    return f"Two saves are called “{name}”."


def two_notes(step: int) -> str:
    return f"Step {step} has two notes."


def would_replace(file: str) -> str:
    return f"{file} exists and is not a campaign file. Choose another name."
