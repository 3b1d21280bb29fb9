import gzip
import json
import os
from contextlib import suppress
from typing import get_args
from unittest.mock import Mock

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qfc.errors import BadRequest, Illegal, QfcError, StorageError
from qfc.rules import checks, players_view
from qfc.rules.campaign import BeginQuest
from qfc.rules.house_rules import HouseRule
from qfc.services import Library, narrate
from qfc.services.playing.advice import suggest
from qfc.services.transfer import format, importing
from qfc.services.transfer.exporting import export_campaign
from qfc.services.transfer.importing import add_campaign, read_campaign
from qfc.services.transfer.sizes import SizeCounter
from qfc.services.views.recap import recap
from qfc.services.views.story import story
from qfc.storage import codec
from qfc.storage.codec import decompress
from qfc.storage.records import StepReader
from qfc.wording.steps import label
from tests import faults
from tests.factories import CampaignFactory, campaign
from tests.playing import lose, skip
from tests.rules.games import effect, monster, player, random_game, special, trigger, zones_with

EXPORT = faults.FORMATS[-1] / "campaign.qfc"
TEXT = gzip.decompress(EXPORT.read_bytes())
QUEST = ("state", "changes", "quest")
RESULT = {"plan": "old", "title": "Old", "outcome": "conceded", "rounds": 1, "deeds": []}


def parts():
    return [json.loads(line) for line in TEXT.splitlines()]


def written(folder, lines):
    file = folder / "changed.qfc"
    file.write_bytes(gzip.compress("\n".join(map(json.dumps, lines)).encode(), 1))
    return file


def put(path, value):
    """Sets one value. The path starts with the line, or with the kind of part."""

    def change(lines):
        first, *middle, last = path
        unshared = [line for line in lines if line.get("part") != "shared"]
        place = unshared[first] if isinstance(first, int) else named(lines, first)
        for key in middle:
            place = place[key]
        place[last] = value

    return change


def named(lines, part):
    return next(line for line in lines[1:] if line["part"] == part)


def also(event):
    """Adds an event to the end of the first step."""
    return lambda lines: named(lines, "step")["record"]["events"].append(event)


def adjusted(field, before, after):
    changes = [{"field": field, "before": before, "after": after}]
    return {"kind": "adjusted", "who": {"id": "a", "name": "A"}, "changes": changes}


def first_base(lines):
    key = named(lines, "step")["state"]["base"]["$"]
    return next(line["json"] for line in lines if line.get("key") == key)


def test_a_campaign_moves_with_every_step_save_note_plan_and_portrait(library, tmp_path):
    skip(campaign(library), 7)  # so that the steps get other ids
    id, _ = add_campaign(library.database, read_campaign(EXPORT))
    export_campaign(library.database, id, again := tmp_path / "again.qfc")
    assert [json.loads(it) for it in gzip.decompress(again.read_bytes()).splitlines()] == parts()
    assert {it["part"] for it in parts()[1:]} == {
        "step",
        "shared",
        "head",
        "plan",
        "save",
        "note",
        "portrait",
    }


def test_an_export_holds_what_the_library_does(tmp_path):
    with Library(faults.fixture_copy(tmp_path), backups=False) as library:
        first = library.campaigns.open("Friday & Co")
        export_campaign(library.database, first.id, file := tmp_path / "friday.qfc")
        id, name = add_campaign(library.database, read_campaign(file))
        records = [
            [it.record for it in game.line()] for game in (first, library.campaigns.open(id))
        ]
    assert (name, records[0]) == ("Friday & Co 2", records[1])
    for query in (
        "SELECT depth, aside, played_at, id - parent_id FROM steps",
        "SELECT name, saved_at FROM saves",
        "SELECT id, plan FROM planned_quests",
    ):
        old, new = (
            faults.sql(library.path, f"{query} WHERE campaign_id = {it} ORDER BY rowid")
            for it in (first.id, id)
        )
        assert old == new != []
    query = "SELECT state FROM steps WHERE campaign_id = {} ORDER BY rowid"
    old, new = (faults.sql(library.path, query.format(it)) for it in (first.id, id))
    assert [decompress(*row) for row in old] == [decompress(*row) for row in new]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_can_be_played_can_be_moved(library, tmp_path, seed):
    steps = random_game(seed, get_args(HouseRule)[: seed % 2 * 9], rulings=0.6)
    game = library.campaigns.start("Friday", steps[0].before, mid_round=True)
    for step in steps:
        game.play(step.command)
    export_campaign(library.database, game.id, file := tmp_path / "friday.qfc")
    id, _ = add_campaign(library.database, read_campaign(file))
    assert library.campaigns.open(id).campaign == game.campaign


