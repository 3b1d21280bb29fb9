"""Random games through the services, on a real library."""

import pytest

from qfc.rules import Move, Use, players_view
from qfc.rules.commands import Concede, Skip
from qfc.services import Library, narrate
from tests.rules.games import quest, random_game, wand

ALL_RULES = ("power_first", "lasting_wounds", "unarmed", "knockout", "poison", "immunity", "weight")


def play(library, seed):
    """A random quest played to its end, and each head with its state."""
    steps = random_game(seed, ALL_RULES[seed:], length=30, rulings=0.4)
    game = library.campaigns.start("Random", steps[0].before)
    history = [(game.head, game.campaign)]
    for step in steps:
        assert game.play(step.command)[: len(step.events)] == step.events
        assert game.quest == step.after
        history.append((game.head, game.campaign))
    if not game.quest.outcome:
        game.play(Concede())
        history.append((game.head, game.campaign))
    return game, history


@pytest.mark.parametrize("seed", [0, 2, 4, 7])
def test_after_a_restart_undo_and_redo_give_exactly_the_states_that_were_played(db, seed):
    with Library(db) as library:
        _, history = play(library, seed)
    with Library(db) as library:
        game = library.campaigns.open("Random")
        assert (game.head, game.campaign) == history[-1]
        for move, states in [(game.undo, history[-2::-1]), (game.redo, history[1:])]:
            for state in states:
                move()
                assert (game.head, game.campaign) == state


@pytest.mark.parametrize("seed", [1, 3])
def test_undoing_and_repeating_a_step_repeats_its_luck(library, seed):
    game, history = play(library, seed)
    for head, campaign in history[:0:-1]:
        game.undo()
        assert game.play(head.record.order) == head.record.events
        assert game.campaign == campaign
        game.undo()


def test_every_event_of_random_games_is_narrated():
    for seed in range(60):
        for step in random_game(seed, ALL_RULES, rulings=0.5):
            assert [bool(line.text) for line in narrate(step.events)] == [True] * len(step.events)


def test_undo_takes_back_what_the_players_discovered(library):
    game = library.campaigns.start("Fog", quest())
    before = players_view(game.quest)
    game.play(Move("east"))
    assert players_view(game.quest) != before
    game.undo()
    assert players_view(game.quest) == before


def test_a_stun_takes_exactly_the_next_round_with_a_restart_after_every_turn(db):
    with Library(db) as library:
        game = library.campaigns.start("Stun", quest(items=[wand("yellow")]))
        game.play(Use("yellow", "warden"))
    rounds = []
    while game.quest.round < 4:
        with Library(db) as library:
            game = library.campaigns.open("Stun")
            if game.quest.actor.id == "warden":
                rounds.append(game.quest.round)
            game.play(Skip())
    assert rounds == [1, 3, 3]
