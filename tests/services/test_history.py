import pytest

from qfc.errors import BadRequest, NameTaken, NotFound
from qfc.rules.commands import Move
from qfc.services.playing import history
from qfc.services.playing.history import Chronicle, abandoned, duplicate, forget_save
from tests.factories import CampaignFactory, campaign
from tests.playing import skip, win


@pytest.fixture(autouse=True)
def _small_pages(monkeypatch):
    monkeypatch.setattr(history, "PAGE", 3)


def found(chronicle, query, **options):
    return [depth for depths, _ in chronicle.search(query, **options) for depth in depths]


def test_the_chronicle_is_the_line_played_however_it_is_read(library):
    game = skip(campaign(library), 5)
    game.undo()
    skip(game, 7)
    line = game.line()[::-1]
    assert [step for page in Chronicle(game).pages() for step in page] == line
    assert [it for page in Chronicle(game).pages(newest_first=True) for it in page] == line[::-1]
    assert [moment.step for moment in Chronicle(game)] == line


def test_a_rounds_last_turn_belongs_to_that_round(library):
    game = skip(campaign(library), 5)
    assert [moment.round for moment in Chronicle(game)] == [1, 1, 1, 1, 1, 2]


def test_quests_retries_and_rounds_are_found_by_number(library):
    game = CampaignFactory.create(library=library, played=["lost"])
    retried = game.head.depth
    win(game).next_quest()
    second, turns = game.head.depth, len(game.quest.turns)
    chronicle = Chronicle(skip(game, turns + 2))
    assert [chronicle.start_of(n) for n in range(3)] == [0, retried, second]
    assert chronicle.start_of(2, round=2) == second + turns + 1
    assert chronicle.start_of(2, round=9) == game.head.depth


def test_search_wants_every_word_in_any_case_and_reads_notes(library):
    game = campaign(library)
    game.play(Move("east"))
    chronicle = Chronicle(skip(game, 3))
    chronicle.set_note(chronicle[2].step.id, "100% ÅSA's idea")
    assert found(chronicle, "ORLA") == [4, 1]
    assert found(chronicle, "forge orla") == [1]
    assert found(chronicle, "åsa") == found(chronicle, "%") == [2]
    assert found(chronicle, "", noted=True) == [2]


def test_a_note_is_kept_replaced_refused_when_too_long_and_removed(library):
    game = campaign(library)
    chronicle, step = Chronicle(game), game.head.id
    chronicle.set_note(step, "First")
    chronicle.set_note(step, " Second\n")
    with pytest.raises(BadRequest, match="2,000"):
        chronicle.set_note(step, "x" * 2001)
    assert Chronicle(game).notes == {step: "Second"}
    chronicle.set_note(step, " ")
    assert Chronicle(game).notes == {}


def test_every_line_that_was_left_is_listed_by_its_end(library):
    campaign(library, name="Another")
    game = skip(campaign(library), 2)
    first = game.head.id
    assert abandoned(game) == []
    game.undo()
    game.play(Move("east"))
    second = game.head.id
    assert abandoned(game) == [first]
    game.undo()
    assert abandoned(game) == [second, first]


def test_forgetting_a_save_frees_its_name(library):
    game = campaign(library)
    game.save("Oak")
    game.save("Elm")
    forget_save(game, "oak")
    assert [save.name for save in game.saves()] == ["Elm"]


def test_a_duplicate_has_every_line_with_its_marks_and_redoes_the_same(library):
    game, other = skip(campaign(library), 2), campaign(library, name="Other")
    game.save("First way")
    Chronicle(game).set_note(game.head.id, "Too slow")
    skip(other, 3)  # whose steps lie between
    game.undo()
    game.play(Move("east"))
    game.save("Second way")
    game.load("First way")
    game.undo()

    copy = duplicate(game, "Saturday")

    assert (copy.campaign, copy.ahead[2:]) == (game.campaign, game.ahead[2:])
    assert len(abandoned(copy)) == len(abandoned(game)) == 2
    assert [it[::2] for it in copy.saves()] == [it[::2] for it in game.saves()]
    assert Chronicle(copy).notes == {copy.ahead.id: "Too slow"}
    for name in ("First way", "Second way"):
        game.load(name)
        copy.load(name)
        assert [it[2:] for it in copy.line()] == [it[2:] for it in game.line()]
        assert not {it.id for it in copy.line()} & {it.id for it in game.line()}


def test_a_duplicate_from_a_step_has_its_line_its_marks_and_the_plans(library):
    game = skip(CampaignFactory.create(library=library), 2)
    game.save("Left behind")
    game.undo()
    skip(game, 1).save("Kept")
    Chronicle(game).set_note(game.head.id, "Kept too")
    state, step = skip(game, 1).campaign, game.head.id
    Chronicle(game).set_note(skip(game, 1).head.id, "Too late")

    copy = duplicate(game, " Saturday ", step)

    assert (copy.name, copy.campaign, copy.plans()) == ("Saturday", state, game.plans())
    assert [it[2:] for it in copy.line()] == [it[2:] for it in game.line(newest=step)]
    assert [(save.name, save.step) for save in copy.saves()] == [("Kept", copy.head.parent)]
    assert Chronicle(copy).notes == {copy.head.parent: "Kept too"}


def test_a_duplicate_and_its_original_go_their_own_ways(library):
    game = skip(CampaignFactory.create(library=library), 2)
    before = game.campaign
    win(duplicate(game, "Saturday"))
    assert library.campaigns.open("Friday").campaign == before
    assert library.campaigns.open("Saturday").quest.outcome == "monsters_defeated"


def test_a_refused_duplicate_leaves_nothing_behind(library):
    game, other = campaign(library), campaign(library, name="Other")
    with pytest.raises(NameTaken):
        duplicate(game, "other")
    with pytest.raises(NotFound):
        duplicate(game, "Copy", other.head.id)
    with pytest.raises(BadRequest):
        duplicate(game, " ")
    assert library.campaigns.count() == 2


def test_the_only_campaign_can_be_duplicated_out_of_the_bin(library):
    game = campaign(library)
    library.campaigns.delete(game.id)
    copy = duplicate(game, "Spare")
    assert library.campaigns.open("Spare").campaign == copy.campaign == game.campaign
