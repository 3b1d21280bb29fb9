"""How the fitting of a quest to a party is put into words."""

from collections.abc import Collection
from itertools import groupby

from qfc.rules.fits import TARGETS, Fit, FitChange
from qfc.rules.plans import Level
from qfc.wording.forecasts import percent

ODDS_NOTE = (
    "These are bots' odds with stand-in heroes, and median turns. * is the closest that was found."
)


def level_name(level: Level | None) -> str:
    """As in "Fair, 70%"."""
    return f"{level.capitalize()}, {percent(TARGETS[level])}" if level else "As written"


def fit_rates(fit: Fit) -> str:
    return f"As written {percent(fit.written)}, fitted {percent(fit.fitted)}"


def fit_remark(fit: Fit) -> str:
    """What the rates and the changes do not say for themselves. It may be empty."""
    if not fit.on_target:
        return f"No numbers were found that make it {fit.level}. This is the closest."
    return "" if fit.changes else f"It is {fit.level} already, so nothing changes."


def fit_summary(fit: Fit) -> str:
    return f"{fit_rates(fit)}. {fit_remark(fit)}".strip()


def fitted_rate(fit: Fit) -> str:
    """Starred if it is only the closest."""
    return percent(fit.fitted) + ("" if fit.on_target else "*")


def fitted_range(fits: Collection[Fit]) -> str:
    """A row of fitted rates in brief, as in "69–71%"."""
    low, high = (percent(end(fit.fitted for fit in fits)) for end in (min, max))
    star = "" if all(fit.on_target for fit in fits) else "*"
    if low == high:
        return low + star
    joined = f"{low.removesuffix('%')}–{high}" if high[0].isdigit() else f"{low} to {high}"
    return joined + star


def star_note(fits: Collection[Fit]) -> str:
    """What the stars on these rates mean. It is empty if there are none."""
    easy = {fit.fitted > TARGETS[fit.level] for fit in fits if not fit.on_target}
    if len(easy) == 1:
        return f"* Still too {'easy' if easy.pop() else 'hard'}"
    return "* The closest found" if easy else ""


def change_rows(fit: Fit) -> list[tuple[str, str]]:
    """What changed and how, as in ("Arc Jackal", "Life 14 → 9, Power 8 → 6"). None is repeated."""
    rows = [
        (subject, ", ".join(dict.fromkeys(map(_numbers, changes))))
        for subject, changes in groupby(fit.changes, _subject)
    ]
    return list(dict.fromkeys(rows))


def change_lines(fit: Fit) -> list[str]:
    return [f"{subject}: {numbers}" for subject, numbers in change_rows(fit)]


def _subject(change: FitChange) -> str:
    if change.summoned:
        return f"{change.owner}, summoned"
    if change.owner and change.trigger:
        return f"{change.trigger} ({change.owner})"
    return change.owner or change.trigger or "The quest"


def _numbers(change: FitChange) -> str:
    name = "Damage" if change.number == "amount" else change.number.capitalize()
    return f"{name} {change.written:,} → {change.fitted:,}"
