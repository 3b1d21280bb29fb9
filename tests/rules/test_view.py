import random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from qfc.errors import QfcError
from qfc.rules import Attack, Collect, Move, Use, apply, players_view
from qfc.rules import events as did
from qfc.rules.commands import AddItem, Adjust, Place, Remove, Reorder, Reveal, Skip
from qfc.rules.items import wand as new_wand
from qfc.rules.value import Named
from qfc.rules.view import condition
from qfc.rules.witness import witnessed
from tests.rules.games import (
    after,
    monster,
    next_round,
    player,
    quest,
    random_games,
    seeds,
    wand,
    weapon,
)

WARDEN, ORLA = Named("warden", "Warden"), Named("orla", "Orla")


def seen(game, command):
    return witnessed(game, *apply(game, command))


def lying(game):
    return {zone.id: [item.id for item in zone.items] for zone in players_view(game).zones}


def test_the_view_has_the_party_in_full_and_the_zones_visited_with_their_exits():
    game = after(quest(items=[weapon(), wand("red", zone="a")]), Move("east"))
    view = players_view(game)
    assert (view.party, view.carried) == (tuple(game.players), (game.item("spear"),))
    assert [(zone.name, zone.exits) for zone in view.zones] == [
        ("Fen", ("east", "south")),
        ("Forge", ("south", "west")),
    ]
    assert lying(game) == {"a": ["red"], "b": []}


@pytest.mark.parametrize(
    ("lookout", "visible"),
    [({}, True), ({"health": 0}, False), ({"away": True}, False), ({"stunned": True}, True)],
)
def test_monsters_show_only_where_a_living_player_stands(lookout, visible):
    view = players_view(quest(monster(zone="d"), player("tam", zone="d", **lookout)))
    assert ([it.id for it in view.monsters], "warden" in view.turns) == (
        ["warden"] * visible,
        visible,
    )


@pytest.mark.parametrize(
    ("health", "words"),
    [
        (20, "unhurt"),
        (19, "hurt"),
        (11, "hurt"),
        (10, "badly hurt"),
        (6, "badly hurt"),
        (5, "near death"),
        (1, "near death"),
        (0, "dead"),
    ],
)
def test_a_monsters_health_is_told_in_words(health, words):
    assert condition(health, 20) == words


def walked_past_a_wand():
    game = quest(items=[wand("red", zone="b", charges=1)], turns=["orla"] * 9)
    return after(game, Move("east"), Move("west"))


def test_items_are_shown_as_last_seen_until_somebody_looks_again():
    game = after(walked_past_a_wand(), Place("red", zone="d"))
    assert lying(game)["b"] == ["red"]
    assert [zone.in_sight for zone in players_view(game).zones] == [True, False]
    assert lying(after(game, Move("east")))["b"] == []


def test_an_item_that_turned_up_elsewhere_is_forgotten_for_good():
    game = after(walked_past_a_wand(), Place("red", holder="orla"), Use("red", "warden"))
    assert lying(game) == {"a": [], "b": []}


def test_an_item_in_the_hands_of_a_monster_in_sight_is_shown_only_there():
    game = after(walked_past_a_wand(), Place("red", holder="warden"))
    assert lying(game)["b"] == []
    assert players_view(game).monsters[0].carries == (game.item("red"),)


def test_the_last_witness_sees_their_own_things_drop():
    game = quest(player(health=1), player("sefa", zone="d"), items=[weapon()], turns=["warden"])
    assert lying(after(game, Attack("orla")))["a"] == ["spear"]


def test_a_player_who_wakes_looks_around():
    game = quest(player("tam", zone="d", health=0, unconscious=True))
    assert ("d" in lying(game), lying(next_round(game))["d"]) == (False, ["crown"])


def test_the_tactician_reveals_a_zone_or_everything_and_hides_it_again():
    game = after(quest(monster(zone="d")), Reveal("d"))
    assert (lying(game), len(players_view(game).monsters)) == ({"a": [], "d": ["crown"]}, 1)
    assert after(game, Reveal("b")).revealed == ("b", "d")
    assert len(lying(after(game, Reveal()))) == 4
    assert players_view(after(game, Reveal("d", shown=False))).monsters == ()


def test_a_blow_is_witnessed_without_the_monsters_numbers():
    spear = Named("spear", "Lightning spear")
    assert seen(quest(items=[weapon()]), Use("spear", "warden")) == (
        did.Wounded(WARDEN, "badly hurt", ORLA, spear),
    )
    assert seen(quest(turns=["warden", "orla"]), Attack("orla")) == (
        did.Damaged(ORLA, 11, 24, 13, WARDEN),
    )


