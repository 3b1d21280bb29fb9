"""Phones that have the table's code, but no seat yet."""

import pytest

from qfc.errors import NameTaken
from qfc.remote import lobby, routing
from qfc.remote.routing import CloseCode
from qfc.remote.table import Table
from qfc.rules.commands import Adjust, Move, Remove
from qfc.rules.limits import NAME_LENGTH
from qfc.rules.point_buy import stats_of
from qfc.starter import ready_made_heroes
from qfc.wording import seats as words
from qfc.wording.refusals import phones as refusals
from tests.factories import PlayerFactory, campaign
from tests.playing import lose
from tests.rules.games import player

MODEL = ready_made_heroes()[0]
NEW_HERO = {"do": "make", "name": "Ylva", "model": 0, "face": None, **stats_of(MODEL)}


@pytest.mark.parametrize(
    ("key", "code", "reason"),
    [
        ("key", "", refusals.SCAN_THE_CODE),
        ("key", "AAAAAA", refusals.WRONG_CODE),
        ("key", "é", refusals.WRONG_CODE),
        ("", None, refusals.NEEDS_COOKIES),
    ],
)
def test_without_the_code_and_a_key_nothing_is_told(room, table, key, code, reason):
    phone = room.back(table, key, code=table.code if code is None else code)
    assert (phone.reason, phone.messages) == (reason, [])


def test_a_guest_sees_names_and_shipped_faces_and_nothing_of_the_quest(room, lay):
    table = lay(player("tamsin", portrait="0123456789abcdef", notes="A spy"))
    guest = room.back(table, "key", code=table.code.lower())
    table.game.play(Adjust("orla", health=3))
    table.game.play(Move("east"))
    guest.say(do="pick", hero="orla")
    first, second = guest.messages  # and none for the steps
    assert list(first) == ["lobby"]
    assert first["lobby"].keys() == {"heroes", "maker", "asked", "note"}
    tamsin = {"id": "tamsin", "name": "Tamsin", "face": None, "taken": False}
    shown = first["lobby"]["heroes"][-1]
    assert shown == tamsin | {"stats": stats_of(table.game.campaign.party[-1]), "talents": []}
    assert second["lobby"]["asked"]["number"] == table.join_requests[0].number


def test_a_guest_cannot_play_nor_a_seat_ask(room, table):
    orla, guest = room.seat(table, "orla"), room.visit(table, "key")
    guest.send(orla.aim("Unexplored"))
    guest.say(do="pick", hero="nobody")
    orla.send({"do": "pick", "hero": "sefa"})
    orla.hang_up()
    room.until(lambda: table.seats["orla"].presence == "dropped")
    assert (table.game.head.depth, table.join_requests) == (0, [])
    assert guest.last["lobby"]["note"] == refusals.NO_SUCH_HERO


def test_a_request_outlasts_a_phone_that_falls_asleep(room, table):
    guest = room.visit(table, "key")
    guest.say(do="pick", hero="sefa")
    guest.hang_up()
    table.admit(*table.join_requests)
    assert room.back(table, "key").last["you"] == "sefa"


def test_a_request_that_was_taken_back_or_turned_away_admits_nobody(room, table):
    guest = room.visit(table, "key")
    guest.say(do="pick", hero="sefa")
    (request,) = table.join_requests
    guest.say(do="stop")
    guest.say(do="pick", hero="orla")
    table.admit(request)
    table.turn_away(*table.join_requests)
    room.until(lambda: guest.last["lobby"]["note"] == words.TURNED_AWAY)
    assert not any(map(table.has_phone, table.seats))


def test_nobody_can_ask_for_a_hero_who_has_left(room, table):
    guest = room.visit(table, "key")
    guest.say(do="pick", hero="sefa")
    table.game.play(Remove("sefa"))
    room.until(lambda: guest.last["lobby"]["note"] == refusals.NO_SUCH_HERO)
    assert table.join_requests == []


