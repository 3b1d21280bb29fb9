"""Late arrivals and reinforcements."""

from PySide6.QtWidgets import QLineEdit, QWidget

from qfc.rules.commands import Join
from qfc.rules.plans import reinforcement
from qfc.rules.roster import Monster, Player
from qfc.ui.kit import Dialog, WrapLabel, column, picker, row
from qfc.ui.parts.fields import ORDINARY, StatFields
from qfc.ui.parts.looks import stat_line
from qfc.ui.rulings.zones import zone_picker
from qfc.ui.shell import Shell

_NEXT_ROUND = "Their turns begin with the next round; nobody else's change."


def ask_player(shell: Shell, parent: QWidget, zone: str | None = None) -> Dialog:
    quest, roster = shell.game.quest, shell.library.roster
    present = {creature.id for creature in quest.creatures}
    players = {player.id: player for player in roster.all() if player.id not in present}

    def join() -> None:
        if not who.currentData():
            new = roster.save(Player(name.text(), *stats.values()))
            # If the quest now refuses them, they are on the roster and need not be typed again.
            players[new.id] = new
            who.insertItem(0, _described(new), new.id)
            who.setCurrentIndex(0)
        shell.game.play(Join(players[who.currentData()].creature(where.currentData())))

    def show_typing() -> None:
        typing.setVisible(not who.currentData())
        dialog.fit()

    dialog = Dialog(parent, "A player arrives", "Join the quest", join, width=500)
    field = dialog.form.field
    who = picker([*((_described(it), id) for id, it in players.items()), ("Someone new…", "")])
    where, name, typing = zone_picker(quest, zone), QLineEdit(), QWidget()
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
    dialog.body.addWidget(field("zone", "Where", where))
    dialog.body.addWidget(WrapLabel(_NEXT_ROUND, ink="dim"))
    who.currentIndexChanged.connect(show_typing)
    show_typing()
    (who if players else name).setFocus()
    dialog.open()
    return dialog


def ask_monster(shell: Shell, parent: QWidget, zone: str | None = None) -> Dialog | None:
    game, kinds = shell.game, shell.library.bestiary.all()
    if not kinds:
        shell.tell("The bestiary is empty. Add a monster to it from Home first.")
        return None

    def join() -> None:
        game.play(Join(reinforcement(game.quest, kinds[which.currentIndex()], where.currentData())))

    dialog = Dialog(parent, "Reinforcement", "Add monster", join, width=500)
    which = picker((f"{_described(kind)} · {kind.type.title()}", kind.id) for kind in kinds)
    where = zone_picker(game.quest, zone)
    dialog.body.addWidget(dialog.form.field("who", "Monster", which))
    dialog.body.addWidget(dialog.form.field("zone", "Where", where))
    dialog.body.addWidget(WrapLabel(_NEXT_ROUND, ink="dim"))
    dialog.open()
    return dialog


def _described(it: Player | Monster) -> str:
    return f"{it.name} · {stat_line(it)}"
