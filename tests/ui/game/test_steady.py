"""An evening on a laptop, with the phones' strip below the table."""

import pytest

from benchmarks.storage import flagship
from qfc.rules.commands import Adjust, Away, Improvise
from qfc.rules.content import Tell, Win
from qfc.rules.fits import Fit, Scale
from qfc.rules.journal import Handout
from qfc.services.playing.advice import suggest
from qfc.ui.autoplay_setting import autoplay_setting
from qfc.ui.kit import theme
from qfc.ui.players.audience import audience
from qfc.ui.players.show import open_show
from tests.ui.hands import click


@pytest.fixture
def game(table, library):
    table.window.resize(1366, 750)  # under its title bar
    table.open(flagship(library, 0))
    audience(table.shell).phones.start("127.0.0.1", 0)
    autoplay_setting.set("none")
    table.settle()
    return table.game


@pytest.mark.parametrize("scale", [100, 150])
def test_nothing_that_comes_or_goes_moves_the_map(table, game, scale):
    theme.set(scale=scale)
    game.play(Improvise((Win(),)))
    game.next_quest(seed=1, fit=Fit("fair", Scale(), written=0.7, fitted=0.7))
    screen = table.screen = table.shell.screen
    table.settle()
    place = screen.map.geometry()

    def assert_still(*shown):
        table.settle()
        assert all(each.isVisible() for each in shown)
        assert screen.map.geometry() == place

    assert_still(screen.aloud, screen.reminder)
    form = open_show(table.shell)
    form.fill(Handout("A map", "X marks the ford."))
    click(form, "Show")
    assert_still(screen.story.on_show)
    game.play(Away(game.quest.heroes[0].id))
    assert_still(screen.regroup)
    for gone in (screen.reminder, screen.regroup):
        click(gone, "Dismiss")
        assert_still()
    click(screen, "Put away")
    while game.quest.round < 3:
        game.play(suggest(game.quest).action)
        assert_still()


def test_the_goal_keeps_its_lines_in_the_last_round(table):
    goal = table.set(goal={"kind": "crown", "deadline": 2}, turns=["orla"]).goal
    room = goal.words.width()
    table.press("S")
    assert (goal.clock.text(), goal.words.width()) == ("Last round", room)


def test_zones_move_only_for_a_crowd_that_would_not_fit(table, game):
    def places():
        return [plot.rect for plot in table.screen.map.plots]

    def send(party, zone):
        for hero in party:
            game.play(Adjust(hero.id, zone=zone.id))

    start, party = places(), game.quest.players
    send(party[:1], game.quest.zones[1])
    send(party[1:2], game.quest.zones[1])
    assert places() == start
    send(party, game.quest.zones[-1])
    assert places() != start
    assert all(seat.caption for seat in table.screen.map.plots[-1].seats)


def test_four_cards_and_five_lines_of_chronicle_are_in_sight(table, game):
    table.click(table.screen.aloud.close_button)
    whole = [card for card in table.cards if card.visibleRegion().boundingRect() == card.rect()]
    assert len(whole) >= 4
    chronicle = table.screen.chronicle
    assert chronicle.height() >= 5 * (chronicle.fontMetrics().height() + 5)


def test_cards_and_the_next_round_are_pointed_to_while_they_are_out_of_sight(table, game):
    def is_whole(widget):
        return widget.visibleRegion().boundingRect() == widget.rect()

    turn = table.screen.turn
    cut = [card for card in table.cards if not is_whole(card)]
    assert turn.more_offers.text() == f"{len(cut)} more · Next round"
    assert is_whole(turn.more_offers)
    assert turn.more_offers.toolTip() == turn.small_print.coming.toolTip()
    table.click(turn.more_offers)
    assert all(map(is_whole, [*cut, turn.small_print.coming]))
    assert turn.more_offers.isHidden()


def test_the_pointer_shows_its_focus_and_does_not_hand_it_to_a_move(table, game):
    more = table.screen.turn.more_offers
    plain = more.grab().toImage()
    table.screen.turn.compass.buttons["east"].setFocus()
    table.press("Backtab")
    assert more.hasFocus()
    assert more.grab().toImage() != plain
    table.press("Return", "Return", "Return")
    assert (more.isHidden(), table.orders) == (True, [])


@pytest.mark.parametrize(("size", "scale"), [((1366, 750), 150), ((1024, 640), 100)])
def test_banners_do_not_squash_the_turns_buttons(table, game, size, scale):
    table.window.resize(*size)
    theme.set(scale=scale)
    game.play(Improvise((Win(),)))
    game.next_quest(seed=1, fit=Fit("fair", Scale(), written=0.7, fitted=0.7))
    screen = table.shell.screen
    table.settle()
    buttons = screen.turn.compass, screen.turn.skip
    assert not any(each.visibleRegion().isEmpty() for each in buttons)
    game.play(Away(game.quest.heroes[0].id))
    table.settle()
    assert screen.reminder.isVisible()
    assert screen.regroup.isVisible()
    assert all(each.height() >= each.sizeHint().height() for each in buttons)


def test_the_table_is_laid_out_before_it_can_be_painted(table, library):
    table.shell.home()
    table.settle()
    table.shell.open(flagship(library, 0))
    screen = table.shell.screen
    parts = screen.map, screen.turn, screen.story
    first = [part.geometry() for part in parts]
    table.settle()
    assert [part.geometry() for part in parts] == first


def test_a_hero_among_items_is_no_speck_in_a_low_zone(table, game):
    well = next(zone for zone in game.quest.zones if zone.name == "Wishing Well")
    game.play(Adjust(game.quest.heroes[0].id, zone=well.id))
    (plot,) = (plot for plot in table.screen.map.plots if plot.area.id == well.id)
    (seat,), (shelf,) = plot.seats, plot.shelves
    assert plot.rect.height() < 90
    assert seat.body.width() >= 24
    assert shelf.text.startswith("Yellow wand")
    assert not shelf.rect.intersects(seat.body)


@pytest.mark.parametrize("scale", [100, 125, 150])
def test_long_words_are_read_in_whole_lines(table, game, scale):
    theme.set(scale=scale)
    game.play(Improvise((Tell("\n".join(["Ding."] * 20)),)))
    table.settle()
    page = table.screen.aloud.page
    line = page.words.height() / 20
    while page.has_more:
        assert page.viewport().height() % line == page.verticalScrollBar().value() % line == 0
        table.press("Space")
    assert page.verticalScrollBar().value() > 0
