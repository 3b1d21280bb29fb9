"""A quest in the middle of one step. It never leaves the rules, which stay pure from outside."""

from msgspec.structs import replace

from qfc import dice
from qfc.rules.creatures import Creature
from qfc.rules.events import Dropped, Event, QuestEnded
from qfc.rules.items import Item
from qfc.rules.quest import Outcome, Quest


class Draft:
    __slots__ = ("events", "quest", "tell")

    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.events: list[Event] = []
        self.tell = self.events.append

    def set(self, **fields: object) -> None:
        self.quest = replace(self.quest, **fields)

    def change(self, creature: Creature, **fields: object) -> Creature:
        """Goes by id, so `creature` may be out of date. Returns it as it is now."""
        creatures = list(self.quest.creatures)
        id, index = creature.id, 0
        while creatures[index].id != id:
            index += 1
        creatures[index] = changed = replace(creatures[index], **fields)
        self.quest = replace(self.quest, creatures=tuple(creatures))
        return changed

    def change_item(self, item: Item, **fields: object) -> None:
        items = list(self.quest.items)
        id, index = item.id, 0
        while items[index].id != id:
            index += 1
        items[index] = replace(items[index], **fields)
        self.quest = replace(self.quest, items=tuple(items))

    def remove_item(self, item: Item) -> None:
        self.set(items=tuple([each for each in self.quest.items if each.id != item.id]))

    def drop(self, holder: Creature, item: Item, willingly: bool = False) -> None:
        self.change_item(item, zone=holder.zone, holder=None)
        self.tell(Dropped(holder.named, item.named, willingly))

    def drop_all(self, holder: Creature) -> None:
        for item in self.quest.carried_by(holder.id):
            self.drop(holder, item)

    def forfeit_turns(self, creature: Creature) -> None:
        self.set(turns=tuple([turn for turn in self.quest.turns if turn != creature.id]))

    def toss(self, result: bool | None) -> bool:
        """A real result still uses up a toss, so the luck that follows is the same either way."""
        quest = self.quest
        self.set(tosses=quest.tosses + 1)
        return dice.roll(2, quest.seed, "coin", quest.tosses) == 1 if result is None else result

    def random_zone(self) -> str:
        quest = self.quest
        self.quest = replace(quest, placements=quest.placements + 1)
        return dice.pick(quest.zones, quest.seed, "placement", quest.placements).id

    def end(self, outcome: Outcome) -> None:
        self.set(outcome=outcome, turns=())
        self.tell(QuestEnded(outcome))
