import pytest

from qfc.rules.commands import Adjust, Use
from tests.factories import CampaignFactory, campaign
from tests.rules.games import monster, wand
from tests.ui.hands import click, dialog, press, words
from tests.ui.setup.typing_in import fill


@pytest.fixture
def game(shell, library):
    cast = monster(zone="b"), monster("oak", zone="c")
    game = campaign(library, *cast, items=[wand("yellow")])
    game.play(Use("yellow", "sefa"))
    game.play(Adjust("oak", health=0))
    shell.open(game, resuming=True)
    return game


def test_it_tells_what_happened_and_where_things_stand(window, game):
    said = words(window)
    for part in (
        "Oak dies.",
        "Warden's turn",
        "Fen · Yellow wand (1 charge)",
        "Stunned next round",
    ):
        assert part in said


def test_reading_aloud_puts_every_secret_away(window, game):
    press(window, "R")
    said = words(window)
    assert "Orla and Sefa are in Fen." in said
    assert "Oak" not in said
    assert "Warden" not in said


@pytest.mark.parametrize("aloud", [False, True])
def test_enter_goes_on_and_spends_no_turn(window, shell, game, aloud):
    head = game.head
    if aloud:
        click(window, "Read aloud (R)")
    press(window, "Return")
    assert (shell.screen_name, game.head) == ("game", head)


def test_between_quests_it_leads_to_the_ending(window, shell, library):
    shell.open(
        CampaignFactory.create(library=library, played=["won"], between_quests=True), resuming=True
    )
    assert "The quest is over" in words(window)
    click(window, "Go on (Enter)")
    assert shell.screen_name == "over"


def test_after_a_quiet_evening_it_recalls_the_quest_and_the_last_turns(window, shell, library):
    game = CampaignFactory.create(library=library)
    game.play(Adjust("sefa", power=3))
    shell.open(game, resuming=True)
    assert "Mist lies on the Mill." in words(window)
    assert "Ruling on Sefa: Power 12 → 3." in words(window)


@pytest.mark.parametrize("between_quests", [False, True])
def test_whoever_has_not_come_is_away_and_a_newcomer_joins(window, shell, library, between_quests):
    game = CampaignFactory.create(library=library, played=["won"], between_quests=between_quests)
    shell.open(game, resuming=True)
    head = game.head
    for button in ("Here: Sefa", "Somebody joins…"):
        click(window, button)
    fill(dialog(window), "Name", "Wren")
    click(dialog(window), "Add")
    assert game.head == head
    click(window, "Go on (Enter)")
    here = [player.name for player in game.campaign.party if player.id not in game.campaign.away]
    assert (here, game.campaign.away) == (["Orla", "Wren"], ("sefa",))


def test_an_empty_table_is_refused_and_changes_nothing(window, shell, game):
    head = game.head
    for button in ("Here: Orla", "Here: Sefa", "Go on (Enter)"):
        click(window, button)
    assert "At least one player must be at the table" in words(window)
    assert (shell.screen_name, game.head) == ("previously", head)
    for button in ("Here: Orla", "Overview"):
        click(window, button)
    assert game.campaign.away == ("sefa",)


@pytest.mark.parametrize("joins", [False, True])
def test_enter_goes_on_once_it_is_said_who_is_here(window, shell, game, joins):
    click(window, "Here: Sefa")
    press(window, "Space")
    press(window, "Space")
    if joins:
        click(window, "Somebody joins…")
        click(joining := dialog(window), "Ulf")
        press(dialog(joining), "Return")
    press(window, "Return")
    assert (shell.screen_name, game.campaign.away) == ("game", ("sefa",))
    assert len(game.campaign.party) == 2 + joins


def test_escape_turns_back_from_the_words_to_read_aloud(window, game):
    press(window, "R")
    press(window, "Escape")
    assert "Who is here tonight?" in words(window)
