import copy
import io
import json
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

from qfc.cli import main
from qfc.cli.referee import Referee, lines
from qfc.cli.requests import LINE_BYTES, Request
from qfc.rules import Action, Ruling, read_position, start
from qfc.rules.world import Door
from qfc.services import Library
from tests.factories import WorldFactory
from tests.rules.games import monster, player, position, random_ruling, wand, weapon

START = {"do": "start", "name": "Friday", "seed": 7, "position": position(items=[weapon()])}
SKIP = {"do": "rule", "ruling": {"kind": "skip"}}
STATE = b'{"do":"state"}'


class Client:
    def __init__(self, library):
        self.referee = Referee(library)

    def send(self, request):
        line = request if isinstance(request, bytes) else json.dumps(request).encode()
        return json.loads(self.referee.answer(line))

    def __call__(self, do, **fields):
        reply = self.send({"do": do, **fields})
        assert reply["ok"], reply
        return reply

    def refusal(self, request):
        reply = self.send(request)
        assert reply.keys() == {"ok", "error"}
        return reply["error"]["code"], reply["error"]["message"]


@pytest.fixture
def ask(library):
    client = Client(library)
    client(**START)
    return client


def run(data):
    result = CliRunner().invoke(main, ["referee"], input=data, catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout_bytes.splitlines()]


def test_a_reply_gives_every_field_of_a_position(ask):
    reply = ask("state")
    state = reply["state"]
    assert (state["round"], state["outcome"], state["house_rules"]) == (1, None, [])
    defaults = {"health": 24, "stunned": False, "stunned_next": False}
    assert state["creatures"][0].items() >= (player() | defaults).items()
    assert [(it["zone"], it["holder"]) for it in state["items"]] == [("d", None), (None, "orla")]
    assert (reply["events"], reply["campaign"]["name"]) == ([], "Friday")


def test_a_replys_state_starts_the_same_game_again(ask):
    state = ask(**SKIP)["state"]
    onward = [ask(**SKIP)["state"] for _ in range(5)]
    assert ask("start", name="Again", position=state)["state"] == state
    assert [ask(**SKIP)["state"] for _ in range(5)] == onward


def test_one_seed_gives_one_game_and_no_seed_another_each_time(ask):
    fresh = position(player(zone=None), turns=None)
    games = [
        ask("start", name=str(n), position=fresh, **seed)["state"]
        for n, seed in enumerate([{"seed": 0}, {"seed": 0}, {}, {}])
    ]
    assert games[0] == games[1]
    assert (games[0]["round"], len(games[0]["turns"])) == (1, 8)
    assert games[2]["seed"] != games[3]["seed"]


def test_a_position_whose_turns_are_used_up_goes_on_with_the_next_round(ask):
    assert ask("start", name="Late", position=position(turns=[]))["state"]["round"] == 2


def test_every_legal_action_is_given_in_the_form_that_act_takes(ask):
    ask("rule", ruling={"kind": "add", "item": wand("green")})
    actions = ask("legal")["actions"]
    assert {"kind": "use", "item": "green", "target": "sefa"} in actions
    for action in actions:
        assert ask("act", action=action)["events"]
        ask("undo")


def test_a_step_that_is_not_the_head_is_stale(ask):
    first = ask("state")["step"]
    move = {"do": "act", "action": {"kind": "move", "direction": "east"}, "step": first}
    second = ask(**move)["step"]
    assert ask.refusal(move)[0] == ask.refusal({**SKIP, "step": first})[0] == "stale"
    assert ask("undo")["step"] == first
    assert ask.refusal({**move, "step": second})[0] == "stale"


def test_a_failed_start_or_open_leaves_the_open_campaign_open(ask):
    before = ask("state")
    assert ask.refusal(START)[0] == "name_taken"
    assert ask.refusal({"do": "open", "name": "Monday"})[0] == "not_found"
    typeless = {**START, "name": "Monday", "position": position(monster(type=None))}
    assert ask.refusal(typeless)[0] == "bad_request"
    assert ask("state") == before


def test_a_step_of_another_campaign_cannot_be_rewound_to(ask):
    foreign = ask("state")["step"]
    ask(**{**START, "name": "Monday"})
    for step in (foreign, 2**70):
        assert ask.refusal({"do": "rewind", "to": step})[0] == "not_found"


def test_a_planned_list_of_quests_can_be_read_reordered_and_sent_back(ask):
    quests = ask("plan", quests=["Friday", "Mill Meadows", "starter"])["quests"]
    assert len(quests) == 11
    assert ask("plan", quests=quests[::-1])["quests"] == ask("plan")["quests"] == quests[::-1]
    ask("rule", ruling={"kind": "concede"})
    assert ask("next", quest="mill meadows")["campaign"]["title"] == "Mill Meadows"


