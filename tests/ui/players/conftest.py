import pytest

from qfc.ui.players.audience import audience
from tests.factories import campaign


@pytest.fixture
def players(shell):
    yield audience(shell)
    shell.close_game()


@pytest.fixture
def begin(shell, players):
    def begin(*creatures, **fields):
        shell.open(campaign(shell.library, *creatures, **fields))
        return shell.game

    return begin
