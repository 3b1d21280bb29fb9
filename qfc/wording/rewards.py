"""What wins give to the party."""

from collections.abc import Mapping

from qfc.wording.content import signed
from qfc.wording.grammar import listed

BOON_EARNED = "Each hero may choose a boon."


def gains(life: int, power: int) -> str:
    """As in "+2 Life and +1 Power"."""
    amounts = {"Life": life, "Power": power}
    return listed(f"+{amount} {stat}" for stat, amount in amounts.items() if amount) or "nothing"


def has_earned(changes: Mapping[str, int]) -> str:
    """As in "Has earned +6 Life and +1 Defense", or nothing."""
    amounts = listed(f"{signed(by)} {stat.capitalize()}" for stat, by in changes.items() if by)
    return amounts and f"Has earned {amounts}"


def earned(life: int, power: int) -> str:
    """The reward for one win, as a sentence."""
    return f"Each player gains {gains(life, power)}."


def reward_name(life: int, power: int, boons: bool) -> str:
    """In a few words, for a list."""
    if boons:
        return "A choice of boons"
    return listed(stat for stat, by in {"Life": life, "Power": power}.items() if by) or "Nothing"


def reward_terms(life: int, power: int, every: int, carry_over: bool, boons: bool = False) -> str:
    """What wins will give, and whether items are kept, in a sentence each."""
    sentences = []
    if boons:
        sentences.append("After every win, each hero chooses one of three boons.")
    if life and not boons:
        sentences.append(f"+{life} Life for every win.")
    if power and not boons:
        wins = "win" if every == 1 else f"{every} wins"
        sentences.append(f"+{power} Power for every {wins}.")
    if not sentences:
        sentences.append("Rewards are switched off.")
    sentences.append("Items carry over." if carry_over else "Each quest starts empty-handed.")
    return " ".join(sentences)
