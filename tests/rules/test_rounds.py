from collections import Counter

import pytest

from qfc.errors import Illegal
from qfc.rules import Attack, Move, Use, apply, legal_actions
from qfc.rules.commands import Skip
from qfc.rules.events import QuestEnded, Recovered, RoundBegan, SatOut
from tests.rules.games import after, monster, next_round, player, quest, wand, weapon


def test_a_turn_is_one_action():
    assert after(quest(), Move("east")).turns == ("warden", "sefa", "orla")


def test_the_next_round_starts_at_once_with_as_many_turns_as_speed():
    game, events = apply(quest(player("sefa", speed=5), turns=["orla"]), Move("east"))
    assert game.round == 2
    assert Counter(game.turns) == {"orla": 3, "sefa": 5, "warden": 2}
    assert RoundBegan(2) in events


def test_turns_are_shuffled_together_afresh_each_round():
    game, orders = quest(), set()
    for _ in range(30):
        game = next_round(game)
        orders.add(game.turns)
    assert len(orders) > 25
    assert {order[0] for order in orders} == {"orla", "sefa", "warden"}


def test_living_monsters_heal_between_rounds_and_nobody_else_does():
    game = quest(player(health=5), monster(health=1), monster("imp", health=0), turns=["orla"])
    game, events = apply(game, Skip())
    assert [each.health for each in game.creatures] == [5, 24, 22, 0]
    healed = [each for each in events if isinstance(each, Recovered)]
    assert healed == [Recovered(game.creature("warden").named, 1, 22)]


def test_monsters_do_not_heal_within_a_round():
    assert after(quest(monster(health=1)), Skip(), Skip()).creature("warden").health == 1


def test_a_stunned_monster_heals_too():
    assert next_round(quest(monster(health=1, stunned_next=True))).creature("warden").health == 22


def test_the_dead_get_no_turns():
    assert "tam" not in next_round(quest(player("tam", health=0))).turns


def test_a_round_with_everybody_stunned_is_recorded_as_empty():
    cast = [player(stunned_next=True), player("sefa", stunned_next=True)]
    game, events = apply(quest(*cast, monster(stunned_next=True), turns=["orla"]), Skip())
    rounds = [each for each in events if isinstance(each, RoundBegan)]
    assert rounds == [RoundBegan(2, empty=True), RoundBegan(3)]
    assert (game.round, len(game.turns)) == (3, 8)


def test_the_dying_lose_their_turns_drop_everything_and_stay_where_they_fell():
    game = quest(
        player(health=1, stunned_next=True),
        items=[weapon(), wand("red", charges=1)],
        crown={"holder": "orla"},
        turns=["warden", "orla", "sefa", "orla"],
    )
    game = after(game, Attack("orla"))
    orla = game.creature("orla")
    assert (orla.dead, orla.zone, orla.stunned_next, game.turns) == (True, "a", False, ("sefa",))
    assert [(item.zone, item.holder) for item in game.items] == [("a", None)] * 3
    assert game.item("red").charges == 1


def test_death_ends_a_stun_under_way():
    game = quest(player(health=1, stunned=True), turns=["warden", "sefa"])
    assert not after(game, Attack("orla")).creature("orla").stunned


def test_a_death_that_empties_the_queue_starts_the_next_round():
    assert after(quest(player(health=1), turns=["warden", "orla"]), Attack("orla")).round == 2


def test_a_bearer_drops_the_crown_on_death():
    game = quest(monster(health=1), monster("imp"), items=[weapon()], crown={"holder": "warden"})
    assert after(game, Use("spear", "warden")).item("crown").zone == "a"


def test_a_bearer_takes_the_crown_along():
    game = after(quest(crown={"holder": "warden"}, turns=["warden", "orla"]), Move("east"))
    assert (game.item("crown").holder, game.item("crown").zone) == ("warden", None)


ENDINGS = {
    "crowned": (lambda: quest(crown={"holder": "orla"}), Use("crown", "sefa")),
    "monsters_defeated": (
        lambda: quest(monster(health=1), items=[weapon()]),
        Use("spear", "warden"),
    ),
    "party_fallen": (
        lambda: quest(player(health=1), player("sefa", health=0), turns=["warden", "warden"]),
        Attack("orla"),
    ),
}


@pytest.mark.parametrize("outcome", ENDINGS)
def test_an_ending_stops_all_play(outcome):
    build, action = ENDINGS[outcome]
    game, events = apply(build(), action)
    assert (game.outcome, game.turns, game.round) == (outcome, (), 1)
    assert events[-1] == QuestEnded(outcome)
    assert legal_actions(game) == []
    for command in (Move("east"), Skip()):
        with pytest.raises(Illegal, match="over"):
            apply(game, command)


def test_an_ending_on_the_last_turn_starts_no_round():
    game = quest(monster(health=1), crown={"holder": "orla"}, turns=["orla"])
    game = after(game, Use("crown", "sefa"))
    assert (game.round, game.creature("warden").health) == (1, 1)


def test_the_quest_goes_on_while_one_of_each_side_lives():
    game = quest(monster(health=1), monster("imp", zone="d"), items=[weapon()])
    assert after(game, Use("spear", "warden")).outcome is None


def test_one_seed_gives_one_turn_order_on_any_machine():
    game = quest(turns=[], seed=7)
    assert " ".join(game.turns) == "sefa orla warden orla sefa orla warden sefa"
    assert " ".join(next_round(game).turns) == "sefa warden orla orla warden sefa sefa orla"


def test_neither_coins_nor_newcomers_change_the_order_of_the_others():
    game = quest(items=[wand("green")])
    tossed = next_round(after(game, Use("green", "sefa")))
    crowded = next_round(quest(creatures=[monster("imp"), player("sefa"), monster(), player()]))
    assert tossed.turns == next_round(game).turns
    assert tossed.turns == tuple(id for id in crowded.turns if id != "imp")


def test_a_new_round_tells_who_sits_out_and_of_no_recovery_of_the_unhurt():
    _, events = apply(quest(player("sefa", stunned_next=True), turns=["orla"]), Skip())
    assert [type(it) for it in events[1:]] == [RoundBegan, SatOut]
