"""What a player knows on their turn. Player bots decide from this and nothing else."""

from collections.abc import Iterable, Sequence
from math import inf

from qfc.rules.combat import damage
from qfc.rules.commands import Action, Move, Skip
from qfc.rules.content import BoostedStat, Item
from qfc.rules.creatures import ActiveBoost, Creature
from qfc.rules.doors import can_pass, direction_of
from qfc.rules.goals import Deliver
from qfc.rules.legality import refusal
from qfc.rules.quest import Quest
from qfc.rules.stats import stat_among
from qfc.tactics.atlas import Atlas, Route
from qfc.tactics.suggestion import Suggestion, idle
from qfc.tactics.survey import Survey
from qfc.wording.advice import Why

Boosts = tuple[ActiveBoost, ...]
Pairing = tuple[str, Boosts, str, Boosts]
"""A player and a monster, each by id and boosts. Beside the items, no more bears on their blows."""


class Knowledge:
    """What the party has seen, the goal, the actor's legal actions, and what carried items do.

    It hands out whole creatures and items, whose `notes` and `triggers` no bot may read.
    It is no memory: `look` replaces all that it knows, though it works out again only what rests
    on a part of the quest that has changed. That is on every turn, hence the plain loops.
    """

    def __init__(self, quest: Quest, survey: Survey) -> None:
        self._survey = survey
        self.goal = quest.goal
        self.house_rules = quest.house_rules
        self._fists = "unarmed" in quest.house_rules
        self.forget()

    def forget(self) -> None:
        """Call it between games, since a summoned monster's id may be another's in the next."""
        self._items: tuple[Item, ...] | None = None

    def look(self, quest: Quest, me: Creature) -> None:
        """Takes in the position, for the player whose turn it is."""
        self._quest, self.me, self.round = quest, me, quest.round
        survey, here, creatures = self._survey, me.zone, quest.creatures

        in_sight = [here, *quest.revealed]
        friends: list[Creature] = []  # alive, though perhaps unconscious
        fallen: list[Creature] = []
        for each in survey.players(creatures):
            if each is me:
                self.seat = len(friends) + len(fallen)  # tells players apart, so they spread out
            elif each.away:
                pass
            elif each.health:
                friends.append(each)
                in_sight.append(each.zone)
            else:
                (friends if each.unconscious else fallen).append(each)
        self.friends, self.fallen = friends, fallen

        monsters: list[Creature] = []  # alive and in sight
        foes: list[Creature] = []  # those of them in this zone
        for each in survey.first_monsters(creatures) + creatures[survey.summoned]:
            if each.zone in in_sight and each.health:
                monsters.append(each)
                if each.zone == here:
                    foes.append(each)
        self.monsters, self.foes = monsters, foes

        if quest.items is not self._items:
            self._sort_items(quest)
        self.ground = self._lying.get(here, ())  # what lies here, but for the Crown
        self.weapons = self._arms.get(me.id, ())
        self.tools = self._tools.get(me.id, ())  # the actor's wands and special items
        self.armed = self._fists or self.weapons != ()

        self.crown: Item | None = None  # if it is in sight
        self.crown_holder: Creature | None = None
        self.quarry: list[Creature] = []  # the monsters in sight that must die
        if crown := self._crown:
            holder = quest.creature(crown.holder) if crown.holder else None
            if (holder or crown).zone in in_sight or (holder and holder.side == "player"):
                self.crown, self.crown_holder = crown, holder
                if holder and holder.side == "monster":
                    self.quarry = [holder]
        if not friends:  # nobody can be crowned
            self.quarry = monsters

    def atlas(self) -> Atlas:
        """The world as the party knows it."""
        return self._survey.chart(self._quest).atlas

    def way_to(self, zones: Iterable[str]) -> Route | None:
        """The actor's way to the closest of those zones, other than their own."""
        return self.atlas().nearest(self.me.zone, zones, self.zone_to_avoid())

    def zone_to_avoid(self) -> str | None:
        """A zone to walk round for now, if any."""
        return None

    def hidden_way(self) -> Move | None:
        """A legal move through what looks like a wall: the actor carries a secret door's key."""
        quest, me = self._quest, self.me
        for door in quest.doors:
            is_wall_here = me.zone in door.zones and not door.open and not door.visible
            if is_wall_here and can_pass(quest, me, door):
                return Move(direction_of(quest, door, me.zone))
        return None

    def remembered(self, kind: str) -> list[Item]:
        """Items of a kind, each where the party last saw it lying."""
        items = []
        for sighting in self._quest.seen:
            for item in sighting.items:
                if item.kind == kind:
                    items.append(item)
        return items

    def is_goals_item(self, item: Item) -> bool:
        return type(self.goal) is Deliver and self.goal.item == item.id

    def is_needed(self, item: Item) -> bool:
        """Whether a carried item must not be used up."""
        return self.is_goals_item(item)

    def allows(self, action: Action | Skip) -> bool:
        return refusal(self._quest, action) is None

    def wait(self, why: Why, name: str = "") -> Suggestion:
        """The suggestion to do nothing."""
        return Suggestion(idle(self._quest), why, name)

    def turns_left(self, player: Creature) -> int:
        return self._quest.turns.count(player.id)

    def stat(self, creature: Creature, stat: BoostedStat) -> int:
        if creature.boosts or creature.id in self._with_bonuses:
            return stat_among(self._stage.items, creature, stat)
        value: int = getattr(creature, stat)
        return value

    def spare_capacity(self, player: Creature) -> float:
        if "weight" not in self.house_rules:
            return inf
        return player.capacity - self._quest.load(player.id)

    def weapons_of(self, player: Creature) -> Sequence[Item]:
        return self._arms.get(player.id, ())

    def damage(self, attacker: Creature, target: Creature, weapon: Item | None = None) -> int:
        return damage(self._stage, attacker, target, weapon)[0]

    def threat_to(self, player: Creature) -> int:
        """The Health that the monsters in sight in their zone could take in a round."""
        threat = 0
        for monster in self.monsters:
            if monster.zone == player.zone:
                key = player.id, player.boosts, monster.id, monster.boosts
                if key not in self._harms:
                    self._harms[key] = self.stat(monster, "speed") * self.damage(monster, player)
                threat += self._harms[key]
        return threat

    def best_blow(self, player: Creature, monster: Creature) -> tuple[int, Item | None]:
        """The most damage that they can do, and with what; 0 if they cannot strike."""
        key = player.id, player.boosts, monster.id, monster.boosts
        if key in self._blows:
            return self._blows[key]
        most, best = 0, None
        for weapon in self._arms.get(player.id, ()):
            amount = damage(self._stage, player, monster, weapon)[0]
            if amount > most:
                most, best = amount, weapon
        if not best and self._fists:
            most = self.damage(player, monster)
        self._blows[key] = most, best
        return most, best

    def looks_classic(self) -> bool:
        """Whether all that the party knows could be so in a quest with nothing invented."""
        quest = self._quest
        if not self._survey.may_look_classic or self.me.companion:
            return False
        for friend in self.friends:
            if friend.companion:
                return False
        for item in quest.items:
            if (item.aim or item.bonus or item.bound) and self._is_in_known_hands(item):
                return False
        for sighting in quest.seen:
            for item in sighting.items:
                if item.aim or item.bonus or item.bound:
                    return False
        return not quest.doors or not self._knows_of_doors()

    def _sort_items(self, quest: Quest) -> None:
        self._items = quest.items
        self._blows: dict[Pairing, tuple[int, Item | None]] = {}
        self._harms: dict[Pairing, int] = {}  # that the monster can do in a round
        self._crown: Item | None = None
        lying: dict[str | None, tuple[Item, ...]] = {}  # by zone
        arms: dict[str, tuple[Item, ...]] = {}  # by holder
        tools: dict[str, tuple[Item, ...]] = {}  # likewise
        bonuses: tuple[Item, ...] = ()
        for item in quest.items:
            holder = item.holder
            if holder and item.bonus:
                bonuses += (item,)
            if item.kind == "crown":
                self._crown = item
            elif holder is None:
                lying[item.zone] = (*lying[item.zone], item) if item.zone in lying else (item,)
            elif item.type:
                arms[holder] = (*arms[holder], item) if holder in arms else (item,)
            else:
                tools[holder] = (*tools[holder], item) if holder in tools else (item,)
        self._lying, self._arms, self._tools = lying, arms, tools
        self._with_bonuses = [item.holder for item in bonuses] if bonuses else ()
        # The rules' arithmetic is the same in this as in the whole quest, and quicker.
        self._stage = Quest((), (), bonuses, house_rules=quest.house_rules)

    def _is_in_known_hands(self, item: Item) -> bool:
        return any(each.id == item.holder for each in (self.me, *self.friends, *self.monsters))

    def _knows_of_doors(self) -> bool:
        seen = {sighting.zone for sighting in self._quest.seen}
        if any(door.visible and not seen.isdisjoint(door.zones) for door in self._quest.doors):
            return True
        return self.atlas().shows_walls or self.hidden_way() is not None
