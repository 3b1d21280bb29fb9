"""The dialog in which a hero is made by spending points."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.errors import BadRequest
from qfc.rules.content import Trigger
from qfc.rules.point_buy import POINTS, PRICES, can_raise, check_bought, points_left
from qfc.rules.roster import Player
from qfc.services import Library
from qfc.services.playing.faces import with_own_face
from qfc.starter import ready_made_heroes
from qfc.ui.kit import (
    STRETCH,
    Card,
    Dialog,
    FlowLayout,
    Label,
    Panel,
    Stepper,
    WrapLabel,
    add,
    column,
    row,
)
from qfc.ui.parts.picker import PictureButton, faces_chosen
from qfc.wording.content import trigger_sentence
from qfc.wording.point_buy import STAT_MEANINGS, points_words, price_words, spend_them


class HeroMaker(Dialog):
    """Saves the hero to the roster, and then hands them to `on_made`."""

    def __init__(
        self, parent: QWidget, library: Library, on_made: Callable[[Player], object]
    ) -> None:
        super().__init__(parent, "Make a hero", "Add the hero", self._make, width=900)
        self._library, self._on_made = library, on_made
        self.name, self.friend = QLineEdit(), QLineEdit(placeholderText="Optional")
        self.portrait = PictureButton(library, "hero", 56)
        self.portrait.taken = lambda: faces_chosen(library)
        self._points = Label(role="strong", ink="gold")
        self._steppers = {
            stat: Stepper(stat.capitalize(), price.least, price.least, price.most, price.step)
            for stat, price in PRICES.items()
        }
        self._talents = {
            talent: self._talent_card(talent)
            for hero in ready_made_heroes()
            for talent in hero.triggers
        }
        talents = FlowLayout(cell=200)
        for card in self._talents.values():
            talents.addWidget(card)
        add(
            self.body,
            row(
                column(self.portrait, STRETCH),
                (self.form.field("name", "Name", self.name), 3),
                (self.form.field("friend", "Played by", self.friend), 2),
                gap=12,
            ),
            row(Label(f"Spend {POINTS} points", "section"), STRETCH, self._points),
            row(*((self._stat_panel(stat), 1) for stat in PRICES)),
            Label("Take one talent", "section"),
            talents,
        )
        self._take(next(iter(self._talents)))
        self._show_points()
        self.name.setFocus()

    def _stat_panel(self, stat: str) -> Panel:
        stepper = self._steppers[stat]
        stepper.changed.connect(self._show_points)
        return Panel(
            row(Label(stat.capitalize(), "strong"), STRETCH, stepper),
            WrapLabel(STAT_MEANINGS[stat], "small"),
            STRETCH,
            WrapLabel(price_words(PRICES[stat]), "small", "gold"),
            surface="raised",
            gap=4,
            margin=10,
        )

    def _talent_card(self, talent: Trigger) -> Card:
        name, sentence = talent.name or "", trigger_sentence(talent, "player")
        card = Card(
            Label(name, "strong"),
            WrapLabel(sentence, "small"),
            STRETCH,
            name=name,
            on_click=lambda: self._take(talent),
            surface="raised",
            gap=2,
            margin=10,
        )
        card.setAccessibleDescription(sentence)
        card.setCheckable(True)
        return card

    def _take(self, talent: Trigger) -> None:
        self._talent = talent
        for each, card in self._talents.items():
            card.setChecked(each == talent)

    def _stats(self) -> dict[str, int]:
        return {stat: stepper.value() for stat, stepper in self._steppers.items()}

    def _show_points(self) -> None:
        stats = self._stats()
        self._points.setText(points_words(points_left(stats)))
        for stat, stepper in self._steppers.items():
            stepper.plus.setEnabled(can_raise(stats, stat))

    def _make(self) -> None:
        stats = self._stats()
        check_bought(stats)
        if any(can_raise(stats, stat) for stat in PRICES):
            raise BadRequest(spend_them(points_left(stats)))
        life, speed, power, defense = stats.values()
        hero = Player(
            self.name.text(),
            life,
            speed,
            power,
            defense,
            friend=self.friend.text().strip(),
            portrait=self.portrait.key,
            triggers=(self._talent,),
        )
        roster = self._library.roster
        self._on_made(roster.save(with_own_face(hero, roster.all())))
