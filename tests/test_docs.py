import doctest
import re
from pathlib import Path

import pytest

import qfc.rules
import qfc.services
from qfc.cli.root import COMMANDS

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_every_public_name_and_command_is_documented():
    api, commands = read(DOCS / "python.md"), read(DOCS / "command-line.md")
    assert [it for it in (*qfc.rules.__all__, *qfc.services.__all__) if f"`{it}" not in api] == []
    assert [it for it in COMMANDS if f"`qfc {it}" not in commands] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_the_files_that_a_page_names_exist(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            titles = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in titles]
    for path in re.findall(r"`((?:qfc|tests|fixtures|benchmarks)/[\w/.]*)`", read(page)):
        assert (ROOT / path).exists(), path
