"""The frame of a screen, and what it shows when there is news or nothing at all."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout, QWidget

from qfc.ui.kit.accessible import announce
from qfc.ui.kit.buttons import Button, OnClick
from qfc.ui.kit.icons import Glyph
from qfc.ui.kit.layout import STRETCH, Part, add, clear, column, row
from qfc.ui.kit.text import ElideLabel, WrapLabel
from qfc.ui.kit.theme import px, restyle

_LEVELS = {
    "info": ("information-outline", "players"),
    "warning": ("alert-outline", "gold"),
    "error": ("alert-circle-outline", "danger"),
}


class Banner(QFrame):
    """News that stays up until it is dismissed or replaced. Hidden while it has none."""

    def __init__(self, *, closable: bool = True, narrow: bool = False) -> None:
        """A `narrow` one has its buttons under its words."""
        super().__init__()
        self._glyph = Glyph("", size=20)
        self.message = WrapLabel()
        self._buttons = row()
        body = (
            column(self.message, row(self._buttons, STRETCH), gap=6)
            if narrow
            else row((self.message, 1), self._buttons, gap=10)
        )
        line = row(self._glyph, (body, 1), gap=10, margin=(12, 8), on=self)
        if closable:
            line.addWidget(Button("", "close", self.hide, kind="flat", tip="Dismiss"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def say(self, message: str, level: str = "info", *buttons: Button) -> None:
        """Levels: info, warning, error. Lay the banner out first."""
        self._glyph.set_icon(*_LEVELS[level])
        self.message.setText(message)
        self.setAccessibleName(message)
        restyle(self, "surface", level)
        clear(self._buttons)
        add(self._buttons, *buttons)
        for button in self.findChildren(Button):  # A click must not take the keys from the screen.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._announce()  # if it is in sight already, or else as it appears
        self.setVisible(bool(message))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._announce()

    def _announce(self) -> None:
        announce(self, self.message.text(), urgent=self.property("surface") != "info")


class EmptyState(QWidget):
    """What an empty list shows: what to do next."""

    def __init__(self, icon: str, sentence: str, button: Button | None = None) -> None:
        super().__init__()
        self.sentence = WrapLabel(sentence, ink="dim")
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignCenter)
        glyph = row(STRETCH, Glyph(icon, "edge", 44), STRETCH)
        box = column(STRETCH, glyph, self.sentence, gap=12, margin=20, on=self)
        if button is not None:
            box.addLayout(row(STRETCH, button, STRETCH))
        box.addStretch(1)


class Page(QWidget):
    """A top bar (`title`, `subtitle`, `tools`), a `banner`, the `body` column and a footer."""

    def __init__(self, title: str, subtitle: str = "", on_back: OnClick = None) -> None:
        super().__init__()
        self.title = ElideLabel(title, "title")
        self.subtitle = ElideLabel(subtitle, ink="dim")
        self.subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.back = Button("", "arrow-left", on_back, tip="Back") if on_back else None
        self.tools = row()
        self.banner = Banner()
        self.body = column(gap=10)
        bar, self._foot = _bar(), _bar()
        lead = self.back or Glyph("crown", "gold", 24)
        parts = lead, self.title, (self.subtitle, 1), self.tools
        self._top = row(*parts, gap=12, margin=(14, 9), on=bar)
        self._footer = row(margin=(14, 9), on=self._foot)
        self._foot.hide()
        middle = _Middle()
        add(middle, self.banner, (self.body, 1))
        column(bar, (middle, 1), self._foot, gap=0, on=self)
        self.setAccessibleName(title)

    def spare_width(self) -> int:
        """What the whole title and the tools, as they are just now, leave for the subtitle."""
        self.tools.invalidate()
        self._top.invalidate()
        return self.width() - self._top.sizeHint().width()

    def keep_subtitle_in_sight(self) -> None:
        """For a title that is a name, and so may be long enough to take the whole bar."""
        self.subtitle.setMinimumWidth(px(130))

    def set_footer(self, *parts: Part) -> None:
        """Fill the bar that stays at the bottom, however far the body scrolls."""
        clear(self._footer)
        add(self._footer, *parts)
        self._foot.setVisible(bool(parts))


class _Middle(QVBoxLayout):
    """Takes what the bars leave. Qt would squeeze them for whatever wrapped words ask for."""

    def __init__(self) -> None:
        super().__init__()
        self.setSpacing(10)
        self.setContentsMargins(12, 10, 12, 12)

    def hasHeightForWidth(self) -> bool:
        return False


def _bar() -> QFrame:
    bar = QFrame()
    bar.setObjectName("bar")
    return bar
