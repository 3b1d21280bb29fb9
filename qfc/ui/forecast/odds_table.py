"""How often bots win a planned quest, by the size of the party."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from qfc.errors import QfcError
from qfc.rules.adventure import Adventure, digest
from qfc.rules.fits import Fit
from qfc.rules.plans import Level, QuestPlan
from qfc.services.preparing.adventure_odds import PARTY_SIZES
from qfc.services.preparing.stand_ins import stand_in_position, wins_before
from qfc.tactics.fitting import FitReport
from qfc.ui.content.controls import SmallButton
from qfc.ui.forecast.fit_panel import level_drop_down
from qfc.ui.forecast.job import SETTLE_MS, Job
from qfc.ui.forecast.worker import FindFit
from qfc.ui.kit import ElideLabel, Label, column, plain_tooltip, px, row
from qfc.ui.kit.theme import restyle
from qfc.wording.adventures import party_words
from qfc.wording.fits import change_lines, fit_summary, fitted_range, fitted_rate, star_note
from qfc.wording.forecasts import percent

SIZES = (2, 3, 4, 5, 6)  # unless the adventure is meant for others
_ORDER = (4, 3, 5, 2, 6, 1)  # the likeliest party first
_HOPELESS = 0.25  # a rate as written that is marked
_MOST_REMEMBERED = 2_000  # quests
_STATUS_ROOM = 150
_NARROW = 400  # a width in which six rates need smaller type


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
        self._written_caption = Label("As written", ink="dim")
        self._table = QWidget()
        self._grid = grid = QGridLayout(self._table)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(5)
        grid.addWidget(Label("Heroes", "small"), 0, 0)
        grid.addWidget(self._written_caption, 1, 0)
        grid.addWidget(self._fitted_caption, 2, 0)
        grid.setColumnStretch(0, 1)
        for size in PARTY_SIZES:
            for line, labels in enumerate((self._heads, self.written, self.fitted)):
                # A rate that comes in must not move the columns, or widen the window.
                labels[size].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                grid.addWidget(labels[size], line, size)
        title = ElideLabel("How often the bots win", "section")
        caption = ElideLabel("Fit to the party:", ink="dim")
        self._heading = (title, caption, self.level)
        self.brief = ElideLabel(role="small")
        self._is_folded = False
        self._fold = SmallButton("chevron-down", "", lambda: self._set_folded(not self._is_folded))
        self._choice = QWidget()
        row(caption, (self.level, 1), on=self._choice)
        first = row(title, (self.status, 1), (self.brief, 1), self._fold)
        self._top = row((first, 1), self._choice, gap=4)
        column(self._top, self._table, gap=4, on=self)
        self.setAccessibleName("How often the bots win")
        self._fold.hide()
        self._set_folded(False)
        self._restart()

    @property
    def busy(self) -> bool:
        return self._job.running or self._settle.isActive()

    def set_short_of_room(self, is_short: bool) -> None:
        """Short of room it folds to one line, which has a button to open it."""
        if is_short == self._fold.isHidden():
            self._fold.setVisible(is_short)
            self._set_folded(is_short)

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
        is_narrow = self.width() < px(_NARROW)
        for label in (self._written_caption, self._fitted_caption, *self.written.values()):
            restyle(label, "role", "small" if is_narrow else "body")
        for label in self.fitted.values():
            restyle(label, "role", "small" if is_narrow else "strong")

    def hideEvent(self, event: object) -> None:
        self._halt()

    def _set_folded(self, is_folded: bool) -> None:
        self._is_folded = is_folded
        for part in (self.status, self._choice, self._table):
            part.setVisible(not is_folded)
        self.brief.setVisible(is_folded)
        self._fold.set_icon("chevron-up" if is_folded else "chevron-down")
        self._fold.set_tip("Show the odds" if is_folded else "Fold the odds away")

    def _halt(self) -> None:
        self._settle.stop()
        self._job.stop()

    def _known(self) -> dict[int, Fit]:
        return self._found.get(self._key, {}) if self._key else {}

    def _shown_fits(self) -> list[Fit]:
        return [fit for size, fit in self._known().items() if size in self._sizes]

    def _missing(self) -> list[int]:
        return [size for size in _ORDER if size in self._sizes and size not in self._known()]

    def _restart(self) -> None:
        self._halt()
        for size in PARTY_SIZES:
            for labels in (self._heads, self.written, self.fitted):
                labels[size].setVisible(size in self._sizes)
            self._grid.setColumnStretch(size, size in self._sizes)
        self._show_known("…" if self._key else "–")
        if self._key and self.isVisible() and self._missing():
            self._settle.start()

    def _play_next(self) -> None:
        assert self._plan
        assert self._key
        if missing := self._missing():
            self._size = missing[0]
            self.status.setText(f"Trying {_heroes(self._size)}…")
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
        for label in (self.status, self.brief):
            label.setText(f"No odds yet. {reason}")

    def _show_known(self, blank: str) -> None:
        fits = self._shown_fits()
        self.status.setText(star_note(fits))
        self.brief.setText(f"{self._fitted_caption.text()} {fitted_range(fits) if fits else blank}")
        self.brief.set_ink("gold" if star_note(fits) else "good" if fits else "")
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
                fitted.setText(fitted_rate(fit))
                fitted.set_ink("good" if fit.on_target else "gold")
                details = [fit_summary(fit), *change_lines(fit)]
            fitted.setToolTip(plain_tooltip("\n".join(details)))
            written.setAccessibleDescription(f"As written, with {_heroes(size)}")
            fitted.setAccessibleDescription(f"Fitted to {_heroes(size)}")


def _heroes(size: int) -> str:
    return party_words((size, size))
