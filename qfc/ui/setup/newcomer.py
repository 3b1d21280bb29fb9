"""The row in which a new player is typed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from qfc.rules.roster import Player
from qfc.services import Library
from qfc.services.playing.faces import with_own_face
from qfc.services.preparing.setups import TypedPlayer
from qfc.ui.kit import STRETCH, Button, ElideLabel, Form, Label, Panel, add, column, row
from qfc.ui.parts.fields import HINT, ORDINARY, StatFields
from qfc.ui.parts.picker import PictureButton, faces_chosen
from qfc.ui.setup.hero_maker import HeroMaker


class Newcomer(Panel):
    added = Signal(object)  # the Player, by now in the roster
    edited = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__(gap=6)
        self._library = library
        self.form = form = Form()
        self.name, self.friend = QLineEdit(), QLineEdit(placeholderText="Optional")
        self.stats = StatFields(form)
        self.portrait = PictureButton(library, "hero", 48)
        self.portrait.taken = lambda: faces_chosen(library)
        self.button = Button("Add", "plus", self.submit, tip="Add to the roster and the party")
        line = row(
            (form.field("name", "Name", self.name), 3),
            (form.field("friend", "Played by", self.friend), 2),
            *((field, 1) for field in self.stats.fields),
            column(self.portrait, STRETCH),
            column(Label(" ", "dim"), self.button, STRETCH, gap=4),
        )
        maker = Button("Make a hero with points…", "account-star-outline", self._make_hero)
        heading = row(Label("New player", "section"), (ElideLabel(HINT, "small"), 1), maker, gap=14)
        add(self.body, heading, line)
        # Its fields are too narrow for a sentence.
        add(self.body, *(field.error for field in form.fields.values()), form.error)
        self._editors = (self.name, self.friend, *self.stats.edits.values())
        for editor in self._editors:
            editor.returnPressed.connect(self.submit)
            editor.textChanged.connect(self.edited)
        self.portrait.picked.connect(self.edited)
        self._reset()

    @property
    def typed(self) -> TypedPlayer | None:
        """None until a player has been begun."""
        begun = self.name.text().strip() or self.friend.text().strip() or self.portrait.key
        texts = tuple(editor.text() for editor in self._editors)
        return TypedPlayer(texts, self.portrait.key) if begun else None

    def resume(self, typed: TypedPlayer) -> None:
        for editor, text in zip(self._editors, typed.texts, strict=True):
            editor.setText(text)
        self.portrait.set_key(typed.portrait)

    def submit(self) -> bool:
        return self.form.attempt(self._add)

    def _add(self) -> None:
        player = Player(
            self.name.text(),
            *self.stats.values(),
            friend=self.friend.text().strip(),
            portrait=self.portrait.key,
        )
        roster = self._library.roster
        self._welcome(roster.save(with_own_face(player, roster.all())))
        self.name.setFocus()

    def _make_hero(self) -> None:
        """It goes on with whatever has been typed here."""
        maker = HeroMaker(self.window(), self._library, self._welcome)
        maker.name.setText(self.name.text())
        maker.friend.setText(self.friend.text())
        maker.portrait.set_key(self.portrait.key)
        maker.open()

    def _welcome(self, player: Player) -> None:
        self.added.emit(player)
        self._reset()

    def _reset(self) -> None:
        self.name.clear()
        self.friend.clear()
        self.stats.show(ORDINARY)
        self.portrait.set_key(None)
