"""The trial of a sealed item, whether the Tactician asks for it or a phone does."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qfc import dice
from qfc.rules.quest import Quest


def try_seal(parent: QWidget, quest: Quest, id: str, on_result: Callable[[bool], None]) -> None:
    from qfc.ui.tavern.trial import open_trial

    item = quest.item(id)
    assert item.seal
    (seed,) = dice.draws(1, quest.seed, "trial", quest.tosses)
    open_trial(
        parent,
        game=item.seal.game,
        difficulty=item.seal.difficulty,
        seed=seed,
        player=quest.actor.name,
        prize=f"the {item.name}",
        on_result=on_result,
    )
