import pytest
from PySide6.QtCore import QPoint

from qfc.rules.adventure import Adventure
from qfc.rules.campaign import Rewards
from qfc.rules.point_buy import stats_of
from qfc.rules.roster import Party
from qfc.services.playing.attendance import take_attendance
from qfc.services.views.pictures import party_faces
from qfc.starter import ready_made_heroes, starter
from qfc.ui.kit import ScrollColumn
from qfc.ui.rulings.arrivals import ask_player
from tests.factories import CampaignFactory, PlanFactory, PlayerFactory
from tests.playing import win
from tests.ui.hands import buttons, click, dialog, press, settle, words
from tests.ui.setup.typing_in import choose, field, fill

HEROES = {hero.name: hero for hero in ready_made_heroes()}


@pytest.fixture
def screen(shell):
    shell.home()
    shell.visit("players")
    return shell.screen


def on_offer(screen):
    return [card.player.name for card in screen.heroes.cards]


def roster(library):
    return {player.name: player for player in library.roster.all()}


def test_a_ready_made_hero_joins_the_roster_only_when_the_party_goes_on(window, screen, library):
    assert on_offer(screen) == [*HEROES]
    assert "When they die, once: revives themselves at half Life." in words(screen.heroes)
    for name in ("Ulf", "Wren", "Orla", "Ulf"):
        click(window, name)
    assert "Wren" not in roster(library)
    click(window, "Next: monsters")
    wren, orla = window.shell.screen.draft.party
    assert (wren, orla) == (roster(library)["Wren"], roster(library)["Orla"])
    assert (wren.triggers, wren.portrait) == (HEROES["Wren"].triggers, HEROES["Wren"].portrait)
    assert "Ulf" not in roster(library)
    press(window, "Escape")
    assert "Wren" not in on_offer(window.shell.screen)
    assert window.shell.screen.party == (wren, orla)


def test_a_namesake_in_the_roster_is_left_alone(window, shell, library):
    namesake = PlayerFactory.create(library=library, name="Maud")
    shell.visit("players")
    click(shell.screen.heroes, "Maud")
    click(window, "Next: monsters")
    assert roster(library)["Maud"] == namesake
    assert roster(library)["Maud 2"].triggers == HEROES["Maud"].triggers


def test_an_adventures_own_heroes_are_offered_first_in_place_of_the_shipped(shell, library):
    own = PlayerFactory.build(name="The Postmistress", id="post")
    adventure = library.adventures.save(
        Adventure("Post", (PlanFactory.build(id="one"),), heroes=(own,))
    )
    shell.visit("players", adventure=adventure)
    screen = shell.screen
    assert on_offer(screen) == ["The Postmistress"]
    assert screen.heroes.y() < screen.gallery.y()


def test_the_ready_made_come_first_for_boons_until_the_roster_has_a_talent(shell, library):
    adventure = Adventure("Grow", (PlanFactory.build(id="one"),), rewards=Rewards(boons=True))
    adventure = library.adventures.save(adventure)
    shell.visit("players", adventure=adventure)
    assert shell.screen.heroes.y() < shell.screen.gallery.y()
    library.roster.save(HEROES["Ulf"])
    shell.home()
    shell.visit("players", adventure=adventure)
    assert shell.screen.heroes.y() > shell.screen.gallery.y()


def test_a_hero_is_made_by_spending_every_point(window, screen, library):
    fill(window, "Name", "Bo")
    click(window, "Make a hero with points…")
    maker = dialog(window)
    for stat in ("Speed", "Speed", "Life"):
        click(maker, f"More: {stat}")
    assert "3 points left" in words(maker)
    click(maker, "Add the hero")
    assert "This hero still has 3 points to spend." in words(maker)
    for stat in ("Defense", "Power"):
        click(maker, f"More: {stat}")
    assert not buttons(maker)["More: Life"].isEnabled()
    click(maker, "Temper")
    click(maker, "Add the hero")
    (bo,) = screen.party
    assert bo == roster(library)["Bo"]
    assert not screen.newcomer.typed
    assert stats_of(bo) == {"life": 20, "speed": 4, "power": 7, "defense": 2}
    assert bo.triggers == HEROES["Ulf"].triggers
    assert bo.portrait not in {None, *(hero.portrait for hero in HEROES.values())}


def test_a_ready_made_hero_arrives_in_the_middle_of_a_quest(window, shell, library):
    shell.open(game := CampaignFactory.create(library=library, party=starter().players))
    arrival = ask_player(shell, window)
    who = arrival.form.fields["who"].editor
    who.setCurrentIndex(who.count() - 1)
    click(arrival, "Join the quest")
    assert game.quest.creature(roster(library)["Fitch"].id).triggers == HEROES["Fitch"].triggers


def test_a_typed_hero_and_the_ready_made_all_keep_their_faces(window, screen):
    fill(window, "Name", "Bo")  # whose name alone would give them Wren's face
    click(window, "Add")
    (face,) = party_faces(screen.party).values()
    for name in HEROES:
        click(screen.heroes, name)
    faces = [*party_faces(screen.party).values()]
    assert faces == [face, *(hero.portrait for hero in HEROES.values())]


