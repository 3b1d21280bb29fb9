"""The lines after the turn's cards: what the next round will set off, and the house rules."""

from PySide6.QtWidgets import QWidget

from qfc.rules.quest import Quest
from qfc.services.views.details import next_round
from qfc.ui.kit import Note, column, plain_tooltip
from qfc.wording.house_rules import HOUSE_RULES
from qfc.wording.turns import coming_up


class SmallPrint(QWidget):
    """Each line is brief, and has the whole of it in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.coming = Note(role="dim", ink="players")
        self.house_rules = Note(role="dim")
        column(self.coming, self.house_rules, gap=6, margin=(0, 6, 8, 2), on=self)

    def show_quest(self, quest: Quest) -> None:
        due = next_round(quest)
        rules = [HOUSE_RULES[each] for each in quest.house_rules]
        lines = [f"{rule.title}: {rule.text}" for rule in rules]
        titles = " · ".join(rule.title for rule in rules)
        in_brief = f"House rule · {lines[0]}" if len(rules) == 1 else f"House rules: {titles}"
        _write(self.coming, coming_up(quest.round + 1, due), due)
        _write(self.house_rules, in_brief if rules else "", lines)


def _write(note: Note, words: str, tip_lines: list[str]) -> None:
    if words != note.text():
        note.setText(words)
        note.setToolTip(plain_tooltip("\n".join(tip_lines)))
