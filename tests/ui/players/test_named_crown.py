"""A crown with a name of its own is called by it, and the classic one as ever."""

import pytest

from qfc.errors import Illegal
from qfc.remote.news import NewsReader
from qfc.rules.commands import Remove, Use
from qfc.services.playing.history import Chronicle
from qfc.services.views.feed import PlayersFeed
from qfc.services.views.recap import recap
from qfc.services.views.story import story
from tests.factories import PlanFactory
from tests.ui.hands import press, words

pytestmark = pytest.mark.parametrize(
    ("name", "called"),
    [("Crown", "the Crown"), ("The Crown", "the Crown"), ("Paper crown", "the Paper crown")],
)


def test_the_hint_names_it(window, begin, name, called):
    begin(crown={"zone": "a", "name": name})
    press(window, "H")
    assert f"Whoever holds {called} can crown a friend and win." in words(window)


def test_a_refusal_names_it(begin, name, called):
    with pytest.raises(Illegal, match=f"T{called[1:]} cannot be removed"):
        begin(crown={"zone": "a", "name": name}).play(Remove("crown"))


def test_the_players_screens_name_it(window, players, begin, name, called):
    game = begin(crown={"holder": "orla", "name": name})
    players.toggle_tv()
    feed = PlayersFeed(game, lambda: None)
    game.play(Use("crown", "sefa"))
    ending = f"Sefa wears {called}. The party wins!"
    assert players.tv.accessibleDescription() == feed.story().ending.line == ending
    assert ending in [line.text for line in players.tv.view.chronicle]
    news = NewsReader(feed.events, ()).news_for("sefa", None)
    assert ending in [line.text for line in news.since]
    assert ending in words(window)
    feed.close()


def test_it_keeps_its_name_once_another_quest_has_begun(window, begin, name, called):
    game = begin(crown={"holder": "orla", "name": name})
    game.play(Use("crown", "sefa"))
    assert game.line(1)[0].record.events[1].subject is None  # nothing more is stored
    game.set_plans([*game.plans(), PlanFactory()])
    game.next_quest()
    ending = f"Sefa wears {called}. The party wins!"
    assert ending in window.shell.screen.chronicle.toPlainText()
    assert ending in [line.text for line in Chronicle(game)[1].lines]
    assert ending in [passage.text for page, _ in story(game) for passage in page]
    assert ending in recap(game).aloud[0]
    window.shell.go("previously")
    assert ending in words(window)