def test_a_player_may_be_given_in_full(ask):
    ada = {"name": "Ada", "life": 9, "speed": 1, "power": 1, "defense": 1}
    reply = ask("campaign", name="New", party=[ada], quests=["starter"], rewards={"life": 5})
    assert reply["state"]["creatures"][0]["id"] == "Ada"
    assert reply["events"][0]["kind"] == "quest_began"
    assert ask("rewards", every=2)["campaign"]["rewards"]["life"] == 5


def test_games_that_differ_only_in_secrets_give_one_view(ask):
    def view(name, *lurkers, crown):
        turns = ["orla", *(it["id"] for it in lurkers), "warden", "sefa"]
        ask("start", name=name, seed=7, position=position(*lurkers, crown=crown, turns=turns))
        while ask(**SKIP)["state"]["round"] == 1:
            pass
        return ask("view")["view"]

    plain = view("Plain", crown={"zone": "d"})
    assert plain == view("Crowded", monster("imp", zone="c", health=1), crown={"holder": "imp"})
    assert len(plain["chronicle"]) == 4


def test_the_views_chronicle_is_that_of_the_whole_quest_and_no_other(ask):
    ask("rule", ruling={"kind": "concede"})
    ask("retry", seed=1)
    for health in range(1, 24):
        ask("rule", ruling={"kind": "adjust", "target": "orla", "health": health})
    chronicle = ask("view")["view"]["chronicle"]
    assert len(chronicle) == 24
    assert "Round 1" in chronicle[0]


def named(name):
    return json.dumps({**START, "name": "X"}).encode().replace(b'"Orla"', name)


BAD_LINES = {
    "blank": (b" \r\n", "blank"),
    "not JSON": (b"skip", "malformed"),
    "cut short": (b'{"do":"sta', "truncated"),
    "two objects": (STATE * 2, "trailing"),
    "a list": (b"[]", "object"),
    "no do": (b"{}", "`do`"),
    "an unknown do": (b'{"do":"dance"}', "dance"),
    "an unknown field": (b'{"do":"state","loudly":1}', "loudly"),
    "a missing field": (b'{"do":"act"}', "action"),
    "a step as text": (b'{"do":"rule","ruling":{"kind":"skip"},"step":"1"}', "step"),
    "not UTF-8": (b'{"do":"save","name":"\xe5"}', "UTF-8"),
    "deep nesting": (b'{"do":"act","action":{"kind":' + b"[" * 200_000, "nested"),
    "a huge integer": (b'{"do":"rewind","to":' + b"9" * 9000 + b"}", "range"),
    "a huge float": (b'{"do":"act","action":{"kind":1e999}}', "range"),
    "a huge seed": (json.dumps({**START, "seed": 10**30}).encode(), "Seed"),
    "NaN": (b'{"do":"rewind","to":NaN}', "malformed"),
    "NUL in a name": (named(rb'"a\u0000b"'), "plain text"),
    "NUL in a save": (rb'{"do":"save","name":"a\u0000b"}', "plain text"),
    "a lone surrogate": (named(rb'"a\udc00b"'), "surrogate"),
    "too long": (STATE.ljust(LINE_BYTES + 1), "1 MB"),
}


@pytest.mark.parametrize(("line", "cause"), BAD_LINES.values(), ids=BAD_LINES)
def test_a_bad_line_is_refused_with_its_cause(ask, line, cause):
    code, message = ask.refusal(line)
    assert code == "bad_request"
    assert cause in message


def test_each_line_gets_one_reply_however_it_ends():
    longest = STATE.ljust(LINE_BYTES)
    sent = [
        (STATE + b"\n", False),
        (b"\xef\xbb\xbf" + json.dumps(START).encode() + b"\r\n", True),
        (b"\n", False),
        (longest + b"\n", True),
        (longest + b"\r\n", True),
        (longest + b" \n", False),
        (longest + b"  \n", False),
        (longest + b"\r" + STATE + b"\n", False),
        (longest * 3 + b"\n", False),
        (STATE, True),
    ]
    replies = run(b"".join(line for line, _ in sent))
    assert [reply["ok"] for reply in replies] == [ok for _, ok in sent]


def test_an_endless_line_is_not_kept():
    kept = list(lines(io.BytesIO(b"x" * 5 * LINE_BYTES)))
    assert [len(line) for line in kept] == [LINE_BYTES + 2]


def test_a_reply_comes_at_once_and_what_it_acknowledged_survives_a_kill(db):
    command = [sys.executable, "-m", "qfc", "referee", "--db", db]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        for request in (START, SKIP):
            child.stdin.write(json.dumps(request).encode() + b"\n")
            child.stdin.flush()
            last = json.loads(child.stdout.readline())
        child.kill()
    with Library(db) as library:
        reply = Client(library)("open", name="Friday")
    assert (reply["step"], reply["state"]) == (last["step"], last["state"])


