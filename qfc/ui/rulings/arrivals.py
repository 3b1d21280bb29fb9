"""Late arrivals and reinforcements."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules.commands import Join
from qfc.rules.content import Monster
from qfc.rules.roster import Player, reinforcement
from qfc.services.playing.faces import joined_by, with_own_face
from qfc.services.preparing.heroes import enlist
from qfc.services.views.stock import heroes_in_stock, monsters_in_stock
from qfc.ui.kit import Dialog, DropDown, WrapLabel, column, row
from qfc.ui.parts.fields import ORDINARY, StatFields
from qfc.ui.parts.looks import stat_line
from qfc.ui.rulings.zones import zone_choice
from qfc.ui.shell import Shell
from qfc.wording.details import trigger_names
from qfc.wording.grammar import dotted
from qfc.wording.rulings import JOINS_NEXT_ROUND


def ask_player(shell: Shell, parent: QWidget, zone: str | None = None) -> Dialog:
    """Opens the dialog in which a roster player, or somebody new, joins the quest."""
    quest, roster = shell.game.quest, shell.library.roster
    present = {creature.id for creature in quest.creatures}
    absent = [(_described(player), player) for player in roster.all() if player.id not in present]
    on_offer = heroes_in_stock(shell.library, shell.game)
    heroes = [(_described_hero(hero), hero) for hero in on_offer]

    def join() -> None:
        player = chosen = who.value()
        if player is None:
            typed = Player(name.text(), *stats.values(), friend=friend.text().strip())
            player = roster.save(with_own_face(typed, roster.all()))
        elif player in on_offer:
            on_offer.remove(player)
            player = enlist(roster, replace(player, friend=friend.text().strip()))
        if player is not chosen:
            # If the quest now refuses them, they are on the roster and need not be made again.
            who.offer([(_described(player), player), *absent])
        player = joined_by(shell.game.campaign.party, [player])[-1]
        shell.game.play(Join(player.creature(where.value()), friend=player.friend))

    def show_typing() -> None:
        typing.setVisible(not who.value())
        playing.setVisible(not who.value() or who.value() in on_offer)
        dialog.fit()

    dialog = Dialog(parent, "A player arrives", "Join the quest", join, width=500)
    field = dialog.form.field
    who = DropDown[Player | None]("Player", [*absent, ("Someone new…", None), *heroes])
    where, name, typing = zone_choice(quest, zone), QLineEdit(), QWidget()
    friend = QLineEdit(placeholderText="Optional")
    stats = StatFields(dialog.form)
    stats.show(ORDINARY)
    dialog.body.addWidget(field("who", "Player", who))
    column(
        field("name", "Name", name, "Saved to the roster too."),
        row(*((each, 1) for each in stats.fields)),
        stats.errors(),
        on=typing,
    )
    dialog.body.addWidget(typing)
    dialog.body.addWidget(playing := field("friend", "Played by", friend))
    dialog.body.addWidget(field("zone", "Where", where))
    dialog.body.addWidget(WrapLabel(JOINS_NEXT_ROUND, ink="dim"))
    who.currentIndexChanged.connect(show_typing)
    show_typing()
    (who if absent else name).setFocus()
    dialog.open()
    return dialog


def ask_monster(shell: Shell, parent: QWidget, zone: str | None = None) -> Dialog | None:
    """Opens the dialog that adds a monster of the campaign or the bestiary, if there is any."""
    game = shell.game
    kinds = monsters_in_stock(game, shell.library.bestiary.all())
    if not kinds:
        shell.tell("The bestiary is empty. Improvise a monster, or add one to it from Home.")
        return None

    def join() -> None:
        game.play(Join(reinforcement(game.quest, which.value(), where.value())))

    dialog = Dialog(parent, "Reinforcement", "Add monster", join, width=580)
    which = DropDown("Monster", [(_described_monster(kind), kind) for kind in kinds])
    where = zone_choice(game.quest, zone)
    dialog.body.addWidget(dialog.form.field("who", "Monster", which))
    dialog.body.addWidget(dialog.form.field("zone", "Where", where))
    dialog.body.addWidget(WrapLabel(JOINS_NEXT_ROUND, ink="dim"))
    dialog.open()
    return dialog


def _described_hero(hero: Player) -> str:
    return dotted(_described(hero), trigger_names(hero.triggers, "talent"))


def _described_monster(kind: Monster) -> str:
    return dotted(_described(kind), kind.type.title(), trigger_names(kind.triggers, "ability"))


def _described(entry: Player | Monster) -> str:
    return dotted(entry.name, stat_line(entry))
