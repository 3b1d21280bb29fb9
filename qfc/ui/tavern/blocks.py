"""Block Party."""

from typing import ClassVar

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from qfc.tavern.blocks import EMPTY, HEIGHT, WIDTH, Blocks, Piece
from qfc.ui.kit import colour, draw_box, draw_text, font
from qfc.ui.tavern.view import CENTRE, Canvas, Key

CELL = 30
WELL = QRectF(165, 10, WIDTH * CELL, HEIGHT * CELL)
NEXT = QRectF(WELL.right() + 18, 6, 140, 120)
INKS = dict(
    zip("IJLOSTZ", ("players", "dim", "gold", "yellow", "good", "text", "monsters"), strict=True)
)
LEVEL_KEYS: dict[int, int] = {Key.Key_Up: 1, Key.Key_Right: 1, Key.Key_Down: -1, Key.Key_Left: -1}


def cell_at(x: int, y: int) -> QRectF:
    return QRectF(WELL.x() + x * CELL + 1, WELL.y() + y * CELL + 1, CELL - 2, CELL - 2)


class BlocksView(Canvas):
    keys: ClassVar = {"← →": "Move", "↑": "Turn", "↓ Space": "Drop"}
    rules = (
        "Fill a row to clear it, for 50 points.\n\n"
        "The sooner a piece is down, the more it scores. A dropped piece can still be moved "
        "until the next beat."
    )
    units = (660, 620)
    real_time = True
    game: Blocks

    def __init__(self, game: Blocks) -> None:
        super().__init__()
        self.game = game

    def welcome(self) -> str:
        if self.game.choosing_level:
            return f"The arrow keys set the level, 0 to 9.\n◂  Level {self.game.level}  ▸"
        return super().welcome()

    def stats(self) -> dict[str, str]:
        game = self.game
        lines = f"{game.lines} of {game.goal}" if game.goal else str(game.lines)
        return {"Points": str(game.score), "Lines": lines, "Level": str(game.level)}

    def ending(self) -> tuple[str, str]:
        headline = "You Won" if self.game.outcome == "won" else "The well is full"
        return headline, f"Lines: {self.game.lines}\nscore: {self.game.score}"

    def set_playing(self, playing: bool) -> None:
        if playing:
            self.game.start()

    def prepare(self, key: int) -> None:
        self.game.change_level(LEVEL_KEYS.get(key, 0))

    def press(self, key: int, repeat: bool) -> None:
        if key in (Key.Key_Left, Key.Key_Right):
            self.game.shift(-1 if key == Key.Key_Left else 1)
        elif key == Key.Key_Up and not repeat:
            self.game.turn()
        elif key in (Key.Key_Down, Key.Key_Space) and not repeat:
            self.game.drop()

    def tick_ms(self) -> int:
        return self.game.tick_ms

    def tick(self) -> None:
        self.game.tick()

    def draw(self, painter: QPainter) -> None:
        game = self.game
        draw_box(painter, WELL.adjusted(-4, -4, 4, 4), "sunken", "edge", width=1.5)
        painter.setPen(colour("raised"))
        for x in range(1, WIDTH):
            across = WELL.x() + x * CELL
            painter.drawLine(QLineF(across, WELL.top(), across, WELL.bottom()))
        for y, line in enumerate(game.well):
            for x, shape in enumerate(line):
                if shape != EMPTY:
                    settled = colour(INKS[shape])
                    settled.setAlpha(165)
                    draw_box(painter, cell_at(x, y), settled, radius=4)
        if not game.outcome:
            for cell in game.landing.cells:
                draw_box(painter, cell_at(*cell), None, "edge", radius=4, width=1.5)
            for cell in game.piece.cells:
                self._draw_falling(painter, cell_at(*cell), game.piece.shape)
        self._draw_next(painter)

    def _draw_falling(self, painter: QPainter, rect: QRectF, shape: str) -> None:
        """The stud tells it from settled blocks without colour."""
        draw_box(painter, rect, INKS[shape], radius=4)
        draw_box(painter, rect.adjusted(9, 9, -9, -9), "sunken", radius=2)

    def _draw_next(self, painter: QPainter) -> None:
        draw_box(painter, NEXT, "sunken", "line")
        caption = QRectF(NEXT.x(), NEXT.y() + 8, NEXT.width(), 20)
        draw_text(painter, caption, "NEXT", font("section", 12), "dim", CENTRE)
        rects = [cell_at(*cell) for cell in Piece(self.game.next_shape).cells]
        whole = rects[0] | rects[1] | rects[2] | rects[3]
        shift = NEXT.adjusted(0, 24, 0, 0).center() - whole.center()
        for rect in rects:
            self._draw_falling(painter, rect.translated(shift), self.game.next_shape)
