"""Simple players of the side games, for tests and the benchmark."""

from qfc.tavern.blocks import EMPTY, HEIGHT, WIDTH, Piece


def best_landing(game):
    """Where the falling piece lies lowest and covers the fewest holes."""

    def landings():
        for turns in range(1 if game.piece.shape == "O" else 4):
            for x in range(WIDTH):
                piece = Piece(game.piece.shape, x, 2, turns)
                if game.fits(piece):
                    while game.fits(piece.moved(down=1)):
                        piece = piece.moved(down=1)
                    yield piece

    def merit(piece):
        below = {(x, y + 1) for x, y in piece.cells} - {*piece.cells}
        holes = sum(y < HEIGHT and game.well[y][x] == EMPTY for x, y in below)
        return sum(y for _, y in piece.cells) - 12 * holes

    return max(landings(), key=merit, default=game.piece)


def aim(game):
    """Which way to steer, and whether to fire, to hit an enemy where it is going to be."""
    muzzle = game.shooter_x + 20
    ahead = [e.x + 10 + e.heading * 5 * (235 - e.y) / 10 for e in game.enemies]
    gap = min((x - muzzle for x in ahead if 20 < x < 580), key=abs, default=300 - muzzle)
    return (gap > 5) - (gap < -5), abs(gap) < 12
