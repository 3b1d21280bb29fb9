"""A step's events as the players witnessed them: no hidden doings and no monster's numbers."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from qfc.rules import events as did
from qfc.rules.events import Event
from qfc.rules.quest import Quest
from qfc.rules.sight import watched
from qfc.rules.view import condition
from qfc.rules.world import OPPOSITE


def witnessed(before: Quest, after: Quest, events: Iterable[Event]) -> tuple[Event, ...]:
    seen: list[Event] = []
    stage = before
    for event in events:
        if isinstance(event, did.QuestBegan):
            before = stage = after
        elif isinstance(event, did.RoundBegan):
            stage = after  # the action is over, and everyone stands where it left them
        elif isinstance(event, did.Recovered) and not _in_sight(before, event.who.id):
            continue  # they never saw it hurt
        seen += _as_seen(event, stage, after)
        if isinstance(event, did.Moved | did.Adjusted):
            stage = _with_moved(stage, after, event.who.id)
    return tuple(seen)


def _with_moved(stage: Quest, after: Quest, id: str) -> Quest:
    """What befalls a creature after it has moved is seen, or not, where it arrived."""
    zone = after.creature(id).zone
    cast = tuple(replace(it, zone=zone) if it.id == id else it for it in stage.creatures)
    return replace(stage, creatures=cast)


def _as_seen(event: Event, before: Quest, after: Quest) -> Iterator[Event]:
    match event:
        case did.RoundBegan():
            yield did.RoundBegan(event.round)  # "empty" would tell of hidden monsters' stuns
        case did.Reordered():
            pass  # the order may be that of hidden monsters
        case did.Personal():
            cast = {each.id: each for each in (*after.creatures, *before.creatures)}
            if cast[event.who.id].side == "monster":
                yield from _of_monster(event, before, after)
            else:
                yield replace(event, blow=None) if isinstance(event, did.Damaged) else event
        case did.ItemPlaced():
            if _item_in_sight(after, event.item.id):
                yield replace(event, new=False)
            elif _item_in_sight(before, event.item.id):
                yield did.ItemRemoved(event.item)
        case did.ItemFact():
            if _item_in_sight(before, event.item.id):
                yield event
        case did.Revealed(shown=False):
            pass  # it may name a zone that was never shown
        case _:
            yield event


def _of_monster(event: Event, before: Quest, after: Quest) -> Iterator[Event]:
    assert isinstance(event, did.Personal)
    who = event.who
    was = _in_sight(before, who.id)
    # By the party's eyes as they were: a player who wakes afterwards did not see it arrive.
    now = any(it.id == who.id and it.zone in watched(before) for it in after.creatures)
    match event:
        case did.Moved():
            if was:
                yield event if now else did.Left(who, event.direction)
            elif now:
                yield did.Appeared(who, event.to, OPPOSITE[event.direction])
        case did.Joined() | did.Adjusted():
            it = after.creature(who.id)
            if now and not was:
                yield did.Appeared(it.named, after.zone(it.zone).named)
            elif was and not now:
                yield did.Left(who)
        case did.Damaged() if was:
            health = condition(event.after, after.creature(who.id).life)
            yield did.Wounded(who, health, event.by, event.item)
        case did.Recovered() if was:
            yield did.Wounded(who, "unhurt")
        case _ if was:
            yield event


def _in_sight(quest: Quest, id: str) -> bool:
    zones = watched(quest)
    return any(it.id == id and (it.side == "player" or it.zone in zones) for it in quest.creatures)


def _item_in_sight(quest: Quest, id: str) -> bool:
    item = next((item for item in quest.items if item.id == id), None)
    if item is None:
        return False
    return _in_sight(quest, item.holder) if item.holder else item.zone in watched(quest)
