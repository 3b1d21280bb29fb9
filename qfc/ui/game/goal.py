"""The goal, its clock, who must be kept alive, and how far it is met."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy

from qfc.names import abridged
from qfc.rules.quest import Quest
from qfc.ui.kit import (
    ElideLabel,
    Glyph,
    Label,
    Note,
    Panel,
    WrapLabel,
    column,
    font,
    plain_tooltip,
    px,
    row,
)
from qfc.ui.kit.painting import LOW_HEALTH
from qfc.wording.goals import goal_words, last_round, time_left
from qfc.wording.progress import keep_alive, progress

_MOST_LETTERS = 130  # two lines or so; the tooltip has the rest


class _Clock(Label):
    """As wide in the last round as in the first, or the goal would wrap anew and move the map."""

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(px(98) if self.text() else 0, 0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class GoalPanel(Panel):
    """The strip beside the turn order. Its width follows the goal alone, so that it keeps still."""

    def __init__(self) -> None:
        super().__init__(margin=(12, 4))
        self._goal = ""
        self.words = WrapLabel(role="heading")
        self.progress = ElideLabel(role="dim")
        self.clock = _Clock(role="strong")
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.wards = Note(role="strong")
        # Of all these, only the progress is ever cut short.
        self.progress.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        first, second = row((self.words, 1), self.clock), row(self.wards, (self.progress, 1))
        lines = column(first, second, gap=2)
        lines.insertStretch(0)
        lines.addStretch()
        self.body.addLayout(row(Glyph("flag-checkered", "gold", 22), (lines, 1), gap=10))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.setAccessibleName("The goal")

    def show_quest(self, quest: Quest) -> None:
        words = goal_words(quest)
        if words != self._goal:
            self._goal = words
            self.words.setText(abridged(words, _MOST_LETTERS))
            self.words.setToolTip(plain_tooltip(words))
            self.updateGeometry()
        for label, text in ((self.progress, progress(quest)), (self.clock, time_left(quest))):
            if text != label.text():
                label.setText(text)
        self.clock.set_ink("danger" if quest.round == last_round(quest.goal) else "gold")
        self._show_wards(quest)

    def _show_wards(self, quest: Quest) -> None:
        words = keep_alive(quest)
        if words != self.wards.text():
            wards = [each for each in quest.creatures if each.id in quest.goal.protect]
            in_danger = any(ward.health / ward.life <= LOW_HEALTH for ward in wards)
            self.wards.setText(words)
            self.wards.set_ink("danger" if in_danger else "")
            self._fit_wards()

    def _fit_wards(self) -> None:
        """They take what they need of their line, and wrap only if that is more than all of it."""
        needed = QFontMetrics(font("strong")).horizontalAdvance(self.wards.text()) + 4
        self.wards.setFixedWidth(max(0, min(needed, self.width() - px(22) - 44)))

    def resizeEvent(self, event: object) -> None:
        self._fit_wards()

    def sizeHint(self) -> QSize:
        words = QFontMetrics(font("heading")).horizontalAdvance(self.words.text())
        clock = px(120) if self.clock.text() else 0
        least = px(540 if self.wards.text() else 460)
        return QSize(max(words + clock + px(22) + 40, least), px(40))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(40))
