"""Ready-made heroes, who are copied into the roster when somebody plays them."""

from collections.abc import Sequence

from msgspec.structs import replace

from qfc.rules.adventure import Adventure
from qfc.rules.roster import Player
from qfc.services.playing.game import new_seed
from qfc.services.preparing.shelf import Shelf
from qfc.starter import ready_made_heroes


def heroes_on_offer(
    known: Sequence[Player], own: Sequence[Player] = (), seed: int | None = None
) -> list[Player]:
    """An adventure's `own` heroes, or else the shipped ones, but for those already `known`.

    Their ids are new, and the same for the same `seed`, so a setup that is resumed finds them.
    """
    stamp = new_seed() if seed is None else seed
    return [
        replace(hero, id=f"hero-{stamp:x}-{number}")
        for number, hero in enumerate(own or ready_made_heroes())
        if not any(_is_copy(player, hero) for player in known)
    ]


def wants_ready_made(adventure: Adventure, roster: Sequence[Player]) -> bool:
    """Whether it has heroes of its own, or has boons and nobody on the roster has a talent."""
    talented = any(player.triggers for player in roster)
    return bool(adventure.heroes) or (adventure.rewards.boons and not talented)


def enlist(roster: Shelf[Player], hero: Player) -> Player:
    """Saves a hero who was on offer, with a number after their name if it is taken."""
    return roster.save(replace(hero, name=roster.free_name(hero.name)))


def _is_copy(player: Player, hero: Player) -> bool:
    """Even after it has grown, or has had its name numbered."""
    return player.name.startswith(hero.name) and all(
        talent in player.triggers for talent in hero.triggers
    )
