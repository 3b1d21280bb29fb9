"""A party as a row of faces, and as a line of names."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QHBoxLayout

from qfc.rules.roster import Player
from qfc.services import Library
from qfc.ui.kit import ElideLabel, Label, Token, row
from qfc.ui.parts.looks import likeness
from qfc.wording.grammar import some_of


def party_row(
    library: Library, party: Sequence[Player], size: int, most: int, away: Collection[str] = ()
) -> QHBoxLayout:
    """The first few of the party as tokens, and how many more there are."""
    line = row(gap=0)
    for player in party[:most]:
        face = likeness(library, player, party)._replace(away=player.id in away)
        line.addWidget(Token(face, size, player.name))
    if len(party) > most:
        line.addWidget(Label(f" +{len(party) - most}", "dim"))
    return line


class PartyNames(ElideLabel):
    """When squeezed it leaves out whole names, and says how many."""

    def __init__(self, party: Sequence[Player], role: str = "body") -> None:
        self._names = [player.name for player in party]
        super().__init__(", ".join(self._names), role)

    def _fitted(self) -> str:
        names, measure = self._names, self.fontMetrics().horizontalAdvance
        fewer = (some_of(names, most) for most in range(len(names) - 1, 1, -1))
        for line in map(self._as_shown, (self.text(), *fewer)):
            if measure(line) <= self.contentsRect().width():
                return line
        return super()._fitted()
