from tests.tavern.squadron.tables import BOMBER, DORNIERS, FIGHTER, SPARE, SPITFIRES, war_with
from tests.ui.tavern.keyboard import click, press, repeat


def faces(frame):
    return [button.card for button in frame.view.hand if button.card]


def choices(frame):
    return [button.text() for button in frame.view.choices]


def test_a_turn_by_keyboard_digs_shoots_down_and_wins_the_battle(framed):
    stack = [FIGHTER, SPITFIRES.cards[2], BOMBER]
    war = war_with(SPITFIRES.cards[:2], stack=stack, rival_laid=[DORNIERS], bot="easy")
    war.one_battle = True
    frame = framed(war)
    press("Return", "Right", "Right")
    assert [button.lit for button in frame.view.pile] == [False, True, True, False]
    press("Return")
    assert choices(frame) == ["1  Lay down all three: +15", "2  Return Supermarine Spitfire"]
    press("1")
    assert choices(frame) == ["1  Dornier Do 26 of Sefa", "2  Hold fire"]
    press("1", "1")
    assert frame.curtain.headline.text() == "You Won"
    assert frame.curtain.detail.text() == "Orla wins with 45.\nscore: 45"


def test_a_turn_by_mouse_passes_to_the_bot_whose_hand_is_never_shown(framed):
    frame = framed(war := war_with([FIGHTER, BOMBER], bot="easy"))
    press("Return")
    click(frame.view.pile[0])
    click(frame.view.hand[faces(frame).index(BOMBER)])
    click(frame.view.choices[0])
    assert (war.battle.stack[0], frame.clock.isActive()) == (BOMBER, True)
    assert faces(frame) == [FIGHTER, SPARE[0]]
    press("Return", "Right")
    click(frame.view.pile[0])
    assert war.draft is None
    frame.tick()
    assert (war.seat.name, frame.clock.isActive()) == ("Orla", False)


def test_people_sharing_the_screen_see_a_hand_only_after_asking(framed):
    frame = framed(war_with([FIGHTER, BOMBER]))
    press("Return")
    assert (faces(frame), frame.view.prompt.text()) == ([], "Pass the screen to Orla")
    press("Return")
    assert faces(frame) == [FIGHTER, BOMBER]
    press("P")
    assert faces(frame) == []
    press("P", "Return", "Return", "Return")
    assert (faces(frame), frame.view.prompt.text()) == ([], "Pass the screen to Sefa")


def test_a_held_key_does_not_spend_the_turn(framed):
    frame = framed(war := war_with([FIGHTER], bot="easy"))
    press("Return", "Return")
    repeat("Return")
    assert (war.seat.name, len(faces(frame))) == ("Orla", 2)


def test_the_next_battle_is_dealt_on_request(framed):
    frame = framed(war := war_with(SPITFIRES.cards, bot="easy"))
    press("Return", "Return", "Return", "Return")
    assert (frame.view.prompt.text(), frame.asked) == ("Battle 1 is over", [])
    press("Return")
    assert (war.battles, len(faces(frame))) == (2, 7)
