"""The Tactician outranks the rules. No ruling here touches anybody else's turns."""

from collections import Counter
from typing import assert_never

from msgspec import UNSET
from msgspec.structs import asdict, replace

from qfc.errors import BadRequest, Illegal
from qfc.rules import combat, limits
from qfc.rules import commands as do
from qfc.rules import events as did
from qfc.rules.creatures import ANYWHERE, Creature, check_creature
from qfc.rules.draft import Draft
from qfc.rules.items import Item, check_item, wand
from qfc.rules.quest import Quest
from qfc.rules.rounds import check_end


def rule(draft: Draft, ruling: do.Intervention) -> None:
    quest = draft.quest
    if quest.outcome:
        raise Illegal("The quest is over. Undo its last turn to rule on it.")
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
            _join(draft, ruling.creature)
        case do.Remove():
            _remove(draft, ruling.target)
        case do.Away():
            _away(draft, quest.creature(ruling.target), ruling.away)
        case do.SwitchRule():
            _switch(draft, ruling)
        case do.Reveal():
            _reveal(draft, ruling)
        case do.Concede():
            draft.end("conceded")
        case _:
            assert_never(ruling)
    check_end(draft)


def _reorder(draft: Draft, turns: tuple[str, ...]) -> None:
    if Counter(turns) != Counter(draft.quest.turns):
        raise Illegal("The new order must hold exactly the turns that remain.")
    draft.set(turns=turns)
    draft.tell(did.Reordered(draft.quest.actor.named))


def _adjust(draft: Draft, ruling: do.Adjust) -> None:
    quest = draft.quest
    before = quest.creature(ruling.target)
    fields = {field: value for field, value in asdict(ruling).items() if value is not UNSET}
    del fields["target"]
    if not fields:
        raise BadRequest("The ruling names nothing to change.")
    health = fields.setdefault("health", min(before.health, fields.get("life", before.life)))
    standing_up = {"unconscious": False, "slain_by": None} if health else {}
    after = replace(before, **fields, **standing_up)
    check_creature(after)
    if before.dead and not health and (after.stunned or after.stunned_next):
        raise Illegal(f"{before.name} is dead and cannot be stunned.")

    changes = [
        did.Change(field, quest.zone(was).name, quest.zone(now).name)
        if field == "zone"
        else did.Change(field, was, now)
        for field, now in fields.items()
        if now != (was := getattr(before, field))
    ]
    draft.change(before, **fields, **standing_up)
    draft.tell(did.Adjusted(before.named, tuple(changes)))
    if after.stunned:
        draft.forfeit_turns(after)
    if ruling.health == 0 and not before.dead:
        combat.fall(draft, after)


def _place(
    draft: Draft, item: Item, zone: str | None, holder: str | None, new: bool = False
) -> None:
    if holder is not None and zone is None:
        creature = draft.quest.creature(holder)
        if creature.dead:
            raise Illegal(f"{creature.name} is dead and cannot carry anything.")
        if creature.away and item.kind == "crown":
            raise Illegal(f"{creature.name} is away and cannot keep the Crown.")
        place = creature.named
    elif zone is not None and holder is None:
        place = draft.quest.zone(zone).named
    else:
        raise BadRequest("An item needs either a zone or a holder.", "zone")
    draft.change_item(item, zone=zone, holder=holder)
    draft.tell(did.ItemPlaced(item.named, place, held=holder is not None, new=new))


def _add_item(draft: Draft, item: Item) -> None:
    items = (*draft.quest.items, item)
    check_item(item)
    limits.check_count("items", len(items))
    limits.check_unique("items", (each.id for each in items))
    if item.kind == "crown":
        raise Illegal("There is only one Crown.")
    draft.set(items=items)
    unplaced = item.zone is None and item.holder is None
    _place(draft, item, draft.random_zone() if unplaced else item.zone, item.holder, new=True)


def _set_charges(draft: Draft, item: Item, charges: int) -> None:
    if item.charges is None:
        raise Illegal(f"The {item.name} has no charges.")
    limits.check_range("charges", charges, 0, limits.RANGES["charges"][1])
    if charges:
        draft.change_item(item, charges=charges)
    else:
        draft.remove_item(item)
    draft.tell(did.ChargesSet(item.named, item.charges, charges))


def _join(draft: Draft, creature: Creature) -> None:
    creatures = draft.quest.creatures
    check_creature(creature)
    limits.check_unique("creatures", (each.id for each in (*creatures, creature)))
    limits.check_count(f"{creature.side}s", sum(it.side == creature.side for it in creatures) + 1)
    zone = draft.quest.zone(draft.random_zone() if creature.zone == ANYWHERE else creature.zone)
    draft.set(creatures=(*creatures, replace(creature, zone=zone.id)))
    draft.tell(did.Joined(creature.named, zone.named))


def _remove(draft: Draft, id: str) -> None:
    quest = draft.quest
    if creature := next((each for each in quest.creatures if each.id == id), None):
        _keep_last_player(quest, creature)
        draft.tell(did.Removed(creature.named))
        draft.drop_all(creature)
        draft.forfeit_turns(creature)
        draft.set(creatures=tuple(each for each in quest.creatures if each.id != id))
    elif item := next((each for each in quest.items if each.id == id), None):
        if item.kind == "crown":
            raise Illegal("The Crown cannot be removed.")
        draft.remove_item(item)
        draft.tell(did.ItemRemoved(item.named))
    else:
        raise Illegal(f"There is no creature or item {id!r}.")


def _away(draft: Draft, player: Creature, away: bool) -> None:
    if player.side != "player":
        raise Illegal("Only players can be away.")
    if player.away == away:
        raise Illegal(f"{player.name} is {'already' if away else 'not'} away.")
    draft.tell(did.WentAway(player.named, away))
    if away:
        _keep_last_player(draft.quest, player)
        draft.forfeit_turns(player)
        for item in draft.quest.carried_by(player.id):
            if item.kind == "crown":
                draft.drop(player, item)
    draft.change(player, away=away)


def _keep_last_player(quest: Quest, leaver: Creature) -> None:
    if [each for each in quest.players if not each.dead and not each.away] == [leaver]:
        raise Illegal(f"{leaver.name} is the last living player at the table.")


def _switch(draft: Draft, ruling: do.SwitchRule) -> None:
    quest, name = draft.quest, ruling.rule
    if (name in quest.house_rules) == ruling.on:
        raise Illegal(f"The house rule {name} is already {'on' if ruling.on else 'off'}.")
    others = tuple(each for each in quest.house_rules if each != name)
    draft.set(house_rules=(*others, name) if ruling.on else others)
    draft.tell(did.RuleSwitched(name, ruling.on))
    if not ruling.on and (count := {"poison": "poisoned", "immunity": "immune"}.get(name)):
        for creature in quest.creatures:
            draft.change(creature, **{count: 0})
    if ruling.on and name == "immunity" and all(item.color != "white" for item in quest.items):
        _add_item(draft, wand("white", quest.unused_id("white")))


def _reveal(draft: Draft, ruling: do.Reveal) -> None:
    quest = draft.quest
    zone = None if ruling.zone is None else quest.zone(ruling.zone)
    draft.set(
        revealed=tuple(
            each.id
            for each in quest.zones
            if (ruling.shown if zone in (None, each) else each.id in quest.revealed)
        )
    )
    draft.tell(did.Revealed(zone.named if zone else None, ruling.shown))
