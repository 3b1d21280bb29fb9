"""The bestiary: kinds of monster."""

from typing import get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qfc.rules.combat import multiplier
from qfc.rules.content import Element, Monster
from qfc.rules.items import weapon
from qfc.rules.roster import monster_creature
from qfc.services import Library
from qfc.ui.content import MonsterForm, library_context
from qfc.ui.content.form import section
from qfc.ui.content.verbs import BLANK_MONSTER
from qfc.ui.editors.editor import Editor
from qfc.ui.editors.form_sheet import FormSheet, Tile
from qfc.ui.editors.screen import EditorScreen
from qfc.ui.kit import add, draw_token, row
from qfc.ui.map.quests import mark_of
from qfc.ui.parts.fields import ORDINARY
from qfc.ui.parts.looks import likeness, stat_line
from qfc.ui.shell import Shell


class MonsterSheet(FormSheet[Monster]):
    """A monster's form, with what each weapon does to it."""

    noun, plural, blank = "monster", "monsters", BLANK_MONSTER

    def __init__(self, library: Library) -> None:
        monster = MonsterForm(library_context(library), wide=True)
        super().__init__(monster)
        self.monster = monster
        self.weapons = {
            item: Tile(mark_of(item).icon, item.name) for item in map(weapon, get_args(Element))
        }
        tiles = row(*((tile, 1) for tile in self.weapons.values()))
        add(monster.extras, section("Weapons against it", tiles))
        monster.type.currentIndexChanged.connect(self._show_weapons)
        self._show_weapons()

    def depict(self, painter: QPainter, rect: QRectF, entry: Monster) -> None:
        draw_token(painter, rect, likeness(self.library, entry))

    def detail(self, entry: Monster) -> str:
        return stat_line(entry)

    def _show_weapons(self) -> None:
        target = monster_creature(self.monster.value(), "", "")
        for item, tile in self.weapons.items():
            times = multiplier(ORDINARY.creature(), target, item)
            tile.figure.setText("×½" if times < 1 else f"×{times:g}")


class BestiaryScreen(EditorScreen):
    """The library's monsters."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(
            shell,
            "Bestiary",
            "Monsters for any quest that has not begun",
            "bestiary",
        )
        self.editor = Editor(shell, shell.library.bestiary, MonsterSheet(shell.library))
        self.body.addWidget(self.editor)
