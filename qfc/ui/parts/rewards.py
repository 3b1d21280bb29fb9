"""Choosing what a win gives."""

from msgspec.structs import replace
from PySide6.QtCore import QSize

from qfc.rules.campaign import Rewards
from qfc.ui.kit import DropDown, px
from qfc.wording.rewards import reward_name


class RewardsChoice(DropDown[Rewards]):
    """Boons, Life and Power, or nothing. It keeps the numbers and carry-over that it is given."""

    def __init__(self) -> None:
        super().__init__("After each win")
        self.setMinimumContentsLength(14)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), px(90)), hint.height())

    def show_for(self, given: Rewards) -> None:
        flat = replace(given, boons=False)
        if not (flat.life or flat.power):
            flat = Rewards(carry_over=given.carry_over)
        nothing = replace(given, life=0, power=0, boons=False)
        options = (replace(given, boons=True), flat, nothing)
        self.offer((reward_name(each.life, each.power, each.boons), each) for each in options)
        self.set_value(given)
