import pytest

from qfc.rules import Attack, Use, apply
from qfc.rules.events import Blow, Damaged, Died
from qfc.rules.value import Named
from tests.rules.games import after, monster, player, quest, weapon


def hit(power, defense, wielded, hide, *house_rules):
    game = quest(
        player(power=power),
        monster(life=9999, defense=defense, type=hide),
        items=[weapon(wielded)],
        house_rules=list(house_rules),
    )
    return 9999 - after(game, Use("spear", "warden")).creature("warden").health


@pytest.mark.parametrize(
    ("power", "defense", "damage"), [(13, 2, 11), (4, 2, 2), (3, 2, 1), (2, 2, 1), (0, 9999, 1)]
)
def test_a_monster_deals_power_less_defense_and_at_least_one(power, defense, damage):
    game = quest(player(defense=defense), monster(power=power), turns=["warden"])
    assert after(game, Attack("orla")).creature("orla").health == 24 - damage


@pytest.mark.parametrize(
    ("wielded", "double", "half"),
    [
        ("lightning", "metal", "wood"),
        ("wood", "lightning", "metal"),
        ("metal", "wood", "lightning"),
    ],
)
def test_each_weapon_doubles_against_one_type_and_halves_against_another(wielded, double, half):
    assert [hit(12, 4, wielded, hide) for hide in (double, wielded, half)] == [16, 8, 4]


@pytest.mark.parametrize(
    ("power", "defense", "hide", "damage"),
    [(11, 4, "wood", 3), (5, 4, "wood", 1), (4, 4, "metal", 1), (3, 4, "metal", 1)],
)
def test_weapon_damage_rounds_down_and_is_at_least_one(power, defense, hide, damage):
    assert hit(power, defense, "lightning", hide) == damage


@pytest.mark.parametrize(
    ("power", "hide", "damage"),
    [(12, "metal", 20), (12, "lightning", 8), (13, "wood", 2), (8, "wood", 1), (3, "metal", 2)],
)
def test_power_first_multiplies_before_defense(power, hide, damage):
    assert hit(power, 4, "lightning", hide, "power_first") == damage


def test_health_stops_at_nought():
    game = quest(player(power=9999), items=[weapon()])
    assert after(game, Use("spear", "warden")).creature("warden").health == 0


def test_a_weapon_never_wears_out():
    game = quest(monster(life=999), items=[weapon()], turns=["orla"] * 9)
    assert after(game, *[Use("spear", "warden")] * 8).items == game.items


def test_a_blow_carries_its_own_arithmetic():
    warden, orla = Named("warden", "Warden"), Named("orla", "Orla")
    _, events = apply(quest(items=[weapon()]), Use("spear", "warden"))
    spear = Named("spear", "Lightning spear")
    assert events == (Damaged(warden, 16, 22, 6, orla, spear, Blow(12, 4, 2)),)


@pytest.mark.parametrize(("power", "raised"), [(2, True), (3, False)])
def test_a_blow_says_when_it_was_raised_to_one(power, raised):
    _, events = apply(quest(monster(power=power), turns=["warden", "orla"]), Attack("orla"))
    assert events[0].blow == Blow(power, 2, raised=raised)


def test_a_death_names_the_killer():
    game, events = apply(quest(player(health=11), turns=["warden", "sefa"]), Attack("orla"))
    assert Died(Named("orla", "Orla"), Named("warden", "Warden")) in events
    assert game.creature("orla").slain_by == "Warden"