def test_an_export_replaces_only_an_earlier_export(library, tmp_path):
    game = campaign(library)
    for _ in range(2):
        export_campaign(library.database, skip(game, 1).id, file := tmp_path / "friday.qfc")
    assert len(read_campaign(file).steps) == 3
    for other in (library.path, tmp_path):
        with pytest.raises(BadRequest, match="is not a campaign file"):
            export_campaign(library.database, game.id, other)


def test_an_export_that_fails_leaves_no_file(library, tmp_path, monkeypatch):
    id, _ = add_campaign(library.database, read_campaign(EXPORT))
    file = tmp_path / "friday.qfc"
    with faults.no_room(file), pytest.raises(StorageError, match="disk is full"):
        export_campaign(library.database, id, file)
    with monkeypatch.context() as smaller:
        smaller.setattr(format, "UNPACKED_BYTES", 10_000)
        with pytest.raises(BadRequest, match="too large"):
            export_campaign(library.database, id, file)
    faults.sql(library.path, "UPDATE steps SET state = x'00' WHERE depth = 9")
    with pytest.raises(StorageError, match="damaged"):
        export_campaign(library.database, id, file)
    assert not list(tmp_path.glob("friday*"))


def test_an_import_that_cannot_be_written_changes_nothing(library):
    arrival, before = read_campaign(EXPORT), library.path.read_bytes()
    with faults.no_room(library.path), pytest.raises(StorageError, match="full"):
        add_campaign(library.database, arrival)
    assert library.path.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (put([0, "version"], format.VERSION + 1), "newer qfc"),
        (put([3, "format"], codec.FORMAT + 1), "newer qfc"),
        (put([0, "kind"], "recipes"), "not a campaign file"),
        (put([0, "name"], "x" * 81), "1 to 80 characters"),
        (put([0, "steps"], 10**6), "<= 200000"),
        (put([0, "steps"], 2), "more than the 2 steps"),
        (put([3, "parent"], 3), "must follow an earlier step"),
        (put([1, "parent"], 2), "must follow an earlier step"),
        (put([3, "parent"], None), "must follow an earlier step"),
        (put([3, "played_at"], 1e300), r"Line \d+"),
        (put([3, "record", "events"], []), "Nothing happens"),
        (put([3, *QUEST, "turns"], []), "nobody's turn"),
        (put([3, *QUEST, "turns"], ["ghost"]), "no such creature"),
        (put([3, *QUEST, "creatures"], [{"=": 0, "zone": ""}, {"=": [1, 8]}]), "nowhere"),
        (put([3, *QUEST, "creatures"], [{"=": 0, "speed": 10**9}, {"=": [1, 8]}]), "Speed must"),
        (put([3, *QUEST, "creatures"], [{"=": 0, "speed": "fast"}]), "Expected `int`"),
        (put([3, *QUEST, "creatures"], [{"=": [0, 10**12]}]), "not there"),
        (put([3, *QUEST, "creatures"], [{"=": 0}, {"=": 0}]), "not there"),
        (put([3, *QUEST, "creatures"], [{"=": {}}]), "not there"),
        (put([3, "state", "base"], "elsewhere"), "part that it shares with other steps is lost"),
        (put([3, "state", "changes", "rewards"], {"every": 0}), "Every must be"),
        (put([3, "state", "changes", "party"], []), "party and the quest's players differ"),
        (put([3, "state", "changes", "results"], [RESULT]), "results disagree"),
        (also({"kind": "quest_began", "name": "Twice"}), "whether a quest begins"),
        (also(adjusted("poisoned", 0, "badly")), "text in place of a number"),
        (also(adjusted("health", "full", 3)), "text in place of a number"),
        (put(["head", "step"], 9999), "no step 9999"),
        (put(["save", "name"], "ANOTHER way"), "Two saves"),
        (put(["note", "text"], "x" * 2001), "up to 2,000"),
        (put(["plan", "plan", "bearer"], 99), "bearer"),
        (put(["portrait", "picture"], "AAAA" * 100_001), "portrait"),
        (lambda lines: lines.remove(named(lines, "head")), "lacks"),
    ],
)
def test_a_bad_export_is_refused_by_its_cause(tmp_path, change, words):
    change(lines := parts())
    with pytest.raises(BadRequest, match=f"{words}.* Nothing was changed"):
        read_campaign(written(tmp_path, lines))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a campaign file"),
        (b"Friday: bring dice.", "not a campaign file"),
        (EXPORT.read_bytes()[:-3], "cut short"),
        (gzip.compress(b"[" * 100_000), "not a campaign file"),
        (gzip.compress(bytes(2**20)) * 5_000, "unpacks to over 16 MB"),
    ],
    ids=["empty", "text", "cut", "nested", "bomb"],
)
def test_a_file_that_is_no_export_is_refused(tmp_path, data, words):
    (file := tmp_path / "odd.qfc").write_bytes(data)
    with pytest.raises(BadRequest, match=words):
        read_campaign(file)


