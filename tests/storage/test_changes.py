"""A state that is stored as changes reads back as it was."""

import pytest

from qfc.rules.campaign import Campaign
from qfc.storage.codec import FORMAT
from qfc.storage.records import Record, StepReader, StepWriter
from tests.rules.invented import random_game


@pytest.mark.parametrize("seed", range(25))
def test_every_state_of_an_invented_game_reads_back(seed):
    parts = {}
    writer, reader = StepWriter(), StepReader(lambda keys: parts)
    for step in random_game(seed, length=60):
        state = Campaign((), step.after, "Invented", "plan")
        _, json = writer.write(Record(None, (), ()), state)
        parts |= writer.take_new_parts()
        assert reader.state(json, FORMAT) == state
