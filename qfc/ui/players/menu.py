"""The menu of the Player view button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from qfc.rules.commands import Reveal
from qfc.ui.kit import icon, menu_text
from qfc.ui.players.audience import audience
from qfc.ui.shell import Shell


def players_menu(shell: Shell, parent: QWidget) -> QMenu:
    players, menu = audience(shell), QMenu(parent)
    menu.setAccessibleName("Player view")

    def add(glyph: str, text: str, action: Callable[[], object]) -> None:
        menu.addAction(icon(glyph), text).triggered.connect(lambda: action())

    add("television", f"{'Close' if players.tv else 'Open'} the TV window", players.toggle_tv)
    add("cellphone", "Phones…" if players.table else "Invite players…", partial(_invite, shell))
    add("eye-off", "Hide the secrets here\tCtrl+H", players.toggle_secrets)
    menu.addSeparator()
    _fill_reveals(shell, menu.addMenu(icon("eye"), "Reveal to the players"))
    return menu


def _invite(shell: Shell) -> None:
    from qfc.ui.players.invite import open_invitation

    open_invitation(audience(shell))


def _fill_reveals(shell: Shell, menu: QMenu) -> None:
    game, quest = shell.game, shell.game.quest

    def switch(text: str, zone: str | None, shown: bool) -> None:
        entry = menu.addAction(menu_text(text))
        entry.setCheckable(True)
        entry.setChecked(shown)
        entry.triggered.connect(lambda: shell.attempt(lambda: game.play(Reveal(zone, not shown))))

    switch("Everything", None, len(quest.revealed) == len(quest.zones))
    menu.addSeparator()
    for zone in quest.zones:
        switch(zone.name, zone.id, zone.id in quest.revealed)
