"""All that the players may see of a quest, and nothing else."""

from qfc.rules.creatures import Creature, Element
from qfc.rules.events import Condition
from qfc.rules.house_rules import HouseRule
from qfc.rules.items import Item
from qfc.rules.quest import Outcome, Quest
from qfc.rules.sight import watched
from qfc.rules.value import Value
from qfc.rules.world import Direction


class SeenZone(Value):
    id: str
    x: int
    y: int
    name: str
    text: str
    exits: tuple[Direction, ...]
    items: tuple[Item, ...]  # as last seen
    in_sight: bool


class SeenMonster(Value):
    id: str
    name: str
    type: Element | None
    zone: str
    condition: Condition
    stunned: bool
    stunned_next: bool
    carries: tuple[Item, ...]
    portrait: str | None


class PlayersView(Value):
    round: int
    outcome: Outcome | None
    house_rules: tuple[HouseRule, ...]
    party: tuple[Creature, ...]
    carried: tuple[Item, ...]  # by the party
    zones: tuple[SeenZone, ...]
    monsters: tuple[SeenMonster, ...]
    turns: tuple[str, ...]  # of the creatures above; a hidden monster may act before the first


def condition(health: int, life: int) -> Condition:
    if health in (0, life):
        return "unhurt" if health else "dead"
    if 2 * health > life:
        return "hurt"
    return "badly hurt" if 4 * health > life else "near death"


def players_view(quest: Quest) -> PlayersView:
    in_sight = watched(quest)
    party = quest.players
    monsters = [monster for monster in quest.monsters if monster.zone in in_sight]
    known = {creature.id for creature in (*party, *monsters)}
    # An item in known hands is no longer believed to lie where it was last seen.
    located = {it.id for it in quest.items if it.holder in known}
    return PlayersView(
        quest.round,
        quest.outcome,
        quest.house_rules,
        tuple(party),
        tuple(item for player in party for item in quest.carried_by(player.id)),
        tuple(
            SeenZone(
                (zone := quest.zone(sighting.zone)).id,
                zone.x,
                zone.y,
                zone.name,
                zone.text,
                tuple(quest.exits(zone.id)),
                tuple(it for it in sighting.items if it.id not in located),
                zone.id in in_sight,
            )
            for sighting in quest.seen
        ),
        tuple(_seen(quest, monster) for monster in monsters),
        tuple(turn for turn in quest.turns if turn in known),
    )


def _seen(quest: Quest, it: Creature) -> SeenMonster:
    health, carries = condition(it.health, it.life), tuple(quest.carried_by(it.id))
    return SeenMonster(
        it.id, it.name, it.type, it.zone, health, it.stunned, it.stunned_next, carries, it.portrait
    )