def test_sizes_are_bounded_packed_and_unpacked(tmp_path, monkeypatch):
    os.truncate(huge := written(tmp_path, parts()), 101 * 2**20)
    with pytest.raises(BadRequest, match="over 100 MB"):
        read_campaign(huge)
    for limit, words in (("UNPACKED_BYTES", "It unpacks to over"), ("MOST_LINES", "over 9 lines")):
        with monkeypatch.context() as smaller:
            smaller.setattr(format, limit, 9)
            with pytest.raises(BadRequest, match=words):
                read_campaign(EXPORT)


def test_a_base_is_checked_though_its_steps_would_put_it_right(tmp_path):
    """Each of its zones stands for a sighting of all its items, so a little could become a lot."""
    lines = parts()
    quest, step = first_base(lines)["quest"], named(lines, "step")
    step["state"]["changes"]["quest"]["zones"] = quest["zones"]
    quest["zones"] = [{"id": "a", "x": 0, "y": 0, "name": "Fen"}] * 1000
    with pytest.raises(BadRequest, match="zones, not 1000"):
        read_campaign(written(tmp_path, lines[: lines.index(step) + 1]))


def test_results_that_no_step_earned_count_towards_the_size(tmp_path, monkeypatch):
    monkeypatch.setattr(format, "ALL_VALUES_BYTES", 4 * format.MB)
    read_campaign(EXPORT)
    first_base(lines := parts())["results"] = [RESULT] * 20_000
    with pytest.raises(BadRequest, match="unpacks to over 4 MB"):
        read_campaign(written(tmp_path, lines))


def test_a_repeated_field_counts_towards_the_size(tmp_path, monkeypatch):
    monkeypatch.setattr(format, "ALL_VALUES_BYTES", 4 * format.MB)
    padded = TEXT.replace(b'"json":{"party":', b'"json":{' + b'"party":0,' * 2**19 + b'"party":', 1)
    (file := tmp_path / "padded.qfc").write_bytes(gzip.compress(padded, 1))
    with pytest.raises(BadRequest, match="unpacks to over 4 MB"):
        read_campaign(file)


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [
        ("ALL_VALUES_BYTES", 200_000, "unpacks to over"),
        ("UNPACKED_BYTES", len(TEXT) - 1, "unpacks to over"),
        ("MOST_LINES", len(parts()) - 1, "lines"),
    ],
)
def test_a_file_past_a_limit_is_refused_before_any_step_is_checked(monkeypatch, limit, most, words):
    monkeypatch.setattr(format, limit, most)
    monkeypatch.setattr(importing, "check_record", lambda *_, **__: pytest.fail("Checked."))
    with pytest.raises(BadRequest, match=words):
        read_campaign(EXPORT)


@pytest.mark.parametrize("folder", faults.FORMATS, ids=lambda folder: folder.name)
def test_steps_measure_what_reading_them_counts(folder):
    """Or else the quick look would refuse a file that is within the limit."""
    lines = gzip.decompress((folder / "campaign.qfc").read_bytes()).splitlines()[1:]
    shared = {}
    counter, reader = SizeCounter(shared), StepReader(lambda keys: shared)
    for part in map(msgspec.json.Decoder(format.Part).decode, lines):
        if isinstance(part, format.SharedLine):
            shared[part.key] = bytes(part.json)
        elif isinstance(part, format.StepLine):
            record, state = bytes(part.record), bytes(part.state)
            counter.add(record, state, part.format)
            reader.record(record, part.format)
            reader.state(state, part.format)
            assert counter.total == reader.bytes_read
    assert counter.total > 0


def test_progress_only_grows_and_is_told_at_every_line_of_both_readings():
    read_campaign(EXPORT, (shares := []).append)
    assert (shares == sorted(shares), len(shares), shares[-1]) == (True, 2 * len(parts()[1:]), 1)


def crowded_export(library, folder, steps):
    """Its monster, item, zone, quest and hero have a trigger each."""
    stun = effect("stun")
    game = campaign(
        library,
        player(triggers=[trigger("falls", stun)]),
        monster(zone="d", triggers=[trigger("falls", stun)]),
        items=[special(stun, zone="a", triggers=[trigger("collected", stun)])],
        zones=zones_with(d={"triggers": [trigger("entered", stun)]}),
        triggers=[trigger("round", effect("win"), round=99)],
        name=f"Of {steps} steps",
    )
    library.transfer.export(skip(game, steps).id, file := folder / f"{steps}.qfc")
    return file


def test_effects_that_stay_as_they_are_are_not_checked_at_each_step(library, tmp_path, monkeypatch):
    files, counts = [crowded_export(library, tmp_path, steps) for steps in (1, 9)], []
    for file in files:
        monkeypatch.setattr(checks, "check_effect", check := Mock())
        read_campaign(file)
        counts.append(check.call_count)
    assert counts[0] == counts[1] > 0


