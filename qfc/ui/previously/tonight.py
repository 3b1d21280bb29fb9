"""Who is here tonight?"""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules import limits
from qfc.rules.roster import Player
from qfc.services.playing.attendance import take_attendance
from qfc.services.playing.faces import joined_by
from qfc.services.preparing.heroes import enlist
from qfc.services.views.stock import heroes_in_stock
from qfc.ui import commands
from qfc.ui.actions import screen_button
from qfc.ui.kit import (
    Card,
    Dialog,
    ElideLabel,
    FlowLayout,
    Glyph,
    Label,
    Panel,
    ScrollColumn,
    Token,
    add,
    clear,
    column,
    px,
    row,
    theme,
)
from qfc.ui.kit.buttons import ENTER_KEYS
from qfc.ui.parts.gallery import Gallery
from qfc.ui.parts.looks import likeness
from qfc.ui.parts.player_card import PlayerCard
from qfc.ui.parts.tabbing import tab_as_laid_out
from qfc.ui.setup.newcomer import Newcomer
from qfc.ui.shell import Shell
from qfc.wording.grammar import dotted


class _Seat(Card):
    """Space ticks it. Enter is left to the screen, where it goes on."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class Tonight(Panel):
    """The party, ticked as it was last time. Nothing changes in the game until `settle`."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(gap=6, margin=(14, 10))
        self._shell = shell
        self._toggled: set[str] = set()  # members who are not as the campaign has them
        self._newcomers: list[Player] = []
        self.seats: dict[str, Card] = {}
        self._seats = FlowLayout(cell=190)
        self._scroll = ScrollColumn(self._seats)
        join = screen_button(commands.SOMEBODY_JOINS, self._ask_newcomer)
        hint = ElideLabel("Click whoever has not come, or is back.", "dim")
        heading = row(Label("Who is here tonight?", "title", "gold"), (hint, 1), join, gap=14)
        add(self.body, heading, self._scroll)
        theme.changed.connect(self._fit)

    def settle(self) -> bool:
        """Tells the game. Returns False, and says why, if it refuses."""
        game, toggled, newcomers = self._shell.game, self._toggled, self._newcomers
        if not (toggled or newcomers):
            return True
        away = toggled ^ set(game.campaign.away)
        self._toggled, self._newcomers = set(), []
        if self._shell.attempt(lambda: take_attendance(game, away, newcomers)):
            return True
        members = {player.id for player in game.campaign.party}
        self._toggled = away ^ set(game.campaign.away)
        self._newcomers = [player for player in newcomers if player.id not in members]
        self.refresh()
        return False

    def refresh(self) -> None:
        campaign = self._shell.game.campaign
        party, away = [*campaign.party, *self._newcomers], self._toggled ^ set(campaign.away)
        clear(self._seats)
        self.seats = {player.id: self._seat(player, party, player.id in away) for player in party}
        for seat in self.seats.values():
            self._seats.addWidget(seat)
            seat.show()
        self._fit()
        tab_as_laid_out(self)

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def _fit(self) -> None:
        """A large party scrolls, and leaves the room to the story."""
        wanted = self._seats.heightForWidth(self.width() - 28)
        self._scroll.setFixedHeight(min(wanted, max(px(66), self.window().height() // 5)))

    def _seat(self, player: Player, party: list[Player], away: bool) -> Card:
        face = likeness(self._shell.library, player, party)._replace(away=away)
        state = "Away" if away else "Joins tonight" if player in self._newcomers else "Here"
        words = ElideLabel(player.name, "strong"), ElideLabel(dotted(state, player.friend), "dim")
        tick = Glyph(*(("circle-outline", "edge") if away else ("check-circle", "gold")), size=20)
        seat = _Seat(
            row(Token(face, 42), (column(*words, gap=0, margin=(0, 8)), 1), tick, gap=6),
            name=f"Here: {player.name}",
            on_click=partial(self._toggle, player),
            surface="raised",
            margin=(6, 4, 10, 4),
        )
        seat.setCheckable(True)
        seat.setChecked(not away)
        return seat

    def _toggle(self, player: Player) -> None:
        if player in self._newcomers:
            self._newcomers.remove(player)
        else:
            self._toggled ^= {player.id}
        self.refresh()
        self.seats.get(player.id, next(iter(self.seats.values()))).setFocus()

    def _ask_newcomer(self) -> None:
        library = self._shell.library

        def join(player: Player, ready_made: bool = False) -> None:
            limits.check_count("players", len(self.seats) + 1)
            player = enlist(library.roster, player) if ready_made else player
            party = [*self._shell.game.campaign.party, *self._newcomers]
            self._newcomers.append(joined_by(party, [player])[-1])
            self.refresh()

        def finish() -> None:
            dialog.accept()
            self.seats[self._newcomers[-1].id].setFocus()

        def choose(player: Player) -> None:
            if dialog.form.attempt(partial(join, player)):
                finish()

        def ask_friend(hero: Player) -> None:
            def join_as_typed() -> None:
                join(replace(hero, friend=friend.text().strip()), ready_made=True)

            friend = QLineEdit(newcomer.friend.text(), placeholderText="Optional")
            asking = Dialog(dialog, f"{hero.name} joins", "Join the party", join_as_typed)
            asking.body.addWidget(asking.form.field("friend", "Played by", friend))
            asking.accepted.connect(finish)
            asking.open()

        def card(player: Player) -> QWidget:
            return PlayerCard(library, player, False, choose)

        def hero_card(hero: Player) -> QWidget:
            card = PlayerCard(library, hero, False, ask_friend, explains=True)
            card.setCheckable(False)  # or it would stay gold after a Cancel
            return card

        dialog = Dialog(self.window(), "Somebody joins", width=960)
        roster = Gallery[Player, QWidget]("From the roster", card, cell=190)
        heroes = Gallery[Player, QWidget]("Ready-made heroes", hero_card, cell=190)
        newcomer = Newcomer(library)
        newcomer.added.connect(choose)
        add(dialog.body, roster, newcomer, heroes)
        on_offer = heroes_in_stock(library, self._shell.game)
        heroes.set_entries(on_offer, lambda player: False)
        heroes.setVisible(bool(on_offer))
        absent = [player for player in library.roster.all() if player.id not in self.seats]
        roster.set_entries(absent, lambda player: False)
        roster.setVisible(bool(absent))
        (roster.cards[0] if absent else newcomer.name).setFocus()
        dialog.open()
