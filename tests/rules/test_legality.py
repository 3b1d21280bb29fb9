import pytest

from qfc.errors import Illegal
from qfc.rules import Attack, Collect, Drop, Move, Use, apply, legal_actions, refusal
from tests.rules.games import after, monster, player, quest, wand, weapon

TARGETS = {
    "spear": {"warden"},
    "yellow": {"orla", "sefa", "warden"},
    "green": {"sefa"},
    "red": {"orla", "sefa", "warden"},
    "blue": {"corpse"},
    "white": {"orla", "sefa", "warden"},
    "crown": {"sefa"},
}


def crowd(**fields):
    return quest(
        player("corpse", health=0),
        player("far", zone="b"),
        player("far-corpse", zone="b", health=0),
        player("gone", away=True),
        player("gone-corpse", away=True, health=0),
        player("sleeper", health=0, unconscious=True, has_fallen=True),
        monster("carcass", health=0),
        monster("far-imp", zone="b"),
        items=[weapon(), *map(wand, ["yellow", "green", "red", "blue", "white"])],
        crown={"holder": "orla"},
        house_rules=["immunity", "knockout"],
        **fields,
    )


@pytest.mark.parametrize("item", TARGETS)
def test_each_item_has_its_own_targets_and_all_are_in_the_zone(item):
    game = crowd()
    allowed = {each.id for each in game.creatures if refusal(game, Use(item, each.id)) is None}
    assert allowed == TARGETS[item]


def test_a_monster_moves_or_attacks_a_living_player_in_its_zone():
    assert set(legal_actions(crowd(turns=["warden"]))) == {
        Move("east"),
        Move("south"),
        Attack("orla"),
        Attack("sefa"),
    }


def test_a_player_moves_collects_drops_and_uses():
    game = quest(items=[weapon(), wand("red", zone="a"), wand("blue", holder="sefa")])
    assert set(legal_actions(game)) == {
        Move("east"),
        Move("south"),
        Collect("red"),
        Drop("spear"),
        Use("spear", "warden"),
    }


@pytest.mark.parametrize(
    ("actor", "action"),
    [
        ("orla", Attack("warden")),
        ("orla", Attack("sefa")),
        ("orla", Collect("far")),
        ("orla", Collect("spear")),
        ("orla", Collect("blue")),
        ("orla", Collect("crown")),
        ("orla", Collect("nothing")),
        ("orla", Drop("red")),
        ("orla", Drop("blue")),
        ("orla", Use("red", "warden")),
        ("orla", Use("spear", "nobody")),
        ("warden", Attack("warden")),
        ("warden", Collect("red")),
        ("warden", Drop("crown")),
        ("warden", Use("crown", "orla")),
    ],
)
def test_a_refused_action_says_why(actor, action):
    items = [weapon(), weapon(id="far", zone="b"), wand("red", zone="a")]
    items.append(wand("blue", holder="sefa"))
    game = quest(items=items, crown={"holder": "warden"}, turns=[actor])
    with pytest.raises(Illegal) as caught:
        apply(game, action)
    assert str(caught.value) == refusal(game, action)


def test_a_player_carries_any_number_of_items():
    game = quest(items=[weapon(id=f"w{n}") for n in range(50)], crown={"zone": "a"})
    crown = after(game, Collect("crown")).item("crown")
    assert (crown.holder, crown.zone) == ("orla", None)


def test_a_dropped_item_lies_where_it_was_dropped():
    game = quest(items=[weapon()], turns=["orla", "orla"])
    spear = after(game, Move("east"), Drop("spear")).item("spear")
    assert (spear.holder, spear.zone) == (None, "b")


def test_a_needless_coin_or_trial_does_not_hide_the_real_reason():
    game = quest(items=[weapon(holder="sefa")])
    assert "does not carry" in refusal(game, Use("spear", "warden", coin=True))
    assert "does not lie" in refusal(game, Collect("crown", won=True))
