"""Joining by the table's code, in a real browser, against the real window."""

import socket
from functools import partial

from qfc.rules.campaign import boons_of
from qfc.rules.commands import Remove
from qfc.services import Library
from qfc.services.playing.made_heroes import add_to_party
from qfc.ui.kit import settings
from qfc.ui.parts.road.stops import StopButton
from qfc.ui.players.audience import audience
from qfc.ui.players.gathering import GatheringDialog
from qfc.ui.players.invite import AddressDialog
from qfc.ui.players.reopen import ReopenButton
from qfc.ui.players.seats_dialog import RequestCard, SeatsDialog
from qfc.ui.players.strip import SeatStrip
from qfc.ui.window import MainWindow
from qfc.wording.seats import JOINS_EARLY
from tests.factories import PlayerFactory
from tests.playing import win
from tests.remote.test_between import forked_campaign
from tests.ui.players.browser import MARKUP
from tests.ui.players.desk import click, shown, tick

LOOPBACK = "127.0.0.1"
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
CALLS_ON_COMING_ONLINE = """() => {
    let calls = 0;
    const construct = (real, url) => (calls++, new real(...url));
    window.WebSocket = new Proxy(WebSocket, {construct});
    dispatchEvent(new Event("online"));
    return calls;
}"""


def tap(phone, text, where="#lobby"):
    button = phone.page.locator(f"{where} button:enabled", has_text=text).first
    phone.until(button.is_visible)
    button.tap()


def asked(window, phone):
    """The request's card, in the dialog that the foot of the window leads to."""
    phone.sees("Tell the Tactician this number", "#lobby")
    click(shown(window, SeatStrip).asking)
    card = shown(window, SeatsDialog).findChild(RequestCard)
    assert f"Phone {phone.page.locator('.number').text_content()} " in card.asks.text()
    return card


def test_an_admitted_phone_is_back_in_its_seat_after_a_restart(
    qtbot, db, library, window, players, begin, new_phone
):
    game = begin()
    players.phones.start(LOOPBACK, 0)
    settings.remember("address", LOOPBACK)
    settings.remember("port", players.phones.table.host.split(":")[1])
    phone = new_phone(players.phones.table.link())
    tap(phone, "Orla")
    click(asked(window, phone).admit)
    phone.sees("Orla", "#sheet")
    window.close()
    library.close()
    phone.sees("The table is closed", "#link")

    with Library(db) as library:
        qtbot.addWidget(window := MainWindow(library))
        window.show()
        window.shell.open(library.campaigns.open(game.id), resuming=True)
        click(shown(window, ReopenButton))
        phone.button("Move east").tap()
        phone.until(lambda: window.shell.game.head.depth == 1)

        # A tab in the background leaves the seat to any other, until it is looked at.
        phone.page.evaluate(SET_HIDDEN, True)
        assert phone.page.evaluate(CALLS_ON_COMING_ONLINE) == 0
        phones = audience(window.shell).phones
        phone.until(lambda: phones.table.seats["orla"].presence == "dropped")
        phone.page.evaluate(SET_HIDDEN, False)
        phone.until(lambda: phones.table.seats["orla"].presence == "connected")

        phones.stop()
        phones.start(LOOPBACK, 0)  # on another port, as when the usual one is in use
        phone.page.goto(phones.table.link())
        phone.sees("Orla", "#sheet")
        window.close()


def test_a_phone_types_the_code_and_makes_a_hero(window, players, begin, new_phone):
    game = begin()
    players.phones.start(LOOPBACK, 0)
    phone = new_phone(f"http://{players.phones.table.host}/")
    phone.sees("Scan the code on the TV", "#lobby")
    phone.page.get_by_label("The table's code").fill(players.phones.table.code.lower())
    for text in ("Join", "Make a new hero", "Dagna"):
        tap(phone, text)
    name, button = phone.page.get_by_label("Name"), partial(phone.page.get_by_role, "button")
    assert button(name="More Power").is_disabled()
    assert phone.page.locator(".faces button:disabled").count() == len(game.campaign.party)
    button(name="Less Life").tap()
    button(name="More Power").tap()
    name.fill("Sefa")
    tap(phone, "Ask to join")
    phone.sees("already has a hero called Sefa", "#lobby")
    name.fill(MARKUP)
    phone.page.get_by_label("Played by").fill(" Ana <b> ")
    tap(phone, "Ask to join")
    card = asked(window, phone)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    abilities = "Life 30 · Speed 2 · Power 12 · Defense 3 · Coat of nails"
    assert card.detail.text().splitlines() == ["Played by Ana <b>", abilities, JOINS_EARLY]
    click(card.turn_away)
    phone.sees("said no", "#lobby")
    assert name.input_value() == MARKUP
    tap(phone, "Ask to join")
    phone.until(lambda: any(card.isVisible() for card in window.findChildren(RequestCard)))
    click(shown(window, RequestCard).admit)
    phone.sees(MARKUP, "#sheet")
    assert game.campaign.party[-1].friend == "Ana <b>"

    game.play(Remove(game.campaign.party[-1].id))
    phone.sees("has left the party", "#lobby")
    game.undo()
    phone.sees(MARKUP, "#sheet")


