"""The Tactician's side of the players' screens: handouts, their names, and unseen monsters."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from qfc.rules.commands import Improvise, Move, Skip
from qfc.rules.content import Tell, Win
from qfc.rules.journal import Handout
from qfc.services import Library
from qfc.services.transfer.importing import read_campaign
from qfc.ui.autoplay_setting import autoplay_setting
from qfc.ui.players.caption import Caption
from qfc.wording import showing
from tests.factories import CampaignFactory
from tests.playing import win
from tests.rules.games import monster, zones_with
from tests.ui.hands import click, dialog, press, settle, wait_until, words

HIDDEN = monster(zone="d")


@pytest.fixture
def game(players, begin):
    game = begin(HIDDEN, zones=zones_with(b={"text": "Sparks.", "notes": "A pit."}))
    players.toggle_tv()
    return game


def test_a_handout_fills_the_tv_then_stays_beside_the_map_until_put_away(window, players, game):
    tv = players.tv
    press(window, "Ctrl+J")
    form = dialog(window)
    QTest.keyClicks(form.focusWidget(), "X marks <the> mill.")
    form.picture.pick("scenes/ford")
    click(form, "Show")
    assert tv.poster.content == ("", "X marks <the> mill.", "scenes/ford", False)
    assert (
        "Showing the table: X marks <the> mill."
        in window.shell.screen.story.on_show.handouts.text()
    )
    game.play(Skip())
    assert (tv.poster.content, tv.caption) == (
        None,
        Caption("“X marks <the> mill.”", "scenes/ford"),
    )
    click(window, "Put away")
    assert (tv.caption, window.shell.screen.story.on_show.isVisible()) == (None, False)


def test_what_one_player_is_shown_leaves_the_tv_as_it_was(window, players, game):
    before = players.tv.grab().toImage()
    press(window, "Ctrl+J")
    form = dialog(window)
    QTest.keyClicks(form.reader, "Sefa")
    QTest.keyClicks(form.ready, "Zone")
    QTest.keyClick(form.ready, Qt.Key.Key_Down)
    assert "Only on Sefa's phone." in words(form)
    click(form, "Show")
    (entry,) = game.campaign.journal
    assert (entry.title, entry.text, entry.reader) == ("Forge", "Sparks.", "sefa")
    assert players.tv.grab().toImage() == before


def test_a_handout_over_the_ending_is_put_away_from_the_banner(window, players, game):
    game.play(Improvise((Tell(text="Dawn breaks."), Win())))
    press(window, "Ctrl+J")
    QTest.keyClicks(dialog(window).text, "The end.")
    click(dialog(window), "Show")
    assert players.tv.poster.isVisible()
    click(window, "Put away")
    assert (players.tv.poster.isVisible(), "Showing" in words(window)) == (False, False)


def test_an_empty_handout_is_refused_in_its_dialog(window, game):
    press(window, "Ctrl+J")
    click(dialog(window), "Show")
    assert (dialog(window).form.fields["text"].error.isVisible(), game.head.depth) == (True, 0)


def test_an_entry_of_the_journal_is_shown_again_without_a_step(window, players, game):
    game.play(Improvise((Tell(text="Thunder."),)))
    head = game.head
    press(window, "Ctrl+J")
    click(dialog(window), "Thunder.")
    click(dialog(window), "Show")
    assert (players.tv.poster.content.text, game.head) == ("Thunder.", head)


def reopened(shell):
    """Nothing of the open game is left, as after a restart."""
    id = shell.game.id
    shell.home()
    shell.open(shell.library.campaigns.open(id))
    return shell.game


def test_what_is_on_show_outlasts_a_restart_until_it_is_put_away(window, shell, players, game):
    shown = [Handout(text="A whisper.", reader="sefa"), Handout("Map", "X marks the mill.")]
    for handout in (shown[1], Handout(text="Replaced."), *shown):
        game.show(handout)
    assert reopened(shell).handouts_on_show == shown
    players.toggle_tv()
    assert players.tv.poster.content.text == "X marks the mill."
    click(window, "Put away")
    assert reopened(shell).handouts_on_show == []


def test_a_handout_that_the_next_quest_took_down_stays_down(shell, players):
    shell.open(game := CampaignFactory.create(library=shell.library))
    game.show(Handout(text="Old news."))
    win(game).next_quest()
    game.undo()
    assert reopened(shell).handouts_on_show == []


def test_a_handout_is_not_put_up_in_a_quest_that_began_without_the_window(shell, players):
    shell.open(game := CampaignFactory.create(library=shell.library))
    game.show(Handout(text="Old news."))
    shell.home()
    win(game := shell.library.campaigns.open(game.id)).next_quest()
    shell.open(game)
    assert game.handouts_on_show == []


def test_the_journal_and_its_pictures_travel_in_an_export(library, game, tmp_path):
    handout = Handout("Map", "X", library.add_portrait(b"a picture"), "sefa")
    game.show(handout)
    library.transfer.export(game.id, tmp_path / "friday.qfc")
    with Library(tmp_path / "other.db") as other:
        id, _ = other.transfer.add(read_campaign(tmp_path / "friday.qfc"))
        assert other.campaigns.open(id).campaign.journal == (handout,)
        assert other.portrait(handout.picture) == b"a picture"


def test_the_tactician_is_told_the_players_names_and_why_the_tv_waits(window, players, begin):
    imps = [monster(f"imp{number}", name=f"Bog Imp {number}") for number in (2, 5)]
    game = begin(HIDDEN, *imps, turns=["orla", "warden"])
    assert "Bog Imp A" not in words(window)
    players.toggle_tv()
    assert "Bog Imp A is Bog Imp 2 and Bog Imp B is Bog Imp 5" in words(window)
    game.play(Skip())
    assert showing.SCREENS_WAIT in words(window)
    players.toggle_tv()
    wait_until(lambda: showing.SCREENS_WAIT not in words(window))


@pytest.mark.parametrize("house_rules", [[], ["waiting"]])
def test_the_map_keeps_still_as_the_line_on_their_screens_comes_and_goes(
    window, players, begin, house_rules
):
    imps = [monster(f"imp{number}", name=f"Bog Imp {number}", zone="b") for number in (2, 5)]
    game = begin(HIDDEN, *imps, turns=["orla", "orla", "sefa", "warden"], house_rules=house_rules)
    players.toggle_tv()
    settle()
    screen = window.shell.screen
    place = screen.map.geometry()
    for order, line in (
        (Move("east"), "On the players' screens"),
        (Move("west"), ""),
        (Skip(), "The players' screens catch up"),
    ):
        game.play(order)
        settle()
        assert screen.story.screens.text().strip()[: len(line) or None] == line
        assert screen.map.geometry() == place


def test_a_handout_keeps_its_title_beside_the_map(window, players, game):
    press(window, "Ctrl+J")
    form = dialog(window)
    QTest.keyClicks(form.focusWidget(), "A thief.")
    QTest.keyClicks(form.findChild(QLineEdit), "Wanted")
    click(form, "Show")
    game.play(Skip())
    assert players.tv.caption == Caption("“Wanted: A thief.”")


def test_with_phones_unseen_monsters_play_on_even_while_a_tell_is_read(window, players, begin):
    game = begin(HIDDEN, turns=["warden", "warden", "orla"])
    game.play(Improvise((Tell(text="Thunder."),)))
    players.phones.start("127.0.0.1", 0)
    wait_until(lambda: game.quest.actor.id == "orla" or game.quest.actor.zone == "a")
    assert [reading.text for reading in window.shell.screen.aloud.shown] == ["Thunder."]
    players.phones.stop()
    assert autoplay_setting.monsters == "none"


def test_the_tacticians_own_setting_holds_with_phones(players, begin):
    begin(HIDDEN)
    autoplay_setting.set("none")
    players.phones.start("127.0.0.1", 0)
    assert autoplay_setting.monsters == "none"
