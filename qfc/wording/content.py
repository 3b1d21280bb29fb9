"""Any effect, trigger or invented item in a plain sentence.

`names` has the name of each creature, item, zone and door by its kind and id, as
`qfc.rules.references.names` gives them. Whatever is not in it is described vaguely.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, assert_never

from qfc.rules import content, references
from qfc.rules.checks import OwnerKind
from qfc.rules.combat import POISON_TURNS
from qfc.rules.content import Aim, Bonus, CreatureEffect, Effect, Item, QuestEffect, Trigger, When
from qfc.rules.effects import WARD_TURNS
from qfc.rules.quest import Quest
from qfc.wording.grammar import capitalized, counted, full_stopped, listed, the

Names = Mapping[tuple[str, str], str]
NO_NAMES: Names = {}
# Every panel of the game's screen asks for the same quest's names, at every turn.
names_in: Callable[[Quest], Names] = lru_cache(maxsize=4)(references.names)

_UNKNOWN = {
    "creature": "a creature that is not in this quest",
    "item": "an item that is not in this quest",
    "zone": "a zone that is not in this quest",
    "door": "a door that is not in this quest",
}
_TARGETS: dict[When, str] = {
    "hits": "the victim",
    "is_hit": "the attacker",
    "bloodied": "whoever did it",
    "falls": "whoever did it",
    "collected": "that player",
    "entered": "that player",
    "round": "nobody",
}
_SELVES: dict[OwnerKind, str] = {
    "monster": "itself",
    "player": "themselves",
    "weapon": "its holder",
    "item": "its holder",
    "zone": "nobody",
    "quest": "nobody",
}
_AIMS: dict[Aim, str] = {
    "monster": "a monster",
    "player": "a player",
    "dead": "a dead player",
    "self": "its user",
}


class Roles(NamedTuple):
    """What "target" and "self" are called in a sentence."""

    target: str = "the target"
    owner: str = "the target"


def trigger_roles(when: When, kind: OwnerKind) -> Roles:
    """The roles in a trigger's effects."""
    return Roles(_TARGETS[when], _SELVES[kind])


def use_roles(aim: Aim) -> Roles:
    """The roles in a special item's effects."""
    return Roles(_AIMS[aim], "its user")


def name_of(kind: str, id: str, names: Names) -> str:
    """As it stands in a sentence: items and doors take "the"."""
    name = names.get((kind, id))
    if name is None:
        return _UNKNOWN[kind]
    return the(name or kind) if kind in ("item", "door") else name


def signed(amount: int) -> str:
    """As in "+2" and "−1"."""
    return f"{amount:+}".replace("-", "−")


def bonus_words(bonus: Bonus | None) -> str:
    """As in "+2 Power and −1 Speed". Empty if there is none."""
    if bonus is None:
        return ""
    amounts = {"Speed": bonus.speed, "Power": bonus.power, "Defense": bonus.defense}
    return listed(f"{signed(amount)} {stat}" for stat, amount in amounts.items() if amount)


def duration(rounds: int | None) -> str:
    if rounds is None:
        return "for the rest of the quest"
    return "for this round" if rounds == 1 else f"for {rounds:,} rounds"


def effects_words(effects: Sequence[Effect], roles: Roles, names: Names = NO_NAMES) -> str:
    """As in "deals 6 damage to every monster here, then stuns its user for the next round"."""
    *others, last = [effect_words(effect, roles, names) for effect in effects] or ["does nothing"]
    return f"{', '.join(others)}, then {last}" if others else last


def effect_words(effect: Effect, roles: Roles, names: Names = NO_NAMES) -> str:
    """A phrase without a subject, as in "heals the victim by 4"."""
    if isinstance(effect, content.Touch):
        return _touch_words(effect, whom_words(effect, roles, names), names)
    return _quest_effect_words(effect, names)


def trigger_sentence(trigger: Trigger, kind: OwnerKind, names: Names = NO_NAMES) -> str:
    """As in "When it dies, once: summons Bog Imp here." `kind` says what has the trigger."""
    can_repeat = trigger.when != "bloodied" and (trigger.when != "round" or trigger.every)
    once = ", once" if trigger.once and can_repeat else ""
    return full_stopped(
        f"{when_words(trigger, kind)}{once}: {trigger_effects(trigger, kind, names)}"
    )


def trigger_effects(trigger: Trigger, kind: OwnerKind, names: Names = NO_NAMES) -> str:
    """What it does, without when."""
    return effects_words(trigger.effects, trigger_roles(trigger.when, kind), names)


def trigger_line(trigger: Trigger, kind: OwnerKind, names: Names = NO_NAMES) -> str:
    """Its sentence, after its name if it has one."""
    sentence = trigger_sentence(trigger, kind, names)
    return f"{full_stopped(trigger.name)} {sentence}" if trigger.name else sentence


