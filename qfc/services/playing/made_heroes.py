"""Heroes whom their own players make, and their way into a party."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from qfc.errors import BadRequest, NameTaken
from qfc.rules.campaign import check_party
from qfc.rules.point_buy import check_bought, stats_of
from qfc.rules.roster import Player
from qfc.services.playing.attendance import take_attendance
from qfc.services.playing.game import Game
from qfc.storage.named import name_key, new_id
from qfc.wording.refusals.phones import hero_name_taken


def made_hero(
    model: Player, name: str, face: str | None, stats: Mapping[str, int], friend: str = ""
) -> Player:
    """Returns a new hero with the model's talents, and its face unless another is given.

    Raises BadRequest unless the stats are the model's, or the points can buy them.
    """
    if stats != stats_of(model):
        check_bought(stats)
    name, portrait = name.strip(), face or model.portrait
    notes = model.notes if name == model.name else ""
    hero = replace(model, id=new_id(), name=name, portrait=portrait, notes=notes, **stats)
    return replace(hero, friend=friend.strip())


def is_adjustable(model: Player) -> bool:
    """Whether the points can buy its stats. An adventure's own hero need not keep to the prices."""
    try:
        check_bought(stats_of(model))
    except BadRequest:
        return False
    return True


def check_newcomer(party: Sequence[Player], hero: Player) -> None:
    """Raises BadRequest or NameTaken unless the party has room for this hero."""
    check_party((*party, hero))
    if any(name_key(member.name) == name_key(hero.name) for member in party):
        raise NameTaken(hero_name_taken(hero.name))


def add_to_party(game: Game, hero: Player) -> None:
    """Saves the hero to the roster, and brings them into the party, in a quest or after it."""
    check_newcomer(game.campaign.party, hero)
    with game.writing() as work:
        work.roster.save(replace(hero, name=work.roster.free_name(hero.name, hero.id)))
    take_attendance(game, game.campaign.away, [hero])
