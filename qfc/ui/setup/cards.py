"""A player to tick, and a monster to count."""

from collections.abc import Callable
from typing import get_args

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from qfc.rules import limits
from qfc.rules.creatures import STATS, Tactic
from qfc.rules.roster import Monster, Player
from qfc.services import Library
from qfc.ui.kit import (
    Card,
    ElideLabel,
    Glyph,
    Label,
    Stepper,
    Token,
    column,
    draw_box,
    plain_tooltip,
    row,
)
from qfc.ui.setup.choice import Choice
from qfc.ui.setup.looks import TACTICS, face_of, nature, stat_line


def _heading(library: Library, it: Player | Monster, detail: str) -> QLayout:
    words = column(ElideLabel(it.name, "strong"), ElideLabel(detail, "dim"), gap=0, margin=(0, 5))
    return row(Token(face_of(library, it)), (words, 1), gap=6)


class PlayerCard(Card):
    def __init__(
        self, library: Library, player: Player, ticked: bool, on_click: Callable[[Player], object]
    ) -> None:
        self._tick = Glyph("", size=20)
        stats = [
            (column(Label(stat, "section"), Label(f"{getattr(player, stat)}", "title"), gap=0), 1)
            for stat in STATS
        ]
        super().__init__(
            row((_heading(library, player, nature(player) or "Player"), 1), self._tick),
            row(*stats, gap=4, margin=(6, 2)),
            name=player.name,
            on_click=lambda: on_click(player),
            surface="raised",
            margin=(8, 8, 12, 10),
        )
        self.player = player
        self.setAccessibleDescription(stat_line(player))
        self.setCheckable(True)
        self.set_ticked(ticked)

    def set_ticked(self, ticked: bool) -> None:
        self.setChecked(ticked)
        self._tick.set_icon(*(("check-circle", "gold") if ticked else ("circle-outline", "edge")))


class MonsterCard(QWidget):
    def __init__(self, library: Library, kind: Monster) -> None:
        super().__init__()
        self.kind = kind
        self.stepper = Stepper(kind.name, high=limits.RANGES["monsters"][1])
        self.tactic = Choice[Tactic](
            f"Tactic: {kind.name}", ((it.capitalize(), it) for it in get_args(Tactic))
        )
        self.tactic.set_value(kind.tactic)
        ways = "\n".join(f"A {name} {way}." for name, way in TACTICS.items())
        self.tactic.setToolTip(plain_tooltip(ways))
        self.setAccessibleName(kind.name)
        column(
            _heading(library, kind, nature(kind)),
            row(ElideLabel(stat_line(kind), "dim"), margin=(4, 0)),
            row((self.tactic, 1), self.stepper, gap=4, margin=(2, 2, 0, 0)),
            gap=4,
            margin=(8, 6, 8, 10),
            on=self,
        )

    def set_count(self, count: int) -> None:
        self.stepper.set_value(count)
        self.update()

    def paintEvent(self, event: object) -> None:
        outline = "gold" if self.stepper.value() else "button_line"
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), "raised", outline)
