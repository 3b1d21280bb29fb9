"""The side of Monster Setup: the world, what to beware of, and the odds."""

from collections.abc import Callable, Sequence

from qfc.rules.plans import QuestPlan, lay_out
from qfc.rules.roster import Monster, World
from qfc.rules.warnings import setup_warnings
from qfc.ui.forecast.balance import BalanceBar
from qfc.ui.forecast.panel import ForecastPanel
from qfc.ui.kit import Glyph, Label, Panel, ScrollColumn, WrapLabel, add, clear, column, row
from qfc.ui.setup.choice import Choice
from qfc.ui.setup.draft import Draft
from qfc.ui.setup.sketch import Sketch


class Outlook(ScrollColumn):
    def __init__(self, draft: Draft, bestiary: Callable[[], Sequence[Monster]]) -> None:
        super().__init__(gap=10)
        self._draft = draft
        self.world = Choice[World]("World")
        self.sketch = Sketch(draft.plan.world.zones, 200, 112)
        self._warnings = column(gap=6)
        self.balance = BalanceBar(lambda: (draft.plan, draft.party, bestiary()))
        self.forecast = ForecastPanel()
        add(
            self.body,
            row(Label("World", "section"), (self.world, 1), gap=12),
            self.sketch,
            self._warnings,
            self.balance,
            4,
            Label("Forecast", "section"),
            self.forecast,
        )
        self.world.activated.connect(lambda: draft.edit(world=self.world.value(), placements=()))
        self.balance.proposed.connect(self._take)
        draft.replaced.connect(self.reload)
        draft.changed.connect(self._show)

    def reload(self) -> None:
        planned, worlds = self._draft.plan.world, self._draft.library.worlds.all()
        options = [(world.name, world) for world in worlds]
        if planned not in worlds:
            options.insert(0, (f"{planned.name} (as planned)", planned))
        self.world.offer(options)
        self.world.set_value(planned)
        self._show()

    def _take(self, plan: QuestPlan) -> None:
        self._draft.start_over((plan, *self._draft.later), self._draft.adventure, edited=True)

    def _show(self) -> None:
        plan = self._draft.plan
        position = lay_out(plan, self._draft.party)
        self.sketch.set_zones(plan.world.zones)
        self.forecast.show_for(position if plan.monsters else None)
        clear(self._warnings)
        for warning in setup_warnings(position):
            line = row(Glyph("alert-outline", "gold"), (WrapLabel(warning), 1))
            add(self._warnings, Panel(line, margin=(10, 6), surface="warning"))
