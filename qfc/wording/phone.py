"""What a phone tells its player during a quest. It is given only what the party knows."""

from collections.abc import Sequence

from qfc.names import abridged
from qfc.rules.combat import BEATS
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.deeds import Deeds
from qfc.rules.events import Condition
from qfc.rules.items import weight_of
from qfc.rules.uses import Targets
from qfc.rules.view import PlayersView, SeenDoor, SeenMonster, SeenZone
from qfc.rules.world import Direction
from qfc.wording.actions import door_in_the_way
from qfc.wording.content import item_traits, signed
from qfc.wording.crowns import CROWN
from qfc.wording.descriptions import item_label, item_summary, vitals
from qfc.wording.grammar import capitalized, counted, dotted, sentences, some_of, the
from qfc.wording.house_rules import HOUSE_RULES, Blurb
from qfc.wording.players_screens import state_meaning
from qfc.wording.refusals.actions import TARGETS

_MOST_NAMES = 3
_ITEM_TEXT_LENGTH = 140  # letters, on a button

# The page's fixed words. They are served with it, so it has them while it is offline.
PHONE_PAGE = {
    "program": "Quest for the Crown",
    "needs_script": "This page needs JavaScript.",
    "joining": "Joining the table…",
    "reconnecting": "Connection lost. Reconnecting…",
    "take_seat": "Use this phone",
    "play": "Play",
    "map": "Map",
    "pack": "Pack",
    "journal": "Journal",
    "chronicle": "Chronicle",
    "your_turn": "Your turn",
    "next": "Next",
    "goal": "The goal",
    "news": "What has happened",
    "no_news": "What you do, and what follows, will be told here.",
    "sending": "Sending your choice…",
    "tap_lost": "Your tap was lost on the way, so nothing was played.",
    "not_now": "Not possible now",
    "here": "Here with you",
    "in_sight": "In sight",
    "on_the_ground": "On the ground",
    "nowhere": "Away from the quest",
    "not_in_quest": "You are not in this quest. You join the party in the next.",
    "unexplored": "Unexplored",
    "remembered": "Out of sight: this is how the party last saw it.",
    "map_hint": "Tap a place to see what the party knows of it.",
    "party": "The party",
    "carried": "You carry",
    "empty_pack": "Nothing yet. Collect what you find on the ground.",
    "health": "Health",
    "speed": "Speed",
    "speed_meaning": "Turns in a round",
    "power": "Power",
    "power_meaning": "How hard you hit",
    "defense": "Defense",
    "defense_meaning": "Off each blow at you",
    "talents": "Talents and boons",
    "kept": "Yours to keep for the next quest",
    "deeds": "Deeds",
    "this_quest": "This quest",
    "handouts": "Shown and told",
    "empty_journal": "Whatever you are shown or told is kept here.",
    "shown": "The Tactician shows",
    "private": "For your eyes only",
    "how_to_play": "How to play",
    "close": "Close",
    "earlier": "Earlier lines are in the Tactician's chronicle.",
}

# Buttons

# The drops have no heading: they are folded away under DROP.
SECTION_HEADINGS = {
    "use": "Use",
    "attack": "Attack",
    "collect": "Collect",
    "move": "Move",
    "give": "Give",
}
DROP = "Drop…"
DROP_DETAIL = "Leaves an item here for anybody to collect"
NO_CROWNING = "A treasure: this quest is not won by a crowning"
POISON_THEN_FELLS = "Poison then fells you."


def collect_detail(item: Item, effect: str, weighed: bool) -> str:
    """`effect` is what the party knows of its use. An item that has none speaks for itself."""
    if item.text and item.kind == "special" and not item.effects:
        effect = dotted(abridged(item.text, _ITEM_TEXT_LENGTH), *item_traits(item))
    weight = f"weighs {weight_of(item)}" if weighed else ""
    trial = dotted(item_summary(item), "losing only costs the turn") if item.seal else ""
    return dotted(effect, weight, trial)


def looks(condition: Condition) -> str:
    return f"it looks {condition}"


def seen_immune(name: str, turns: int) -> str:
    return f"{name} was seen to be immune, for up to {turns} more of its turns."


def poison_will_fell(knocks_out: bool) -> str:
    fate = "knock you out" if knocks_out else "kill you"
    return f"Poison will {fate} after this turn, unless the turn heals you or ends the quest."


def unlocks(door: SeenDoor) -> str:
    return f"your key unlocks the {door.name or 'door'}"


def known_of_zone(zone: SeenZone, view: PlayersView) -> list[str]:
    """Who and what is known to be there, as in ["Sefa is there", "on the ground: …"]."""
    names = [each.name for each in view.monsters if each.zone == zone.id and _lives(each)]
    names += [each.name for each in view.party if each.zone == zone.id and not each.away]
    items = [item_label(item, mid_sentence=True) for item in zone.items]
    known = []
    if names:
        known.append(f"{some_of(names, _MOST_NAMES)} {'is' if len(names) == 1 else 'are'} there")
    if items:
        place = "on the ground" if zone.in_sight else "last seen there"
        known.append(f"{place}: {some_of(items, _MOST_NAMES)}")
    return known


def way(direction: Direction) -> str:
    return f"Move {direction}"


def door_stops(door: SeenDoor) -> str:
    remedy = "Whoever carries its key can pass." if door.locked else "Something else must open it."
    return sentences(door_in_the_way(door), remedy)


def collecting(item: Item) -> str:
    return f"Too heavy: {item_label(item, mid_sentence=True)}"


def giving(item: Item, friend: Creature) -> str:
    return f"Too heavy for {friend.name}: {item_label(item, mid_sentence=True)}"


