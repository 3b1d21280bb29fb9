"""What only the Tactician's map shows: triggers, notes, the goal's subjects and every door."""

from functools import cached_property

from qfc.rules import goals
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.quest import Quest
from qfc.rules.world import Door, Zone
from qfc.ui.map.scene import Area, Chip, DoorState, Doorway, Mark, Piece
from qfc.wording import map_tips as words
from qfc.wording.content import Names, names_in
from qfc.wording.details import details_of, door_state

GOAL = Mark("flag", "gold")
TARGET = Mark("target", "gold")
PROTECTED = Mark("heart", "gold")
TRIGGER = Mark("star-four-points", "yellow")
SPENT = Mark("star-four-points-outline", "dim")
NOTES = Mark("note-text", "text")

_Sign = tuple[Mark, str]  # a mark, and the lines that it adds to a tooltip


class SecretMarks:
    """Adds a quest's marks to what the map shows, each with its sentence in the tooltip."""

    def __init__(self, quest: Quest) -> None:
        self._quest, self._goal = quest, quest.goal

    def on_piece(self, piece: Piece, creature: Creature) -> Piece:
        goal, signs = self._goal, []
        if isinstance(goal, goals.Slay) and creature.id in goal.targets:
            signs.append((TARGET, words.TO_SLAY))
        if creature.id in goal.protect:
            signs.append((PROTECTED, words.TO_PROTECT))
        if isinstance(goal, goals.Deliver) and creature.id == self._courier:
            signs.append(self._delivery(goal))
        signs += self._written_on(creature)
        if not signs:
            return piece
        marks = _marks(signs)
        if creature.hero:  # Nearly every hero has both, so they would only bury the faces.
            marks = tuple(mark for mark in marks if mark not in (TRIGGER, NOTES))
        return piece._replace(marks=piece.marks + marks, tip=_tip(piece.tip, signs))

    def on_chip(self, chip: Chip, item: Item) -> Chip:
        signs = self._written_on(item)
        if isinstance(self._goal, goals.Deliver) and item.id == self._goal.item:
            signs.insert(0, self._delivery(self._goal))
        if not signs:
            return chip
        return chip._replace(badges=chip.badges + _marks(signs), tip=_tip(chip.tip, signs))

    def on_area(self, area: Area, zone: Zone) -> Area:
        goal, signs = self._goal, []
        if isinstance(goal, goals.Reach) and goal.zone == zone.id:
            signs.append((GOAL, words.TO_REACH))
        if isinstance(goal, goals.Deliver) and goal.zone == zone.id:
            signs.append(self._delivery(goal))
        signs += self._written_on(zone)
        return area._replace(
            marks=_marks(signs), tip=_tip(area.tip, signs), doors=self._doors(zone)
        )

    @cached_property
    def _names(self) -> Names:
        return names_in(self._quest)

    @cached_property
    def _courier(self) -> str | None:
        """Who carries the item that is to be delivered."""
        wanted = self._goal.item if isinstance(self._goal, goals.Deliver) else None
        return next((item.holder for item in self._quest.items if item.id == wanted), None)

    def _delivery(self, goal: goals.Deliver) -> _Sign:
        return GOAL, words.to_deliver(goal.item, goal.zone, self._names)

    def _written_on(self, owner: Creature | Item | Zone) -> list[_Sign]:
        signs = []
        if owner.triggers:
            details = details_of(self._quest, owner, self._names)
            lines = [line for line in details.lines if line.kind in ("trigger", "spent")]
            mark = TRIGGER if any(line.kind == "trigger" for line in lines) else SPENT
            signs.append((mark, "\n".join(line.text for line in lines)))
        if owner.notes:
            signs.append((NOTES, words.notes_line(owner.notes)))
        return signs

    def _doors(self, zone: Zone) -> tuple[Doorway, ...]:
        doorways = []
        for direction, beyond in self._quest.exits(zone.id).items():
            door = self._quest.door_between(zone.id, beyond.id)
            if door:
                state = _state(door)
                facts = door_state(self._quest, door, None, self._names)
                tip = f"{words.door_title(door.name, state)}\n{facts}"
                doorways.append(Doorway(door.id, direction, state, tip))
        return tuple(doorways)


def _state(door: Door) -> DoorState:
    if door.open:
        return "open"
    if door.secret:
        return "secret"
    return "closed" if door.key is None else "locked"


def _marks(signs: list[_Sign]) -> tuple[Mark, ...]:
    return tuple(mark for mark, _ in signs)


def _tip(tip: str, signs: list[_Sign]) -> str:
    return "\n".join([tip, *(lines for _, lines in signs)])
