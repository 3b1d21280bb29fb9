"""A sample campaign to look at and play on, made by really playing it."""

from qfc.rules.starter import starter
from qfc.services.advice import suggest
from qfc.services.game import Game
from qfc.services.library import Library

# Chosen for a lively table: a fight in progress, with wounds, a death and items about.
_SEED = 1
_TURNS = 30


def demo_game(library: Library) -> Game:
    content = starter()
    name = library.campaigns.free_name("Friday Knights")
    game = library.campaigns.create(name, content.players, content.campaign, _SEED)
    for _ in range(_TURNS):
        game.play(suggest(game.quest).action)
    return game
