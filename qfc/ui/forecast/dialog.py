"""The odds from here, in the middle of a quest."""

from PySide6.QtWidgets import QWidget

from qfc.rules.quest import Quest
from qfc.ui.forecast.panel import ForecastPanel
from qfc.ui.kit import Dialog, WrapLabel


def open_forecast(parent: QWidget, quest: Quest) -> Dialog:
    dialog = Dialog(parent, "Forecast from here", cancel="Close", width=400)
    panel = ForecastPanel()
    panel.show_for(quest)
    panel.grown.connect(lambda: _grow(dialog))
    words = f"Bots play on from round {quest.round} with dice of their own. Nothing is changed."
    dialog.body.addWidget(WrapLabel(words, "dim"))
    dialog.body.addWidget(panel)
    dialog.cancel_button.setFocus()
    dialog.open()
    return dialog


def _grow(dialog: Dialog) -> None:
    """Upwards as much as downwards, so that it stays centred."""
    top, height = dialog.y(), dialog.height()
    dialog.fit()
    top -= (dialog.height() - height) // 2
    dialog.move(dialog.x(), max(dialog.screen().availableGeometry().top(), min(top, dialog.y())))
