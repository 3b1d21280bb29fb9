import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from qfc.rules import Attack, Collect, Drop, Move, Use, legal_actions
from qfc.rules.commands import Place, Reveal, Skip
from qfc.rules.sight import watched
from qfc.rules.world import Zone
from qfc.tactics.games import choose
from tests.rules.games import after, monster, player, quest, wand, weapon
from tests.tactics.positions import quests, turns_of

styles = st.sampled_from(["sensible", "racer"])
FAR = monster(zone="d")


def hint(*creatures, style="sensible", **fields):
    return choose(quest(*creatures, **fields), style).action


@given(quests(), styles)
def test_bots_do_only_what_is_legal_under_any_rules_and_say_why(game, style):
    for position, suggestion in turns_of(game, style):
        assert suggestion.action in [*legal_actions(position), Skip()]
        assert suggestion.reason.endswith(".")
        assert len(suggestion.reason) < 80


def with_other_secrets(game, random):
    """The same quest to the party's eyes, and another one everywhere else."""
    in_sight = watched(game)
    hidden = [zone.id for zone in game.zones if zone.id not in in_sight]
    unseen = [it.id for it in game.monsters if it.zone not in in_sight]
    creatures = tuple(
        replace(it, zone=random.choice(hidden), health=random.choice([0, 1, it.life]), power=99)
        if it.id in unseen
        else it
        for it in game.creatures
    )
    items = []
    for item in game.items:
        if item.zone in hidden or item.holder in unseen:
            item = replace(item, zone=random.choice(hidden), holder=None)
            if unseen and random.random() < 0.3:
                item = replace(item, zone=None, holder=random.choice(unseen))
        items.append(item)
    explored = {sighting.zone for sighting in game.seen}
    zones = [it if it.id in explored else replace(it, name="Secret") for it in game.zones]
    west = min(zones, key=lambda zone: zone.x)
    if all(zone.id not in explored for zone in zones if zone.x == west.x):
        zones.append(Zone("beyond", west.x - 1, west.y, "Beyond"))
    return replace(
        game,
        zones=tuple(zones),
        creatures=creatures,
        items=tuple(items),
        turns=(*(turn for turn in game.turns if turn not in unseen), *unseen),
        seed=game.seed + 1,
    )


@given(quests(), styles, st.randoms(use_true_random=True))
def test_players_know_only_what_the_party_has_seen(game, style, random):
    for position, suggestion in turns_of(game, style):
        if position.actor.side == "player":
            assert choose(with_other_secrets(position, random), style) == suggestion


@pytest.mark.parametrize("style", ["sensible", "racer"])
def test_the_crown_is_taken_carried_to_a_friend_and_used(style):
    assert hint(crown={"zone": "a"}, style=style) == Collect("crown")
    assert hint(player("sefa", zone="c"), crown={"holder": "orla"}, style=style) == Move("south")
    assert hint(crown={"holder": "orla"}, style=style) == Use("crown", "sefa")


def test_a_player_goes_to_the_friend_with_the_crown_and_stays_there():
    assert hint(player("sefa", zone="c"), crown={"holder": "sefa"}) == Move("south")
    assert hint(FAR, crown={"holder": "sefa"}) == Skip()


def test_a_crown_is_sought_where_it_was_last_seen():
    game = after(quest(crown={"zone": "c"}), Reveal("c"), Reveal("c", False), Place("crown", "b"))
    suggestion = choose(game)
    assert (suggestion.action, suggestion.reason) == (
        Move("south"),
        "The Crown was seen in Barrow.",
    )


def test_a_lone_player_leaves_the_crown_and_takes_a_weapon():
    alone = {"crown": {"zone": "a"}, "turns": ["orla"], "items": [weapon(zone="a")]}
    assert hint(player("sefa", away=True), **alone) == Collect("spear")


def test_a_load_is_shed_for_the_crown():
    items = [weapon(), wand("red")]
    assert hint(crown={"zone": "a"}, items=items, house_rules=["weight"]) == Drop("red")


def test_a_sealed_item_is_left_to_the_dice():
    assert hint(crown={"zone": "a", "seal": {"game": "blocks"}}) == Collect("crown", won=None)


def test_the_best_weapon_strikes_the_monster_that_falls_soonest():
    items = [weapon("wood", "bow"), weapon()]
    assert hint(monster("mite", health=20), items=items) == Use("spear", "mite")


def test_the_bearer_comes_before_an_easier_kill():
    mite = monster("mite", health=1)
    assert hint(mite, items=[weapon()], crown={"holder": "warden"}) == Use("spear", "warden")


def test_no_blow_is_wasted_on_a_monster_that_will_heal():
    giant = monster(life=500)
    assert isinstance(hint(giant, items=[weapon()]), Move)
    assert hint(giant, items=[weapon()], house_rules=["lasting_wounds"]) == Use("spear", "warden")


def test_bare_hands_will_do_under_the_house_rule():
    assert hint(monster(health=3), house_rules=["unarmed"]) == Attack("warden")


def test_a_racer_runs_past_a_fight():
    assert isinstance(hint(items=[weapon()], style="racer"), Move)


def test_each_wand_is_used_when_it_helps():
    dead = {"items": [wand("blue")], "turns": ["orla"]}
    assert hint(player("sefa", health=0), **dead) == Use("blue", "sefa")
    assert hint(player("sefa", health=5), items=[wand("green")]) == Use("green", "sefa")
    assert hint(items=[wand("yellow")]) == Use("yellow", "warden")
    halvable = {"items": [weapon(), wand("red")], "turns": ["orla"] * 3}
    assert hint(monster(life=60), **halvable) == Use("red", "warden")
    warded = {"items": [wand("white")], "house_rules": ["immunity"]}
    assert hint(player(health=5), **warded) == Use("white", "orla")


def test_wands_are_kept_when_they_would_not():
    wands = [wand(color) for color in ("blue", "green", "yellow", "red", "white")]
    assert isinstance(hint(FAR, items=wands, house_rules=["immunity"]), Move)
    assert isinstance(hint(player(health=5), items=[wand("white")]), Move)


def test_a_spare_weapon_is_left_for_a_friend_who_has_none():
    items = [weapon(), weapon("wood", "bow", zone="a")]
    assert isinstance(hint(FAR, items=items), Move)
    assert hint(FAR, items=[*items, weapon(id="pike", holder="sefa")]) == Collect("bow")


def test_a_bearer_is_found_even_after_everywhere_was_explored():
    guard = monster(zone="d", tactic="guard", power=1)
    game = quest(guard, items=[weapon()], crown={"holder": "warden"})
    game = after(game, Reveal(), Reveal(shown=False))
    assert Use("spear", "warden") in [it.action for _, it in turns_of(game, most=40)]
