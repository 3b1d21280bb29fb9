import pytest
from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from qfc.ui.kit import ItemPicture, SceneView, draw_picture
from qfc.ui.kit.pictures import ImageCache, blank_image


def test_the_cache_paints_once_and_lets_go_of_the_least_recently_used():
    cache, painted = ImageCache(most_bytes=800), []
    for key in "abacab":
        cache.get(key, lambda key=key: painted.append(key) or blank_image(QSize(10, 10)))
    assert (painted, cache.bytes) == (list("abcb"), 800)


def test_a_picture_is_as_sharp_on_a_dense_screen_as_at_twice_the_size(qapp):
    def crown(ratio):
        image = blank_image(QSize(64, 64))
        image.setDevicePixelRatio(ratio)
        with QPainter(image) as painter:
            assert draw_picture(painter, QRect(0, 0, 64 // ratio, 64 // ratio), "items/crown")
        return bytes(image.constBits())

    assert crown(2) == crown(1)


def test_the_widgets_show_their_pictures(qapp):
    for widget, picture in ((SceneView(), "scenes/ford"), (ItemPicture(), "items/key")):
        empty = widget.grab().toImage()
        widget.set_picture(picture)
        assert widget.grab().toImage() != empty


def white_photo():
    photo, file = QImage(40, 30, QImage.Format.Format_RGB32), QBuffer()
    photo.fill(QColor("white"))
    photo.save(file, "PNG")
    return bytes(file.data().data())


@pytest.mark.parametrize("height", [48, 120])
@pytest.mark.parametrize("picture", ["scenes/snow", "scenes/field", "photo"])
def test_a_title_has_dark_behind_it_on_a_bright_cover(qapp, picture, height):
    view = SceneView(white_photo() if picture == "photo" else picture, "A" + " " * 30 + "Z")
    view.resize(330, height)
    shown = view.grab().toImage()
    assert max(shown.pixelColor(80, y).lightness() for y in range(10, 25)) <= 120


def test_a_photo_with_no_words_on_it_is_not_darkened(qapp):
    shown = SceneView(white_photo()).grab().toImage()
    assert shown.pixelColor(50, 3) == shown.pixelColor(50, shown.height() - 3) == QColor("white")
