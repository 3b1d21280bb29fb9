from queue import SimpleQueue

import pytest

from qfc.remote.table import Table
from tests.factories import campaign
from tests.remote.phones import Room


@pytest.fixture
def posted():
    return SimpleQueue()


@pytest.fixture
def room(posted):
    def pump():
        while not posted.empty():
            posted.get()()

    room = Room(pump)
    yield room
    room.close()


@pytest.fixture
def lay(library, posted, room):
    """Lays a table on loopback for a position."""
    tables = []

    def lay(*creatures, **fields):
        game = campaign(library, *creatures, name=f"Game {len(tables)}", **fields)
        tables.append(Table(game, "127.0.0.1", 0, posted.put))
        return tables[-1]

    yield lay
    for table in tables:
        if table.seats:
            table.close()


@pytest.fixture
def table(lay):
    return lay()
