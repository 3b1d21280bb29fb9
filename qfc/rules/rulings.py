"""The Tactician's rulings. None touches the turns of anybody but its subject."""

from collections import Counter
from typing import assert_never

from msgspec import UNSET
from msgspec.structs import asdict, replace

from qfc.errors import BadRequest, Illegal
from qfc.rules import checks, combat, doors, goals, limits, references, sight, triggers
from qfc.rules import commands as do
from qfc.rules import events as did
from qfc.rules.content import Item
from qfc.rules.creatures import ANYWHERE, Creature
from qfc.rules.draft import Draft
from qfc.rules.effects import Cause
from qfc.rules.endings import check_end
from qfc.rules.items import wand
from qfc.rules.labels import next_label
from qfc.rules.placing import random_zone
from qfc.rules.quest import Quest
from qfc.rules.value import Named
from qfc.wording.refusals import rulings as why
from qfc.wording.refusals.actions import NO_SUCH
from qfc.wording.refusals.values import RULING


def rule(draft: Draft, ruling: do.Intervention) -> None:
    """Applies a ruling and checks the end. Raises BadRequest or Illegal if it is refused."""
    quest = draft.quest
    if quest.outcome:
        raise Illegal(why.QUEST_OVER)
    match ruling:
        case do.Reorder():
            _reorder(draft, ruling.turns)
        case do.Adjust():
            _adjust(draft, ruling)
        case do.Place():
            _place(draft, quest.item(ruling.item), ruling.zone, ruling.holder)
        case do.AddItem():
            _add_item(draft, ruling.item)
        case do.SetCharges():
            _set_charges(draft, quest.item(ruling.item), ruling.charges)
        case do.SealItem():
            item = quest.item(ruling.item)
            draft.change_item(item, seal=ruling.seal)
            draft.tell(did.Sealed(item.named, ruling.seal))
        case do.Join():
            _join(draft, ruling)
        case do.Remove():
            _remove(draft, ruling.target)
        case do.Away():
            _away(draft, quest.creature(ruling.target), ruling.away)
        case do.SwitchRule():
            _switch(draft, ruling)
        case do.Reveal():
            zone = None if ruling.zone is None else quest.zone(ruling.zone)
            sight.reveal(draft, zone, ruling.shown)
        case do.Concede():
            draft.end(did.QuestEnded("conceded"))
        case do.Improvise():
            _improvise(draft, ruling)
        case do.SetDoor():
            _set_door(draft, ruling)
        case do.SetGoal():
            _set_goal(draft, ruling.goal)
        case _:
            assert_never(ruling)
    check_end(draft)


def _reorder(draft: Draft, turns: tuple[str, ...]) -> None:
    if Counter(turns) != Counter(draft.quest.turns):
        raise Illegal(why.OTHER_TURNS)
    draft.set(turns=turns)
    draft.tell(did.Reordered(draft.quest.actor.named))


def _adjust(draft: Draft, ruling: do.Adjust) -> None:
    quest = draft.quest
    before = quest.creature(ruling.target)
    fields = {field: value for field, value in asdict(ruling).items() if value is not UNSET}
    del fields["target"]
    if not fields:
        raise BadRequest(why.NOTHING_TO_CHANGE)
    health = fields.setdefault("health", min(before.health, fields.get("life", before.life)))
    standing_up = {"unconscious": False, "slain_by": None} if health else {}
    after = replace(before, **fields, **standing_up)
    checks.check_creature(after)
    if before.dead and not health and (after.stunned or after.stunned_next):
        raise Illegal(why.DEAD_STUNNED.format(creature=before.name))
    others = {each.name.casefold() for each in quest.creatures if each.id != before.id}
    if after.name != before.name and after.name.casefold() in others:
        raise Illegal(why.NAME_TAKEN.format(name=after.name))

    draft.tell(did.Adjusted(before.named, _changes(quest, before, fields)))
    draft.change(before, **fields, **standing_up)
    if after.stunned:
        draft.forfeit_turns(after)
    if ruling.health == 0 and not before.dead:
        combat.fall(draft, after)
    elif 0 < health < before.health:
        combat.wound(draft, after, health)
    triggers.react(draft)


