"""Choosing a zone in a ruling's dialog."""

from PySide6.QtWidgets import QComboBox

from qfc.rules.creatures import ANYWHERE
from qfc.rules.quest import Quest
from qfc.ui.kit import picker


def zone_picker(quest: Quest, chosen: str | None, *, or_random: bool = True) -> QComboBox:
    anywhere = [("A random zone", ANYWHERE)] if or_random else []
    return picker([*anywhere, *((zone.name, zone.id) for zone in quest.zones)], chosen)
