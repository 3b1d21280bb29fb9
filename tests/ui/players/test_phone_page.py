"""A quest as a player has it, in a real browser at a phone's size."""

from typing import NamedTuple

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from qfc.rules.commands import Adjust, Away, Concede, Skip
from qfc.rules.journal import Handout
from qfc.services.playing.made_heroes import add_to_party
from tests.factories import CampaignFactory, PlanFactory, PlayerFactory
from tests.rules.games import monster, player, special, wand, weapon, zones_with


class Walkthrough(NamedTuple):
    goal: dict
    words: str
    taps: list[tuple[str, str]]  # a button, and what the news then says


EAST = ("Move east", "Orla moves east to Forge.")
SOUTH = ("Move south", "Orla moves south to Gate.")
GOALS = {
    "slay": Walkthrough(
        {"kind": "slay", "targets": ["monster-5"], "deadline": 2},
        "Slay Bog Imp by the end of round 2.",
        [
            EAST,
            ("Double damage against", "leaving it badly hurt"),
            ("Double damage against", "is slain by Orla"),
        ],
    ),
    "reach": Walkthrough({"kind": "reach", "zone": "d"}, "Get everybody to Gate.", [EAST, SOUTH]),
    "deliver": Walkthrough(
        {"kind": "deliver", "item": "item-7", "zone": "d"},
        "Bring the Lantern to Gate.",
        [EAST, ("Lantern", "Orla collects the Lantern."), SOUTH],
    ),
    "survive": Walkthrough(
        {"kind": "survive", "rounds": 1},
        "Round 1 of 1",
        [EAST, ("Move west", "Orla moves west to Fen."), EAST],
    ),
}


