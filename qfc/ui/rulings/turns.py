"""Reordering the turns that remain."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from qfc.rules.commands import Reorder
from qfc.ui.kit import Button, Dialog, WrapLabel, column, icon, px, row
from qfc.ui.shell import Shell

_ID = Qt.ItemDataRole.UserRole


def ask_reorder(shell: Shell, parent: QWidget) -> Dialog:
    game, step = shell.game, shell.game.head.id
    turns = QListWidget()
    turns.setAccessibleName("Turns that remain")
    turns.setDragDropMode(QListWidget.DragDropMode.InternalMove)
    turns.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    turns.setUniformItemSizes(True)
    turns.setFixedHeight(min(px(320), 340))
    cast = {creature.id: creature for creature in game.quest.creatures}
    marks = {"player": icon("circle", "players"), "monster": icon("square-rounded", "monsters")}
    for id in game.quest.turns:
        QListWidgetItem(marks[cast[id].side], cast[id].name, turns).setData(_ID, id)
    turns.setCurrentRow(0)

    def shift(by: int) -> None:
        to = min(max(turns.currentRow() + by, 0), turns.count() - 1)
        turns.insertItem(to, turns.takeItem(turns.currentRow()))
        turns.setCurrentRow(to)

    def reorder() -> None:
        order = tuple(turns.item(index).data(_ID) for index in range(turns.count()))
        if order != game.quest.turns:
            game.play(Reorder(order), step)

    dialog = Dialog(parent, "Reorder the turns", "Use this order", reorder)
    buttons = column()
    for text, glyph, keys, by in (
        ("First", "arrow-collapse-up", "Alt+Home", -turns.count()),
        ("Earlier", "arrow-up", "Alt+Up", -1),
        ("Later", "arrow-down", "Alt+Down", 1),
        ("Last", "arrow-collapse-down", "Alt+End", turns.count()),
    ):
        move = partial(shift, by)
        buttons.addWidget(Button(text, glyph, move, tip=keys, rapid=True, left=True))
        QShortcut(QKeySequence(keys), dialog, move)
    buttons.addStretch()
    dialog.body.addLayout(row((turns, 1), buttons))
    dialog.body.addWidget(WrapLabel("Drag a turn, or move it with Alt+↑ and Alt+↓.", ink="dim"))
    dialog.open()
    return dialog
