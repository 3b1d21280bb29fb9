import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from qfc.cli import main
from tests.rules.games import monster, position

SAMPLE = Path(__file__).parents[2] / "fixtures" / "positions" / "warden.json"


def run(path, *options):
    return CliRunner().invoke(main, ["forecast", str(path), "--games", "30", *options])


def answer(path, *options):
    data = json.loads(run(path, "--json", *options).stdout)
    assert data.pop("seconds") > 0
    return data


def test_the_json_has_the_rate_and_all_turns_played(tmp_path):
    (path := tmp_path / "won.json").write_text(json.dumps(position(crown={"zone": "a"})))
    data = answer(path)
    assert (data["games"], data["win_rate"], data["turns"]) == (30, 1, 30 * 4)
    assert data["endings"]["crowned"] == 30
    assert data["death_risk"] == {"orla": 0, "sefa": 0}


def test_the_seed_and_the_bots_change_the_answer_but_the_jobs_do_not():
    first = answer(SAMPLE, "--seed", "3")
    assert answer(SAMPLE, "--seed", "3", "--jobs", "2") == first
    assert answer(SAMPLE, "--seed", "4") != first
    assert answer(SAMPLE, "--seed", "3", "--players", "racer") != first


def test_one_game_is_enough():
    assert answer(SAMPLE, "--games", "1")["games"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_report_is_the_same_however_the_file_was_saved(tmp_path, encoding):
    path = tmp_path / "saved.json"
    path.write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    report = run(path).stdout
    assert report == run(SAMPLE).stdout
    assert "%  Åsa Muñoz" in report
    assert "bots' odds" in report


@pytest.mark.parametrize(
    ("content", "options", "complaint"),
    [
        (None, [], "No such file"),
        ("", [], "not valid JSON"),
        ('{"zones": [,]}', [], "line 1 column 12"),
        ("[" * 50_000, [], "not valid JSON"),
        (" " * 2_000_000, [], "1 MB"),
        ("[]", [], "position"),
        (position(colour="red"), [], "colour"),
        (position(zones=[]), [], "4 to 9 zones"),
        (position(turns=[], outcome="conceded"), [], "over"),
        (position(), ["--games", "0"], "Games must be from 1 to 1,000,000, not 0"),
        (position(), ["--games", "many"], "'many' is not a valid integer"),
        (position(), ["--jobs", "65"], "Jobs must be from 1 to 64, not 65"),
        (position(), ["--seed", str(2**64)], "Seed must be"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_one_clear_line(tmp_path, content, options, complaint):
    path = tmp_path / "bad.json"
    if content is not None:
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    result = run(path, *options)
    assert result.exit_code != 0
    assert not result.stdout
    (line,) = result.stderr.splitlines()
    assert complaint in line


def test_no_turns_left_is_the_end_of_a_round_as_it_is_for_the_referee(tmp_path):
    def wins(**fields):
        terror = monster(speed=50, power=999, stunned_next=True)
        data = position(terror, crown={"holder": "orla"}, **fields)
        (path := tmp_path / "it.json").write_text(json.dumps(data))
        return answer(path)["win_rate"]

    assert wins(turns=[]) == 1  # the next round is the one that the monster sits out
    assert wins(turns=None) < 0.5
