"""The cards of the two setups."""

from collections.abc import Callable, Sequence
from typing import get_args

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qfc.rules import limits
from qfc.rules.content import Monster, Tactic
from qfc.rules.roster import Player, World
from qfc.services import Library
from qfc.ui.kit import (
    STRETCH,
    Card,
    DropDown,
    ElideLabel,
    Stepper,
    Token,
    column,
    draw_box,
    plain_tooltip,
    row,
)
from qfc.ui.parts.faces import PartyNames, party_row
from qfc.ui.parts.looks import TACTICS, centred, likeness, nature, stat_line
from qfc.ui.parts.sketch import Sketch

_FACES = 5


class PartyCard(Card):
    def __init__(
        self, library: Library, name: str, players: Sequence[Player], on_click: Callable[[], object]
    ) -> None:
        names = PartyNames(players, "dim")
        names.setText(names.text() or "Its players have left the roster")
        most = _FACES if len(players) <= _FACES else _FACES - 1  # the count takes a face's room
        faces = row(party_row(library, players, 30, most), STRETCH)
        words = ElideLabel(name, "strong"), faces, names
        super().__init__(*words, name=name, on_click=on_click, surface="raised", gap=2, margin=10)
        self.ids = {player.id for player in players}
        self.setAccessibleDescription(names.text())
        self.setEnabled(bool(players))


class WorldCard(Card):
    def __init__(self, world: World, on_click: Callable[[World], object]) -> None:
        sketch = Sketch(world.zones, 90, 56)
        super().__init__(
            sketch,
            centred(world.name, "strong"),
            name=world.name,
            on_click=lambda: on_click(world),
            surface="raised",
            margin=(8, 12, 8, 10),
        )
        self.world = world
        self.setCheckable(True)
        self.setToolTip(plain_tooltip(sketch.accessibleName()))


class MonsterCard(QWidget):
    def __init__(self, library: Library, kind: Monster) -> None:
        super().__init__()
        self.kind = kind
        self.stepper = Stepper(kind.name, high=limits.RANGES["monsters"][1])
        self.tactic = DropDown[Tactic](
            f"Tactic: {kind.name}", ((way.capitalize(), way) for way in get_args(Tactic))
        )
        self.tactic.set_value(kind.tactic)
        ways = "\n".join(f"A {name} {way}." for name, way in TACTICS.items())
        self.tactic.setToolTip(plain_tooltip(ways))
        self.setAccessibleName(kind.name)
        name, detail = ElideLabel(kind.name, "strong"), ElideLabel(nature(kind), "dim")
        column(
            row(Token(likeness(library, kind)), (column(name, detail, gap=0, margin=(0, 5)), 1)),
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