def _changes(
    quest: Quest, before: Creature, fields: dict[str, int | bool | str]
) -> tuple[did.Change, ...]:
    changes = []
    for field, now in fields.items():
        was = getattr(before, field)
        if now != was and field == "zone":
            changes.append(did.Change(field, quest.zone(was).name, quest.zone(str(now)).name))
        elif now != was:
            changes.append(did.Change(field, was, now))
    return tuple(changes)


def _place(
    draft: Draft, item: Item, zone: str | None, holder: str | None, new: bool = False
) -> None:
    if holder is not None and zone is None:
        creature = draft.quest.creature(holder)
        if creature.dead:
            raise Illegal(why.DEAD_HOLDER.format(creature=creature.name))
        if creature.away and draft.quest.is_needed(item):
            raise Illegal(why.AWAY_HOLDER.format(creature=creature.name, item=item.name))
        place = creature.named
    elif zone is not None and holder is None:
        place = draft.quest.zone(zone).named
    else:
        raise BadRequest(why.NO_PLACE, "zone")
    draft.change_item(item, zone=zone, holder=holder)
    draft.tell(did.ItemPlaced(item.named, place, held=holder is not None, new=new))


def _add_item(draft: Draft, item: Item) -> None:
    items = (*draft.quest.items, item)
    checks.check_item(item)
    limits.check_count("items", len(items))
    limits.check_unique("items", (each.id for each in items))
    if sum(each.kind == "crown" for each in items) > 1:
        raise Illegal(why.SECOND_CROWN)
    unplaced = item.zone is None and item.holder is None
    zone = random_zone(draft) if unplaced else item.zone
    draft.set(items=items)
    _place(draft, item, zone, item.holder, new=True)


def _set_charges(draft: Draft, item: Item, charges: int) -> None:
    if item.charges is None:
        raise Illegal(why.NO_CHARGES.format(item=item.name))
    limits.check_range("charges", charges, 0, limits.RANGES["charges"][1])
    if charges:
        draft.change_item(item, charges=charges)
    else:
        draft.remove_item(item)
    draft.tell(did.ChargesSet(item.named, item.charges, charges))


def _join(draft: Draft, ruling: do.Join) -> None:
    creature, creatures = ruling.creature, draft.quest.creatures
    checks.check_creature(creature)
    if ruling.friend:
        limits.check_name(ruling.friend, "friend")
    limits.check_unique("creatures", (each.id for each in (*creatures, creature)))
    role = creature.side, creature.companion
    fellows = sum((each.side, each.companion) == role for each in creatures)
    limits.check_count("companions" if creature.companion else f"{creature.side}s", fellows + 1)
    zone = draft.quest.zone(random_zone(draft) if creature.zone == ANYWHERE else creature.zone)
    names = [each.name for each in creatures]
    if creature.name.casefold() in map(str.casefold, names):
        creature = replace(creature, name=next_label(creature.name, names))
    draft.set(creatures=(*creatures, replace(creature, zone=zone.id)))
    draft.tell(did.Joined(creature.named, zone.named))


def _remove(draft: Draft, id: str) -> None:
    quest = draft.quest
    if any(creature.id == id for creature in quest.creatures):
        _remove_creature(draft, quest.creature(id))
    elif any(item.id == id for item in quest.items):
        item = quest.item(id)
        if item.kind == "crown":
            raise Illegal(why.CROWN_STAYS.format(item=item.name))
        draft.remove_item(item)
        draft.tell(did.ItemRemoved(item.named))
    else:
        raise Illegal(why.NOTHING_TO_REMOVE.format(id=id))


def _remove_creature(draft: Draft, creature: Creature) -> None:
    _keep_last_hero(draft.quest, creature)
    draft.tell(did.Removed(creature.named))
    draft.drop_all(creature)
    draft.forfeit_turns(creature)
    draft.set(creatures=tuple(each for each in draft.quest.creatures if each.id != creature.id))

    goal = draft.quest.goal
    if creature.id in goal.protect:
        goal = replace(goal, protect=tuple(id for id in goal.protect if id != creature.id))
    if isinstance(goal, goals.Slay) and creature.id in goal.targets:
        # What only the removed creature could have summoned goes out of the goal with it.
        known = references.names(draft.quest)
        left = [id for id in goal.targets if id != creature.id and ("creature", id) in known]
        goal = replace(goal, targets=tuple(left))
    draft.set(goal=goal)


