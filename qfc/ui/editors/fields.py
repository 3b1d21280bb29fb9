"""The four stats, as fields."""

from qfc.rules import limits
from qfc.rules.creatures import STATS
from qfc.rules.roster import Monster, Player
from qfc.ui.kit import Form, NumberEdit

_HINTS = {
    "life": "Health at the start",
    "speed": "Turns in a round",
    "power": "The force of a hit",
    "defense": "Taken off each hit",
}


class StatFields:
    def __init__(self, form: Form, *, explained: bool = False) -> None:
        self.edits = {stat: NumberEdit(*limits.RANGES[stat]) for stat in STATS}
        self.fields = [
            form.field(stat, stat.capitalize(), edit, _HINTS[stat] if explained else "")
            for stat, edit in self.edits.items()
        ]

    def show(self, it: Player | Monster) -> None:
        for stat, edit in self.edits.items():
            edit.set_value(getattr(it, stat))

    def values(self) -> tuple[int, int, int, int]:
        life, speed, power, defense = (edit.value() for edit in self.edits.values())
        return life, speed, power, defense
