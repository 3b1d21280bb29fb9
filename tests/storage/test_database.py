import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

import pytest
from sqlalchemy import event

from qfc.errors import Stale, StorageError
from qfc.rules.commands import Skip
from qfc.services import Library
from qfc.services.playing.history import Chronicle, duplicate
from qfc.storage import backups, checking
from qfc.storage.engine import connect
from qfc.storage.faults import DamagedLibrary, InUse, Missing, Unusable
from qfc.storage.holdings import holdings
from tests import faults
from tests.factories import PlayerFactory, campaign
from tests.playing import skip

pytestmark = pytest.mark.usefixtures("impatient")


@pytest.mark.parametrize(("fault", "cause"), faults.FAILURES)
def test_a_failed_write_is_refused_by_its_cause_and_play_goes_on(library, fault, cause):
    game = skip(campaign(library), 1)
    saved, heard = (game.head, game.campaign), []
    library.database.watchers.append(heard.append)
    with fault(library.path):
        for change in (lambda: game.play(Skip()), game.undo):
            with pytest.raises(StorageError, match=cause):
                change()
    reopened = library.campaigns.open("Friday")
    assert (game.head, game.campaign) == (reopened.head, reopened.campaign) == saved

    game.play(Skip())
    assert [failure is None for failure in heard] == [False, False, True]
    assert checking.check(library.path) == (1, 3, [])


def test_a_library_that_may_not_grow_says_that_the_disk_is_full(library):
    with library.database.reading() as work:
        work.connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="The disk is full"):
        library.add_portrait(bytes(100_000))


def test_a_library_opened_in_a_read_only_folder_can_be_read_and_later_written(db):
    with Library(db) as library:
        campaign(library)
    with TemporaryDirectory() as name:
        folder = Path(name)
        path = Path(shutil.copy(db, folder))
        path.chmod(0o444)
        folder.chmod(0o555)
        with faults.without_privileges():
            library = Library(path)
            game = library.campaigns.open("Friday")
            with pytest.raises(StorageError, match="read-only"):
                game.play(Skip())
        folder.chmod(0o755)
        path.chmod(0o644)
        with library:
            game.play(Skip())
            with pytest.raises(InUse):
                Library(path)
        assert checking.check(path).steps == 2


@faults.moves_an_open_file
def test_a_library_deleted_while_open_is_rescued_into_a_backup(library):
    game = skip(campaign(library), 3)
    library.path.unlink()
    for _ in range(2):
        with pytest.raises(StorageError, match="All that it held is in the newest backup"):
            game.play(Skip())
    (rescued,) = backups.listed(library.path)
    assert holdings(rescued.file).campaigns == [("Friday", 3)]


@faults.moves_an_open_file
def test_a_library_whose_folder_is_deleted_after_the_last_turn_is_rescued_on_closing(library):
    skip(campaign(library), 3)
    shutil.rmtree(library.path.parent)
    library.close()
    assert holdings(backups.listed(library.path)[0].file).campaigns == [("Friday", 3)]


@faults.moves_an_open_file
def test_a_library_replaced_while_open_is_rescued_and_the_new_file_takes_over(library, tmp_path):
    game = campaign(library)
    earlier = shutil.copy(library.path, tmp_path / "earlier")
    skip(game, 3)
    earlier.replace(library.path)
    with pytest.raises(StorageError, match="replaced by another file"):
        game.play(Skip())
    with pytest.raises(Stale):
        game.play(Skip())
    skip(library.campaigns.open("Friday"), 1)
    assert holdings(library.path).campaigns == [("Friday", 1)]
    assert holdings(backups.listed(library.path)[0].file).campaigns == [("Friday", 3)]


def test_a_second_writer_is_refused_by_any_name_until_the_first_closes(db, tmp_path):
    link = tmp_path / "link.db"
    if faults.WINDOWS:  # where a link needs an administrator, and capitals make another name
        link = db.with_name(db.name.upper())
    else:
        link.symlink_to(db)
    with Library(db), pytest.raises(InUse, match="already open in another qfc"):
        Library(link)
    Library(link).close()