def in_sight(phone, selector):
    """Whether a finger on the middle of the first such element would touch it."""
    return phone.page.locator(selector).first.evaluate(
        """(element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def sees_every_picture(phone):
    loaded = "(images) => images.length > 0 && images.every((image) => image.naturalWidth > 0)"
    phone.until(lambda: phone.page.locator("main img").evaluate_all(loaded))


def places(phone):
    """Where each button and fold is on the screen, with its words."""
    return phone.page.locator("#choices :is(button, summary):visible").evaluate_all(
        "(all) => all.map((each) => [each.textContent, each.getBoundingClientRect().toJSON()])"
    )


def open_tab(phone, name):
    phone.page.locator(f"#open-{name}").tap()


def close_reader(phone):
    """For a moment after it has opened by itself, it takes no notice of taps."""
    reader = phone.page.locator("#reader")
    phone.until(lambda: reader.is_hidden() or bool(phone.page.locator("#close-reader").tap()))


def a_png():
    picture, buffer = QImage(40, 30, QImage.Format.Format_RGB32), QBuffer()
    picture.fill(0x884422)
    picture.save(buffer, "PNG")
    return bytes(buffer.data())


@pytest.mark.parametrize("quest", GOALS.values(), ids=GOALS)
def test_a_player_wins_a_quest_of_each_goal_from_the_page_alone(begin, scan, quest):
    game = begin(
        player("sefa", away=True),
        monster("monster-5", name="Bog Imp 5", zone="b"),
        monster(zone="c", tactic="guard"),
        items=[weapon(), special(id="item-7", name="Lantern", zone="b")],
        zones=zones_with(b={"text": "The coals are warm."}),
        goal=quest.goal,
        turns=["orla"] * 3,
    )
    orla, frames = scan("orla"), []

    def record(frame):
        frames.append(frame)

    orla.page.on("websocket", lambda socket: socket.on("framereceived", record))
    orla.page.reload()
    orla.sees(quest.words, "#goal")
    for button, result in quest.taps:
        orla.button(button).tap()
        orla.sees(result, "#result")
        if not game.quest.outcome:
            assert in_sight(orla, "#result li")
            assert in_sight(orla, "#choices button")
    orla.sees("Victory", "#zone")
    orla.sees("The goal is met.", "#headline")
    sees_every_picture(orla)
    open_tab(orla, "chronicle")
    orla.sees(EAST[1], "#chronicle")
    traffic = "".join(frames)
    assert "The coals are warm." in traffic
    assert [word for word in ("monster-5", "item-7", "Imp 5", "Warden") if word in traffic] == []


def test_no_news_moves_a_button_or_closes_a_list(begin, scan):
    game = begin(items=[wand("red")], turns=["orla", "orla"])
    orla = scan("orla")
    orla.page.get_by_text("Red wand (2 charges) on…").tap()
    orla.button("on Warden")
    before = places(orla)

    game.show(Handout("A letter", "Come at once. " * 50))
    orla.sees("A letter", "#notices")
    game.play(Adjust("sefa", power=3))
    orla.sees("Sefa now has 3 Power.", "#since")
    game.undo()
    orla.sees("has gone back to before this", "#notices")
    orla.page.context.set_offline(True)
    orla.sees("Reconnecting", "#link")
    assert places(orla) == before
    orla.page.context.set_offline(False)

    game.play(Adjust("warden", health=3))  # which the button itself has to say
    orla.button("near death").tap()
    orla.sees("with the Red wand", "#result")


def test_the_page_waits_for_a_finger_to_lift_and_says_that_its_tap_was_late(begin, scan):
    game = begin(monster(zone="c"), turns=["orla", "orla"])
    orla = scan("orla")
    button = orla.button("Move east")
    before = places(orla)
    orla.page.clock.install(time=0)
    orla.page.clock.pause_at(1)
    orla.page.evaluate(
        """() => {
            const parse = JSON.parse;
            JSON.parse = (text) => ((window.heard ||= text.includes("Warden")), parse(text));
            dispatchEvent(new TouchEvent("touchstart"));
        }"""
    )
    game.play(Adjust("warden", zone="a"))
    orla.until(lambda: orla.page.evaluate("window.heard === true"))
    assert places(orla) == before
    button.dispatch_event("click")
    orla.page.evaluate("dispatchEvent(new TouchEvent('touchend'))")
    orla.page.clock.resume()
    orla.sees("so it was not played", "#notices")
    orla.button("Move east")
    assert (game.quest.actor.zone, places(orla) != before) == ("a", True)


def test_a_tap_that_never_arrives_is_said_to_be_lost(begin, scan):
    begin()
    orla = scan("orla")
    orla.page.evaluate(
        "() => { const { send } = WebSocket.prototype; "
        "WebSocket.prototype.send = () => (WebSocket.prototype.send = send); }"
    )
    orla.button("Move east").tap()
    orla.page.context.set_offline(True)
    orla.sees("Reconnecting", "#link")
    orla.page.context.set_offline(False)
    orla.sees("lost on the way", "#notices")
    orla.button("Move east").tap()
    orla.sees("Forge", "#zone")
    assert orla.page.locator("#notices").is_hidden()


def test_the_story_reaches_the_phone_from_its_intro_to_a_retry(shell, scan):
    plan = PlanFactory.build(intro="Mist on the river.", lost_text="The mill stands still.")
    shell.open(game := CampaignFactory.create(library=shell.library, plans=[plan]))
    orla = scan("orla")
    orla.sees("Mist on the river.", "#reader")
    close_reader(orla)

    game.play(Skip())
    game.undo()
    orla.sees("has gone back", "#notices")
    assert orla.page.locator("#reader").is_hidden()

    game.play(Away("orla", True))
    orla.sees("no turns and no harm until back", "#here")
    game.show(Handout("A letter", "Trust nobody.", shell.library.add_portrait(a_png()), "orla"))
    orla.sees("For your eyes only", "#reader")
    sees_every_picture(orla)
    close_reader(orla)
    game.on_show.put_away()
    for tab, words in {"journal": "Trust nobody.", "map": "Sefa", "pack": "How hard"}.items():
        open_tab(orla, tab)
        orla.sees(words, f"#{tab}-tab")
        sees_every_picture(orla)

    game.play(Concede())
    orla.sees("Defeat", "#open-play")
    open_tab(orla, "play")
    orla.sees("The mill stands still.", "#ending")
    game.retry(seed=2)
    orla.sees("Mist on the river.", "#reader")
    close_reader(orla)
    orla.sees("Another try", "#notices")


def test_the_ending_puts_the_intro_away_and_tells_a_newcomer_when_they_begin(shell, scan):
    plan = PlanFactory.build(intro="Mist on the river.")
    shell.open(game := CampaignFactory.create(library=shell.library, plans=[plan]))
    orla = scan("orla")
    orla.sees("Mist on the river.", "#reader")
    game.play(Concede())
    orla.until(orla.page.locator("#reader").is_hidden)
    add_to_party(game, PlayerFactory.build(name="Tamsin", id="tamsin"))
    scan("tamsin").sees("You join the party in the next.", "#ending")


def test_the_next_faces_make_way_for_a_long_name(begin, scan):
    begin(monster(name="Serjeant Grubb"), turns=["warden", "orla", "sefa", "orla", "sefa"])
    orla = scan("orla")
    orla.sees("Serjeant Grubb's turn", "#headline")
    assert orla.page.locator("#headline").evaluate("it => it.scrollWidth <= it.clientWidth")
