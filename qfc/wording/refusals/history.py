"""Refusals to move through a campaign's history, or to play from an earlier step of it."""

NOTHING_TO_UNDO = "There is nothing to undo."
NOTHING_TO_REDO = "There is nothing to redo."


def moved_on(head: int, seen: int) -> str:
    return f"The game has moved on: it is at step {head}, not {seen}."


def cannot_be_saved(why: str) -> str:
    return f"That cannot be saved ({why}). Nothing was changed."


def no_such_save(campaign: str, name: str) -> str:
    return f"{campaign} has no save called “{name}”."