def test_a_killed_writer_leaves_no_lock(db):
    command = [sys.executable, "-m", "qfc", "referee", "--db", db]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdin.write(b"{}\n")
        other.stdin.flush()
        other.stdout.readline()
        with pytest.raises(InUse):
            Library(db)
        other.kill()
    Library(db).close()


def test_a_reader_works_beside_the_writer_and_cannot_write(library):
    skip(campaign(library), 2)
    before = library.path.read_bytes()
    with Library(library.path, read_only=True) as reader:
        assert reader.campaigns.open("Friday").head.depth == 2
        with pytest.raises(StorageError, match="reading only"):
            PlayerFactory.create(library=reader)
    assert library.path.read_bytes() == before


def test_a_reader_sees_a_missing_library_as_new_and_an_old_one_as_upgraded(tmp_path):
    with Library(tmp_path / "none" / "library.db", read_only=True) as reader:
        assert "Orla" in [player.name for player in reader.roster.all()]
    old = faults.fixture_copy(tmp_path, faults.FORMATS[0])
    before = old.read_bytes()
    with Library(old, read_only=True) as reader, reader.database.reading() as work:
        assert (work.campaigns.count(), work.tavern_results.standings("puzzle")) == (1, [])
    assert (list(tmp_path.iterdir()), old.read_bytes()) == ([old], before)


def test_a_plain_copy_of_an_open_library_is_complete(library, tmp_path):
    game = skip(campaign(library), 5)
    with Library(shutil.copy(library.path, tmp_path / "copy.db")) as copy:
        assert copy.campaigns.open("Friday").campaign == game.campaign


@pytest.mark.parametrize("read_only", [False, True])
@pytest.mark.parametrize(("spoil", "words"), faults.UNUSABLE)
def test_an_unusable_file_is_explained_and_left_byte_for_byte(db, spoil, words, read_only):
    spoil(db)
    before = db.read_bytes()
    with pytest.raises(Unusable, match=words):
        Library(db, read_only=read_only)
    assert db.read_bytes() == before


def test_an_empty_file_is_a_new_library_unless_it_has_backups(tmp_path):
    (path := tmp_path / "library.db").touch()
    with Library(path) as library:
        campaign(library)
    path.write_bytes(b"")
    with pytest.raises(DamagedLibrary, match="it is empty"):
        Library(path)


@pytest.mark.parametrize(
    "name",
    [
        "100% & more.db",
        "#1 Åsa.db",
        pytest.param("Who?.db", marks=faults.not_on_windows("? in names")),
    ],
)
def test_any_file_name_will_do(db, name):
    with Library(shutil.copy(db, db.with_name(name))) as library:
        campaign(library)
    assert holdings(backups.listed(library.path)[0].file).campaigns == [("Friday", 0)]


@pytest.mark.parametrize(
    ("change", "words"), [("state = x'00'", "damaged"), ("format = 99", "newer qfc")]
)
def test_one_unreadable_campaign_does_not_hide_the_others(library, change, words):
    campaign(library, name="Good")
    bad = campaign(library, name="Bad")
    faults.sql(library.path, f"UPDATE steps SET {change} WHERE campaign_id = {bad.id}")
    problems = {card.name: card.problem for card in library.campaigns.recent()}
    assert problems["Good"] is None
    assert words in problems["Bad"]
    skip(library.campaigns.open("Good"), 1)
    (flaw,) = checking.check(library.path).flaws
    assert "“Bad”" in flaw
    assert words in flaw


CHANGES = [
    lambda game: game.play(Skip()),
    lambda game: game.undo(),
    lambda game: game.save("Here"),
    lambda game: game.set_plans(game.plans()),
    lambda game: Chronicle(game).set_note(game.head.id, "Pizza"),
    lambda game: duplicate(game, "Copy"),
]


