"""How a creature or an item stands, in a few words."""

from qfc.rules.creatures import Creature
from qfc.rules.effects import effect_of
from qfc.rules.items import Item
from qfc.services.narration import TRIALS


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def item_label(item: Item) -> str:
    """A wand's label shows its charges."""
    if item.kind == "crown":
        return "The Crown"
    return item.name if item.charges is None else f"{item.name} ×{item.charges}"


def item_summary(item: Item) -> str:
    if item.seal:
        return f"Sealed: win {TRIALS[item.seal.game]} ({item.seal.difficulty}) to take it"
    return effect_of(item).summary


def vitals(creature: Creature) -> str:
    if creature.away:
        return "away"
    return "dead" if creature.dead else f"{creature.health}/{creature.life}"


def conditions(creature: Creature) -> list[str]:
    holds = {
        "unconscious": creature.unconscious,
        "stunned this round": creature.stunned,
        "stunned next round": creature.stunned_next,
        f"poisoned {counted(creature.poisoned, 'turn')}": creature.poisoned,
        f"immune {counted(creature.immune, 'turn')}": creature.immune,
    }
    return [words for words, true in holds.items() if true]
