import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from qfc.rules.commands import Concede, Improvise, Remove, Use
from qfc.rules.content import Win
from qfc.ui.actions import CommandAction
from qfc.ui.kit import Token, theme
from qfc.ui.quest_over import screen
from qfc.ui.quest_over.choices import ASIDE, ONWARD
from qfc.ui.quest_over.ways import WaysOn
from tests.factories import CampaignFactory, PlanFactory, PlayerFactory, campaign
from tests.forks import forked_quests
from tests.playing import lose, win
from tests.rules.games import player
from tests.ui.hands import buttons, click, press, settle, wait_until, words


@pytest.fixture
def game(shell, library):
    shell.open(game := CampaignFactory.create(library=library))
    return game


@pytest.mark.parametrize("crown", ["Crown", "Paper crown"])
def test_a_crowning_says_who_crowned_whom_and_the_reward(shell, library, crown):
    shell.open(game := campaign(library, crown={"holder": "orla", "name": crown}))
    game.play(Use("crown", "sefa"))
    said = words(shell.screen)
    assert f"Sefa is crowned\nOrla placed the {crown} in round 1" in said
    assert "Each player gains +2 Life." in said
    assert "Now Life 26, Power 12" in said
    assert "crowned" in said.lower().splitlines()


@pytest.mark.parametrize(
    ("end", "headline", "retry"),
    [
        (win, "The monsters are defeated", False),
        (lose, "The party has fallen", True),
        (lambda game: game.play(Concede()), "The quest is conceded", True),
    ],
)
def test_each_ending_is_named_and_only_a_loss_is_retried(shell, game, end, headline, retry):
    end(game)
    assert headline in words(shell.screen)
    assert ("Retry" in buttons(shell.screen)) == retry


@pytest.mark.parametrize("by_key", [True, False])
@pytest.mark.parametrize(
    ("title", "then", "quest"),
    [
        ("Retry", "game", "Mill"),
        ("Next quest", "game", "Ford"),
        ("Undo last turn", "game", "Mill"),
        ("Campaign overview", "overview", "Mill"),
        ("Change the party", "players", "Mill"),
        ("History", "history", "Mill"),
        ("Home", "home", "Mill"),
    ],
)
def test_a_choice_answers_to_a_click_and_to_the_key_on_it(window, game, title, then, quest, by_key):
    lose(game)
    if by_key:
        press(window, buttons(window)[title].key.text())
    else:
        click(window, title)
    assert (window.shell.screen_name, game.campaign.title) == (then, quest)


def test_keys_left_over_from_the_last_turn_do_nothing(window, shell, game):
    actions = shell.screen.findChildren(CommandAction)
    at_the_table = {action.shortcut().toString() for action in actions}
    assert "S" in at_the_table
    assert not at_the_table & {command.letter for command in (*ONWARD, *ASIDE) if command.letter}
    head = lose(game).head
    for key in ("Return", "Enter", "Space", "1", "2", "Down", "Return", "S", "P", "H", "Esc"):
        press(window, key)
    assert (shell.screen_name, game.head) == ("over", head)


def test_tab_reaches_the_choices(window, shell, game):
    win(game)
    for _ in range(4):
        if window.focusWidget() is not buttons(window)["Next quest"]:
            press(window, "Tab")
    press(window, "Return")
    assert game.campaign.title == "Ford"


def test_a_second_click_on_the_same_spot_does_nothing_at_first(window, shell, game, monkeypatch):
    lose(game)
    retry, resting = buttons(window)["Retry"], QCursor.pos()
    QCursor.setPos(retry.mapToGlobal(retry.rect().center()))
    monkeypatch.setattr(screen, "_REFLEX", 60_000)
    shell.play()
    click(window, "Retry")
    QTest.mouseDClick(buttons(window)["Retry"], Qt.MouseButton.LeftButton)
    press(window, "Return")
    assert shell.screen_name == "over"
    monkeypatch.setattr(screen, "_REFLEX", 0)
    shell.play()
    click(window, "Retry")
    QCursor.setPos(resting)
    assert shell.screen_name == "game"


