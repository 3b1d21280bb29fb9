import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from qfc.ui.held_keys import HeldKeyGuard


@pytest.mark.parametrize(
    ("strokes", "wanted", "typed"),
    [
        ([(1000, 1660), (1660, 1700), (1700, 1740)], True, "s"),
        ([(1000, 1660), (1660, 1700)], False, "ss"),
        ([(1000, 1660), (1700, 1760)], True, "ss"),
        ([(1000, 1000), (1000, 1001)], True, "ss"),
    ],
    ids=["held", "held in a side game", "pressed twice", "typed by a program"],
)
def test_only_a_held_keys_disguised_repeats_are_dropped(qtbot, strokes, wanted, typed):
    editor = QLineEdit()
    qtbot.addWidget(editor)
    editor.show()
    HeldKeyGuard(editor.windowHandle(), lambda: wanted)
    for times in strokes:
        for kind, time in zip((QEvent.Type.KeyPress, QEvent.Type.KeyRelease), times, strict=True):
            event = QKeyEvent(kind, Qt.Key.Key_S, Qt.KeyboardModifier.NoModifier, "s")
            event.setTimestamp(time)
            QApplication.sendEvent(editor.windowHandle(), event)
    assert editor.text() == typed
