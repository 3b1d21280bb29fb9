import pytest

from qfc.ui.tavern.catalogue import view_of
from qfc.ui.tavern.frame import GameFrame


@pytest.fixture
def framed(qtbot):
    """Shows a game in its frame. `frame.asked` lists what the frame asked of its owner."""

    def show(game, **options):
        asked = []
        frame = GameFrame(
            view_of(game),
            "Orla",
            on_leave=lambda: asked.append("leave"),
            on_again=lambda: asked.append("again"),
            **options,
        )
        frame.asked = asked
        frame.ended.connect(lambda: asked.append("ended"))
        frame.clock.blockSignals(True)  # tests strike the ticks themselves
        qtbot.addWidget(frame)
        frame.resize(1340, 660)
        frame.show()
        frame.activateWindow()
        frame.setFocus()
        qtbot.waitUntil(frame.hasFocus)
        return frame

    return show