@pytest.mark.parametrize("way", ["ruling", "tonight", "phone", "between quests"])
def test_a_face_that_the_table_has_seen_stays(window, shell, library, way):
    bo = PlayerFactory.create(library=library, name="Bo")
    shell.open(game := CampaignFactory.create(library=library, party=[bo]))
    assert party_faces(game.campaign.party)[bo.id] == HEROES["Wren"].portrait
    if way == "ruling":
        choose(arrival := ask_player(shell, window), "Player", "Wren")
        click(arrival, "Join the quest")
    elif way == "tonight":
        shell.go("previously")
        click(window, next(name for name in buttons(window) if name.startswith("Somebody joins")))
        click(joining := dialog(window), "Wren")
        click(dialog(joining), "Join the party")
        assert shell.screen.settle()
    elif way == "phone":
        take_attendance(game, (), [library.roster.save(HEROES["Wren"])])
    else:
        win(game)
        shell.visit("players", between_quests=True)
        click(shell.screen.heroes, "Wren")
        click(window, "Keep this party")
    his, hers = party_faces(game.campaign.party).values()
    assert his == HEROES["Wren"].portrait
    assert hers not in {hero.portrait for hero in HEROES.values()}


def test_who_plays_a_hero_is_typed_at_their_seat(window, screen, library):
    for name, friend in {"Ulf": " Ana ", "Orla": "Ben"}.items():
        click(window, name)
        fill(window, f"Who plays {name}", friend)
    click(window, "Wren")
    assert field(window, "Who plays Ulf").text() == "Ana"
    click(window, "Next: monsters")
    assert [player.friend for player in window.shell.screen.draft.party] == ["Ana", "Ben", ""]
    assert [roster(library)[name].friend for name in ("Ulf", "Orla")] == ["Ana", "Ben"]


def test_who_plays_a_hero_waits_with_an_unfinished_setup(window, shell, library):
    adventure = library.adventures.save(Adventure("Post", (PlanFactory.build(id="one"),)))
    shell.visit("players", adventure=adventure)
    click(window, "Ulf")
    fill(window, "Who plays Ulf", "Ana")
    shell.home()
    shell.visit("players", adventure=adventure)
    assert field(window, "Who plays Ulf").text() == "Ana"


def test_who_plays_a_hero_is_typed_on_arrival_and_between_quests(window, shell, library):
    shell.open(game := CampaignFactory.create(library=library))
    choose(arrival := ask_player(shell, window), "Player", "Ulf")
    fill(arrival, "Played by", "Ana")
    click(arrival, "Join the quest")
    assert game.campaign.party[-1].friend == roster(library)["Ulf"].friend == "Ana"
    win(game)
    shell.visit("players", between_quests=True)
    fill(window, "Who plays Ulf", "Ben")
    click(window, "Keep this party")
    assert game.campaign.party[-1].friend == roster(library)["Ulf"].friend == "Ben"


def test_the_ticked_heroes_stay_in_their_list_while_the_quest_is_fitted(
    window, shell, library, monkeypatch
):
    monkeypatch.setattr("qfc.ui.forecast.fit_panel.FitPanel._search", lambda panel: None)
    plan = PlanFactory.build(id="one", level="fair")
    shell.visit("players", adventure=library.adventures.save(Adventure("Post", (plan,))))
    screen, before = shell.screen, set(roster(library))
    for name in ("Ulf", "Wren"):
        click(screen.heroes, name)
    for _ in range(2):
        click(window, "Start the adventure")
        assert "as soon as it is fitted" in words(window)
        assert on_offer(screen) == [*HEROES]
    assert {card.player.name for card in screen.heroes.cards if card.isChecked()} == {"Ulf", "Wren"}
    assert set(roster(library)) - before == {"Ulf", "Wren"}
    choose(window, "Fit to the party", "As written")
    click(window, "Start the adventure")
    assert shell.game.campaign.party == (roster(library)["Ulf"], roster(library)["Wren"])


@pytest.mark.parametrize("saved", range(4))  # so that one of them begins a new row of parties
def test_saving_the_party_moves_no_hero(window, shell, library, saved):
    for number in range(saved):
        library.parties.save(Party(f"Party {number}", (roster(library)["Orla"].id,)))
    shell.visit("players")
    screen = shell.screen
    for name in ("Ulf", "Wren"):
        click(screen.heroes, name)
    (lists,) = (it for it in screen.findChildren(ScrollColumn) if it.isAncestorOf(screen.heroes))
    lists.ensureWidgetVisible(screen.heroes)

    def places():
        settle()
        cards = (*screen.gallery.cards, *screen.heroes.cards)
        return [(it.player.name, it.isChecked(), it.mapTo(window, QPoint())) for it in cards]

    before = places()
    click(window, "Save party…")
    fill(dialog(window), "Party name", "Fridays")
    click(dialog(window), "Save party")
    assert places() == before
    click(screen.heroes, "Ulf")
    click(screen.parties, "Fridays")
    assert screen.party == (roster(library)["Ulf"], roster(library)["Wren"])


def test_a_player_typed_after_saving_the_party_moves_no_hero(window, screen, library):
    click(screen.heroes, "Ulf")
    before = on_offer(screen)
    click(window, "Save party…")
    fill(dialog(window), "Party name", "Fridays")
    click(dialog(window), "Save party")
    fill(screen.newcomer, "Name", "Gorm")
    press(window, "Return")
    assert on_offer(screen) == before
    assert "Ulf" not in [card.player.name for card in screen.gallery.cards]
    click(window, "Next: monsters")
    assert [name for name in roster(library) if name.startswith("Ulf")] == ["Ulf"]
