"""A forecast takes short cuts through the rules and the bots. None may change a game."""

import pickle
import random
from typing import get_args

import pytest
from msgspec.structs import replace

from qfc.rules import apply, read_position, start
from qfc.rules.house_rules import HouseRule
from qfc.rules.playing_out import play_out
from qfc.services.preparing.stand_ins import stand_in_position, wins_before
from qfc.starter import FLAGSHIP, shipped_adventure
from qfc.tactics.games import Bots, Series, choose, play
from tests.rules import games, invented
from tests.tactics.positions import storm_court

ROUNDS = 6


def random_positions(random_position, count):
    for seed in range(count):
        rng = random.Random(seed)
        rules = [rule for rule in get_args(HouseRule) if rng.random() < 0.4]
        yield read_position(random_position(rng, rules))


def flagship_positions():
    adventure = shipped_adventure(FLAGSHIP)
    for plan in adventure.quests:
        yield stand_in_position(plan, 3, wins_before(plan, adventure.quests), adventure)


POSITIONS = {
    "classic": lambda: random_positions(games.random_position, 25),
    "invented": lambda: random_positions(invented.random_position, 40),
    "flagship": flagship_positions,
}


def check_play_out(quest, bots):
    """At every turn, `apply` has come to the same quest, where new bots choose the same."""
    expected, turns = quest, 0

    def checked(played, actor):
        nonlocal expected, turns
        suggestion = bots.choose(played, actor)
        assert (played, actor, suggestion) == (expected, expected.actor, choose(expected))
        expected, turns = apply(expected, suggestion.action)[0], turns + 1
        return suggestion

    assert play_out(quest, checked, quest.round + ROUNDS) == (expected, turns)
    assert expected.outcome or expected.round >= quest.round + ROUNDS


@pytest.mark.parametrize("kind", POSITIONS)
def test_playing_out_is_applying_each_turn(kind):
    for position in POSITIONS[kind]():
        bots = Bots(position)
        for seed in (1, 2):
            bots.begin_game()
            check_play_out(start(replace(position, seed=seed))[0], bots)


def test_a_game_of_a_series_is_the_same_whatever_came_before_and_in_another_process():
    series = Series(storm_court(), seed=5)
    alone = [play(storm_court(), 5, number) for number in range(12)]
    assert [series(number) for number in reversed(range(12))] == alone[::-1]
    assert list(map(pickle.loads(pickle.dumps(series)), range(12))) == alone
    assert len(set(alone)) > 1
