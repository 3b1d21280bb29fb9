"""What the parts of the editor share: the draft, the ways to edit it, and news of each edit."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from qfc.errors import QfcError
from qfc.rules import references
from qfc.rules.adventure import Adventure
from qfc.rules.content import Item, Monster
from qfc.rules.definitions import Definition, definition_of, key_of, with_definition
from qfc.rules.plans import QuestPlan
from qfc.rules.problems import kept_items
from qfc.rules.roster import Player, World
from qfc.services.editing.adventure_draft import AdventureDraft, DraftState
from qfc.services.editing.library_copies import Copied, LibraryCopies, copied_in
from qfc.services.preparing import quest_parts as parts
from qfc.services.preparing.quest_parts import PartAt, QuestPart
from qfc.services.preparing.road_edits import Plans, with_quest
from qfc.ui.content import ContentContext, library_context, new_id, quest_context
from qfc.ui.kit import Button
from qfc.ui.shell import Shell
from qfc.wording import editing as words

_PAUSE_MS = 250  # in typing, after which it is saved


class Editing(QObject):
    """Each edit raises a QfcError if it is refused. Typing is saved at a pause, the rest at once.

    `typing` names the field that an edit comes from. Such an edit leaves the forms as they are.
    """

    changed = Signal()  # the adventure, or what is selected
    refreshed = Signal()  # the same, but not by typing: the forms must be filled again
    paused = Signal()  # the typing
    name_wanted = Signal()  # what is selected is new, and has only a default name
    save_tried = Signal()

    def __init__(self, parent: QObject, shell: Shell, draft: AdventureDraft) -> None:
        super().__init__(parent)
        self.shell, self.draft = shell, draft
        self.failure = ""  # why the last save failed
        self._context: ContentContext | None = None  # until the next change
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self._pause.timeout.connect(self.paused)
        self._read_library()

    @property
    def plan(self) -> QuestPlan:
        return self.draft.plan

    @property
    def plans(self) -> Plans:
        return self.draft.adventure.quests

    @property
    def selected(self) -> PartAt | None:
        return self.draft.state.selected

    @property
    def is_played(self) -> bool:
        return self.plan.id in self.draft.played()

    def name_at(self, at: PartAt) -> str:
        """As the quest's lists have it, with namesakes numbered."""
        kind: Any = "creature" if at.kind in ("monster", "companion") else at.kind
        names = {id: name for name, id in self.context().options(kind)}
        return names.get(parts.id_at(self.plan, at)) or parts.part_at(self.plan, at).name or at.kind

    def context(self) -> ContentContext:
        """What the sentences of the quest in view may name, summon and spawn."""
        if self._context is None:
            position = parts.whole_position(self.plan)
            named = quest_context(self.shell.library, position, self._shelves)
            kept = {("item", item.id): item.name for item in kept_items(self.plans)}
            special = [item for item in position.items if item.kind == "special"]
            first = {("item", item.id): item.name for item in special}  # the likeliest keys
            self._context = named._replace(
                names={**first, **kept, **named.names},
                monsters=(*self.own(Monster), *self.only_summoned(), *named.monsters),
                items=(*self._spawnable(), *named.items),
                quests=tuple((plan.name, plan.id) for plan in self.plans if plan is not self.plan),
            )
        return self._context

    def own(self, kind: type[Definition]) -> list[Definition]:
        """One of each monster, item or world that the adventure defines."""
        found: dict[Definition, Definition] = {}
        for plan in (self.plan, *self.plans):
            for part in copied_in(plan):
                if isinstance(part, kind) and (key_of(part) or kind is not Item):
                    found.setdefault(definition_of(part), part)
        return list(found.values())

    def only_summoned(self) -> list[Monster]:
        """One of each monster that the adventure summons and places nowhere."""
        placed = set(map(definition_of, self.own(Monster)))
        summoned = (monster for plan in self.plans for monster in parts.summoned_in(plan))
        return [each for each in dict.fromkeys(map(definition_of, summoned)) if each not in placed]

    # Selecting

    def select(self, at: PartAt | None, quest: str = "") -> None:
        if (quest or self.plan.id, at) != (self.plan.id, self.selected):
            self.draft.select(quest or self.plan.id, at)
            self._announce()

    # Editing

    def edit(self, label: str, after: DraftState, typing: object = None) -> None:
        self.draft.edit(label, after, typing)
        if typing is None:
            self.save()
        else:
            self._pause.start()
        self._announce(typed=typing is not None)

    def edit_adventure(self, label: str, adventure: Adventure) -> None:
        self.edit(label, self.draft.state._replace(adventure=adventure))

    def edit_plans(self, label: str, plans: Plans, quest: str = "") -> None:
        """Afterwards that `quest`, or the one in view, is selected."""
        adventure = replace(self.draft.adventure, quests=plans)
        self.edit(label, DraftState(adventure, quest or self.plan.id))

    def edit_plan(
        self,
        label: str,
        plan: QuestPlan,
        selected: PartAt | None,
        typing: object = None,
        taken: Copied | None = None,
    ) -> None:
        """A change to its world reaches the quests that share it. `taken` is from the library."""
        plans, adventure = self.plans, self.draft.adventure
        if plan.world != self.plan.world and plan.world.id == self.plan.world.id:
            plans = self._redefined(self.plan.world, plan.world)
        if taken:
            adventure = self.copies.with_record(adventure, taken, anew=False)
        adventure = replace(adventure, quests=with_quest(plans, plan))
        self.edit(label, DraftState(adventure, plan.id, selected), typing)

    def edit_part(self, at: PartAt, part: QuestPart, typing: object = None) -> None:
        """A change to a monster or an item reaches all its uses."""
        label, old = f"change {part.name or self.name_at(at)}", parts.part_at(self.plan, at)
        if not isinstance(part, Monster | Item):
            self.edit_plan(label, parts.with_part(self.plan, at, part), at, typing)
            return
        plans = self._redefined(old, part)
        plan = next(plan for plan in plans if plan.id == self.plan.id)
        adventure = replace(
            self.draft.adventure, quests=with_quest(plans, parts.with_part(plan, at, part))
        )
        self.edit(label, DraftState(adventure, plan.id, at), typing)

    def agree_with_library(self, label: str, old: Copied, new: Copied) -> None:
        """Every use of `old` becomes `new`, and the library's entry is no longer news."""
        adventure = replace(self.draft.adventure, quests=self._redefined(old, new))
        self.edit_adventure(label, self.copies.with_record(adventure, new, anew=True))

    def add(
        self, part: Monster | Player | Item, zone: str | None, holder: str | None = None
    ) -> None:
        plan, at = parts.with_new_part(self.plan, replace(part, if_won=None, unless_won=None))
        plan = parts.with_place(plan, at, zone, holder)
        taken = None if isinstance(part, Player) else part
        self.edit_plan(f"add {part.name}", plan, at, taken=taken)

    def place(self, at: PartAt, zone: str | None, holder: str | None = None) -> None:
        self.edit_plan(
            f"move {self.name_at(at)}", parts.with_place(self.plan, at, zone, holder), at
        )

    def start_in(self, zone: str | None) -> None:
        self.edit_plan("move the party's start", replace(self.plan, start=zone), self.selected)

    def add_zone(self, x: int, y: int) -> None:
        plan = parts.with_new_zone(self.plan, x, y)
        self.edit_plan("add a zone", plan, parts.last_of(plan, "zone"))
        self.name_wanted.emit()

    def move_zone(self, at: PartAt, x: int, y: int) -> None:
        name, doors = self.name_at(at), len(parts.parts_of(self.plan, "door"))
        self.edit_plan(f"move {name}", parts.with_zone_at(self.plan, at, x, y), at)
        if lost := doors - len(parts.parts_of(self.plan, "door")):
            self.offer_undo(words.doors_lost(name, lost))

    def remove_loose_classics(self) -> None:
        self.edit_plan("remove the classic items", parts.without_loose_classics(self.plan), None)

    def add_door(self, zones: tuple[str, str]) -> None:
        plan = parts.with_new_door(self.plan, zones)
        self.edit_plan("add a door", plan, parts.last_of(plan, "door"))
        self.name_wanted.emit()

    def add_key(self, door: PartAt) -> None:
        """Locks the door with a new key, which is drawn at random where it can be fetched."""
        old = parts.part_at(self.plan, door)
        key = Item("key", "special", name=words.key_name(old.name), origin=new_id("item"))
        plan, at = parts.with_new_part(self.plan, key)
        plan = parts.with_part(plan, door, replace(old, key=parts.id_at(plan, at)))
        self.edit_plan(f"add {key.name}", plan, at)

    def remove(self, at: PartAt) -> None:
        name, id = self.name_at(at), parts.id_at(self.plan, at)
        self.edit_plan(f"remove {name}", parts.without_part(self.plan, at), None)
        if id in {each.id for each in references.dangling(parts.whole_position(self.plan))}:
            self.offer_undo(words.removed_but_named(name))

    def offer_undo(self, sentence: str) -> None:
        self.shell.tell(sentence, Button("Undo", "undo", self.handler(self.undo)))
        self.changed.connect(self._withdraw_offer)

    def undo(self) -> None:
        self.draft.undo()
        self.save()
        self._announce()

    def redo(self) -> None:
        self.draft.redo()
        self.save()
        self._announce()

    def handler(self, edit: Callable[..., object], *arguments: object) -> Callable[[], bool]:
        """The edit as a button's handler, whose refusal goes to the window's banner."""
        return lambda: self.shell.attempt(lambda: edit(*arguments))

    # Keeping

    def save(self) -> bool:
        """Returns False if the library refused, and says why in `failure`."""
        self._pause.stop()
        try:
            self.draft.save()
            self.failure = ""
        except QfcError as error:
            self.failure = str(error)
        self.save_tried.emit()
        return not self.failure

    def catch_up(self) -> None:
        """Takes in what has changed in the library while another screen was shown."""
        self.draft.catch_up()
        self._read_library()
        self._announce()

    def _read_library(self) -> None:
        self.copies = LibraryCopies(self.shell.library)
        self._shelves = library_context(self.shell.library)

    def _spawnable(self) -> list[Item]:
        return [replace(item, origin=None, seal=None) for item in self.own(Item)]

    def _redefined(self, old: Any, new: Any) -> Plans:
        played, plans = self.draft.played(), []
        for plan in self.plans:
            changed = plan if plan.id in played else with_definition(plan, old, new)
            if changed != plan and isinstance(new, World):
                changed = parts.without_lost_zones(changed)
            plans.append(plan if changed == plan else changed)
        return tuple(plans)

    def _announce(self, typed: bool = False) -> None:
        self._context = None
        self.changed.emit()
        if not typed:
            self.refreshed.emit()

    def _withdraw_offer(self) -> None:
        self.changed.disconnect(self._withdraw_offer)
        self.shell.tell("")
