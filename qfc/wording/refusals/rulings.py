"""Why a ruling or a change to a campaign is refused. Each is a template for `str.format`."""

from qfc.wording.refusals.templates import AboutItem

QUEST_OVER = "The quest is over. Undo its last turn to rule on it."
QUEST_NOT_OVER = "{quest} is not over yet."
NOT_AGAIN = "Only the quest in progress can begin again, and only in its first round."
PARTY_IN_QUEST = "During a quest, players come and go by a ruling."

OTHER_TURNS = "The new order must hold exactly the turns that remain."
NOTHING_TO_CHANGE = "The ruling names nothing to change."
NAME_TAKEN = "Another creature in this quest is called {name}."
DEAD_STUNNED = "{creature} is dead and cannot be stunned."

DEAD_HOLDER = "{creature} is dead and cannot carry anything."
AWAY_HOLDER = AboutItem("{creature} is away and cannot keep {item}.")
NO_PLACE = "An item needs either a zone or a holder."
SECOND_CROWN = "There is only one Crown."
CROWN_STAYS = AboutItem("{Item} cannot be removed.")
NO_CHARGES = AboutItem("{Item} has no charges.")
NOTHING_TO_REMOVE = "There is no creature or item {id!r}."

ONLY_PLAYERS_AWAY = "Only players can be away."
COMPANION_AWAY = "{creature} is a companion, and cannot be away."
ALREADY_AWAY = "{creature} is already away."
NOT_AWAY = "{creature} is not away."
LAST_PLAYER = "{creature} is the last living player at the table."

RULE_IS_ON = "The house rule {rule} is already on."
RULE_IS_OFF = "The house rule {rule} is already off."
DOOR_IS_OPEN = "That door is already open."
DOOR_IS_CLOSED = "That door is already closed."
NO_EFFECTS = "The ruling needs at least one effect."
NO_CROWN = "This quest has no Crown, so a crowning cannot be its goal. Add one first."
NOTHING_TO_SHOW = "Write some words or choose a picture to show."
NO_SUCH_READER = "That player is not in the party."

NOT_IN_PARTY = "Nobody in the party has the id {id!r}."
NO_BOON_OWED = "{hero} has no boon to choose."
NOT_ON_OFFER = "That boon is not on offer to {hero}, who may choose {offered}."
