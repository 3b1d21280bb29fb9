"""The actor's legal actions, as they are offered in the window and on a phone.

With `secret` they are fit for a player: they depend on nothing that the party cannot see.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple, assert_never

from msgspec.structs import replace

from qfc.rules import events as did
from qfc.rules.commands import Action, Attack, Collect, Drop, Give, Move, Use, Wait
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.doors import can_pass
from qfc.rules.engine import preview
from qfc.rules.goals import Deliver, Reach
from qfc.rules.legality import legal_actions
from qfc.rules.quest import Quest
from qfc.rules.secrets import as_seen, without_secrets
from qfc.rules.uses import use_of
from qfc.rules.world import Direction, Door
from qfc.wording import actions as say
from qfc.wording import previews
from qfc.wording.content import names_in
from qfc.wording.descriptions import item_effect
from qfc.wording.details import door_stops

Section = Literal["use", "attack", "collect", "move", "drop", "give", "wait"]
_SECTIONS: dict[type, Section] = {
    Use: "use",
    Attack: "attack",
    Collect: "collect",
    Move: "move",
    Drop: "drop",
    Give: "give",
    Wait: "wait",
}
_SPELT_OUT = 2  # with more weapons or more targets than this, each weapon is offered once


class Choice(NamedTuple):
    """One action on offer."""

    action: Action
    section: Section
    title: str  # under its section's heading
    sentence: str  # where no heading says what kind of action it is
    detail: str
    warning: str
    item: Item | None
    sets_off: str = ""  # for the Tactician: the triggers, and whatever else comes of it


class Bundle(NamedTuple):
    """One item's uses or gifts. They are worded only when it is opened: there may be a hundred."""

    actions: tuple[Action, ...]
    section: Section
    title: str
    detail: str
    item: Item | None = None


def distinct_actions(quest: Quest, *, secret: bool = False) -> list[Action]:
    """The legal actions, with only the first of items that are alike."""
    needed = set() if secret else _needed(quest)
    firsts = {_likeness(item, needed, secret): item.id for item in reversed(quest.items)}
    kept = {None, *firsts.values()}
    actions = [action for action in legal_actions(quest) if getattr(action, "item", None) in kept]
    return [action for action in actions if not (secret and _is_through_a_wall(quest, action))]


def as_offered(quest: Quest, action: Action) -> Action:
    """The one of `distinct_actions` that does the same."""
    if not isinstance(action, Use | Collect | Drop | Give):
        return action
    needed = _needed(quest)
    likeness = _likeness(quest.item(action.item), needed)
    first = next(item for item in quest.items if _likeness(item, needed) == likeness)
    return replace(action, item=first.id)


def choices(quest: Quest, *, secret: bool = False) -> list[Choice]:
    """A choice for each of the `distinct_actions`."""
    if secret:
        quest = without_secrets(quest)
    return [_word(quest, action, secret) for action in distinct_actions(quest, secret=secret)]


def offers(quest: Quest, *, secret: bool = False) -> list[Choice | Bundle]:
    """The `choices`, with the uses or gifts of an item bundled where they would crowd the list."""
    uses: dict[str, list[Action]] = defaultdict(list)
    gifts: dict[str, list[Action]] = defaultdict(list)
    others: list[Action] = []
    if secret:
        quest = without_secrets(quest)
    for action in distinct_actions(quest, secret=secret):
        if isinstance(action, Use):
            uses[action.item].append(action)
        elif isinstance(action, Give):
            gifts[action.item].append(action)
        else:
            others.append(action)
    items = sorted(map(quest.item, uses), key=_place_in_list)
    few_weapons = sum(item.kind == "weapon" for item in items) <= _SPELT_OUT
    listing: list[Choice | Bundle] = []
    for item in items:
        most = _SPELT_OUT if item.kind == "weapon" and few_weapons else 1
        listing += _bundled(quest, item, uses[item.id], most, secret)
    listing += [_word(quest, action, secret) for action in others]
    for id, actions in gifts.items():
        listing += _bundled(quest, quest.item(id), actions, 1, secret)
    return listing


def takes_a_coin(quest: Quest, action: Action) -> bool:
    """Whether the action works by chance, and no real coin has been given for it."""
    if not isinstance(action, Use) or action.coin is not None:
        return False
    return use_of(quest.item(action.item)).by_chance


def tosses(quest: Quest, action: Action) -> list[Choice]:
    """A use that takes a coin: with the program's, and with each side of a real one."""
    assert isinstance(action, Use)
    return [answer(quest, replace(action, coin=coin)) for coin in (None, True, False)]


