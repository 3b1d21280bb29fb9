"""The small controls of which a sentence is made."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QMargins, QMimeData, QPoint, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.value import Conditional
from qfc.ui.kit import (
    Button,
    DropDown,
    FlowLayout,
    Label,
    NumberEdit,
    draw_text,
    menu_text,
    px,
    restyle,
)
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.wording.editing import condition_words

Option = TypeVar("Option")
MenuEntry = tuple[str, Callable[[], object] | None]  # without a handler it is greyed out
LISTED_ROUNDS = range(1, limits.FORECAST_ROUNDS + 1)


class InlineChoice(DropDown[Option]):
    """A list as wide as what is chosen. If that is not on offer, it is added as `otherwise`."""

    def __init__(
        self,
        name: str,
        options: Iterable[tuple[str, Option]],
        chosen: Option,
        on_choice: Callable[[Option], object],
        otherwise: str = "",
    ) -> None:
        options = list(options)
        if chosen not in [value for _, value in options]:
            options.insert(0, (otherwise, chosen))
        super().__init__(name, options, chosen)
        self.setObjectName("inline")
        self.setMaxVisibleItems(18)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.activated.connect(self.updateGeometry)
        self.activated.connect(lambda: on_choice(self.value()))

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        words = self.fontMetrics().horizontalAdvance(self.currentText())
        return QSize(words + px(19) + 12, _line_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(80), _line_height()))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self._widest() + 50)
        super().showPopup()

    def paintEvent(self, event: object) -> None:
        """As Qt paints it, but with … where a long name is cut."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawComplexControl(
                QStyle.ComplexControl.CC_ComboBox, option, painter, self
            )
            room = self.rect().adjusted(8, 0, -px(19), 0)
            draw_text(painter, room, self.currentText(), self.font())

    def _widest(self) -> int:
        texts = map(self.itemText, range(self.count()))
        return min(max(map(self.fontMetrics().horizontalAdvance, texts)), px(440))


class InlineNumber(NumberEdit):
    """A number within the limits of `field`. `on_edit` gets None while it is mistyped."""

    resolves_on_leaving = False  # A bonus keeps its plus sign.

    def __init__(
        self, name: str, field: str, value: int, on_edit: Callable[[int | None], object]
    ) -> None:
        super().__init__(*limits.RANGES[field], value, name)
        self.field = field
        self.setObjectName("inline")
        self.setPlaceholderText("")
        if self.low < 0 and value:
            self.setText(f"{value:+}")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.textChanged.connect(lambda: restyle(self, "invalid", typed_number(self) is None))
        self.textChanged.connect(lambda: on_edit(typed_number(self)))

    def complaint(self) -> str:
        """What is wrong with it, if anything."""
        return str(self._refusal()) if typed_number(self) is None else ""

    def sizeHint(self) -> QSize:
        return QSize(px(46), _line_height())


class TextBox(QPlainTextEdit):
    """Text of several lines, at least `lines` high. Tab leaves it."""

    most_lines = 20  # to which it grows
    margins = 40  # beside the text, with a scroll bar's room

    def __init__(self, name: str, placeholder: str = "", lines: int = 3) -> None:
        super().__init__()
        self._lines, self._given, self._shown = lines, "", ""
        self._grows = False
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def text(self) -> str:
        """Exactly what it was given, until that is edited: Qt alters line ends and spaces."""
        shown = self.toPlainText()
        return self._given if shown == self._shown else shown

    def set_text(self, text: str) -> None:
        """Emits nothing, and leaves the cursor alone if the text is there already."""
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            self._given, self._shown = text, self.toPlainText()

    def grow_with_text(self) -> None:
        """For a box in a column that scrolls, where a long text need not scroll by itself."""
        self._grows = True
        self.textChanged.connect(self.updateGeometry)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._grows:
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics, lines = self.fontMetrics(), self._lines
        if self._grows:
            room = QRect(0, 0, self.width() - self.margins, 0)
            wrapped = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self._measured())
            wanted = round(wrapped.height() / metrics.lineSpacing())
            lines = max(lines, min(wanted, self.most_lines))
        return QSize(px(200), (metrics.lineSpacing() + 1) * lines + 26)  # Qt rounds each line up

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self.sizeHint().height())

    def _measured(self) -> str:
        return self.toPlainText()


class SentenceBox(TextBox):
    """A field for one sentence, with as many lines as that or its placeholder needs."""

    most_lines, margins = 4, 24

    def __init__(self, name: str) -> None:
        super().__init__(name, lines=1)
        self.document().setDocumentMargin(1)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.grow_with_text()

    def setPlaceholderText(self, text: str) -> None:
        super().setPlaceholderText(text)
        self.viewport().update()  # Qt would leave the old one on the screen.
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.ignore()  # It is for the dialog.
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(" ".join(source.text().splitlines()))

    def sizeHint(self) -> QSize:
        return super().sizeHint().shrunkBy(QMargins(0, 4, 0, 4))

    def _measured(self) -> str:
        return self.toPlainText() or self.placeholderText()


class SmallButton(Button):
    """A flat icon, as high as a line of a sentence."""

    def __init__(self, icon: str, tip: str, on_click: Callable[[], object]) -> None:
        super().__init__("", icon, on_click, kind="flat", tip=tip)

    def sizeHint(self) -> QSize:
        return QSize(_line_height(), _line_height())


def sentence(*parts: QWidget | str) -> FlowLayout:
    """Controls and the words between them, wrapped like a paragraph."""
    widgets = (Label(part, ink="dim") if isinstance(part, str) else part for part in parts)
    return FlowLayout(*widgets, gap=5)


def condition_choice(
    quests: Sequence[tuple[str, str]], part: Conditional, on_choice: Callable[..., object]
) -> QWidget:
    """A list of the pasts after which a part is there. It calls back with the part's two fields."""
    names = {id: name for name, id in quests}
    chosen, always = (part.if_won, part.unless_won), (None, None)
    pasts: list[tuple[str | None, str | None]] = [] if chosen == always else [always]
    for id in names:
        pasts += [(id, None), (None, id)]
    return InlineChoice(
        "When it is there",
        ((condition_words(*past, names), past) for past in pasts),
        chosen,
        lambda past: on_choice(if_won=past[0], unless_won=past[1]),
        "+ only if…" if chosen == always else condition_words(*chosen, names),
    )


def pop_up(button: QWidget, entries: Iterable[MenuEntry], at: QPoint | None = None) -> None:
    """Opens a menu under a button, or `at` a point of the screen."""
    menu = QMenu(button.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, handler in entries:
        action = menu.addAction(menu_text(text))
        action.setEnabled(handler is not None)
        if handler is not None:
            action.triggered.connect(lambda _=False, handler=handler: handler())
    menu.popup(at or button.mapToGlobal(button.rect().bottomLeft()))


def typed_number(editor: NumberEdit) -> int | None:
    """Its number, or None while it is mistyped."""
    with suppress(BadRequest):
        return editor.value()
    return None


def set_line(editor: QLineEdit, text: str) -> None:
    """Shows text from its start, unless it is there already but for spaces at its ends."""
    if editor.text().strip() != text:
        editor.setText(text)
        editor.setCursorPosition(0)


def _line_height() -> int:
    return px(18) + 8
