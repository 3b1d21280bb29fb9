"""The form for one entry of the library."""

from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from qfc.rules.content import Item, Monster
from qfc.rules.roster import Party, Player, World
from qfc.services import Library
from qfc.ui.kit import Field, Form
from qfc.ui.kit.layout import own_viewport

Entry = TypeVar("Entry", Player, Monster, Item, World, Party)


class Sheet(QWidget, Generic[Entry]):
    """A form that a subclass fills from an entry and reads back into one."""

    edited = Signal()
    submitted = Signal()

    noun: ClassVar[str]
    plural: ClassVar[str]
    blank: Entry
    name: QLineEdit

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.form = Form()

    def name_field(self) -> Field:
        """Makes the line for the name, for a sheet that has none from elsewhere."""
        self.name = QLineEdit()
        self.name.textChanged.connect(self.edited)
        self.name.returnPressed.connect(self.submitted)
        return self.form.field("name", "Name", self.name)

    def fill(self, entry: Entry) -> None:
        raise NotImplementedError

    def read(self, id: str) -> Entry:
        """Return the entry as typed. Raises BadRequest, naming the field, if it cannot be read."""
        raise NotImplementedError

    def depict(self, painter: QPainter, rect: QRectF, entry: Entry) -> None:
        """Draws the entry's picture for the list."""
        raise NotImplementedError

    def detail(self, entry: Entry) -> str:
        """What goes under its name in the list."""
        raise NotImplementedError


def filling_scroll(widget: QWidget) -> QScrollArea:
    """An area that the widget fills, and that scrolls when the widget needs more."""
    scroll = QScrollArea(widgetResizable=True)
    own_viewport(scroll).setObjectName("clear")
    scroll.setWidget(widget)
    widget.setAutoFillBackground(False)
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return scroll