def coin_offers(quest: Quest, actions: Sequence[Action]) -> Sequence[Choice | Bundle]:
    """The `tosses` of one item's uses. With several targets, each real side is a bundle."""
    if len(actions) == 1:
        return tosses(quest, actions[0])
    uses = [action for action in actions if isinstance(action, Use)]
    listing: list[Choice | Bundle] = [answer(quest, use) for use in uses]
    for coin in (True, False):
        tossed = tuple(replace(use, coin=coin) for use in uses)
        listing.append(Bundle(tossed, "use", say.real_coin(coin), "", quest.item(uses[0].item)))
    return listing


def answer(quest: Quest, action: Action) -> Choice:
    """The choice for one target of a bundle. A use that works by chance names its coin."""
    choice = word(quest, action)
    if isinstance(action, Use) and use_of(item := quest.item(action.item)).by_chance:
        title = say.toss_title(item, quest.creature(action.target), action.coin)
        return choice._replace(title=title, sentence=title)
    return choice


def word(quest: Quest, action: Action, *, secret: bool = False) -> Choice:
    """The choice that offers this legal action."""
    return _word(without_secrets(quest) if secret else quest, action, secret)


def closed_door(quest: Quest, direction: Direction) -> Door | None:
    """The door that stops the actor from going that way, if one does."""
    actor = quest.actor
    neighbour = quest.exits(actor.zone).get(direction)
    door = quest.door_between(actor.zone, neighbour.id) if neighbour else None
    return door if door and not can_pass(quest, actor, door) else None


def why_no_way(quest: Quest, direction: Direction) -> str:
    """For the Tactician: why a door stops the actor. Empty if none does."""
    door = closed_door(quest, direction)
    return door_stops(quest, door, direction, names_in(quest)) if door else ""


def why_no_attack(quest: Quest) -> str:
    """Why a player who stands with a living monster cannot attack it. Empty in any other case."""
    actor = quest.actor
    if actor.side != "player" or "unarmed" in quest.house_rules:
        return ""
    armed = any(item.kind == "weapon" for item in quest.carried_by(actor.id))
    if armed or not any(map(_is_living_monster, quest.creatures_in(actor.zone))):
        return ""
    return say.unarmed(
        actor, [item for item in quest.items_in(actor.zone) if item.kind == "weapon"]
    )


def weapon_advice(quest: Quest) -> str:
    """For the Tactician, when an unarmed player faces a monster or is behind the other heroes."""
    actor = quest.actor
    if actor.side != "player":
        return ""
    weapons = [item for item in quest.items if item.kind == "weapon"]
    armed = {item.holder for item in weapons}
    if actor.id in armed:
        return ""
    if any(map(_is_living_monster, quest.creatures_in(actor.zone))):
        is_wanted = actor.hero or "unarmed" not in quest.house_rules
    else:
        on_offer = any(item.zone == actor.zone and not item.holder for item in weapons)
        is_wanted = actor.hero and not on_offer and any(hero.id in armed for hero in quest.heroes)
    return say.lacks_weapon(quest) if is_wanted else ""


def what_is_lacking(quest: Quest, target: Creature) -> str:
    """Why the actor cannot attack this creature, or can do nothing to it. Empty if neither."""
    if why_no_attack(quest) and _is_living_monster(target) and target.zone == quest.actor.zone:
        return weapon_advice(quest)
    return "" if actions_on(quest, target) else say.nothing_to_use(quest.actor, target)


def actions_on(quest: Quest, target: Creature) -> list[Action]:
    """The `distinct_actions` that are aimed at this creature."""
    return [
        action
        for action in distinct_actions(quest)
        if isinstance(action, Attack | Use | Give) and action.target == target.id
    ]


def _is_living_monster(creature: Creature) -> bool:
    return creature.side == "monster" and creature.standing


def _bundled(
    quest: Quest, item: Item, actions: list[Action], most: int, secret: bool
) -> list[Choice | Bundle]:
    """Each action with this item, or one bundle if there are more than `most`."""
    if len(actions) <= most:
        return [_word(quest, action, secret) for action in actions]
    item = as_seen(item) if secret else item
    section = _SECTIONS[type(actions[0])]
    title = say.bundle_title(item, giving=section == "give")
    detail = say.bundle_detail(quest, item, len(actions))
    return [Bundle(tuple(actions), section, title, detail, item)]


