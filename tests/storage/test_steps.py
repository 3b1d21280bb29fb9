"""A step that would not read back is refused, since it would leave its campaign unreadable."""

import pytest
from msgspec.structs import replace

from qfc.errors import BadRequest
from qfc.rules import Use
from qfc.rules.campaign import Show
from qfc.rules.commands import Adjust
from qfc.rules.journal import Handout
from tests.factories import campaign
from tests.rules.games import monster, player, quest, wand


@pytest.mark.parametrize(
    "order",
    [
        Use("green", "sefa", coin=1),
        Adjust("warden", health=2.5),
        Show(Handout(text="Half an emoji: \ud83d")),
    ],
    ids=["a number for a coin", "a fraction", "broken text"],
)
def test_an_order_that_would_not_read_back_is_refused(library, order):
    creatures = player(), player("sefa"), monster()
    game = campaign(library, *creatures, items=[wand("green", holder="orla")], turns=["orla"])
    with pytest.raises(BadRequest, match="cannot be saved"):
        game.play(order)
    assert library.campaigns.open("Friday").head == game.head


def test_a_position_that_would_not_read_back_starts_no_campaign(library):
    with pytest.raises(BadRequest, match="cannot be saved"):
        library.campaigns.start("Friday", replace(quest(), round=1.0))
    assert library.campaigns.count() == 0
