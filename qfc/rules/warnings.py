"""What a Tactician would want to know before a quest starts. None of it is ever a refusal."""

from qfc.rules.combat import damage
from qfc.rules.creatures import Creature
from qfc.rules.items import Item
from qfc.rules.quest import Quest


def setup_warnings(position: Quest) -> list[str]:
    players = [player for player in position.players if not player.away]
    weapons: list[Item | None] = [*{it.type: it for it in position.items if it.type}.values()]
    warnings = []
    if len(players) == 1:
        warnings.append("A lone player cannot be crowned: the only win is to defeat every monster.")
    if not weapons:
        warnings.append("There is no weapon in this quest.")
    if "unarmed" in position.house_rules:
        weapons.append(None)
    if weapons and "lasting_wounds" not in position.house_rules:
        tough = [it.name for it in position.monsters if _survives(position, it, players, weapons)]
        if tough:
            names = ", ".join(tough[:3]) + (f" and {len(tough) - 3} more" if tough[3:] else "")
            warnings.append(f"This party's blows cannot kill {names} in one round.")
    return warnings


def _survives(
    position: Quest, monster: Creature, players: list[Creature], weapons: list[Item | None]
) -> bool:
    """Even if every turn of every player is a blow with the best weapon."""
    return monster.life > sum(
        player.speed * max(damage(position, player, monster, weapon)[0] for weapon in weapons)
        for player in players
    )
