import pytest

from qfc.rules import Attack, Move
from qfc.rules.commands import Skip
from qfc.tactics.games import choose
from tests.rules.games import after, monster, player, quest

TACTICS = ["hunter", "guard", "wanderer"]


def monsters_turn(tactic, *creatures, zone="a", turns=1, **fields):
    it = monster(tactic=tactic, zone=zone)
    return quest(it, *creatures, turns=["warden"] * turns, **fields)


@pytest.mark.parametrize("tactic", TACTICS)
def test_every_monster_attacks_a_player_within_reach(tactic):
    assert choose(monsters_turn(tactic, player(zone="b"))).action == Attack("sefa")


@pytest.mark.parametrize("tactic", ["hunter", "guard"])
def test_the_player_who_takes_fewest_blows_is_attacked(tactic):
    suggestion = choose(monsters_turn(tactic, player(health=10, defense=12)))
    assert (suggestion.action, suggestion.reason) == (
        Attack("sefa"),
        "Sefa is the closest to falling.",
    )


def test_a_hunter_spares_the_immune():
    game = monsters_turn("hunter", player(health=1, immune=2), house_rules=["immunity"])
    assert choose(game).action == Attack("sefa")


def test_a_hunter_goes_for_the_nearest_player_who_stands():
    suggestion = choose(monsters_turn("hunter", player("sefa", zone="c"), zone="d"))
    assert suggestion.action == Move("west")
    assert "Sefa" in suggestion.reason
    game = monsters_turn("hunter", player(zone="b"), player("sefa", zone="c", health=0), zone="d")
    assert choose(game).action == Move("north")


def test_a_hunter_waits_while_everybody_is_unconscious():
    down = {"health": 0, "unconscious": True}
    game = monsters_turn("hunter", player(**down), player("sefa", **down))
    assert choose(game).action == Skip()


def test_a_guard_with_nobody_to_hit_keeps_its_post():
    game = monsters_turn("guard", zone="d", turns=8)
    for _ in range(7):
        game = after(game, choose(game).action)
        assert game.creature("warden").zone == "d"


def test_a_wanderer_takes_every_way_out_in_time():
    moves = {choose(monsters_turn("wanderer", zone="d", turns=n)).action for n in range(1, 12)}
    assert moves == {Move("north"), Move("west")}
