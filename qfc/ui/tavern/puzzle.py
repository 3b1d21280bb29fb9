"""The sliding puzzle."""

from functools import partial
from typing import ClassVar

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from qfc.tavern.puzzle import REACH, SOLVED, Puzzle
from qfc.ui.kit import STRETCH, column, draw_box, draw_icon, draw_text, font, row, theme
from qfc.ui.tavern.view import CENTRE, Canvas, Key, play_button

MOVES: dict[int, str] = {Key.Key_Left: "L", Key.Key_Up: "U", Key.Key_Down: "D", Key.Key_Right: "R"}
WORDS = {"L": "left", "U": "up", "D": "down", "R": "right"}


def tile_at(place: int) -> QRectF:
    return QRectF(40 + place % 3 * 176, 40 + place // 3 * 176, 168, 168)


class PuzzleView(Canvas):
    keys: ClassVar = {"← ↑ ↓ →": "Move the blank", "Click": "Slide a tile"}
    rules = (
        "Put the tiles in order, 1 to 8, with the blank last.\n\n"
        "A solved board scores 10 for each move that it needs, less 1 for each extra move "
        "and 10 for each hint."
    )
    units = (600, 600)
    game: Puzzle

    def __init__(self, game: Puzzle) -> None:
        super().__init__()
        self.game = game
        self.hinted: str | None = None
        self._before = game.board
        self._slide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=110)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(lambda: self.update())
        self.arrows = {
            move: play_button(
                "", f"arrow-{word}", partial(self.step, move), f"Move the blank {word}", rapid=True
            )
            for move, word in WORDS.items()
        }
        self.hint_button = play_button("Hint (H)", "lightbulb-on-outline", self.hint)
        self._controls = QWidget()
        column(row(STRETCH, *self.arrows.values(), STRETCH), self.hint_button, on=self._controls)
        self.hint_button.setHidden(game.budget is not None)

    def controls(self) -> QWidget:
        return self._controls

    def set_playing(self, playing: bool) -> None:
        super().set_playing(playing)
        self._controls.setEnabled(playing)

    def stats(self) -> dict[str, str]:
        game = self.game
        if game.budget is None:
            return {"Moves": str(game.moves), "Hints": str(game.hints)}
        return {"Moves": str(game.moves), "Moves left": str(game.budget - game.moves)}

    def ending(self) -> tuple[str, str]:
        game = self.game
        moves = f"Moves: {game.moves}. Fewest possible: {game.fewest}."
        if game.outcome == "won":
            return "Solved", f"{moves}\nscore: {game.score}"
        return "Out of moves", moves

    def press(self, key: int, repeat: bool) -> None:
        if key in MOVES and not repeat:
            self.step(MOVES[key])
        elif key == Key.Key_H:
            self.hint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, before = self.in_units(event.position()), self.game.board
        for place in range(9):
            if tile_at(place).contains(point):
                self.game.slide(place)
        self._slide_from(before)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has left the blank here, or has done nothing."""

    def step(self, move: str) -> None:
        before = self.game.board
        self.game.move(move)
        self._slide_from(before)

    def hint(self) -> None:
        self.hinted = self.hinted or self.game.hint()
        self.changed.emit()

    def draw(self, painter: QPainter) -> None:
        board = self.game.board
        self.setAccessibleDescription(" ".join(board).replace("0", "blank"))
        draw_box(painter, QRectF(24, 24, 552, 552), "sunken", "line", radius=22, width=2)
        sliding = self._slide.state() == QVariantAnimation.State.Running
        to_go = 1 - self._slide.currentValue() if sliding else 0
        blank = board.index("0")
        hinted = REACH[blank][self.hinted] if self.hinted else None
        if self.hinted:
            arrow = tile_at(blank).adjusted(44, 44, -44, -44)
            draw_icon(painter, arrow, f"arrow-{WORDS[self.hinted]}-bold", "good")
        for place, tile in enumerate(board):
            if tile != "0":
                rect = tile_at(place)
                rect.translate((tile_at(self._before.index(tile)).center() - rect.center()) * to_go)
                self._draw_tile(painter, rect, tile, SOLVED[place] == tile, place == hinted)

    def _draw_tile(
        self, painter: QPainter, rect: QRectF, tile: str, home: bool, hinted: bool
    ) -> None:
        edge = "good" if hinted else "gold" if home else "edge"
        fill = "gold_fill" if home else "raised"
        draw_box(painter, rect, fill, edge, radius=14, width=7 if hinted else 2)
        draw_text(painter, rect, tile, font("display", 84), "gold" if home else "text", CENTRE)
        if home:
            draw_icon(painter, QRectF(rect.right() - 36, rect.top() + 12, 24, 24), "check", "gold")

    def _slide_from(self, before: str) -> None:
        if before != self.game.board:
            self._before, self.hinted = before, None
            self._slide.stop()
            if theme.animations:
                self._slide.start()
            self.changed.emit()