def test_a_player_takes_a_boon_and_votes_and_the_tactician_decides(shell, players, scan, new_phone):
    shell.open(game := win(forked_campaign(shell.library)))
    orla = scan("orla")
    boon = orla.page.locator("#between .boon b").first
    name = boon.text_content()
    orla.page.set_viewport_size({"width": 390, "height": 600})
    boon.tap()
    take = orla.page.locator("#between button:enabled", has_text=f"Take {name}")
    orla.until(take.is_visible)
    assert take.bounding_box()["y"] < orla.page.locator("#tabs").bounding_box()["y"]
    ways_top = partial(orla.page.locator("#between .ways").evaluate, "(ways) => ways.offsetTop")
    top = ways_top()
    take.tap()
    orla.sees(f"You have taken “{name}”", "#between")
    assert ways_top() == top
    assert [each.name for each in boons_of(game.campaign, "orla")] == [name]
    tap(orla, "Court", "#between")
    orla.sees("1 vote: Orla", "#between [aria-pressed=true].way-on")
    ways = [each for each in shell.screen.findChildren(StopButton) if each.isVisible()]
    assert [(way.votes, way.isChecked()) for way in ways] == [("", False), ("1 vote: Orla", True)]
    click(ways[0])

    newcomer = PlayerFactory.build(name="Ylva", id="ylva")
    add_to_party(game, newcomer)
    table = players.phones.table
    ylva = new_phone(table.link(table.seats["ylva"]))
    tap(ylva, "Court", "#between")
    orla.sees("2 votes: Orla and Ylva", "#between")
    assert shell.screen.ways.chosen.name == "Ford"
    ylva.page.locator("#open-pack").tap()
    ylva.sees("Ylva", "#pack-tab")
    game.begin(shell.screen.ways.chosen.id)
    orla.until(orla.page.locator("#between").is_hidden)


def admit(window, phone):
    phone.sees("Tell the Tactician this number", "#lobby")
    phone.until(lambda: any(card.isVisible() for card in window.findChildren(RequestCard)))
    click(shown(window, RequestCard).admit)


def test_heroes_who_join_before_the_start_are_in_its_first_round(
    window, shell, players, setup, new_phone
):
    click(setup.phones)
    dialog = shown(window, AddressDialog)
    dialog.address.set_value(LOOPBACK)
    with socket.create_server((LOOPBACK, 0)) as free:
        dialog.port.set_value(free.getsockname()[1])
    click(dialog.accept_button)
    dialog, host = shown(window, GatheringDialog), setup.gathering()
    click(dialog.tv)
    assert host.tv.table_code.isVisible()

    link = host.table.link()
    wren = new_phone(link)
    wren.sees("Over here! Every round", "#lobby")
    tap(wren, "Wren")
    wren.page.get_by_label("Played by").fill("Kim")
    for text in ("Back", "Wren", "Ask to join"):  # another look at the heroes forgets no name
        tap(wren, text)
    admit(window, wren)
    assert setup.party[0].friend == "Kim"
    wren.sees("You are Wren.", "#lobby")
    tick(setup, "Orla")
    assert dialog.joined.text() == "On a phone: Wren. Without one: Orla."
    orla = new_phone(link)
    orla.sees(f"Life {setup.party[1].life} · Speed", "#lobby")
    tap(orla, "Orla")
    admit(window, orla)
    assert host.tv.accessibleDescription() == "Wren, Orla"
    click(dialog.accept_button)

    click(setup.next)
    wren.sees("Wren", "#sheet")
    orla.sees("Orla", "#sheet")
    assert {hero.id for hero in shell.game.campaign.party} <= set(shell.game.quest.turns)
    assert (players.phones.table.link(), players.tv.isVisible()) == (link, True)