def when_words(trigger: Trigger, kind: OwnerKind) -> str:
    """As in "When it is hit" and "In round 3, and every 2 rounds after"."""
    hero = kind == "player"
    match trigger.when:
        case "hits":
            return "When they hit" if hero else "When it hits"
        case "is_hit":
            return "When they are hit" if hero else "When it is hit"
        case "bloodied":
            return f"When {'they are' if hero else 'it is'} first brought to half Life"
        case "falls":
            return "When they die" if hero else "When it dies"
        case "collected":
            return "When a player collects it"
        case "entered":
            return "When a player enters"
        case "round":
            carried = ", while it is carried" if kind in ("item", "weapon") else ""
            return _schedule(trigger.round or 1, trigger.every) + carried
        case _:
            assert_never(trigger.when)


def special_use(item: Item, names: Names = NO_NAMES) -> str:
    """What using a special item does, as in "Heals a player by 8, half of the time"."""
    aimed = _AIMS[item.aim or "monster"]
    phrases = []
    for effect in item.effects:
        phrases.append(effect_words(effect, Roles(aimed, "its user"), names))
        if isinstance(effect, content.Touch) and effect.on == "target" and item.aim != "self":
            aimed = "it" if item.aim == "monster" else "them"
    chance = ", half of the time" if item.by_chance else ""
    return capitalized(", then ".join(phrases)) + chance


def item_traits(item: Item) -> list[str]:
    """What the players can tell of an item beside its use: its bonus, and how it is held."""
    traits = []
    bonus = item.bonus or Bonus()
    if item.kind == "weapon" and bonus.power:
        traits.append(f"{signed(bonus.power)} Power for its blows")
        bonus = Bonus(bonus.speed, 0, bonus.defense)
    if carried := bonus_words(bonus):
        traits.append(f"{carried} while carried")
    if item.bound:
        traits.append("Cannot be dropped or given")
    if item.keep:
        traits.append("Kept for the next quest")
    return traits


def _schedule(first: int, every: int | None) -> str:
    if every is None:
        return f"As round {first:,} begins"
    if every == 1:
        return "Every round" if first == 1 else f"Every round from round {first:,}"
    return f"In round {first:,}, and every {every:,} rounds after"


def whom_words(effect: content.Touch, roles: Roles, names: Names) -> str:
    """Whom an effect touches, as in "every monster here"."""
    if effect.who is not None:
        return name_of("creature", effect.who, names)
    dead = "dead " if isinstance(effect, content.Revive) else ""
    audiences = {
        "target": roles.target,
        "self": roles.owner,
        "players_here": f"every {dead}player here",
        "monsters_here": f"every {dead}monster here",
        "players": f"every {dead}player",
        "monsters": f"every {dead}monster",
    }
    return audiences[effect.on]


def _touch_words(effect: CreatureEffect, whom: str, names: Names) -> str:
    match effect:
        case content.Damage():
            return f"deals {effect.amount:,} damage to {whom}"
        case content.Heal():
            return f"heals {whom} by {effect.amount:,}"
        case content.Halve():
            return f"takes half the Health from {whom}"
        case content.Stun():
            return f"stuns {whom} for the next round"
        case content.Revive():
            return f"revives {whom} at half Life"
        case content.Ward():
            return f"makes {whom} immune for {counted(WARD_TURNS, 'turn')}"
        case content.Poison():
            return f"poisons {whom} for {counted(POISON_TURNS, 'turn')}"
        case content.Boost():
            change = f"{signed(effect.by)} {effect.stat.capitalize()}"
            return f"gives {whom} {change} {duration(effect.rounds)}"
        case content.Send():
            return f"sends {whom} to {name_of('zone', effect.zone, names)}"
        case _:
            assert_never(effect)


def _quest_effect_words(effect: QuestEffect, names: Names) -> str:
    match effect:
        case content.Summon():
            return f"summons {effect.monster.name} {_where(effect.zone, names)}"
        case content.Spawn():
            return f"leaves a new {effect.item.name} {_where(effect.zone, names)}"
        case content.OpenDoor():
            return f"opens {name_of('door', effect.door, names)}"
        case content.CloseDoor():
            return f"closes {name_of('door', effect.door, names)}"
        case content.RevealZone():
            what = name_of("zone", effect.zone, names) if effect.zone else "the whole world"
            return f"reveals {what}"
        case content.Tell():
            text = " ".join(effect.text.split()).replace("“", "‘").replace("”", "’")
            return f"says “{text}”" if text else "shows a picture"
        case content.Win():
            return "wins the quest"
        case content.Lose():
            return "loses the quest"
        case _:
            assert_never(effect)


def _where(zone: str | None, names: Names) -> str:
    return "here" if zone is None else f"in {name_of('zone', zone, names)}"
