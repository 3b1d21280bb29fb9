import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from qfc.ui.kit import Button, Card, Label, ScrollColumn
from tests.ui.hands import settle, wait_until


@pytest.mark.parametrize("enabled", [True, False])
def test_a_button_lets_the_wheel_through_but_not_a_click(qtbot, enabled):
    button, words, pressed = Button("Share"), Label("The Toll"), []
    button.setEnabled(enabled)
    page = ScrollColumn(Card(button, words, on_click=lambda: pressed.append("card")), 2000)
    qtbot.addWidget(page)
    page.show()
    settle()
    window, left = page.windowHandle(), Qt.MouseButton.LeftButton
    on_button, on_words = (each.mapTo(page, each.rect().center()) for each in (button, words))
    QTest.mouseClick(window, left, pos=on_button)
    assert pressed == []
    QTest.mouseClick(window, left, pos=on_words)
    assert pressed == ["card"]
    QTest.wheelEvent(window, on_button, QPoint(0, -120))
    wait_until(lambda: page.verticalScrollBar().value() > 0)
