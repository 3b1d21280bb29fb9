"""One game, played out by bots."""

from msgspec.structs import replace

from qfc import dice
from qfc.rules.creatures import Creature
from qfc.rules.limits import FORECAST_ROUNDS
from qfc.rules.placing import Scatterer
from qfc.rules.playing_out import play_out
from qfc.rules.position import start_placed
from qfc.rules.quest import Ending, Quest
from qfc.rules.value import Value
from qfc.tactics import monsters
from qfc.tactics.knowledge import Knowledge
from qfc.tactics.players import STYLES, Style
from qfc.tactics.situation import Situation
from qfc.tactics.suggestion import Suggestion
from qfc.tactics.survey import Survey


class BotGame(Value):
    ending: Ending
    turns: int
    dead: tuple[str, ...]  # the players who are dead at the end


class Bots:
    """The bots of all the creatures, for games that begin at one position and have no rulings.

    They choose from the position alone: no memory, and no look at the quest's dice.
    """

    def __init__(self, position: Quest, style: Style = "sensible") -> None:
        self._survey = survey = Survey(position)
        self._knowledge, self._situation = Knowledge(position, survey), Situation(position, survey)
        self._classic, self._invented = STYLES[style]

    def begin_game(self) -> None:
        self._knowledge.forget()
        self._situation.forget()

    def choose(self, quest: Quest, actor: Creature) -> Suggestion:
        survey = self._survey
        if actor.side == "monster":
            return monsters.choose(quest, actor, survey)
        if survey.may_look_classic:
            self._knowledge.look(quest, actor)
            if survey.is_classic or self._knowledge.looks_classic():
                return self._classic(self._knowledge)
        self._situation.look(quest, actor)
        return self._invented(self._situation)


class Series:
    """Any number of games from one valid position. What they share is worked out once."""

    def __init__(
        self, position: Quest, seed: int, style: Style = "sensible", mid_round: bool = False
    ) -> None:
        self._arguments = position, seed, style, mid_round
        self._seed, self._mid_round = seed, mid_round
        self._scatterer = Scatterer(replace(position, tosses=0, placements=0))
        self._bots = Bots(position, style)
        self._cut_off = position.round + FORECAST_ROUNDS

    def __reduce__(self) -> tuple[type["Series"], tuple[object, ...]]:
        """Another process works it out for itself, since its caches go by identity."""
        return Series, self._arguments

    def __call__(self, number: int) -> BotGame:
        """Plays a game. Its dice depend on the seed and `number`, never on the position's own."""
        (fresh,) = dice.draws(1, self._seed, "forecast", number)
        quest, _ = start_placed(self._scatterer.scatter(fresh), self._mid_round)
        self._bots.begin_game()
        quest, turns = play_out(quest, self._bots.choose, self._cut_off)
        dead = tuple([player.id for player in quest.players if player.dead])
        return BotGame(quest.outcome or "unfinished", turns, dead)


def choose(quest: Quest, style: Style = "sensible") -> Suggestion:
    """What the actor's bot would do. Raises Illegal once the quest is over."""
    return Bots(quest, style).choose(quest, quest.actor)


def play(
    position: Quest, seed: int, number: int, style: Style = "sensible", mid_round: bool = False
) -> BotGame:
    """Plays one game of a `Series`."""
    return Series(position, seed, style, mid_round)(number)