@pytest.mark.parametrize(
    ("field", "id", "change", "words"),
    [
        ("creatures", "warden", {"triggers": [trigger("entered", effect("stun"))]}, "entered"),
        ("items", "flask", {"triggers": [trigger("falls", effect("stun"))]}, "falls"),
        ("items", "flask", {"effects": [effect("damage", amount=0)]}, "Amount must"),
        ("items", "flask", {"kind": "crown", "charges": None}, "effects"),
        ("zones", "d", {"triggers": [trigger("falls", effect("stun"))]}, "falls"),
    ],
)
def test_effects_that_a_late_step_spoils_are_refused(library, tmp_path, field, id, change, words):
    file = crowded_export(library, tmp_path, 4)
    lines = [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]
    entries = msgspec.to_builtins(getattr(library.campaigns.open("Of 4 steps").quest, field))
    last = [line for line in lines[1:] if line["part"] == "step"][-1]
    last["state"]["changes"]["quest"][field] = [
        entry | change if entry["id"] == id else entry for entry in entries
    ]
    with pytest.raises(BadRequest, match=words):
        read_campaign(written(tmp_path, lines))


def test_a_kept_position_moves_with_its_results_and_a_quest_begun_again(library, tmp_path):
    game = CampaignFactory.create(library=library, played=["won"])
    game = library.campaigns.carry_on(lose(game), ())
    game.retry()
    game.play(BeginQuest(game.head.record.order.plan, seed=2, again=True))
    library.transfer.export(game.id, file := tmp_path / "friday.qfc")
    id, _ = library.transfer.add(read_campaign(file))
    assert library.campaigns.open(id).campaign == game.campaign


ODD = [None, True, -1, 0, 1, 3, 2**31, 2**70, 0.5, "", "a", "crown", "<b>\n", [], {}]


def mutate(dice, value):
    """Changes, drops or repeats one thing somewhere inside."""
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if value[key] and isinstance(value[key], dict | list) and dice.random() < 0.9:
        mutate(dice, value[key])
    elif (roll := dice.random()) < 0.2:
        del value[key]
    elif roll < 0.5 and isinstance(value, list):
        value.append(value[key])
    else:
        alike = [it for it in ODD if type(it) is type(value[key])]
        value[key] = json.loads(json.dumps(dice.choice(ODD + alike * 9)))


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Library(tmp_path_factory.mktemp("shared") / "library.db", backups=False) as library:
        yield library


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_a_mutated_export_is_refused_in_one_line_or_else_plays(shared, dice):
    lines = parts()
    step = dice.randrange(1, lines[0]["steps"] + 1)
    mutate(dice, dice.choice([lines, lines[step], lines[step], dice.choice(lines[-8:])]))
    before = shared.campaigns.count()
    try:
        id, _ = add_campaign(shared.database, read_campaign(written(shared.path.parent, lines)))
    except BadRequest as error:
        refusal = str(error)
    else:
        game = shared.campaigns.open(id)
        ((first,),) = faults.sql(shared.path, f"SELECT min(id) FROM steps WHERE campaign_id = {id}")
        game.go_to(first + step - 1)
        assert all(
            [
                label(game.head.record.events),
                players_view(game.quest),
                recap(game),
                list(story(game)),
            ]
        )
        with suppress(Illegal):
            assert narrate(
                game.retry() if game.quest.outcome else game.play(suggest(game.quest).action)
            )
        return
    assert (refusal.count("\n"), shared.campaigns.count()) == (0, before)


@given(st.integers(0, EXPORT.stat().st_size - 1), st.integers(1, 255))
def test_an_export_with_a_spoilt_byte_is_refused_or_else_the_same(shared, place, bits):
    data = bytearray(EXPORT.read_bytes())
    data[place] ^= bits
    (file := shared.path.with_name("spoilt.qfc")).write_bytes(data)
    with suppress(QfcError):
        assert read_campaign(file) == read_campaign(EXPORT)


def test_the_pictures_of_zones_items_and_handouts_travel(library, tmp_path):
    pictures = [b"a zone", b"an item", b"a handout"]
    zone, item, handout = keys = [library.add_portrait(picture) for picture in pictures]
    game = campaign(
        library,
        zones=zones_with(b={"picture": zone}),
        items=[special(effect("tell", text="Look", picture=handout), picture=item)],
    )
    library.transfer.export(game.id, tmp_path / "friday.qfc")
    with Library(tmp_path / "other.db", backups=False) as other:
        add_campaign(other.database, read_campaign(tmp_path / "friday.qfc"))
        assert [other.portrait(key) for key in keys] == pictures