def needs_target(targets: Targets) -> str:
    return f"It needs {TARGETS[targets]} here."


# What became of a tap

DECLINED = "The Tactician asks you to choose again."
NOT_A_CHOICE = "That was not one of your choices."
NOT_PLAYED = "That did not go through. Try again, or ask the Tactician."
TOO_LATE = "Your tap came just after the game had changed, so it was not played."
PLAYED_FOR_YOU = "The Tactician played your last turn for you."


def chosen(choice: str, approved: bool) -> str:
    approval = "" if approved else "The Tactician has yet to approve it."
    return sentences(f"You chose: {choice}.", approval)


def cancelled(choice: str) -> str:
    return f"“{choice}” was not played, because the game changed first. It cost you no turn."


def replaced(choice: str) -> str:
    return f"You chose “{choice}”, but the Tactician played that turn for you."


def taken_back(choice: str) -> str:
    return f"The Tactician has taken back “{choice}”."


# How somebody stands


def page_title(player: Creature) -> str:
    return dotted(player.name, PHONE_PAGE["program"])


def player_nearby(player: Creature, view: PlayersView) -> str:
    """A player as those in the same zone see them, as in "17/24 · Metal axe"."""
    return dotted(vitals(player), *_carried(player, view))


def player_in_party(player: Creature, view: PlayersView) -> str:
    """Where a player is, and what they carry."""
    zones = [zone.name for zone in view.zones if zone.id == player.zone]
    return dotted(*zones, *_carried(player, view))


def monster_nearby(monster: SeenMonster) -> str:
    """As in "Metal · hurt · carries the Crown"."""
    carried = [f"carries {item_label(item, mid_sentence=True)}" for item in monster.carries]
    return capitalized(dotted(monster.type or "", monster.condition, *carried))


def statuses(player: Creature, view: PlayersView, just_arrived: bool) -> list[str]:
    """A sentence for each thing that affects the player: what it means, and when it ends."""
    lines = [state_meaning(player)]
    if just_arrived and player.standing and player.id not in view.turns:
        lines.append("Just arrived: turns begin with the next round.")
    if player.poisoned:
        turns = counted(player.poisoned, "more turn")
        lines.append(f"Poisoned: loses 1 Health after each turn, for {turns} or until healed.")
    if player.immune:
        lines.append(f"Immune: no damage and no stun for {counted(player.immune, 'more turn')}.")
    for boost in player.boosts:
        end = f"round {boost.until:,}" if boost.until else "the quest"
        lines.append(f"{signed(boost.by)} {boost.stat.capitalize()} until the end of {end}.")
    return [line for line in lines if line]


def monster_statuses(monster: SeenMonster, view: PlayersView, immune: int) -> list[str]:
    """What helps in fighting it. `immune` is the most turns for which it may be."""
    if not _lives(monster):
        return []
    lines = []
    if monster.type:
        best = next(weapon for weapon, beaten in BEATS.items() if beaten == monster.type)
        lines.append(f"{str(best).capitalize()} weapons do it double damage.")
    if monster.condition != "unhurt" and "lasting_wounds" not in view.house_rules:
        lines.append("It heals fully when this round ends.")
    if monster.stunned:
        lines.append("Stunned: no turns in this round.")
    if monster.stunned_next:
        lines.append("Stunned: will sit out the next round.")
    if immune:
        lines.append(seen_immune("It", immune))
    return lines


def turns_to_come(player: Creature, view: PlayersView) -> str:
    """When the player acts next. Empty if a status says so, or the quest is over."""
    if view.outcome or not player.standing or player.stunned:
        return ""
    turns = view.turns.count(player.id)
    return f"You: {counted(turns, 'turn')} this round" if turns else "You act again next round"


def load(weight: int, capacity: int) -> str:
    return f"Your load is {weight}, and you can carry {capacity}."


def deeds(done: Deeds, won: bool) -> str:
    """One quest's, as in "Won · 42 damage dealt · 3 monsters slain"."""
    return dotted(
        "Won" if won else "Lost",
        f"{done.damage:,} damage dealt" if done.damage else "",
        f"{counted(done.kills, 'monster')} slain" if done.kills else "",
        f"{counted(done.finds, 'item')} found" if done.finds else "",
        counted(done.deaths, "death") if done.deaths else "",
        "crowned" if done.crownings else "",
    )


def how_to_play(view: PlayersView, is_classic: bool, crown: str = CROWN) -> Sequence[Blurb]:
    """The rules in a minute. `is_classic` says that the party was told to crown one of them."""
    rules = [
        Blurb(
            "Turns",
            "In each round, everybody has as many turns as their Speed, in a shuffled order. "
            "A turn is one tap: move, collect, use or drop. The Tactician plays the monsters.",
        )
    ]
    if is_classic:
        how = (
            f"Collect {the(crown)} and use it on another hero beside you, or defeat every monster."
        )
        rules.append(Blurb("Winning", how))
    fighting = (
        "Use a weapon on a monster beside you. A blow deals Power less Defense, and at least 1. "
        "Lightning does double to Metal, Metal to Wood, and Wood to Lightning; the other way, half."
    )
    wounds = "Heroes do not heal by themselves, and the quest is lost if all of them die."
    if "lasting_wounds" not in view.house_rules:
        wounds = f"Monsters heal fully when a round ends, so strike together. {wounds}"
    rules += [Blurb("Fighting", fighting), Blurb("Wounds", wounds)]
    return [*rules, *(HOUSE_RULES[rule] for rule in view.house_rules)]


def _carried(player: Creature, view: PlayersView) -> list[str]:
    return [item_label(item) for item in view.carried if item.holder == player.id]


def _lives(monster: SeenMonster) -> bool:
    return monster.condition != "dead"
