"""Painting a shipped picture or one of the Tactician's own, each rendered once for a size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from qfc import art

Picture = str | bytes
"""The name of a shipped picture, or the contents of a picture file."""


class ImageCache:
    """Painted images, of which the least recently used go once they pass `most_bytes`."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.bytes = most_bytes, 0
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()

    def get(self, key: Hashable, paint: Callable[[], QImage]) -> QImage:
        """The image kept under `key`, which `paint` makes if there is none."""
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        image = self._images[key] = paint()
        self.bytes += image.sizeInBytes()
        while self.bytes > self.most_bytes and len(self._images) > 1:
            self.bytes -= self._images.popitem(last=False)[1].sizeInBytes()
        return image


# Room for the maps of a window and of a TV, each on a 4K screen.
images = ImageCache(96_000_000)


def draw_picture(
    painter: QPainter,
    rect: QRect | QRectF,
    picture: Picture,
    *,
    radius: float = 0,
    whole: bool = False,
) -> bool:
    """Covers `rect` with the picture's middle, or with `whole` fits all of it inside.

    Returns False, and draws nothing, if there is no such picture or it cannot be read.
    """
    box, density = QRectF(rect), density_of(painter)
    size, corner = (box.size() * density).toSize(), round(radius * density)
    key = (picture, size.width(), size.height(), corner, whole)
    image = images.get(key, lambda: rounded(rendered(picture, size, whole), corner))
    if not image.isNull():
        draw_image(painter, box, image)
    return not image.isNull()


def density_of(painter: QPainter) -> float:
    """How many of the screen's pixels the painter makes of one of its own.

    A painter that is turned or squeezed is in motion, and gets the images of one at rest.
    """
    transform = painter.deviceTransform()
    if transform.isRotating() or abs(transform.m11() - transform.m22()) > 1e-9:
        return painter.device().devicePixelRatioF()
    return abs(transform.m11()) or 1


def draw_image(painter: QPainter, box: QRectF, image: QImage) -> None:
    """Draws an image that was painted for `box` pixel for pixel, which is sharp and quick."""
    density = density_of(painter)
    corner = (box.topLeft() * density).toPoint().toPointF()  # between pixels, a clip would shift it
    painter.drawImage(QRectF(corner / density, QSizeF(image.size()) / density), image)


def blank_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@lru_cache(maxsize=48)  # a face is shown in several sizes, and a zone changes its size
def _renderer(svg: bytes) -> QSvgRenderer:
    return QSvgRenderer(svg)


def svg_image(svg: bytes, size: QSize, *, whole: bool = False) -> QImage:
    canvas, renderer = blank_image(size), _renderer(svg)
    with QPainter(canvas) as painter:
        place = _placed(renderer.defaultSize(), size, whole)
        painter.setClipRect(place)  # a drawing may run past its own edge
        renderer.render(painter, place)
    return canvas


def rendered(picture: Picture, size: QSize, whole: bool = False) -> QImage:
    """The picture at this size, or a null image if there is none or it cannot be read."""
    if size.isEmpty():
        return QImage()
    if isinstance(picture, str):
        is_known = art.is_shipped(picture)
        return svg_image(art.svg(picture), size, whole=whole) if is_known else QImage()
    photo = QImage.fromData(picture)
    if photo.isNull():
        return photo
    canvas, place = blank_image(size), _placed(photo.size(), size, whole).toAlignedRect()
    with QPainter(canvas) as painter:
        smooth = Qt.TransformationMode.SmoothTransformation
        painter.drawImage(place.topLeft(), photo.scaled(place.size(), mode=smooth))
    return canvas


def rounded(image: QImage, radius: int) -> QImage:
    if image.isNull() or not radius:
        return image
    canvas = blank_image(image.size())
    with QPainter(canvas) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(image))
        painter.drawRoundedRect(canvas.rect(), radius, radius)
    return canvas


def _placed(natural: QSize, canvas: QSize, whole: bool) -> QRectF:
    modes = Qt.AspectRatioMode
    mode = modes.KeepAspectRatio if whole else modes.KeepAspectRatioByExpanding
    size = QSizeF(natural).scaled(QSizeF(canvas), mode)
    spare = (QSizeF(canvas) - size) / 2
    return QRectF(spare.width(), spare.height(), size.width(), size.height())
