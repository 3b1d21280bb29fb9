"""A scene with its name, and an item's picture, as shapes to paint and as widgets."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QLinearGradient, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc.ui.kit.painting import Rect, draw_box, draw_lit_text, night
from qfc.ui.kit.pictures import (
    Picture,
    blank_image,
    density_of,
    draw_image,
    draw_picture,
    images,
    rendered,
    rounded,
)
from qfc.ui.kit.theme import font, px

_BRIGHT = 110  # a lightness, of 255, on which light words are faint
_PLATE = QColor(8, 9, 14, 190)


def draw_scene(painter: QPainter, rect: Rect, picture: Picture, *, radius: float = 9) -> None:
    """Covers `rect` with a scene, darkened at its top and foot so that words can be read there."""
    box = QRectF(rect)
    draw_image(painter, box, scene_image(picture, box.size(), radius, density_of(painter)))


def scene_image(
    picture: Picture, size: QSizeF, radius: float, density: float, *, shaded: bool = True
) -> QImage:
    """What `draw_scene` draws, at `density` pixels for each unit of `size`."""
    pixels, corner = (size * density).toSize(), round(radius * density)
    key = ("scene", picture, pixels.width(), pixels.height(), corner, shaded)
    return images.get(key, lambda: rounded(_painted(picture, pixels, shaded), corner))


def _painted(picture: Picture, size: QSize, shaded: bool) -> QImage:
    canvas = blank_image(size)
    if canvas.isNull():
        return canvas
    canvas.fill(night("raised"))
    # The shipped scenes are drawn dark there already, but a photo or a strip of a scene is not.
    is_dark = isinstance(picture, str) and size.width() < 2 * size.height()
    depth = 70 if is_dark else 170
    shade = QLinearGradient(0, 0, 0, size.height())
    for place, alpha in ((0, depth), (0.4, 0), (0.5, 0), (1, depth)):
        shade.setColorAt(place, QColor(0, 0, 0, alpha))
    with QPainter(canvas) as painter:
        painter.drawImage(0, 0, rendered(picture, size))
        if shaded:
            painter.fillRect(canvas.rect(), shade)
    return canvas


def _is_bright(image: QImage, part: QRectF) -> bool:
    """Whether any patch of that part is, about as large as a letter."""
    across, smooth = 12, Qt.TransformationMode.SmoothTransformation
    patches = image.copy(part.toRect()).scaled(across, 2, mode=smooth)
    colours = (patches.pixelColor(x, y) for x in range(patches.width()) for y in range(2))
    return any(colour.lightness() > _BRIGHT for colour in colours)


class SceneView(QWidget):
    """A scene that fills the room it is given, at least `height` high, with a title on it."""

    def __init__(self, picture: Picture = "", title: str = "", height: int = 120) -> None:
        super().__init__()
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.set_picture(picture, title)

    def set_picture(self, picture: Picture, title: str = "") -> None:
        self.picture, self.title = picture, title
        self.setAccessibleName(title)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._height * 4 / 3), px(self._height))

    def paintEvent(self, event: object) -> None:
        size = min(max(px(14), self.height() / 9), px(28))
        wanted = QFontMetricsF(font("heading", size)).horizontalAdvance(self.title) + size * 2
        size = max(px(14), min(size, size * self.width() / wanted))  # smaller, before it is cut
        line = QRectF(size * 0.7, size * 0.4, self.width() - size * 1.4, size * 1.6)
        face, box = font("heading", size), QRectF(self.rect())
        with QPainter(self) as painter:
            density, is_shipped = density_of(painter), isinstance(self.picture, str)
            # A shade would only soil a photo, whose title gets a plate if it needs one.
            image = scene_image(self.picture, box.size(), 9, density, shaded=is_shipped)
            draw_image(painter, box, image)
            if not self.title:
                return
            words = QRectF(line)
            words.setWidth(min(line.width(), QFontMetricsF(face).horizontalAdvance(self.title)))
            if _is_bright(image, QRectF(words.topLeft() * density, words.size() * density)):
                draw_box(painter, words.adjusted(-size * 0.4, 0, size * 0.4, 0), _PLATE, radius=6)
            draw_lit_text(painter, line, self.title, face)


class ItemPicture(QWidget):
    """All of a picture, in a square that is `size` wide at 100% text."""

    def __init__(self, picture: Picture = "", size: int = 32, name: str = "") -> None:
        super().__init__()
        self.picture, self._size = picture, size
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_picture(self, picture: Picture) -> None:
        self.picture = picture
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            draw_picture(painter, self.rect(), self.picture, whole=True)
