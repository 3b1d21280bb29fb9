"""What a quest calls its crown, which may be only a paper one."""

from collections.abc import Iterable

from qfc.rules.content import Item
from qfc.rules.events import Event, QuestEnded
from qfc.rules.value import Named

CROWN = "Crown"


def crown_name(items: Iterable[Item]) -> str:
    """As it stands after "the". The classic name, if there is no crown among the items."""
    name = next((item.name for item in items if item.kind == "crown"), CROWN)
    return CROWN if name == f"The {CROWN}" else name


def with_crown_named(events: Iterable[Event], items: Iterable[Item]) -> tuple[Event, ...]:
    """For telling, never for storing: an ending by a crowning gets the crown as its subject."""
    return tuple(
        QuestEnded("crowned", subject=Named("", crown_name(items)))
        if ends_crowned(event)
        else event
        for event in events
    )


def ends_crowned(event: Event) -> bool:
    return isinstance(event, QuestEnded) and event.outcome == "crowned"
