"""Questions. They are opened, never run in a loop of their own, and answer through a callback."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLineEdit, QStyle, QWidget

from qfc.ui.kit.buttons import ENTER_KEYS, Button, OnClick
from qfc.ui.kit.forms import Form
from qfc.ui.kit.layout import STRETCH, ScrollColumn, column, row
from qfc.ui.kit.text import ElideLabel, WrapLabel
from qfc.ui.kit.theme import px

_FRAME = 60  # Room for the window manager's title bar and borders.


def _accept_comes_first() -> bool:
    """True on Windows and KDE. macOS and GNOME put Cancel first."""
    order = QApplication.style().styleHint(QStyle.StyleHint.SH_DialogButtonLayout)
    layouts = QDialogButtonBox.ButtonLayout
    return layouts(order) in (layouts.WinLayout, layouts.KdeLayout)


class Dialog(QDialog):
    """Fill `body`, then `open()`. If `on_accept` raises a QfcError, it stays open and says why.

    An empty `accept` or `cancel` leaves that button out. More can go in `extras`, on the left.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        accept: str = "",
        on_accept: OnClick = None,
        *,
        cancel: str = "Cancel",
        danger: bool = False,
        width: int = 440,
    ) -> None:
        super().__init__(parent)
        self._on_accept, self._width = on_accept, width
        self.setWindowTitle(title)
        self.form = Form()
        self._scroll = ScrollColumn(gap=12)
        self.body = self._scroll.body
        self.extras = row()
        kind = "danger" if danger else "primary"
        self.cancel_button = Button(cancel, "", self.reject, kind="quiet", elide=True)
        self.accept_button = Button(accept, "", self.submit, kind=kind, elide=True)
        answers = [self.cancel_button, self.accept_button]
        if _accept_comes_first():
            answers.reverse()
        buttons = row(self.extras, STRETCH, *answers)
        heading = ElideLabel(title, "title")
        self._box = column(
            heading, (self._scroll, 1), self.form.error, buttons, gap=14, margin=20, on=self
        )
        self.cancel_button.setVisible(bool(cancel))
        self.accept_button.setVisible(bool(accept))
        self.finished.connect(self.deleteLater)

    def open(self) -> None:
        controls = self._scroll.findChildren(QWidget)
        tabbable = [w for w in controls if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        if self.focusWidget() is None and tabbable:
            tabbable[0].setFocus()
        self.fit()
        super().open()

    def submit(self) -> None:
        if self._on_accept is None or self.form.attempt(self._on_accept):
            self.accept()
        else:
            self.fit()

    def fit(self) -> None:
        """Grow to show the whole body, but never past the screen."""
        self.ensurePolished()
        screen = self.screen().availableGeometry()
        content = self._scroll.content
        wanted = max(px(self._width), content.minimumSizeHint().width() + 60)
        width = min(wanted, screen.width() - _FRAME)
        inside = content.heightForWidth(width - 40)
        if inside < 0:
            inside = content.sizeHint().height()
        # A bar that came up while it is measured would narrow the body, and so stay needed.
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFixedHeight(0)
        self._box.invalidate()
        around = max(self._box.totalHeightForWidth(width), self._box.totalMinimumSize().height())
        self._scroll.setMinimumHeight(1)
        self._scroll.setMaximumHeight(screen.height())
        self._box.activate()
        self.resize(width, min(around + inside + 4, screen.height() - _FRAME))
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        over = self.frameGeometry().bottom() - screen.bottom()
        if self.isVisible() and over > 0:
            self.move(self.x(), self.y() - over)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat() and self.accept_button.isVisible():
            self.accept_button.click()


def ask_text(
    parent: QWidget,
    title: str,
    caption: str,
    accept: str,
    on_text: Callable[[str], object],
    text: str = "",
    hint: str = "",
) -> Dialog:
    editor = QLineEdit(text)
    editor.selectAll()
    dialog = Dialog(parent, title, accept, lambda: on_text(editor.text()))
    dialog.body.addWidget(dialog.form.field("name", caption, editor, hint))
    dialog.open()
    return dialog


def confirm(
    parent: QWidget,
    title: str,
    message: str,
    accept: str,
    on_accept: Callable[[], object],
    *,
    cancel: str = "Keep it",
    danger: bool = True,
) -> Dialog:
    """A dangerous question starts on its safe button, so a stray Enter destroys nothing."""
    dialog = Dialog(parent, title, accept, on_accept, cancel=cancel, danger=danger)
    dialog.body.addWidget(WrapLabel(message))
    dialog.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    (dialog.cancel_button if danger else dialog.accept_button).setFocus()
    dialog.open()
    return dialog