def _away(draft: Draft, player: Creature, away: bool) -> None:
    if player.side != "player":
        raise Illegal(why.ONLY_PLAYERS_AWAY)
    if player.companion:
        raise Illegal(why.COMPANION_AWAY.format(creature=player.name))
    if player.away == away:
        raise Illegal((why.ALREADY_AWAY if away else why.NOT_AWAY).format(creature=player.name))
    draft.tell(did.WentAway(player.named, away))
    if away:
        _keep_last_hero(draft.quest, player)
        draft.forfeit_turns(player)
        _drop_needed(draft, player)
    draft.change(player, away=away)


def _drop_needed(draft: Draft, player: Creature) -> None:
    for item in draft.quest.carried_by(player.id):
        if draft.quest.is_needed(item):
            draft.drop(player, item)


def _keep_last_hero(quest: Quest, leaver: Creature) -> None:
    if [hero for hero in quest.heroes if not hero.dead and not hero.away] == [leaver]:
        raise Illegal(why.LAST_PLAYER.format(creature=leaver.name))


def _switch(draft: Draft, ruling: do.SwitchRule) -> None:
    quest, name = draft.quest, ruling.rule
    if (name in quest.house_rules) == ruling.on:
        raise Illegal((why.RULE_IS_ON if ruling.on else why.RULE_IS_OFF).format(rule=name))
    others = tuple(each for each in quest.house_rules if each != name)
    draft.set(house_rules=(*others, name) if ruling.on else others)
    draft.tell(did.RuleSwitched(name, ruling.on))
    countdown = {"poison": "poisoned", "immunity": "immune"}.get(name)
    if countdown and not ruling.on:
        for creature in quest.creatures:
            draft.change(creature, **{countdown: 0})
    if ruling.on and name == "immunity" and all(item.color != "white" for item in quest.items):
        _add_item(draft, wand("white", quest.unused_id("white")))


def _improvise(draft: Draft, ruling: do.Improvise) -> None:
    if not ruling.effects:
        raise BadRequest(why.NO_EFFECTS, "effects")
    checks.check_effects(ruling.effects, RULING, has_here=ruling.target is not None)
    target = None if ruling.target is None else draft.quest.creature(ruling.target)
    draft.tell(did.Improvised(target.named if target else None))
    triggers.run_effects(draft, ruling.effects, Cause(ruling.target, ruling.target, ruled=True))


def _set_door(draft: Draft, ruling: do.SetDoor) -> None:
    door = draft.quest.door(ruling.door)
    if door.open == ruling.open:
        raise Illegal(why.DOOR_IS_OPEN if door.open else why.DOOR_IS_CLOSED)
    doors.swing(draft, door)


def _set_goal(draft: Draft, goal: goals.Goal) -> None:
    quest = draft.quest
    checks.check_goal(goal)
    if isinstance(goal, goals.Crowning) and all(item.kind != "crown" for item in quest.items):
        raise Illegal(why.NO_CROWN)
    known = references.names(quest)
    named: dict[str, list[Named]] = {"creature": [], "item": [], "zone": []}
    for kind, id, *_ in references.goal_references(goal):
        if (kind, id) not in known:
            raise Illegal(NO_SUCH.format(noun=kind, id=id))
        named[kind].append(Named(id, known[kind, id]))
    present = {creature.id for creature in quest.creatures}
    creatures = tuple(each for each in named["creature"] if each.id in present)
    draft.set(goal=goal)
    item, zone = next(iter(named["item"]), None), next(iter(named["zone"]), None)
    draft.tell(did.GoalChanged(goal, creatures, item, zone))
    for hero in quest.heroes:
        if hero.away:
            _drop_needed(draft, hero)
