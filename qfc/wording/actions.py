"""The actions on offer in a turn: what each is called, and what it would do."""

from collections.abc import Sequence
from typing import assert_never

from qfc.rules.commands import Action, Attack, Collect, Drop, Give, Move, Use, Wait
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.engine import Preview
from qfc.rules.items import weight_of
from qfc.rules.quest import Quest
from qfc.rules.view import SeenDoor
from qfc.rules.world import Direction
from qfc.wording.arming import way_to_a_weapon
from qfc.wording.content import NO_NAMES, names_in, special_use
from qfc.wording.descriptions import item_effect, item_label, item_summary
from qfc.wording.grammar import counted, dotted, the

UNEXPLORED = "Unexplored"
WAIT_DETAIL = "Lets the turn pass"
_COINS = {None: "toss for me", True: "real coin, heads", False: "real coin, tails"}


def title(quest: Quest, action: Action, *, unexplored: bool = False) -> str:
    """The action under a heading that gives its kind. `unexplored` hides where a move leads."""
    match action:
        case Move():
            return (
                UNEXPLORED if unexplored else quest.exits(quest.actor.zone)[action.direction].name
            )
        case Collect() | Drop():
            return item_label(quest.item(action.item))
        case Attack() if quest.actor.side == "player":
            return f"Unarmed attack on {quest.creature(action.target).name}"
        case Attack():
            return f"Attack {quest.creature(action.target).name}"
        case Use() if quest.item(action.item).aim == "self":
            return f"Use {item_label(quest.item(action.item))}"
        case Use():
            return f"{item_label(quest.item(action.item))} on {quest.creature(action.target).name}"
        case Give():
            return f"{item_label(quest.item(action.item))} to {quest.creature(action.target).name}"
        case Wait():
            return "Wait"
        case _:
            assert_never(action)


def sentence(quest: Quest, action: Action, *, unexplored: bool = False) -> str:
    """The action where it stands alone, as in "Collect the Crown"."""
    match action:
        case Move():
            return f"{move(action.direction)} to {title(quest, action, unexplored=unexplored)}"
        case Collect():
            return f"Collect {item_label(quest.item(action.item), mid_sentence=True)}"
        case Drop():
            return f"Drop {item_label(quest.item(action.item), mid_sentence=True)}"
        case Give():
            item = item_label(quest.item(action.item), mid_sentence=True)
            return f"Give {item} to {quest.creature(action.target).name}"
        case Attack() | Use() | Wait():
            return title(quest, action)
        case _:
            assert_never(action)


def move(direction: Direction) -> str:
    return f"Move {direction}"


def toss_title(item: Item, target: Creature, coin: bool | None) -> str:
    """A use that takes a coin. None is the program's own."""
    if item.color == "green":
        deed = f"Heal {target.name}"
    else:
        deed = item.name if item.aim == "self" else f"{item.name} on {target.name}"
    return f"{deed}: {_COINS[coin]}"


def real_coin(coin: bool) -> str:
    """One side of a real coin, for a use whose target is yet to be chosen."""
    return f"{_COINS[coin].capitalize()}, on…"


def bundle_title(item: Item, *, giving: bool = False) -> str:
    """An item whose target is yet to be chosen."""
    return f"{item_label(item)} {'to' if giving else 'on'}…"


def bundle_detail(quest: Quest, item: Item, targets: int) -> str:
    return dotted(_effect(quest, item), counted(targets, "target"))


def collect_detail(quest: Quest, item: Item) -> str:
    return dotted(item_summary(item) if item.seal else _effect(quest, item), _weight(quest, item))


def drop_detail(quest: Quest, item: Item) -> str:
    return dotted(_effect(quest, item), _weight(quest, item))


def known_use(item: Item) -> str:
    """What the players know of using a special item, given as they see it."""
    return special_use(item) or "Nobody knows what it does"


def door_in_the_way(door: SeenDoor) -> str:
    """Why a player cannot go that way, in what the players know."""
    state = "locked" if door.locked else "closed"
    return f"The {door.name or 'door'} to the {door.direction} is {state}."


def on_the_way(direction: Direction, consequences: str) -> str:
    return f"{direction.capitalize()}: {consequences}"


def strength_against(target: Creature, multiplier: float, is_armed: bool = True) -> str:
    """What a player may know of a blow at a monster: no number of the monster's."""
    strength = {2: "Double", 1: "Normal"}.get(int(multiplier), "Half")
    reason = f"against {str(target.type).capitalize()}" if is_armed else "without a weapon"
    return f"{strength} damage {reason}"


def warning(turn: Preview, felled_by_poison: Creature | None = None) -> str:
    """Why the turn may be a mistake, or nothing."""
    warnings = [turn.warning] if turn.warning else []
    if felled_by_poison:
        warnings.append(f"Poison then fells {felled_by_poison.name}.")
    return " ".join(warnings)


def unarmed(actor: Creature, weapons_here: Sequence[Item] = ()) -> str:
    """Why a player cannot attack, and what would help."""
    remedy = f"Collect {the(weapons_here[0].name)}" if weapons_here else "Find one"
    return f"{actor.name} has no weapon to attack with. {remedy} first."


def lacks_weapon(quest: Quest) -> str:
    """That the actor has none, and how they can get one. It is for the Tactician alone."""
    purpose = "" if "unarmed" in quest.house_rules else " to attack with"
    return f"{quest.actor.name} has no weapon{purpose}. {way_to_a_weapon(quest)}"


def nothing_to_use(actor: Creature, target: Creature) -> str:
    """Why the actor has no action for a creature, when want of a weapon is not the reason."""
    if target.away:
        return f"{target.name} is away."
    if target.zone != actor.zone:
        return f"{target.name} is not in {actor.name}'s zone."
    if target.unconscious:
        return f"{target.name} is unconscious."
    if actor.side == "monster":
        return "A monster can only attack a living player."
    whom = "themselves" if target.id == actor.id else target.name
    return f"{actor.name} carries nothing to use on {whom}."


def suggested(key: str, deed: str | None, reason: str) -> str:
    """What the key would do. Without a `deed`, that is to skip the turn."""
    return f"{key}: {deed or 'Skip the turn'}. {reason}"


def _effect(quest: Quest, item: Item) -> str:
    return item_effect(item, names_in(quest) if item.effects else NO_NAMES)


def _weight(quest: Quest, item: Item) -> str:
    return f"weighs {weight_of(item)}" if "weight" in quest.house_rules else ""
