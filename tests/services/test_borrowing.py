"""Long work in another thread, through `Library.borrowed`."""

from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event

import pytest

from qfc.errors import StorageError
from qfc.rules.commands import Skip
from qfc.services import Library
from qfc.services.playing.history import duplicate
from qfc.services.sheets.transfer import import_sheet
from qfc.services.transfer.exporting import export_campaign
from qfc.services.transfer.importing import add_campaign, read_campaign
from qfc.storage import checking, trees
from tests.factories import campaign
from tests.faults import dump
from tests.playing import skip
from tests.sheets import propose


@pytest.fixture
def game(library, monkeypatch):
    monkeypatch.setattr(trees, "_BATCH", 2)
    return skip(campaign(library), 4)


@pytest.fixture(params=["duplicate", "campaign", "sheet"])
def start(request, library, game, tmp_path):
    """Starts one kind of long work in a thread, and returns its future."""
    export_campaign(library.database, game.id, file := tmp_path / "friday.qfc")
    sheet = tmp_path / "party.csv"
    sheet.write_text("Name,Life,Speed,Power,Defense\nAl,9,1,1,1\nBo,9,1,1,1\nCy,9,1,1,1\n")

    def work(progress):
        with library.borrowed() as borrowed:
            if request.param == "duplicate":
                duplicate(borrowed.campaigns.open(game.id), "Copy", None, progress)
            elif request.param == "campaign":
                add_campaign(borrowed.database, read_campaign(file), progress)
            else:
                import_sheet(borrowed, "roster", propose(borrowed, "roster", sheet), None, progress)

    with ThreadPoolExecutor(1) as pool:
        yield lambda progress: pool.submit(work, progress)


def test_it_reports_its_progress_and_play_goes_on_after_it(library, game, start):
    shares, before = [], dump(library.path)
    start(shares.append).result()
    assert (shares == sorted(shares), shares[-1], len(set(shares)) > 2) == (True, 1, True)
    assert dump(library.path) != before
    game.play(Skip())
    assert (library.is_overwritten(), checking.check(library.path).flaws) == (False, [])


def test_cancelled_at_the_last_moment_it_leaves_nothing(library, game, start):
    def cancel(share):
        if share == 1:
            raise CancelledError

    before = dump(library.path)
    with pytest.raises(CancelledError):
        start(cancel).result()
    assert dump(library.path) == before
    game.play(Skip())


def test_meanwhile_the_lender_reads_and_is_refused_a_write_without_waiting(library, game, start):
    writing, looked = Event(), Event()

    def hold(share):
        if share == 1:
            writing.set()
            assert looked.wait(30)

    future = start(hold)
    assert writing.wait(30)
    try:
        assert (library.campaigns.count(), library.is_overwritten()) == (1, False)
        with pytest.raises(StorageError, match="busy with long work"):
            game.play(Skip())
    finally:
        looked.set()
    future.result()
    game.play(Skip())


def test_what_a_borrower_wrote_is_in_the_evenings_backup(db):
    with Library(db) as library, library.borrowed() as borrowed:
        campaign(borrowed)
    assert [backup.reason for backup in library.safety.backups()] == ["evening"]


def test_a_borrower_does_not_make_a_deleted_library_anew(library):
    library.path.unlink()
    with pytest.raises(StorageError):
        library.borrowed()
    assert not library.path.exists()