def test_a_monster_is_seen_coming_and_going_and_not_in_between():
    def walk(zone, direction, *others):
        return seen(quest(monster(zone=zone), *others, turns=["warden", "orla"]), Move(direction))

    assert walk("a", "east") == (did.Left(WARDEN, "east"),)
    assert walk("b", "west") == (did.Appeared(WARDEN, Named("a", "Fen"), "east"),)
    assert walk("b", "south") == ()
    assert walk("a", "east", player("sefa", zone="b")) == (
        did.Moved(WARDEN, "east", Named("b", "Forge")),
    )


def test_what_befalls_a_monster_after_it_left_is_not_witnessed():
    game = quest(monster(health=1, poisoned=1), monster("imp"), turns=["warden", "orla"])
    assert seen(game, Move("east")) == (did.Left(WARDEN, "east"),)
    assert seen(game, Adjust("warden", zone="d", health=0)) == (did.Left(WARDEN),)


def test_a_death_in_sight_is_witnessed():
    game = quest(monster(zone="d"), monster("imp"))
    assert seen(game, Adjust("warden", zone="a", health=0)) == (
        did.Appeared(WARDEN, Named("a", "Fen")),
        did.Died(WARDEN),
    )


def test_a_sleeper_does_not_see_what_walked_in():
    sleeper = player("tam", zone="d", health=0, unconscious=True)
    game = quest(sleeper, monster(zone="b", health=1), turns=["warden"])
    assert [type(each) for each in seen(game, Move("south"))] == [did.RoundBegan, did.Woke]


def test_a_monster_in_sight_is_seen_to_heal():
    assert did.Wounded(WARDEN, "unhurt") in seen(quest(monster(health=1), turns=["orla"]), Skip())


def test_rulings_on_items_are_witnessed_only_in_sight():
    crown, fen = Named("crown", "Crown"), Named("a", "Fen")
    assert seen(quest(), Place("crown", zone="a")) == (did.ItemPlaced(crown, fen, False),)
    assert seen(quest(crown={"zone": "a"}), Place("crown", zone="d")) == (did.ItemRemoved(crown),)
    assert seen(quest(items=[weapon()]), Remove("spear"))
    assert seen(quest(crown={"zone": "a"}), Collect("crown")) == (did.Collected(ORLA, crown),)


@pytest.mark.parametrize(
    "ruling",
    [
        Place("crown", zone="b"),
        Place("crown", holder="imp"),
        Remove("red"),
        Remove("imp"),
        Adjust("imp", health=0),
        Adjust("warden", power=1),
        Reveal("d", shown=False),
        Reorder(("orla", "imp")),
        Skip(),
    ],
)
def test_secret_rulings_are_not_witnessed(ruling):
    game = quest(monster("imp", zone="d"), items=[wand("red", zone="d")], turns=["imp", "orla"])
    assert seen(game, ruling) == ()


def test_an_empty_round_does_not_tell_that_hidden_monsters_are_stunned():
    cast = [player(stunned_next=True), player("sefa", stunned_next=True)]
    game = quest(*cast, monster(zone="d", stunned_next=True), turns=["orla"])
    events = seen(game, Skip())
    assert did.RoundBegan(2) in events
    assert did.SatOut(WARDEN) not in events


def lit(quest):
    """The zones in sight, worked out apart from the code under test."""
    standing = {it.zone for it in quest.players if it.health and not it.away}
    return standing | set(quest.revealed)


def with_other_secrets(rng, quest, dark, spared=()):
    """The same game for all that the players know, and another one in the dark zones."""
    if not dark:
        return quest

    def other(it):
        life = rng.randint(1, 99)
        stats = {"life": life, "health": rng.randint(1, life), "speed": rng.randint(1, 9)}
        return replace(it, **stats, name="Secret", zone=rng.choice(dark), power=rng.randint(0, 9))

    lurkers = {it.id for it in quest.monsters if it.zone in dark and it.id not in spared}
    extra = replace(other(quest.monsters[0]), id="extra", stunned=False)
    items = [
        replace(it, zone=rng.choice(dark), holder=None, charges=it.charges and 9)
        if (it.zone in dark or it.holder in lurkers) and it.id not in spared
        else it
        for it in quest.items
    ]
    turns = list(quest.turns)
    if len(set(turns)) > 2:  # else it would decide when the round ends
        turns.insert(rng.randint(1, len(turns)), "extra")
    return replace(
        quest,
        creatures=(extra, *(other(it) if it.id in lurkers else it for it in quest.creatures)),
        items=(replace(new_wand("red", "buried"), zone=rng.choice(dark)), *items),
        turns=tuple(turns),
    )


