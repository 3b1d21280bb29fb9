"""The forms of a monster and of a player."""

from typing import TypeVar, get_args

from PySide6.QtWidgets import QLayout

from qfc.rules.checks import check_monster
from qfc.rules.content import Element, Monster
from qfc.rules.creatures import STATS
from qfc.rules.roster import Player
from qfc.services.views.pictures import default_picture
from qfc.ui.content.context import ContentContext, new_id
from qfc.ui.content.form import ValueForm, section
from qfc.ui.content.triggers import TriggersEditor
from qfc.ui.content.verbs import BLANK_MONSTER
from qfc.ui.kit import STRETCH, Switch, column, row
from qfc.ui.parts.fields import HINT, ORDINARY
from qfc.ui.parts.looks import TACTICS
from qfc.ui.parts.picker import PictureSubject
from qfc.wording.editing import HEALS_EACH_ROUND

CreatureKind = TypeVar("CreatureKind", bound=Player | Monster)


class CreatureForm(ValueForm[CreatureKind]):
    """A portrait, a name and the four stats."""

    def __init__(
        self, context: ContentContext, value: CreatureKind, subject: PictureSubject, wide: bool
    ) -> None:
        super().__init__(context, value)
        self.portrait = self._picture("portrait", subject, wide)
        self.stats = {stat: self._number(stat, stat.capitalize()) for stat in STATS}
        for stat in self.stats.values():
            stat.setToolTip(HINT)

    def _head(self, wide: bool, details: QLayout) -> QLayout:
        fields = [self.form.fields[stat] for stat in STATS]
        errors = column(*(field.error for field in fields), gap=0)  # too long for their fields
        stats = column(row(*((field, 1) for field in fields)), errors, gap=0)
        name = self.form.fields["name"]
        if wide:
            return column((self.portrait, 1), name, stats, details)
        return column(row(column(self.portrait, STRETCH), (name, 1), gap=10), stats, details)


class MonsterForm(CreatureForm[Monster]):
    """A kind of monster, with its abilities and notes. `wide` is for some 900 pixels or more."""

    def __init__(
        self, context: ContentContext, monster: Monster = BLANK_MONSTER, *, wide: bool = False
    ) -> None:
        super().__init__(context, monster, "monster", wide)
        types = [(element.capitalize(), element) for element in get_args(Element)]
        tactics = [
            (tactic.capitalize() + (f": {way}" if wide else ""), tactic)
            for tactic, way in TACTICS.items()
        ]
        self.stats["life"].setToolTip(HEALS_EACH_ROUND)
        self.type = self._choice("type", "Type", types)
        self.tactic = self._choice("tactic", "Tactic", tactics)
        self.venomous = self._switch("venomous", "Venomous")
        self.venomous.setToolTip("Under the Poison house rule, its hits poison.")
        self.triggers = TriggersEditor(context, "monster", roomy=wide)
        self._list("triggers", self.triggers)
        self.notes = self._notes("What it wants, how it talks, what would make it stop")
        fields = self.form.fields
        details = column(
            row((fields["type"], 2), (fields["tactic"], 5 if wide else 2)), self.venomous
        )
        if context.depth:
            details.addWidget(self._nameable())
        abilities = section("Abilities", self.triggers)
        self._lay_out(self._head(wide, details), abilities, wide)
        self._fill()

    def _nameable(self) -> Switch:
        id = self._value.id_in_play or new_id("monster")
        switch = Switch("A goal can name it", "As for a boss's second phase.")
        switch.toggled.connect(lambda on: self._set("id_in_play", id if on else None))
        self._fillers.append(lambda: switch.setChecked(self._value.id_in_play is not None))
        return switch

    def _check_value(self, value: Monster) -> None:
        check_monster(value, self.context.depth)

    def _describe(self) -> None:
        super()._describe()
        self.portrait.set_default(default_picture(self._value))


class PlayerForm(CreatureForm[Player]):
    """A hero or a companion, with talents and notes. `wide` is for some 900 pixels or more."""

    def __init__(
        self, context: ContentContext, player: Player = ORDINARY, *, wide: bool = False
    ) -> None:
        super().__init__(context, player, "hero", wide)
        self.friend = self._line("friend", "Played by", "A friend's name")
        self.capacity = self._number("capacity", "Capacity")
        self.capacity.setToolTip("For the Weight house rule")
        self.triggers = TriggersEditor(context, "player", roomy=wide)
        self._list("triggers", self.triggers)
        self.notes = self._notes("Their past, their promises, what you have in store")
        fields = self.form.fields
        details = row((fields["friend"], 3), (fields["capacity"], 2))
        talents = section("Talents", self.triggers)
        self._lay_out(self._head(wide, details), talents, wide)
        self._fill()

    def _check_value(self, value: Player) -> None:
        value.check()

    def _describe(self) -> None:
        super()._describe()
        self.portrait.set_default(default_picture(self._value))