def _word(quest: Quest, action: Action, secret: bool) -> Choice:
    """With `secret`, the quest must be `without_secrets`."""
    item = None if isinstance(action, Move | Attack | Wait) else quest.item(action.item)
    if secret and item:
        item = as_seen(item)
    unexplored, warning, sets_off = False, "", ""
    match action:
        case Move():
            detail = say.move(action.direction)
            unexplored = secret and not _leads_to_a_seen_zone(quest, action)
        case Collect():
            detail = say.collect_detail(quest, item) if item else ""
        case Drop() | Give():
            detail = say.drop_detail(quest, item) if item else ""
        case Wait():
            detail = say.WAIT_DETAIL
        case Use() if secret and item and item.kind == "special":
            detail = say.known_use(item)
        case Attack() | Use():
            if secret and quest.creature(action.target).side == "monster":
                detail, warning = _preview_without_secrets(quest, action, item)
            else:
                detail, warning, sets_off = _preview_in_full(quest, action, item)
        case _:
            assert_never(action)
    if not secret and _may_have_side_effects(quest, action, item):
        sets_off = previews.side_effects(preview(quest, action))
    title = say.title(quest, action, unexplored=unexplored)
    sentence = say.sentence(quest, action, unexplored=unexplored)
    section = _SECTIONS[type(action)]
    return Choice(action, section, title, sentence, detail, warning, item, sets_off)


def _may_have_side_effects(quest: Quest, action: Action, item: Item | None) -> bool:
    """Whether an action that is no blow and no use is worth a preview. No classic one is."""
    if isinstance(action, Attack | Use):
        return False
    actor = quest.actor
    if actor.poisoned and actor.triggers:
        return True
    if isinstance(action, Move):
        leads_to = quest.exits(actor.zone)[action.direction]
        return bool(leads_to.triggers or quest.doors or isinstance(quest.goal, Reach | Deliver))
    return isinstance(action, Collect) and bool(item and item.triggers)


def _is_through_a_wall(quest: Quest, action: Action) -> bool:
    """Whether it passes a closed door that the players cannot see, as its key's carrier may."""
    if not isinstance(action, Move):
        return False
    zone = quest.actor.zone
    door = quest.door_between(zone, quest.exits(zone)[action.direction].id)
    return door is not None and not door.open and not door.visible


def _needed(quest: Quest) -> set[str]:
    """The ids of the keys and of the goal's item, for which no other item can stand."""
    keys = {door.key for door in quest.doors if door.key}
    return keys | {quest.goal.item} if isinstance(quest.goal, Deliver) else keys


def _likeness(item: Item, needed: set[str], secret: bool = False) -> tuple[Item, bool]:
    """Equal for items that differ in nothing but their id, or with `secret`, in secrets."""
    if item.id in needed:
        return item, True
    return replace(as_seen(item) if secret else item, id=""), bool(item.effects)


def _place_in_list(item: Item) -> int:
    return {"crown": 0, "weapon": 1}.get(item.kind, 2)


def _leads_to_a_seen_zone(quest: Quest, move: Move) -> bool:
    zone = quest.exits(quest.actor.zone)[move.direction]
    return any(sighting.zone == zone.id for sighting in quest.seen)


def _preview_without_secrets(
    quest: Quest, action: Attack | Use, item: Item | None
) -> tuple[str, str]:
    """The detail and the warning, against a stand-in so that no true number can slip out."""
    stand_in = replace(quest.creature(action.target), life=2, health=2, defense=0, immune=0)
    turn = preview(replace(quest, creatures=(quest.actor, stand_in)), action)
    for event in turn.events:
        if isinstance(event, did.Damaged) and event.blow:
            strength = say.strength_against(stand_in, event.blow.multiplier, item is not None)
            return strength, say.warning(turn)
    assert item, "an attack is always a blow"
    return item_effect(item), say.warning(turn)


def _preview_in_full(quest: Quest, action: Attack | Use, item: Item | None) -> tuple[str, str, str]:
    """The detail, the warning and what it sets off, with every number."""
    turn = preview(quest, action)
    felled = any(map(_is_fatal_poison, turn.events))
    is_special = item is not None and item.kind == "special"
    detail = previews.on_everybody(turn) if is_special else previews.on_its_target(turn)
    return detail, say.warning(turn, quest.actor if felled else None), previews.set_off(turn)


def _is_fatal_poison(event: did.Event) -> bool:
    if not isinstance(event, did.Damaged):
        return False
    return event.by is None and not event.indirect and event.after == 0
