"""What each item does: whom it may be used on, what happens, and when that would be a waste."""

from typing import ClassVar

from qfc.rules import combat
from qfc.rules.creatures import Creature
from qfc.rules.draft import Draft
from qfc.rules.events import Crowned, Cured, Fizzled, Healed, Revived, Shielded, Stunned, Warded
from qfc.rules.house_rules import HouseRule
from qfc.rules.items import Item

WARD_TURNS = 3


class Effect:
    """By default an item suits any living creature, its user too, and always works."""

    summary: ClassVar[str]
    targets: ClassVar[str] = "a living creature"
    needs: ClassVar[HouseRule | None] = None
    by_chance: ClassVar[bool] = False

    def suits(self, user: Creature, target: Creature) -> bool:
        return target.health > 0

    def waste(self, user: Creature, target: Creature) -> str | None:
        return None

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        raise NotImplementedError

    def fail(self, draft: Draft, user: Creature, target: Creature) -> None:
        draft.tell(Fizzled(target.named, user.named))


class Hostile(Effect):
    def waste(self, user: Creature, target: Creature) -> str | None:
        if target.immune:
            return f"{target.name} is immune."
        return f"{target.name} is on your side." if target.side == user.side else None


class ForAnotherPlayer(Effect):
    targets = "another living player"

    def suits(self, user: Creature, target: Creature) -> bool:
        return target.health > 0 and target.side == "player" and target.id != user.id


class Weapon(Hostile):
    summary = "Strikes a monster"
    targets = "a living monster"

    def suits(self, user: Creature, target: Creature) -> bool:
        return target.health > 0 and target.side == "monster"

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        combat.strike(draft, user, target, item)


class Crown(ForAnotherPlayer):
    summary = "Crown another player to win"

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        draft.tell(Crowned(target.named, user.named))
        draft.end("crowned")


class YellowWand(Hostile):
    summary = "Stuns for the next round"

    def waste(self, user: Creature, target: Creature) -> str | None:
        if target.stunned_next:
            return f"{target.name} already sits out the next round."
        return super().waste(user, target)

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        if target.immune:
            draft.tell(Shielded(target.named, user.named, item.named))
        else:
            draft.change(target, stunned_next=True)
            draft.tell(Stunned(target.named, user.named))


class GreenWand(ForAnotherPlayer):
    summary = "Heals another player, half of the time"
    by_chance = True

    def waste(self, user: Creature, target: Creature) -> str | None:
        unhurt = target.health == target.life and not target.poisoned
        return f"{target.name} is unhurt." if unhurt else None

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        after = min(target.life, target.health + user.power)
        draft.change(target, health=after, poisoned=0)
        draft.tell(Healed(target.named, user.named, target.health, after))
        if target.poisoned:
            draft.tell(Cured(target.named))


class RedWand(Hostile):
    summary = "Halves Health"

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        combat.hurt(draft, target, target.health - target.health // 2, user, item)


class BlueWand(Effect):
    summary = "Revives a dead player at half Life"
    targets = "a dead player"

    def suits(self, user: Creature, target: Creature) -> bool:
        return target.dead and target.side == "player"

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        health = (target.life + 1) // 2
        draft.change(target, health=health, slain_by=None)
        draft.tell(Revived(target.named, user.named, health))


class WhiteWand(Effect):
    summary = f"No damage or stun for {WARD_TURNS} turns"
    needs = "immunity"

    def waste(self, user: Creature, target: Creature) -> str | None:
        if target.side != user.side:
            return f"{target.name} is an enemy."
        return f"{target.name} is already immune." if target.immune else None

    def happen(self, draft: Draft, user: Creature, item: Item, target: Creature) -> None:
        draft.change(target, immune=WARD_TURNS)
        draft.tell(Warded(target.named, user.named, WARD_TURNS))


EFFECTS: dict[str, Effect] = {
    "weapon": Weapon(),
    "crown": Crown(),
    "yellow": YellowWand(),
    "green": GreenWand(),
    "red": RedWand(),
    "blue": BlueWand(),
    "white": WhiteWand(),
}


def effect_of(item: Item) -> Effect:
    return EFFECTS[item.color or item.kind]