def test_the_last_win_is_a_finale_and_the_road_can_still_go_on(window, shell, game):
    for _ in range(2):
        win(game).next_quest()
    win(game)
    assert "The campaign is won" in words(window)
    assert "Next quest" not in buttons(window)
    press(window, "A")
    click(window, "More: Fizzmoth")
    click(window, "Keep this quest")
    click(window, "Next quest")
    assert [it.name for it in game.quest.monsters] == ["Fizzmoth"]


@pytest.fixture
def forked(shell, library):
    shell.open(game := CampaignFactory.create(library=library, plans=forked_quests()))
    return game


def test_the_ending_is_read_aloud_and_the_party_chooses_a_way(window, forked):
    win(forked)
    assert words(window).count("The pack scatters.") == 1
    assert "Cells" not in buttons(window)
    click(window, "Marsh")
    assert "Marsh" in words(window.shell.screen.findChild(WaysOn)).splitlines()
    press(window, "N")
    assert forked.campaign.title == "Marsh"


@pytest.mark.parametrize(("key", "quest"), [("N", "Cells"), ("T", "Ford")])
def test_a_loss_leads_down_its_own_road_or_is_retried(window, forked, key, quest):
    lose(forked)
    assert "You wake in chains." in words(window)
    press(window, key)
    assert (window.shell.screen_name, forked.campaign.title) == ("game", quest)


def test_a_loss_that_ends_the_adventure_says_so_and_can_be_retried(window, forked):
    win(forked).begin("Marsh")
    lose(forked)
    assert "The adventure ends here" in words(window)
    assert "Next quest" not in buttons(window)
    press(window, "T")
    assert not forked.quest.outcome


def test_one_key_begins_the_next_quest_once_it_is_fitted(window, shell, library):
    plans = [PlanFactory(name="Mill"), PlanFactory(name="Ford", level="fair")]
    shell.open(game := CampaignFactory.create(library=library, plans=plans))
    win(game)
    press(window, "N")
    wait_until(lambda: shell.screen_name == "game")
    assert (game.campaign.title, game.campaign.fit.level) == ("Ford", "fair")


def test_the_next_quest_opens_with_its_picture(window, shell, library):
    plans = [PlanFactory(name="Mill"), PlanFactory(name="Ford", picture="scenes/crypt")]
    shell.open(game := CampaignFactory.create(library=library, plans=plans))
    win(game)
    press(window, "N")
    assert shell.screen.aloud.picture.picture == "scenes/crypt"


def test_without_a_crowning_there_is_no_column_for_one(shell, game):
    win(game)
    assert "kills" in words(shell.screen).lower()
    assert "crowned" not in words(shell.screen).lower()


def test_a_hero_who_left_keeps_their_face_among_the_deeds(shell, library):
    party = [
        PlayerFactory.build(),
        PlayerFactory.build(id="kit", name="Kit", portrait="heroes/cat"),
    ]
    shell.open(game := CampaignFactory.create(library=library, party=party))
    game.play(Remove("kit"))
    win(game)
    for _ in range(2):
        game.next_quest()
        win(game)
    tokens = [each for each in shell.screen.findChildren(Token) if each.accessibleName() == "Kit"]
    assert [token.face.portrait for token in tokens] == ["heroes/cat"]


def test_four_heroes_are_in_sight_at_large_text_on_a_laptop(window, shell, library):
    theme.set(scale=150)
    window.resize(1366, 768)
    goal = {"kind": "reach", "zone": "d", "text": "Bring Wren to the boat"}
    game = campaign(library, player("bran"), player("tam"), name="The Drowned Abbey", goal=goal)
    shell.open(game)
    game.play(Improvise((Win(),)))
    settle()
    tokens = shell.screen.findChildren(Token)
    assert [each.visibleRegion().boundingRect() == each.rect() for each in tokens] == [True] * 4


def test_a_full_side_does_not_squeeze_the_buttons_at_the_foot(window, shell, library):
    theme.set(scale=150)
    window.resize(1366, 700)
    game = CampaignFactory.create(library=library, plans=forked_quests())
    shell.open(game)
    win(game)
    settle()
    for command in ASIDE:
        title = shell.screen.buttons[command].title
        assert title.height() >= title.fontMetrics().height()
