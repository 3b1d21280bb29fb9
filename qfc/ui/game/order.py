"""The round and its remaining turns, as many as fit."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.rules.quest import Quest
from qfc.ui.kit import Face, draw_box, draw_text, draw_token, font, plain_tooltip, px
from qfc.ui.map.drawing import draw_name
from qfc.ui.map.quests import Portraits, face_of
from qfc.wording.goals import clock
from qfc.wording.turns import turns_left

_MOST = 30
_FEW = 4


class TurnOrder(QWidget):
    """The strip above the map."""

    def __init__(self, portraits: Portraits) -> None:
        super().__init__()
        self._portraits = portraits
        self.round = self.left = 0
        self.clock = ""
        self.turns: list[tuple[str, Face]] = []
        self.setAccessibleName("Turn order")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

    def show_quest(self, quest: Quest) -> None:
        self.round, self.left = quest.round, len(quest.turns)
        self.clock = clock(quest.round, quest.goal)
        party, ids = tuple(quest.players), quest.turns[:_MOST]
        looks = {
            each.id: (each.name, face_of(each, self._portraits, party=party))
            for each in map(quest.creature, set(ids))
        }
        self.turns = [looks[id] for id in ids]
        if ids:
            name, face = self.turns[0]
            self.turns[0] = name, face._replace(current=True)
        names = ", ".join(name for name, _ in self.turns) + ("…" if self.left > _MOST else "")
        self.setAccessibleDescription(f"{self.clock}: {names}")
        self.setToolTip(plain_tooltip(names))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(40) + 16)

    def paintEvent(self, event: object) -> None:
        middle = self.height() / 2
        title, left = self.clock, turns_left(self.left)
        heading, small = font("heading", px(17)), font("dim")
        wide = max(
            px(92),
            QFontMetricsF(heading).horizontalAdvance(title) + 2,
            QFontMetricsF(small).horizontalAdvance(left) + 2,
        )
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), "panel", radius=9)
            draw_text(painter, QRectF(14, middle - px(21), wide, px(22)), title, heading, "gold")
            draw_text(painter, QRectF(14, middle + px(2), wide, px(18)), left, small, "dim")
            self._draw_turns(painter, wide + 14 + px(20))

    def _draw_turns(self, painter: QPainter, x: float) -> None:
        """Where few turns would fit with their names, only the actor has one."""
        size, high = px(32), self.height()
        are_named = self.width() - x >= min(self.left, _FEW) * px(130)
        for place, (name, face) in enumerate(self.turns):
            letters = font("strong" if face.current else "body")
            words = min(px(130), QFontMetricsF(letters).horizontalAdvance(name) + 1)
            if not place:
                words = max(0, min(words, self.width() - 12 - x - size - px(9)))
            named = px(9) + words if are_named or not place else 0
            rest = self.left - place
            if place and x + size + named > self.width() - (px(84) if rest > 1 else 12):
                self._draw_rest(painter, x, rest)
                return
            draw_token(painter, QRectF(round(x), (high - size) // 2, size, size), face)
            if named:
                line = QRectF(x + size + px(9), 0, words, high)
                draw_name(painter, line, name, letters, "dim" if place else "text")
            x += size + named + px(16 if named else 6)

    def _draw_rest(self, painter: QPainter, x: float, rest: int) -> None:
        room, letters = QRectF(x, 0, self.width() - x - 8, self.height()), font("body")
        for words in (f"+{rest} more", f"+{rest}"):
            if QFontMetricsF(letters).horizontalAdvance(words) < room.width():
                draw_text(painter, room, words, letters, "dim")
                return
