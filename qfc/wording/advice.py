"""Why a bot suggests what it does."""

from enum import Enum, unique

from qfc.wording.crowns import CROWN
from qfc.wording.grammar import capitalized, the


@unique
class Why(Enum):
    """Each reason, with its sentence. `name` is a creature's or an item's, `place` a zone's."""

    # Monsters
    HUNTS = "Hunts {name}, the nearest player."
    NO_PREY = "Waits: no player is standing."
    NO_WAY_TO_PREY = "Waits: closed doors keep it from the players."
    GUARDS = "Stays on guard: nobody is within reach."
    LASHES_OUT = "Lashes out at {name}, who is in its way."
    WANDERS = "Wanders {place}."
    ONLY_PREY = "{name} is the only player within reach."
    WEAKEST_PREY = "{name} is the closest to falling."

    # The Crown
    CROWN_WINS = "Crowning {name} wins."
    CROWN_ON_WAKING = "{name} can be crowned on waking."
    BRING_CROWN = "Take {crown} to {name}."
    TAKE_CROWN = "Whoever holds {crown} can crown a friend and win."
    LEAVE_CROWN = "Leaves {crown} to the heroes."
    ROOM_FOR_CROWN = "Make room for {crown}."
    CROWN_SEEN = "{Crown} was seen in {place}."
    MEET_CROWN = "Go to {name}, who has {crown}."
    AWAIT_CROWN = "Stay with {name}, who has {crown}."

    # The other goals
    REACH = "Everybody must get to {place}."
    AWAIT_PARTY = "Wait here for the others."
    DELIVER = "Take {name} to {place}."
    GOAL_NEEDS = "The goal needs {name}."
    QUICKER_FRIEND = "{name} can get there in time."
    HOLD_OUT = "Stay put, and let the time pass."

    # Keeping together
    ESCORT = "Keep close to {name}."
    DEFEND = "{name} must be kept alive."
    FOLLOW = "Follows {name}."
    STAY_WITH_PARTY = "Stays with the party."
    KEEP_CLEAR = "Keeps clear of the fight."
    FLEE = "Get away from {name}."

    # Fights
    SLAYS = "This blow slays {name}."
    BEARER = "{name} bears {crown}, and can be brought down."
    QUICKEST = "{name} is the quickest to bring down."
    KEEP_AT = "Keep at {name}: it must fall."
    AWAIT_ROUND = "{name} can be brought down in a fresh round."
    CHASE = "Go after {name} in {place}."
    ITEM_FELLS = "This helps to bring {name} down."
    BETTER_HANDS = "{name} can do more with it."
    HINDRANCE = "{name} is a hindrance in this fight."

    # Using items
    REVIVE = "Bring {name} back to life."
    HEAL = "{name} is badly hurt."
    HALVE = "Halving {name} does more than a blow."
    THREAT = "{name} is the greatest threat here."
    IN_DANGER = "{name} may not last a round here."
    STRENGTHEN = "{name} needs the strength for this fight."
    TRY_ITEM = "Try {name}."

    # Carrying
    UNARMED = "{name} has no weapon yet."
    ROOM_FOR_WEAPON = "Make room for a weapon."
    ROOM_FOR = "Make room for {name}."
    SECOND_WEAPON = "A second type of weapon may come in useful."
    USEFUL = "{name} may come in useful."
    WEAPON_SEEN = "A weapon was seen in {place}."
    ITEM_SEEN = "{name} was seen in {place}."
    RESCUE = "Go and bring {name} back to life."

    # Finding the way
    UNLOCK = "Try {name} on the locked door."
    AWAIT_KEY = "Wait at the locked door for {name}."
    LOOK_AT_DOOR = "Go back to the closed door."
    NEW_WAY = "There is a way {place} from here."
    EXPLORE = "Explore: the unknown lies {place}."
    SEARCH_AGAIN = "Everywhere is explored, so search it again."
    SHUT_IN = "There is no way on for now."


def reason_words(why: Why, name: str, place: str, crown: str = CROWN) -> str:
    """The reason as one short sentence."""
    crown = the(crown)
    return why.value.format(name=name, place=place, crown=crown, Crown=capitalized(crown))
