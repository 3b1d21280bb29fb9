"""How often bots win a planned quest, by the size of the party."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from qfc.errors import QfcError
from qfc.rules.adventure import Adventure, digest
from qfc.rules.fits import Fit
from qfc.rules.plans import Level, QuestPlan
from qfc.services.preparing.adventure_odds import PARTY_SIZES
from qfc.services.preparing.stand_ins import stand_in_position, wins_before
from qfc.tactics.fitting import FitReport
from qfc.ui.forecast.fit_panel import level_drop_down
from qfc.ui.forecast.job import SETTLE_MS, Job
from qfc.ui.forecast.worker import FindFit
from qfc.ui.kit import ElideLabel, Label, column, plain_tooltip, px, row
from qfc.wording.adventures import party_words
from qfc.wording.fits import change_lines, fit_summary
from qfc.wording.forecasts import percent

SIZES = (2, 3, 4, 5, 6)  # unless the adventure is meant for others
_ORDER = (4, 3, 5, 2, 6, 1)  # the likeliest party first
_HOPELESS = 0.25  # a rate as written that is marked
_MOST_REMEMBERED = 2_000  # quests
_STATUS_ROOM = 150


class OddsTable(QWidget):
    """Has no surface of its own. It plays only the quest in view, and only while it is shown."""

    level_chosen = Signal(object)  # a Level, or None

    def __init__(self) -> None:
        super().__init__()
        self._plan: QuestPlan | None = None
        self._won: tuple[str, ...] = ()
        self._adventure: Adventure | None = None
        self._key: tuple[str, Level] | None = None
        self._found: dict[tuple[str, Level], dict[int, Fit]] = {}
        self._sizes: Sequence[int] = SIZES
        self._size = 0  # of the party that is being played
        self._job = Job(self, FitReport)
        self._job.reported.connect(self._show_progress)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        self._settle = QTimer(self, singleShot=True, interval=2 * SETTLE_MS)
        self._settle.timeout.connect(self._play_next)

        self.level = level_drop_down()
        self.level.activated.connect(lambda: self.level_chosen.emit(self.level.value()))
        self.status = ElideLabel(role="small")
        self._heads = {size: Label(str(size), "small") for size in PARTY_SIZES}
        self.written = {size: Label(ink="dim") for size in PARTY_SIZES}
        self.fitted = {size: Label(role="strong") for size in PARTY_SIZES}
        self._fitted_caption = Label("Fitted")
        self._grid = grid = QGridLayout()
        grid.setVerticalSpacing(5)
        grid.addWidget(Label("Heroes", "small"), 0, 0)
        grid.addWidget(Label("As written", ink="dim"), 1, 0)
        grid.addWidget(self._fitted_caption, 2, 0)
        grid.setColumnStretch(0, 1)
        for size in PARTY_SIZES:
            for line, labels in enumerate((self._heads, self.written, self.fitted)):
                grid.addWidget(labels[size], line, size)
        title = ElideLabel("How often the bots win", "section")
        caption = ElideLabel("Fit to the party:", ink="dim")
        self._heading = (title, caption, self.level)
        self._top = row((row(title, (self.status, 1)), 1), row(caption, (self.level, 1)), gap=4)
        column(self._top, grid, gap=4, on=self)
        self.setAccessibleName("How often the bots win")
        self._restart()

    @property
    def busy(self) -> bool:
        return self._job.running or self._settle.isActive()

    def set_party(self, party: tuple[int, int] | None) -> None:
        """Shows only the sizes that an adventure is meant for."""
        meant = tuple(size for size in PARTY_SIZES if party and party[0] <= size <= party[1])
        if (meant or SIZES) != self._sizes:
            self._sizes = meant or SIZES
            self._restart()

    def show_for(
        self,
        plan: QuestPlan | None,
        plans: Sequence[QuestPlan] = (),
        adventure: Adventure | None = None,
    ) -> None:
        """Cheap enough to call on every edit. The stand-ins have won the road to it in `plans`."""
        self._plan, self._won = plan, wins_before(plan, plans) if plan else ()
        self._adventure = adventure
        level = plan.level if plan else None
        self.level.set_value(level)
        self.level.setEnabled(plan is not None)
        self._fitted_caption.setText("Fitted" if level else "If fitted")
        key, problem = None, ""
        try:
            if plan:  # As laid out, so that a change to its story plays nothing again.
                position = stand_in_position(plan, max(SIZES), self._won, adventure)
                key = digest(position), level or "fair"
        except QfcError as error:
            problem = str(error)
        if key != self._key:
            self._key = key
            self._restart()
        if problem:
            self._fail(problem)

    def showEvent(self, event: object) -> None:
        self._restart()

    def resizeEvent(self, event: object) -> None:
        """The level goes below the title where one line would cut their words."""
        wanted = sum(part.sizeHint().width() for part in self._heading) + px(_STATUS_ROOM)
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.LeftToRight if wanted <= self.width() else ways.TopToBottom)

    def hideEvent(self, event: object) -> None:
        self._halt()

    def _halt(self) -> None:
        self._settle.stop()
        self._job.stop()

    def _known(self) -> dict[int, Fit]:
        return self._found.get(self._key, {}) if self._key else {}

    def _missing(self) -> list[int]:
        return [size for size in _ORDER if size in self._sizes and size not in self._known()]

    def _restart(self) -> None:
        self._halt()
        for size in PARTY_SIZES:
            for labels in (self._heads, self.written, self.fitted):
                labels[size].setVisible(size in self._sizes)
            self._grid.setColumnStretch(size, size in self._sizes)
        self._show_known("…" if self._key else "–")
        self.status.setText("")
        if self._key and self.isVisible() and self._missing():
            self._settle.start()

    def _play_next(self) -> None:
        assert self._plan
        assert self._key
        missing = self._missing()
        self.status.setText(f"Playing with {_heroes(missing[0])}…" if missing else "")
        if missing:
            self._size = missing[0]
            position = stand_in_position(self._plan, self._size, self._won, self._adventure)
            self._job.start(FindFit(position, self._key[1]))

    def _show_progress(self, report: FitReport) -> None:
        self.written[self._size].setText(percent(report.fit.written))

    def _finish(self, report: FitReport) -> None:
        assert self._key
        self._found.setdefault(self._key, {})[self._size] = report.fit
        if len(self._found) > _MOST_REMEMBERED:
            del self._found[next(iter(self._found))]
        self._show_known("…")
        self._play_next()

    def _fail(self, reason: str) -> None:
        self._show_known("–")
        self.status.setText(f"No odds yet. {reason}")

    def _show_known(self, blank: str) -> None:
        for size in self._sizes:
            written, fitted = self.written[size], self.fitted[size]
            fit = self._known().get(size)
            written.setText(percent(fit.written) if fit else blank)
            written.set_ink("danger" if fit and fit.written < _HOPELESS else "dim")
            if fit is None:
                fitted.setText(blank)
                fitted.set_ink("dim")
                details = []
            else:
                fitted.setText(percent(fit.fitted) + ("" if fit.on_target else " (closest)"))
                fitted.set_ink("good" if fit.on_target else "gold")
                details = [fit_summary(fit), *change_lines(fit)]
            fitted.setToolTip(plain_tooltip("\n".join(details)))
            written.setAccessibleDescription(f"As written, with {_heroes(size)}")
            fitted.setAccessibleDescription(f"Fitted to {_heroes(size)}")


def _heroes(size: int) -> str:
    return party_words((size, size))