@pytest.mark.parametrize("steps", [0, 2])  # with 2, every id is the same in both files
@pytest.mark.parametrize("change", CHANGES)
@faults.moves_an_open_file
def test_a_game_never_writes_into_another_file_and_reopening_mends_it(db, tmp_path, change, steps):
    with Library(shutil.copy(db, tmp_path / "other.db"), backups=False) as other:
        skip(campaign(other, name="Other"), steps)
    with Library(db, backups=False) as library:
        game = skip(campaign(library), 2)
        other.path.replace(db)
        before = faults.dump(db)
        with pytest.raises(StorageError, match="replaced by another file"):
            change(game)
        with pytest.raises(Stale, match="Open it again from Home"):
            change(game)
        assert faults.dump(db) == before
        change(skip(library.campaigns.open("Other"), 1))


@faults.moves_an_open_file
def test_a_replaced_library_is_held_on_to_until_there_is_room_to_rescue_it(library, tmp_path):
    earlier = shutil.copy(library.path, tmp_path / "earlier")
    game = skip(campaign(library), 3)
    earlier.replace(library.path)
    with faults.no_room(library.path), pytest.raises(StorageError, match="Free some space"):
        game.play(Skip())
    with pytest.raises(StorageError, match="All that it held is in the newest backup"):
        game.play(Skip())
    assert holdings(backups.listed(library.path)[0].file).campaigns == [("Friday", 3)]


def test_a_closed_library_says_so_and_takes_no_lock(db):
    with Library(db) as library:
        game = campaign(library)
    for use in (lambda: game.play(Skip()), game.saves):
        with pytest.raises(StorageError, match="has been closed"):
            use()
    Library(db).close()


def test_a_damaged_row_is_explained(library):
    campaign(library)
    faults.sql(library.path, "UPDATE players SET life = 'x'", "UPDATE campaigns SET head_id = NULL")
    with pytest.raises(StorageError, match="A player in the library is damaged"):
        library.roster.all()
    assert "no step" in library.campaigns.recent()[0].problem


@pytest.mark.parametrize("read_only", [False, True])
def test_a_library_that_is_gone_but_has_backups_is_not_made_anew(db, read_only):
    backups.take(db, "manual")
    db.unlink()
    with pytest.raises(Missing, match="restore a backup from"):
        Library(db, read_only=read_only)
    assert not db.exists()


def test_every_connection_asks_macos_to_flush_the_drive(library):
    with library.database.reading() as work:
        assert work.connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    with closing(connect(library.path, "rw")) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_host_of_a_network_share_is_not_taken_for_a_uris_authority(monkeypatch):
    class Share(PureWindowsPath):
        def absolute(self):
            return self

    opened, real_connect = [], sqlite3.connect

    def connect_to_memory(name, **options):
        opened.append(urlsplit(name))
        return real_connect(name.replace("mode=ro", "mode=memory"), **options)

    monkeypatch.setattr(sqlite3, "connect", connect_to_memory)
    connect(Share(r"\\nas\games\library.db"), "ro").close()
    assert (opened[0].netloc, unquote(opened[0].path)) == ("", r"\\nas\games\library.db")


@pytest.mark.parametrize("change", [lambda game: game.play(Skip()), lambda game: game.undo()])
def test_a_listener_that_raises_is_reported_and_stops_nothing(library, monkeypatch, change):
    game = skip(campaign(library), 1)
    reported, heard = [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: reported.append(kind))
    library.watch(lambda failure: 1 / 0)
    library.watch(lambda failure: heard.append("watcher"))
    game.subscribe(lambda events: [][0])
    game.subscribe(lambda events: heard.append("listener"))
    change(game)
    assert reported == [ZeroDivisionError, IndexError]
    assert heard == ["watcher", "listener"]
    assert game.head == library.campaigns.open("Friday").head


def test_a_write_that_ctrl_c_interrupts_changes_nothing_and_play_goes_on(library):
    game = campaign(library)

    def interrupt(*_):
        raise KeyboardInterrupt

    def write():
        with library.database.writing() as work:
            work.saves.add(game.id, "Half done", game.head.id)
            event.listen(work.connection, "after_cursor_execute", interrupt, once=True)
            work.saves.of(game.id)

    with pytest.raises(KeyboardInterrupt):
        write()
    skip(game, 1)
    assert game.saves() == []
    assert checking.check(library.path) == (1, 2, [])
