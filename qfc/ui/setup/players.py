"""Player Setup: the party of a new campaign, or of the open one between its quests."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.adventure import Adventure
from qfc.rules.campaign import ChangeParty
from qfc.rules.roster import Party, Player
from qfc.services.playing.faces import joined_by
from qfc.services.preparing.classic_quests import is_classic
from qfc.services.preparing.heroes import enlist, heroes_on_offer, wants_ready_made
from qfc.ui import commands
from qfc.ui.actions import attach, screen_button, shell_button
from qfc.ui.kit import (
    Button,
    Form,
    Label,
    Page,
    Panel,
    ScrollColumn,
    add,
    ask_text,
    column,
    row,
)
from qfc.ui.kit.layout import finish_layouts
from qfc.ui.parts.gallery import PAGE, Cards, Gallery
from qfc.ui.parts.player_card import PlayerCard
from qfc.ui.parts.side import Side
from qfc.ui.parts.tabbing import focus_new
from qfc.ui.setup.autosave import Autosave
from qfc.ui.setup.cards import PartyCard
from qfc.ui.setup.draft import QuestDraft
from qfc.ui.setup.newcomer import Newcomer
from qfc.ui.setup.seats import Seats
from qfc.ui.setup.starting import AdventureStart
from qfc.ui.shell import Shell
from qfc.wording.grammar import counted
from qfc.wording.seats import phones_asking

if TYPE_CHECKING:
    from qfc.ui.players.gathering import GatheringHost

_JOIN_BY_PHONE = "Let them choose on their phones…"


class PlayerSetup(Page):
    def __init__(
        self,
        shell: Shell,
        between_quests: bool = False,
        adventure: Adventure | None = None,
        draft: QuestDraft | None = None,
    ) -> None:
        super().__init__("Player Setup", "Who is at the table?", self._leave)
        self._shell, self._library, self._between = shell, shell.library, between_quests
        # Members come before the roster's copies of them, which lack their growth.
        self._members = _by_id(shell.game.campaign.party if between_quests else ())
        self._players: dict[str, Player] = {}
        self._on_offer: list[Player] = []
        self._enlisted: set[str] = set()  # while the screen has been in view
        self._draft = draft or QuestDraft.for_adventure(shell.library, adventure)
        if between_quests and not draft:
            self._draft.party = shell.game.campaign.party
            self._draft.away = set(shell.game.campaign.away)
        if adventure:
            self._draft.choose(adventure)
        self._ticked = [player.id for player in self._draft.party]
        self._friends = self._drafted_friends()  # as typed, by the player's id, until saved

        self.form = Form()
        self.gallery = Gallery[Player, PlayerCard](
            "Roster", self._card, "The roster is empty. Type your first player below."
        )
        self.heroes = Gallery[Player, PlayerCard](
            "Ready-made heroes", partial(self._card, explains=True)
        )
        self.newcomer = Newcomer(shell.library)
        self.newcomer.added.connect(self._welcome)
        if self._draft.half_typed:
            self.newcomer.resume(self._draft.half_typed)
        self.newcomer.edited.connect(self._update_draft)
        self._autosave = None if between_quests else Autosave(self, shell, self._draft)
        self.seats = Seats(shell.library, can_be_away=between_quests)
        self.seats.dropped.connect(self._drop)
        self.seats.away_toggled.connect(self._toggle_away)
        self.seats.friend_typed.connect(self._note_friend)
        self.parties = Gallery[Party, PartyCard]("Take a whole party", self._party_card)
        self.save_party = screen_button(commands.SAVE_PARTY, self._ask_party_name)
        self._gathering: GatheringHost | None = None
        self.phones = Button(_JOIN_BY_PHONE, "cellphone", lambda: self.gathering().invite())
        self._heading = Label(role="section")
        self.start = AdventureStart(shell, self._draft, self.form)
        seating = ScrollColumn(self.start, self._heading, (self.seats, 1))
        seating.fill_height()
        side = Side((seating, 1), self.phones, self.save_party, width=360)
        self.phones.setVisible(not shell.has_game)
        self._scroll = ScrollColumn(*self._lists(), gap=14)
        main = column((Panel(self._scroll), 1), self.newcomer, gap=10)
        self.body.addLayout(row((main, 1), side, gap=10))
        add(self.tools, shell_button(shell, commands.ROSTER, "Edit roster"))

        self.next = screen_button(commands.FINISH, self._finish, kind="primary")
        self._to_monsters = Button("Change the monsters", "spider", self._change_monsters)
        attach(self, commands.BACK, self._leave)
        error = column(self.form.error)
        self.set_footer(self.start.naming, (error, 1), self._to_monsters, self.next)

    @property
    def party(self) -> tuple[Player, ...]:
        ticked = [self._as_typed(self._players[id]) for id in self._ticked]
        members = [player for player in ticked if player.id in self._members]
        seated = _by_id(joined_by(members, (each for each in ticked if each not in members)))
        return tuple(seated[id] for id in self._ticked)

    def showEvent(self, event: object) -> None:
        self._enlisted.clear()
        self._shell.attempt(self._reload)  # an error must not pass through Qt
        cards = (card for each in self._lists() for card in each.cards)
        focus_new(next(cards, self.newcomer.name))

    def closeEvent(self, event: object) -> None:
        if self._gathering:
            self._gathering.finish()

    def gathering(self) -> "GatheringHost":
        """Returns its phones and its TV, which are made on first use."""
        from qfc.ui.players.gathering import GatheringHost

        if self._gathering is None:
            self._gathering = GatheringHost(self._shell, self._admit, self)
            self._gathering.changed.connect(self._show_requests)
            self._gathering.follow(self.party, self.start.adventure)
        return self._gathering

    def _show_requests(self) -> None:
        if table := self.gathering().table:
            asking = len(table.join_requests)
            self.phones.setText(phones_asking(asking) if asking else "Phones…")

    def _admit(self, hero: Player) -> None:
        self._welcome(enlist(self._library.roster, hero))

    def _own_heroes(self) -> tuple[Player, ...]:
        adventure = self._draft.as_written()
        return adventure.heroes if adventure else ()

    def _lists(self) -> list[Cards[Any]]:
        """Ready-made heroes come first where they suit the adventure better than the roster."""
        adventure = self._draft.as_written()
        if adventure and wants_ready_made(adventure, self._library.roster.all()):
            return [self.heroes, self.parties, self.gallery]
        return [self.parties, self.gallery, self.heroes]

    def _show_way_on(self) -> None:
        """An adventure as it was written starts from here. Anything else needs its monsters."""
        adventure = self._draft.as_written()
        self.start.set_adventure(adventure)
        self._to_monsters.setVisible(bool(adventure and all(map(is_classic, adventure.quests))))
        if self._between:
            words, icon = "Keep this party", "check"
        elif adventure:
            words, icon = "Start the adventure", "play"
            self.subtitle.setText(f"Who is here tonight for {adventure.name}?")
        else:
            words, icon = "Next: monsters", "arrow-right"
        self.next.setText(words)
        self.next.set_tip(commands.FINISH.with_key(words))
        self.next.set_icon(icon)

    def _reload(self) -> None:
        self._show_way_on()
        known = _by_id(self._library.roster.all()) | self._members
        listed = {id: player for id, player in known.items() if id not in self._enlisted}
        heroes = heroes_on_offer(list(listed.values()), self._own_heroes(), self._draft.seed)
        heroes = [known.get(hero.id, hero) for hero in heroes if hero.id not in listed]
        self._on_offer = [hero for hero in heroes if hero.id not in known]
        self._players = known | _by_id(heroes)
        self._ticked = [id for id in self._ticked if id in self._players]
        self.gallery.set_entries(list(listed.values()), lambda player: player.id in self._ticked)
        self.heroes.set_entries(heroes, lambda player: player.id in self._ticked)
        self.heroes.setVisible(bool(heroes))
        self._list_parties()
        self._show()

    def _list_parties(self) -> None:
        offered = _by_id(self._on_offer)
        parties = self._parties([id for id in self._players if id not in offered])
        self.parties.set_entries(parties, lambda party: not party.id)
        self.parties.setVisible(bool(parties))

    def _parties(self, known: Collection[str]) -> list[Party]:
        """The saved ones, after those that need no saving."""
        parties = [Party("Everyone", tuple(known))] if 0 < len(known) <= PAGE else []
        for last in self._library.campaigns.recent(1):
            ids = tuple(player.id for player in last.campaign.party) if last.campaign else ()
            if ids and all(id in known for id in ids):
                parties.append(Party(f"As in {last.name}", ids))
        return parties + self._library.parties.all()

    def _party_card(self, party: Party) -> PartyCard:
        players = [self._players[id] for id in party.players]
        return PartyCard(self._library, party.name, players, lambda: self._seat(party.players))

    def _card(self, player: Player, explains: bool = False) -> PlayerCard:
        return PlayerCard(self._library, player, player.id in self._ticked, self._toggle, explains)

    def _show(self) -> None:
        for card in (*self.gallery.cards, *self.heroes.cards):
            card.set_ticked(card.player.id in self._ticked)
        for party in self.parties.cards:
            party.set_suggested(bool(party.ids) and party.ids == set(self._ticked))
        self.seats.show_party(self.party, self._draft.away)
        self._heading.setText(f"The party · {counted(len(self._ticked), 'player')}")
        self.save_party.setEnabled(bool(self._ticked))
        self._update_draft()
        self.start.fit_to_party()
        if self._gathering:
            self._gathering.follow(self.party, self.start.adventure)

    def _update_draft(self) -> None:
        draft = self._draft
        draft.party, draft.half_typed, draft.at_monsters = self.party, self.newcomer.typed, False
        if self._autosave:
            self._autosave.schedule()

    def _seat(self, ids: Iterable[str]) -> None:
        ticked = list(ids)
        if self.form.attempt(lambda: limits.check_count("players", max(len(ticked), 1))):
            self._ticked = ticked
        self._show()

    def _toggle(self, player: Player) -> None:
        if player.id in self._ticked:
            self._seat(id for id in self._ticked if id != player.id)
        else:
            self._seat([*self._ticked, player.id])

    def _drop(self, player: Player) -> None:
        self._toggle(player)
        self.next.setFocus()

    def _toggle_away(self, player: Player) -> None:
        self._draft.away ^= {player.id}
        self.form.clear_errors()

    def _drafted_friends(self) -> dict[str, str]:
        """Those that a resumed setup holds, unless the roster has since been given another."""
        drafted = {player.id: player.friend for player in self._draft.party if player.friend}
        known = _by_id(self._library.roster.all() if drafted else ())
        named = {id for id, player in (known | self._members).items() if player.friend}
        return {id: friend for id, friend in drafted.items() if id not in named}

    def _note_friend(self, id: str, friend: str) -> None:
        self._friends[id] = friend
        self._update_draft()

    def _as_typed(self, player: Player) -> Player:
        return replace(player, friend=self._friends.get(player.id, player.friend))

    def _welcome(self, player: Player) -> None:
        self._players[player.id] = player
        self._toggle(player)
        self._reload()

    def _enlist(self) -> None:
        """The ready-made heroes who are ticked join the roster, which learns who plays whom.

        The cards stay where they are, for the screen is still in view, perhaps under the pointer.
        """
        roster = self._library.roster
        chosen = [hero for hero in self._on_offer if hero.id in self._ticked]
        known = [player for player in roster.all() if player.id in self._ticked]
        changed = [player for player in known if self._as_typed(player) != player]
        for player in (*chosen, *changed):
            self._as_typed(player).check()  # before any is saved, or one would be enlisted twice
        for hero in chosen:
            self._players[hero.id] = enlist(roster, self._as_typed(hero))
            self._on_offer.remove(hero)
            self._enlisted.add(hero.id)
        for player in changed:
            saved = roster.save(self._as_typed(player))
            self._players[player.id] = self._members.get(player.id, saved)
        for player in (*chosen, *known):
            if player.id not in self._members:
                self._friends.pop(player.id, None)
        if chosen or changed:
            self._show()

    def _ask_party_name(self) -> None:
        ask_text(self, "Save this party", "Party name", "Save party", self._save_party)

    def _save_party(self, name: str) -> None:
        self._enlist()
        roster = {player.id for player in self._library.roster.all()}
        if strangers := [player.name for player in self.party if player.id not in roster]:
            raise BadRequest(f"A saved party holds roster players, and {strangers[0]} is not one.")
        self._library.parties.save(Party(name, tuple(self._ticked)))
        bar, top = self._scroll.verticalScrollBar(), self.heroes.y()
        self._list_parties()
        self._show()
        if bar.value():  # A new row of parties must not push down the cards that are in view.
            for card in self.parties.cards:
                card.show()
            finish_layouts()
            bar.setValue(bar.value() + self.heroes.y() - top)

    def _finish(self) -> None:
        self._with_party(self._go_on)

    def _change_monsters(self) -> None:
        self._with_party(self._visit_monsters)

    def _with_party(self, go_on: Callable[[], object]) -> None:
        """A player who is half typed joins first."""
        if self.newcomer.typed and not self.newcomer.submit():
            return
        if not self._ticked:
            self.form.show_error(BadRequest("Tick at least one player, or type in a new one."))
        elif self.form.attempt(self._enlist):
            self.form.attempt(go_on)

    def _visit_monsters(self) -> None:
        self._shell.visit("monsters", party=self.party, draft=self._draft)

    def _go_on(self) -> None:
        if self._between:
            self._keep_party()
        elif self.start.adventure:
            self.start.begin()
        else:
            self._visit_monsters()

    def _keep_party(self) -> None:
        if change := self._change():
            self._shell.game.play(change)
        self._shell.back()

    def _change(self) -> ChangeParty | None:
        campaign, party = self._shell.game.campaign, self.party
        away = tuple(id for id in self._ticked if id in self._draft.away)
        return (
            None if (party, away) == (campaign.party, campaign.away) else ChangeParty(party, away)
        )

    def _leave(self) -> None:
        shell, draft = self._shell, self._draft
        begun = (self._change() or draft.half_typed) if self._between else draft.has_work
        resume = partial(shell.visit, "players", between_quests=self._between, draft=draft)
        shell.back()
        if begun and shell.screen_name != "home":
            news = "The party is as it was." if self._between else "Your setup was set aside."
            shell.tell(news, Button("Go on with it", "pencil", resume))


def _by_id(players: Iterable[Player]) -> dict[str, Player]:
    return {player.id: player for player in players}