@given(random_games, seeds)
def test_games_that_differ_only_in_secrets_give_one_view(steps, seed):
    rng = random.Random(seed)
    for quest_, *_ in steps:
        dark = [zone.id for zone in quest_.zones if zone.id not in lit(quest_)]
        twin = with_other_secrets(rng, quest_, dark)
        visited = {sighting.zone for sighting in quest_.seen}
        twin = replace(
            twin,
            seed=seed,
            zones=tuple(it if it.id in visited else replace(it, name="?") for it in twin.zones),
            creatures=tuple(
                replace(it, life=2 * it.life, health=2 * it.health, defense=77, tactic="guard")
                if it.side == "monster"
                else it
                for it in twin.creatures
            ),
        )
        assert players_view(twin) == players_view(quest_)


@settings(max_examples=100)
@given(random_games, seeds)
def test_a_step_looks_the_same_whatever_the_secrets(steps, seed):
    rng = random.Random(seed)
    for before, command, then, events in steps:
        dark = [zone.id for zone in before.zones if zone.id not in lit(before) | lit(then)]
        met = [it.id for it in then.creatures if it.zone not in dark]
        spared = [*met, *(it.id for it in then.items if it.zone not in dark)]
        twin = with_other_secrets(rng, before, dark, spared)
        try:
            twin_then, twin_events = apply(twin, command)
        except QfcError:
            continue  # it names something that the twin has elsewhere
        if (twin_then.round, twin_then.outcome) != (then.round, then.outcome):
            continue  # that a round or the quest has ended is no secret
        if any(it.zone not in dark and it.id not in met for it in twin_then.creatures):
            continue  # nor is a monster that walks in
        advice = "a leak, unless the command depends on a monster's zone: then add it to `spared`"
        assert witnessed(twin, twin_then, twin_events) == witnessed(before, then, events), advice
        assert players_view(twin_then) == players_view(then), advice


@given(random_games)
def test_nothing_witnessed_names_a_hidden_monster_or_gives_a_monsters_numbers(steps):
    for before, _, then, events in steps:
        views = players_view(before), players_view(then)
        party = {it.id for view in views for it in view.party}
        known = party | {it.id for view in views for it in view.monsters}
        for event in witnessed(before, then, events):
            named = {getattr(event, role, None) for role in ("who", "by")} - {None}
            assert {it.id for it in named} <= known
            if isinstance(event, did.Damaged | did.Adjusted | did.Recovered):
                assert event.who.id in party
                assert getattr(event, "blow", None) is None


@given(random_games)
def test_the_view_shows_zones_in_sight_as_they_are_and_no_item_twice(steps):
    for _, _, game, _ in steps:
        view = players_view(game)
        assert {zone.id: list(zone.items) for zone in view.zones if zone.in_sight} == {
            zone: game.items_in(zone) for zone in lit(game)
        }
        heaps = [view.carried, *(it.items for it in view.zones)]
        ids = [item.id for heap in heaps + [it.carries for it in view.monsters] for item in heap]
        assert len(ids) == len(set(ids))


def test_an_item_put_before_their_eyes_is_forgotten_where_it_lay():
    game = after(walked_past_a_wand(), Place("red", zone="a"))
    assert lying(game) == {"a": ["red"], "b": []}


@pytest.mark.parametrize(("zone", "told"), [("a", [False]), ("d", [])])
def test_an_added_item_is_witnessed_only_in_sight_and_never_as_new(zone, told):
    events = seen(quest(), AddItem(replace(new_wand("red", "extra"), zone=zone)))
    assert [it.new for it in events] == told


def test_what_an_away_player_is_given_is_known_wherever_they_are():
    game = quest(player("tam", away=True, zone="c"), items=[wand("red", zone="d")])
    assert [type(it) for it in seen(game, Place("red", holder="tam"))] == [did.ItemPlaced]


@pytest.mark.parametrize("state", [{"away": True}, {"health": 0}])
def test_a_player_who_sees_nothing_is_not_told_where_they_are_sent(state):
    before = quest(player("tam", zone="a", **state))
    tam = before.creature("tam")
    moved = [replace(it, zone="d") if it is tam else it for it in before.creatures]
    sent = did.Sent(tam.named, before.zone("d").named)
    assert witnessed(before, replace(before, creatures=tuple(moved)), [sent]) == ()


def test_a_new_quests_events_are_witnessed_from_the_new_quest():
    new = quest(monster("imp"))
    events = (did.QuestBegan("Next", ""), did.SatOut(new.creature("imp").named))
    assert witnessed(quest(player(zone="b"), player("sefa", zone="b")), new, events) == events


def test_a_player_who_wakes_sees_who_sits_out_beside_them():
    sleeper = player("tam", zone="d", health=0, unconscious=True)
    game = quest(sleeper, monster(zone="d", stunned_next=True), turns=["orla"])
    assert did.SatOut(game.creature("warden").named) in seen(game, Skip())
