"""What each hero has done in a quest."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from qfc.rules.creatures import Creature
from qfc.rules.events import Collected, Crowned, Damaged, Died, Event
from qfc.rules.value import Named, Value


class Deeds(Value):
    id: str
    name: str
    damage: int = 0  # dealt to monsters
    kills: int = 0
    deaths: int = 0
    finds: int = 0
    crownings: int = 0  # times crowned


def tally(
    so_far: tuple[Deeds, ...], players: Sequence[Creature], events: Iterable[Event]
) -> tuple[Deeds, ...]:
    """The deeds after these events.

    A hero has deeds from the moment they are at the table, and keeps them if they leave.
    """
    book = {deeds.id: deeds for deeds in so_far}
    for player in players:
        if player.id not in book:
            if player.hero and not player.away:
                book[player.id] = Deeds(player.id, player.name)
        elif book[player.id].name != player.name:
            book[player.id] = replace(book[player.id], name=player.name)

    def is_monster(who: Named) -> bool:
        return who.id not in book and all(player.id != who.id for player in players)

    def credit(who: Named | None, deed: str, amount: int = 1) -> None:
        if who and who.id in book:
            deeds = book[who.id]
            book[who.id] = replace(deeds, **{deed: getattr(deeds, deed) + amount})

    for event in events:
        match event:
            case Damaged() if is_monster(event.who):
                credit(event.by, "damage", event.before - event.after)
            case Died() if is_monster(event.who):
                credit(event.by, "kills")
            case Died():
                credit(event.who, "deaths")
            case Collected():
                credit(event.who, "finds")
            case Crowned():
                credit(event.who, "crownings")
    now = tuple(book.values())
    return so_far if now == so_far else now  # storage goes by identity