def test_a_failed_write_is_a_storage_error_and_changes_nothing(ask, db):
    before = ask("state")
    with closing(sqlite3.connect(db, isolation_level=None)) as other:
        other.execute("CREATE TRIGGER t BEFORE UPDATE ON campaigns BEGIN SELECT * FROM gone; END")
        assert ask.refusal(SKIP)[0] == "storage"
        other.execute("DROP TRIGGER t")
    assert ask("state") == ask("open", name="Friday") == before
    assert ask.refusal({"do": "redo"})[0] == "illegal"


ODDITIES = [
    *(None, True, 0, -1, 1, 2.5, 10_000, 2**63, 10**40, [], {}, [[]], [None], {"id": []}),
    *("", " ", "orla", "warden", "crown", "a", "starter", "x" * 81, "\0", "\ud800", "'; --", "👑"),
]


def mutated(rng, request):
    """The request with one value replaced, dropped or doubled, or one byte changed."""
    request = copy.deepcopy(request)
    slots, boxes = [], [request]
    for box in boxes:
        for key in box if isinstance(box, dict) else range(len(box)):
            slots.append((box, key))
            if isinstance(box[key], dict | list):
                boxes.append(box[key])
    box, key = rng.choice(slots[1:] or slots)
    way = rng.random()
    if way < 0.6:
        box[key] = rng.choice(ODDITIES)
    elif way < 0.75:
        del box[key]
    elif way < 0.85 and isinstance(box, list):
        box.append(box[key])
    line = bytearray(json.dumps(request).encode())
    if way > 0.95:
        line[rng.randrange(len(line))] = rng.randrange(256)
    return bytes(line)


def good_requests(rng, ask, name):
    now = ask("legal")
    hunt = {"name": name, "world": "ring", "monsters": ["oak"], "bearer": 0}
    hunt |= {"items": now["state"]["items"], "placements": [{"id": "orla", "zone": "a"}]}
    ruling = {"do": "rule", "ruling": random_ruling(rng, ask.referee.game.quest)}
    return [
        *[{"do": "start", "name": name, "seed": 1, "position": now["state"]}] * 4,
        *[ruling] * 5,
        *({"do": "act", "action": it, "step": now["step"]} for it in now["actions"][:2]),
        {"do": "campaign", "name": name, "party": ["Orla"], "quests": [hunt], "seed": 1},
        {"do": "plan", "quests": [*ask("plan")["quests"][:1], hunt]},
        {"do": "party", "party": [*now["campaign"]["party"], "Tamsin"], "away": ["Tamsin"]},
        {"do": "rewards", **now["campaign"]["rewards"]},
        {"do": "rewind", "to": now["step"] - 1},
        {"do": "rule", "ruling": {"kind": "concede"}},
        *({"do": do, "name": rng.choice([name, "Friday"])} for do in ("save", "load", "open")),
        *({"do": do, "seed": 1} for do in ("next", "retry")),
    ]


def test_a_mutated_request_is_refused_without_a_trace_or_gives_a_valid_game(ask, db):
    rng, accepted, rounds = random.Random(1), 0, 500
    with closing(sqlite3.connect(db)) as watcher:

        def everything():
            return watcher.execute("PRAGMA data_version").fetchone(), ask("view")

        for n in range(rounds):
            line = mutated(rng, rng.choice(good_requests(rng, ask, f"Game {n}")))
            before, reply = everything(), ask.send(line)
            if reply["ok"]:
                accepted += 1
                quest = read_position(reply["state"])
                assert start(quest) == (quest, ()), line
            else:
                assert reply["error"]["code"] != "storage", line
                assert reply["error"]["message"], line
                assert everything() == before, line
    assert rounds / 10 < accepted < rounds / 2


def test_the_manual_names_every_ruling_and_request_and_its_examples_work(ask):
    manual = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    kinds = (*get_args(Request), *get_args(Action), *get_args(Ruling))
    tags = [kind.__struct_config__.tag for kind in kinds]
    assert [tag for tag in tags if f"`{tag}`" not in manual] == [], "add it to docs/protocol.md"
    _, example, request = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    assert ask("start", name="Manual", position=json.loads(example))["state"]["turns"][0] == "orla"
    assert ask(**json.loads(request))["campaign"]["name"] == "Fridays"


def test_a_quest_in_a_library_world_gets_the_keys_of_its_doors(library):
    WorldFactory.create(library=library, name="Keep", doors=(Door("gate", ("a", "b"), "iron-key"),))
    quest = {"name": "Siege", "world": "Keep", "monsters": ["oak"]}
    party = ["orla", "sefa", "tamsin", "brannoch"]
    Client(library)("campaign", name="Friday", party=party, quests=[quest])
    items = library.campaigns.open("Friday").quest.items
    assert [item.id for item in items if item.kind == "special"] == ["iron-key"]
    assert sum(item.kind == "weapon" for item in items) == len(party)
