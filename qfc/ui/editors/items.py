"""The shelf of items."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qfc.rules.content import Item
from qfc.services import Library
from qfc.ui.content import ItemForm, library_context
from qfc.ui.content.item import BLANK_ITEM
from qfc.ui.editors.editor import Editor
from qfc.ui.editors.form_sheet import FormSheet
from qfc.ui.editors.screen import EditorScreen
from qfc.ui.kit import draw_picture
from qfc.ui.map.quests import picture_for
from qfc.ui.shell import Shell
from qfc.wording.invented import item_gist


class ItemSheet(FormSheet[Item]):
    """An item's form."""

    noun, plural, blank = "item", "items", BLANK_ITEM

    def __init__(self, library: Library) -> None:
        super().__init__(ItemForm(library_context(library), wide=True))

    def depict(self, painter: QPainter, rect: QRectF, entry: Item) -> None:
        draw_picture(painter, rect, picture_for(entry, self.library.portrait), whole=True)

    def detail(self, entry: Item) -> str:
        return item_gist(entry)


class ItemsScreen(EditorScreen):
    """The library's items."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Items", "Weapons, potions, keys and treasure to use in any quest")
        self.editor = Editor(shell, shell.library.items, ItemSheet(shell.library))
        self.body.addWidget(self.editor)
