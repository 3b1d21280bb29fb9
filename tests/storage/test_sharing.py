"""What does not change is stored once, so a step stays small whatever came before."""

import gzip
import json
import random
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from qfc.errors import BadRequest, StorageError
from qfc.rules.campaign import ChooseBoon, Rewards, boon_offer
from qfc.rules.commands import Adjust, Concede, Improvise, Join, Skip
from qfc.rules.content import Tell, Win
from qfc.rules.journal import Handout
from qfc.rules.roster import reinforcement
from qfc.services.playing.advice import suggest
from qfc.services.playing.history import duplicate
from qfc.services.preparing.stand_ins import stand_ins, wins_before
from qfc.services.transfer.importing import read_campaign
from qfc.starter import FLAGSHIP, shipped_adventure, starter
from qfc.storage import checking
from qfc.storage.sharing import part_key
from tests.factories import campaign
from tests.rules.games import effect, monster, player, special, trigger, zones_with

STORED_BYTES = """SELECT (SELECT sum(length(record) + length(state)) FROM steps)
    + (SELECT coalesce(sum(length(key) + length(content)), 0) FROM shared_parts)"""


def query(library, statement, *values):
    with closing(sqlite3.connect(library.path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def cost(library, play):
    """The bytes that a step adds, its new shared parts included."""
    before = query(library, STORED_BYTES)[0][0]
    play()
    return query(library, STORED_BYTES)[0][0] - before


def bots_costs(library, game):
    while not game.quest.outcome and game.quest.round < 10:
        yield cost(library, lambda: game.play(suggest(game.quest).action))


def prose(length, seed=0):
    """Text that does not compress."""
    return random.Random(seed).randbytes(length // 2).hex()


def wordy(when, seed, **timing):
    tells = [effect("tell", text=prose(2_000, seed * 10 + n)) for n in range(2)]
    return {"notes": prose(20_000, seed), "triggers": [trigger(when, *tells, **timing)] * 10}


@pytest.fixture
def wordy_game(library):
    return campaign(
        library,
        player(**wordy("falls", 1)),
        monster(**wordy("falls", 2)),
        items=[special(zone="a", text=prose(2_000), **wordy("collected", 3))],
        zones=zones_with(**{id: wordy("entered", n) for n, id in enumerate("abcd", 4)}),
        triggers=[trigger("round", effect("tell", text=prose(2_000, 9)), every=1)]
        + [trigger("round", effect("tell", text=prose(500, n)), round=99) for n in range(49)],
    )


def test_a_step_stays_under_1500_bytes_after_150_quests(library):
    game = library.campaigns.create("Long", starter().players, starter().campaign[:1], seed=1)
    costs = []
    for seed in range(150):
        costs.append(cost(library, partial(game.play, Concede())))
        costs.append(cost(library, partial(game.retry, seed)))
    for _ in range(20):
        costs.append(cost(library, lambda: game.play(suggest(game.quest).action)))
    assert max(costs[2:]) < 1_500  # the first retry brings the plan
    assert library.campaigns.open("Long").campaign == game.campaign


def test_a_step_stays_under_1500_bytes_with_heroes_who_have_grown(library):
    party, plans = starter().players, starter().campaign
    game = library.campaigns.create("Grown", party, plans, seed=1, rewards=Rewards(boons=True))
    for seed in range(8):
        game.play(Improvise((Win(),)))
        for hero in party:
            game.play(ChooseBoon(hero.id, boon_offer(game.campaign, hero.id)[-1].id))
        game.next_quest(seed)
    assert max(bots_costs(library, game)) < 1_500
    assert library.campaigns.open("Grown").campaign == game.campaign


def test_a_step_stays_under_1500_bytes_in_the_flagships_last_quests(library):
    adventure = shipped_adventure(FLAGSHIP)
    for plan in adventure.quests[-3:]:
        party = stand_ins(4, len(wins_before(plan, adventure.quests)), adventure)
        game = library.campaigns.create(plan.name, party, [plan], seed=1)
        assert max(bots_costs(library, game)) < 1_500
        assert library.campaigns.open(plan.name).campaign == game.campaign


def test_a_step_stays_under_1500_bytes_after_many_handouts_and_reinforcements(library):
    game = campaign(library)
    for number in range(60):
        game.show(Handout(text=prose(60, number)))
        game.play(Join(reinforcement(game.quest, starter().monsters[number % 8], "a")))
    assert cost(library, lambda: game.play(Skip())) < 1_500
    assert library.campaigns.open("Friday").campaign == game.campaign


def test_a_step_is_as_small_after_a_rewind_into_an_earlier_quest(library):
    game = library.campaigns.create("Back", starter().players, starter().campaign, seed=1)
    first = game.head.id
    usual = cost(library, lambda: game.play(Skip()))
    game.play(Improvise((Win(),)))
    game.next_quest(seed=2)
    game.go_to(first)
    assert cost(library, lambda: game.play(Skip())) == usual


def test_a_step_stays_under_1500_bytes_beside_long_texts_and_triggers_that_fire(
    library, wordy_game
):
    costs = [cost(library, lambda: wordy_game.play(Skip())) for _ in range(24)]
    assert (wordy_game.quest.triggers[0].fired, max(costs) < 1_500) == (4, True)
    reopened = library.campaigns.open("Friday")
    assert reopened.campaign == wordy_game.campaign
    assert cost(library, lambda: reopened.play(Skip())) < 1_500


def test_an_export_a_duplicate_and_a_purge_keep_each_campaign_whole(library, wordy_game, tmp_path):
    file, sizes = tmp_path / "friday.qfc", []
    for _ in range(2):
        for _ in range(15):
            wordy_game.play(Skip())
        library.transfer.export(wordy_game.id, file)
        sizes.append(len(gzip.decompress(file.read_bytes())))
    assert sizes[1] - sizes[0] < 15 * 5_000  # of a state of over 500,000 bytes
    imported, _ = library.transfer.add(read_campaign(file))
    copy = duplicate(wordy_game, "Copy")
    library.campaigns.delete(wordy_game.id)
    library.bin.purge(*library.bin.all())
    for id in (imported, copy.id):
        assert library.campaigns.open(id).campaign == wordy_game.campaign
    owners = query(library, "SELECT DISTINCT campaign_id FROM shared_parts ORDER BY 1")
    assert owners == [(imported,), (copy.id,)]


def test_a_text_that_looks_like_a_reference_stays_text(library):
    notes = f'{{"$":"{part_key(b"x")}"}}'
    campaign(library, player(notes=notes), monster(notes=notes * 9))
    quest = library.campaigns.open("Friday").quest
    assert (quest.creature("orla").notes, quest.creature("warden").notes) == (notes, notes * 9)


def test_the_parts_of_a_step_that_was_not_saved_are_stored_with_the_next(impatient, library):
    game = campaign(library)
    with closing(sqlite3.connect(library.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM steps").fetchall()  # so that the commit is what fails
        with pytest.raises(StorageError):
            game.play(Adjust("warden", health=0))
    game.play(Adjust("warden", health=0))
    assert library.campaigns.open("Friday").campaign == game.campaign


def test_a_check_finds_a_damaged_part_and_other_campaigns_still_play(library, wordy_game):
    other = library.campaigns.start("Other", replace(wordy_game.quest, seed=1))
    query(library, "UPDATE shared_parts SET content = x'00' WHERE campaign_id = ?", wordy_game.id)
    (flaw,) = checking.check(library.path).flaws
    assert flaw.startswith("The campaign “Friday” cannot be read.")
    assert library.campaigns.open("Other").campaign == other.campaign


def test_a_new_step_mends_a_damaged_part_that_it_needs(library):
    game = campaign(library)
    sound = query(library, "SELECT max(rowid) FROM shared_parts")[0][0]
    tell = Improvise((Tell(prose(500)),))
    game.play(tell)
    game.undo()
    query(library, "UPDATE shared_parts SET content = x'00' WHERE rowid > ?", sound)
    assert checking.check(library.path).flaws
    game = library.campaigns.open("Friday")
    game.play(tell)
    assert not checking.check(library.path).flaws


def test_an_import_whose_references_multiply_is_refused(library, tmp_path):
    library.transfer.export(campaign(library).id, file := tmp_path / "friday.qfc")
    header, *rest = map(json.loads, gzip.decompress(file.read_bytes()).splitlines())
    parts = [["x" * 1000]]
    for _ in range(9):
        parts.append([{"$$": part_key(compact(parts[-1]))}] * 10)
    step = next(line for line in rest if line["part"] == "step")
    step["state"]["changes"]["away"] = {"$": part_key(compact(parts[-1]))}
    lines = [
        header,
        *({"part": "shared", "key": part_key(compact(part)), "json": part} for part in parts),
        *rest,
    ]
    file.write_bytes(gzip.compress(b"\n".join(map(compact, lines))))
    with pytest.raises(BadRequest, match="too large"):
        read_campaign(file)


def compact(data):
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
