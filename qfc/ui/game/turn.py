"""Whose turn it is, where they stand, and all that they may do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from qfc.rules.commands import Drop, Give, Skip, Wait
from qfc.rules.quest import Quest
from qfc.services.playing.advice import Suggestion, suggest
from qfc.services.playing.autoplay import AutoPlayer
from qfc.services.views.choices import (
    Bundle,
    Choice,
    Section,
    answer,
    as_offered,
    coin_offers,
    offers,
    takes_a_coin,
    weapon_advice,
    word,
)
from qfc.ui import commands
from qfc.ui.actions import MenuCommand, attach
from qfc.ui.game.below import MoreBelow
from qfc.ui.game.cards import CardList, Offer, actions_of
from qfc.ui.game.compass import Compass
from qfc.ui.game.keys import KeyButton, stand_in_key
from qfc.ui.game.small_print import SmallPrint
from qfc.ui.game.tools import ToolGrid
from qfc.ui.kit import STRETCH, ElideLabel, Label, Note, Panel, ScrollColumn, add, column, px, row
from qfc.ui.kit.accessible import announce
from qfc.ui.kit.layout import laid_out_once
from qfc.ui.map.quests import Portraits
from qfc.wording.actions import suggested
from qfc.wording.turns import (
    monsters_paused,
    monsters_playing,
    surroundings,
    whose_turn,
    why_no_drop,
    why_no_gift,
    why_no_wait,
)

_ON_CARDS = ("use", "attack", "collect")  # the rest have buttons
_LEAST_HEIGHT = 450  # of a window that has room for cards above the moves and a row of tools
_LEAST_LEFT = 400  # of that height, beside banners


class Question(NamedTuple):
    """The second half of an action: on whom, or which item."""

    heading: str
    answers: Sequence[Offer]


class TurnPanel(Panel):
    """The actor's cards, moves and tools. It plays nothing itself: it emits `taken`."""

    taken = Signal(object)  # an action, or Skip
    refused = Signal(str)  # why a key of the turn does nothing

    def __init__(self, quest: Quest, portraits: Portraits) -> None:
        super().__init__(margin=(12, 8, 4, 10))
        self._quest = quest
        self._offers: list[Offer] = []
        self._question: Question | None = None
        self._given_up = 0  # the height of the banners in its column
        self.suggestion: Suggestion | None = None
        self.heading = ElideLabel(role="title", ink="gold")
        self.heading.cut = Qt.TextElideMode.ElideMiddle
        self.zone = Note(role="dim")
        self.autoplay = Note(role="dim", ink="players")
        self.unarmed = Note(role="dim", ink="gold")
        self.advice = Note(role="dim", ink="gold")
        self.cards = CardList(portraits)
        self.cards.chosen.connect(self.choose)
        self.compass = Compass()
        self.compass.moved.connect(self.taken)
        self.drop = KeyButton(commands.DROP, self._ask_drop)
        self.give = KeyButton(commands.GIVE, self._ask_gift)
        self.wait = KeyButton(commands.WAIT, partial(self.taken.emit, Wait()))
        self.skip = KeyButton(commands.SKIP, partial(self.taken.emit, Skip()))
        self.hint = KeyButton(commands.HINT, self._advise)
        self.monsters = KeyButton(commands.PLAY_MONSTERS, None)
        self.forecast = KeyButton(commands.FORECAST, None)
        self.back = KeyButton(commands.BACK, self._withdraw)
        attach(self, commands.TAKE_SUGGESTION, self.take_suggestion, when=self._has_suggestion)
        self._tool_grid = ToolGrid(
            [self.drop],
            [self.skip],
            [self.hint, self.monsters],
            [self.forecast],
            [self.wait],
            [self.give],
        )
        # Apart, so that the tools are not moved and painted again whenever the exits change.
        self._foot = self._moves, self._tools = QWidget(), QWidget()
        self._way_back = QWidget()  # always in sight, however many targets there are
        column(self._tool_grid, margin=(0, 5, 8, 0), on=self._tools)
        self._refusing_keys = {
            self.drop: self._refusing_key(commands.DROP, why_no_drop),
            self.give: self._refusing_key(commands.GIVE, why_no_gift),
            self.wait: self._refusing_key(commands.WAIT, why_no_wait),
        }
        words = column(
            self.zone, self.autoplay, self.unarmed, self.advice, gap=3, margin=(0, 0, 8, 0)
        )
        self.cards.setContentsMargins(0, 0, 8, 0)
        self.small_print = SmallPrint()
        self._scrolling_foot = column(gap=2)
        self.scroll_area = ScrollColumn(
            words, self.cards, STRETCH, self._scrolling_foot, self.small_print, gap=2
        )
        self.scroll_area.fill_height()
        self.scroll_area.setMinimumHeight(px(32))  # it gives way before the buttons are squashed
        self.scroll_area.setAccessibleName("Actions")
        self.more_offers = MoreBelow(self.scroll_area, self.cards, self.small_print)
        self.more_answers = MoreBelow(self.scroll_area, self.cards, self.small_print)
        above_moves = row(Label("Move", "section"), (self.more_offers, 1))
        column(above_moves, self.compass, gap=3, margin=(0, 2, 8, 0), on=self._moves)
        column(self.more_answers, self.back, gap=3, margin=(0, 2, 8, 0), on=self._way_back)
        self.body.setSpacing(3)
        add(self.body, self.heading, (self.scroll_area, 1), self._way_back, *self._foot)

    def _refusing_key(self, command: MenuCommand, why: Callable[[Quest], str]) -> QAction:
        return stand_in_key(self._tools, command, lambda: self.refused.emit(why(self._quest)))

    def resizeEvent(self, event: object) -> None:
        self._given_up = (self.parentWidget() or self).height() - self.height()
        self._place_buttons()

    def _place_buttons(self) -> None:
        """They stay in sight, folded if need be, unless they would leave no room for the cards."""
        has_third_row = not (self.give.isHidden() and self.wait.isHidden())
        whole = self.window().height()
        height = whole - self._given_up
        stay = whole >= px(_LEAST_HEIGHT) and height >= px(_LEAST_LEFT)
        self._tool_grid.set_folded(stay and height < px(570 if has_third_row else 500))
        box = self.body if stay else self._scrolling_foot
        if box.indexOf(self._tools) < 0:
            add(box, *self._foot)
            self._show_foot()  # at once, since hidden buttons have no keys

    def _show_foot(self) -> None:
        self._moves.setVisible(not self._question)
        self._tools.setVisible(not self._question)
        self.small_print.setVisible(not self._question)
        self._way_back.setVisible(bool(self._question))

    def show_quest(self, quest: Quest, monsters: AutoPlayer) -> None:
        """While the `monsters` are playing themselves, nothing is offered."""
        with laid_out_once(self, self.scroll_area.content, self.cards, *self._foot, self.compass):
            self._show_turn(quest, monsters)

    def _show_turn(self, quest: Quest, monsters: AutoPlayer) -> None:
        self._quest, self._question = quest, None
        actor = quest.actor
        playing = monsters.is_due
        self._offers = [] if playing else offers(quest)
        self.suggestion = None if playing or actor.hero else suggest(quest)
        self._show_autoplay(monsters)
        self.heading.setText(whose_turn(actor.name))
        is_all_on_cards = self._offered("collect") and "weight" not in quest.house_rules
        self.zone.setText(surroundings(quest, with_ground=not is_all_on_cards))
        self.small_print.show_quest(quest)
        moves = [offer for offer in self._offered("move") if isinstance(offer, Choice)]
        self.compass.show_exits(quest, moves)
        self.unarmed.setText(weapon_advice(quest))
        self.drop.setEnabled(bool(self._offered("drop")))
        self.give.setVisible("giving" in quest.house_rules)
        self.give.setEnabled(bool(self._offered("give")))
        self.wait.setVisible("waiting" in quest.house_rules or bool(self._offered("wait")))
        for button, key in self._refusing_keys.items():
            key.setEnabled(not playing and (button.isHidden() or not button.isEnabled()))
        skip = commands.SKIP.text if self.wait.isHidden() else "Skip (ruling)"
        self.skip.setText(skip)
        self._place_buttons()
        self.hint.setVisible(actor.side == "player")
        self.monsters.setVisible(actor.side == "monster")
        self._show_offers()

    def choose(self, offer: Offer) -> None:
        """Takes the offer, or first asks for its target or its coin."""
        actions = actions_of(offer)
        if takes_a_coin(self._quest, actions[0]) and not self._question:
            heading = "Whose coin?" if len(actions) == 1 else "Choose a target"
            self._ask(heading, coin_offers(self._quest, actions))
        elif isinstance(offer, Bundle):
            targets = [answer(self._quest, action) for action in actions]
            targets.sort(key=lambda choice: bool(choice.warning))
            self._ask("To whom?" if offer.section == "give" else "Choose a target", targets)
        else:
            self.taken.emit(offer.action)

    def take_suggestion(self) -> None:
        if self.suggestion and not self._question:
            self.taken.emit(self.suggestion.action)

    def _show_autoplay(self, monsters: AutoPlayer) -> None:
        command, playing, pause = commands.PLAY_MONSTERS, monsters.is_due, monsters.pause
        if playing:
            self.autoplay.setText(monsters_playing(command.key_name))
        else:
            self.autoplay.setText(monsters_paused(pause, command.key_name) if pause else "")
        self.monsters.setText("Pause monsters" if playing else command.text)

    def _has_suggestion(self) -> bool:
        return self.suggestion is not None and not self._question

    def _advise(self) -> None:
        self.suggestion = suggest(self._quest)
        self._show_offers()

    def _ask_drop(self) -> None:
        self._ask("Drop which?", self._offered("drop"))

    def _ask_gift(self) -> None:
        gifts = self._offered("give")
        if len(gifts) == 1 and isinstance(gifts[0], Bundle):
            self.choose(gifts[0])
        else:
            self._ask("Give which?", gifts)

    def _offered(self, section: Section) -> list[Offer]:
        return [offer for offer in self._offers if offer.section == section]

    def _ask(self, heading: str, answers: Sequence[Offer]) -> None:
        self._question = Question(heading, answers)
        self._show_offers()

    def _withdraw(self) -> None:
        self._question = None
        self._show_offers()

    def _show_offers(self) -> None:
        advice = None if self._question else self.suggestion
        action = advice.action if advice else None
        deed = None
        if action and not isinstance(action, Skip):
            action = as_offered(self._quest, action)
            deed = word(self._quest, action).sentence
        enter = commands.TAKE_SUGGESTION.key_name
        self.advice.setText(suggested(enter, deed, advice.reason) if advice else "")
        announce(self, self._question.heading if self._question else self.advice.text())
        if self._question:
            self.cards.show_offers(self._question.answers, heading=self._question.heading)
        else:
            listed = [offer for offer in self._offers if offer.section in _ON_CARDS]
            self.cards.show_offers(listed, action)
        self.compass.set_suggested(action)
        self.skip.set_suggested(action == Skip())
        self.wait.set_suggested(action == Wait())
        self.give.set_suggested(isinstance(action, Give))
        self.drop.set_suggested(isinstance(action, Drop))
        self._show_foot()
        self.scroll_area.verticalScrollBar().setValue(0)
        (self.more_answers if self._question else self.more_offers).follow()
