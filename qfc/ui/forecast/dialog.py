"""The odds from here, in the middle of a quest."""

from PySide6.QtWidgets import QWidget

from qfc.rules.quest import Quest
from qfc.ui.forecast.panel import ForecastPanel
from qfc.ui.kit import Dialog, WrapLabel


def open_forecast(parent: QWidget, quest: Quest) -> Dialog:
    dialog = Dialog(parent, "Forecast from here", cancel="Close", width=400)
    panel = ForecastPanel()
    panel.show_for(quest)
    panel.grown.connect(dialog.fit)
    words = f"Bots play on from round {quest.round} with dice of their own. Nothing is changed."
    dialog.body.addWidget(WrapLabel(words, "dim"))
    dialog.body.addWidget(panel)
    dialog.cancel_button.setFocus()
    dialog.open()
    return dialog