@pytest.mark.parametrize("between_quests", [False, True])
def test_a_made_hero_joins_party_and_roster_only_once_admitted(
    room, library, table, between_quests
):
    if between_quests:
        lose(table.game)
    known, guest = library.roster.all(), room.visit(table, "key")
    own = {"name": " Ylva ", "friend": " Ana ", "life": 30, "power": 12, "face": 6}
    guest.say(**NEW_HERO | own)
    assert (library.roster.all(), len(table.seats)) == (known, 2)
    table.admit(*table.join_requests)
    hero = table.game.campaign.party[-1]
    assert (hero.name, hero.life, hero.power, hero.triggers) == ("Ylva", 30, 12, MODEL.triggers)
    assert hero.portrait == guest.last["lobby"]["maker"]["faces"][6]["face"]
    assert (hero in library.roster.all(), hero.friend) == (True, "Ana")
    assert room.back(table, "key").last["you"] == hero.id


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"speed": 4}, "points"),
        ({"life": 10**15}, "Life"),
        ({"name": " "}, "name"),
        ({"name": "A\nB"}, "name"),
        ({"name": "🐉" * (NAME_LENGTH + 1)}, str(NAME_LENGTH)),
        ({"friend": "A\nB"}, "friend"),
        ({"friend": "x" * (NAME_LENGTH + 1)}, str(NAME_LENGTH)),
        ({"name": "ORLA"}, "already has a hero"),
        ({"model": 99}, refusals.NOT_ON_OFFER),
        ({"face": 99}, refusals.NOT_ON_OFFER),
    ],
)
def test_a_hero_against_the_rules_never_reaches_the_tactician(room, table, change, complaint):
    assert complaint in room.visit(table, "key").say(**NEW_HERO | change)["lobby"]["note"]
    assert table.join_requests == []


def test_of_two_new_heroes_of_one_name_the_second_is_refused(room, table):
    for key in ("one", "two"):
        room.visit(table, key).say(**NEW_HERO)
    first, second = table.join_requests
    table.admit(first)
    with pytest.raises(NameTaken):
        table.admit(second)
    assert (len(table.seats), table.join_requests) == (3, [second])


def test_an_adventures_own_hero_may_be_taken_with_stats_that_no_points_buy(room, library, posted):
    giant = PlayerFactory.build(life=77)
    table = Table(campaign(library), "127.0.0.1", 0, posted.put, [giant])
    answer = room.visit(table, "key").say(**NEW_HERO | stats_of(giant))
    table.admit(*table.join_requests)
    table.close()
    assert [model["adjustable"] for model in answer["lobby"]["maker"]["models"]] == [False]
    assert table.game.campaign.party[-1].life == 77


def test_a_stranger_cannot_flood_the_tactician_by_asking_again(room, table):
    changes = []
    table.on_change = lambda: changes.append(len(table.join_requests))
    guest = room.visit(table, "key")
    for _ in range(lobby.ASKING_LIMIT[0]):
        assert guest.say(do="pick", hero="orla")["lobby"]["asked"]
        guest.say(do="stop")
    assert guest.say(do="pick", hero="orla")["lobby"]["note"] == refusals.TOO_MUCH_ASKING
    assert changes == [1, 0] * lobby.ASKING_LIMIT[0]


def test_nor_with_many_keys_and_a_new_code_shuts_them_out(room, table):
    orla, code = room.admitted(table, "key", "orla"), table.code
    guests = [room.visit(table, f"key{n}") for n in range(routing.MOST_GUESTS_PER_ADDRESS)]
    for guest in guests:
        guest.say(do="pick", hero="sefa")
    assert len(table.join_requests) == lobby.MOST_PER_ADDRESS
    assert room.back(table, "another", code=code).reason == refusals.LOBBY_FULL
    table.change_code()
    room.until(lambda: all(guest.close_code == CloseCode.NO_SEAT for guest in guests))
    assert (table.join_requests, orla.close_code) == ([], None)
