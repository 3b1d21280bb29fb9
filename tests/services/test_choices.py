import pytest
from hypothesis import given
from hypothesis import strategies as st

from qfc.rules.commands import Attack, Collect, Drop, Move, Use
from qfc.rules.legality import legal_actions
from qfc.services.views.choices import (
    Bundle,
    as_offered,
    choices,
    offers,
    tosses,
    what_is_lacking,
    word,
)
from qfc.wording.turns import surroundings
from tests.rules.games import (
    SEAL,
    house_rules,
    monster,
    player,
    quest,
    random_game,
    wand,
    weapon,
)


@pytest.mark.parametrize(
    ("item", "target", "detail", "warning"),
    [
        (weapon(), "warden", "(12 − 4) × 2 = 16 · Health 22 → 6", ""),
        (wand("red"), "warden", "Halves Health 22 → 11", ""),
        (wand("red"), "sefa", "Halves Health 24 → 12", "Sefa is on your side."),
        (wand("yellow"), "warden", "No turns in the next round", ""),
        (wand("green"), "sefa", "50%: Health 24 → 24", "Sefa is unhurt."),
    ],
)
def test_a_use_shows_its_arithmetic_and_its_warning(item, target, detail, warning):
    choice = word(quest(items=[item]), Use(item["id"], target))
    assert (choice.detail, choice.warning) == (detail, warning)


def test_a_winning_blow_says_so():
    choice = word(quest(monster(health=3), items=[weapon()]), Use("spear", "warden"))
    assert choice.detail.endswith("Health 3 → 0 · kills · wins the quest")


def test_a_monsters_attack_shows_what_the_house_rules_add():
    table = quest(player(health=2), turns=["warden"], house_rules=["knockout"])
    assert word(table, Attack("orla")).detail == "13 − 2 = 11 · Health 2 → 0 · knocks Orla out"


def test_a_blow_after_which_poison_fells_the_actor_warns():
    table = quest(player(health=1, poisoned=2), items=[weapon()], house_rules=["poison"])
    assert word(table, Use("spear", "warden")).warning == "Poison then fells Orla."


def test_a_sealed_item_names_its_trial():
    table = quest(items=[weapon(zone="a", seal=SEAL)])
    assert word(table, Collect("spear")).detail == "Sealed: win Sliding puzzle (easy) to take it"


def test_a_coin_is_the_programs_or_either_side_of_a_real_one():
    table = quest(player("sefa", health=5), items=[wand("green")])
    assert [(it.action.coin, it.detail) for it in tosses(table, Use("green", "sefa"))] == [
        (None, "50%: Health 5 → 17"),
        (True, "Health 5 → 17"),
        (False, "The wand fizzles"),
    ]


def test_a_wand_with_several_targets_is_one_offer_after_the_weapon():
    first, second, *_ = offers(quest(items=[wand("red"), weapon()]))
    assert first.title == "Lightning spear on Warden"
    assert (second.title, len(second.actions)) == ("Red wand (2 charges) on…", 3)


def test_items_that_are_alike_are_offered_once():
    table = quest(items=[weapon(id=f"spear-{number}") for number in range(150)])
    assert [it.action for it in choices(table) if it.item] == [
        Use("spear-0", "warden"),
        Drop("spear-0"),
    ]


@given(st.integers(0, 10**6), house_rules)
def test_the_offers_are_exactly_the_legal_actions(seed, rules):
    for step in random_game(seed, rules, length=12):
        table = step.before
        offered = [
            action
            for offer in offers(table)
            for action in (offer.actions if isinstance(offer, Bundle) else [offer.action])
        ]
        assert len(offered) == len(set(offered))
        assert set(offered) == {as_offered(table, action) for action in legal_actions(table)}
        assert all(it.title and it.detail for it in choices(table, secret=True))


@pytest.mark.parametrize(
    "secret", [{"health": 1}, {"life": 900}, {"defense": 50}, {"power": 1}, {"immune": 2}]
)
def test_a_players_buttons_are_the_same_whatever_a_monsters_numbers(secret):
    def buttons(**numbers):
        items = [weapon(), *map(wand, ("red", "yellow", "white"))]
        table = quest(monster(**numbers), items=items, house_rules=["unarmed", "immunity"])
        return choices(table, secret=True)

    assert buttons(**secret) == buttons()
    assert buttons()[0].detail == "Double damage against Metal"


def test_a_players_buttons_do_not_name_an_unseen_zone():
    assert word(quest(), Move("east")).title == "Forge"
    assert word(quest(), Move("east"), secret=True).title == "Unexplored"


def test_the_actors_zone_marks_the_dead_and_counts_a_crowd():
    rats = [monster(f"rat{number}") for number in range(20)]
    table = quest(player("sefa", health=0), *rats, items=[wand("blue", zone="a")], turns=["orla"])
    assert surroundings(table) == (
        "Fen, with Sefa (dead), Warden, Rat0, Rat1, Rat2 and 17 more.\n"
        "On the ground: Blue wand (2 charges)."
    )


def test_the_crown_is_not_capitalized_within_a_sentence():
    choice = word(quest(crown={"zone": "a"}), Collect("crown"))
    assert (choice.title, choice.sentence) == ("The Crown", "Collect the Crown")


NO_WEAPON = (
    "Orla has no weapon to attack with. None is left to find. Ruling ▸ Add an item… gives them one."
)


@pytest.mark.parametrize(
    ("fields", "target", "why"),
    [
        ({}, "warden", NO_WEAPON),
        ({"items": [wand("red")]}, "warden", NO_WEAPON),
        ({"items": [weapon()]}, "warden", ""),
        ({"house_rules": ["unarmed"]}, "warden", ""),
        ({}, "sefa", "Orla carries nothing to use on Sefa."),
        ({"turns": ["warden"]}, "warden", "A monster can only attack a living player."),
    ],
)
def test_what_the_actor_lacks_is_named(fields, target, why):
    table = quest(**fields)
    assert what_is_lacking(table, table.creature(target)) == why
