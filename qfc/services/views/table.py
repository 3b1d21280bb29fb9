"""The players' view with its chronicle: the referee's `view`, and the shape of their feed's."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import asdict

from qfc.errors import Stale, StorageError
from qfc.rules.events import Condition, Event, QuestBegan
from qfc.rules.secrets import as_told
from qfc.rules.view import PlayersView, players_view
from qfc.services.playing.game import Game
from qfc.services.views.crowning import crowned_player
from qfc.wording.crowns import crown_name, with_crown_named
from qfc.wording.endings import ending
from qfc.wording.goals import clock, goal_words
from qfc.wording.narration import ChronicleLine
from qfc.wording.turns import round_title, whose_turn
from qfc.wording.witnessed import narrate_witnessed

RECENT = 20
# How full a living monster's bar is drawn, since the players know its Health only in words.
HEALTH_BARS: dict[Condition, float] = {
    "unhurt": 1,
    "hurt": 0.75,
    "badly hurt": 0.4,
    "near death": 0.15,
}


class TableView(PlayersView):
    """The players' view with its campaign. It counts no steps: some are hidden monsters'."""

    campaign: str
    title: str  # of the quest
    chronicle: tuple[ChronicleLine, ...]  # of this quest, oldest first
    goal: str  # in the players' words
    clock: str  # as in "Round 3 of 6"
    crowned: str | None = None  # the id of the player whose crowning won the quest


def table_view(game: Game, lines: int | None = RECENT) -> TableView:
    """The game as the players see it, but with its real ids and names.

    With `lines=None`, the chronicle is the whole quest's.
    """
    events = list(witnessed_since_start(game) if lines is None else islice(_readable(game), lines))
    told = with_crown_named(reversed(events), game.quest.items)
    crowned = crowned_player(game.campaign)
    return TableView(
        **asdict(players_view(game.quest)),
        campaign=game.name,
        title=game.campaign.title,
        chronicle=tuple(narrate_witnessed(told, to_players=False)),
        goal=goal_words(game.quest),
        clock=clock(game.quest.round, as_told(game.quest.goal)),
        crowned=crowned.id if crowned else None,
    )


def _readable(game: Game) -> Iterator[Event]:
    """What was seen, as far back as the first damaged step."""
    with suppress(StorageError, Stale):
        yield from witnessed_since_start(game)


def witnessed_since_start(game: Game, newest: int | None = None) -> Iterator[Event]:
    """What was seen up to the head, or to step `newest`: last first, back to the quest's start."""
    newest = newest or game.head.id
    while newest is not None:
        page = game.line(RECENT, newest)
        for step in page:
            for event in reversed(step.record.witnessed):
                if isinstance(event, QuestBegan):
                    return
                yield event
        newest = page[-1].parent


def headline(view: TableView) -> str:
    """Whose turn it is as far as the players know, or how the quest ended."""
    names = {player.id: player.name for player in view.party}
    names |= {monster.id: monster.name for monster in view.monsters}
    if view.outcome:
        crowned = names[view.crowned] if view.crowned else None
        return ending(view.outcome, crowned, crown_name(view.carried))
    return whose_turn(names[view.turns[0]]) if view.turns else round_title(view.round)
