"""The words that the TV sets large beside the map: a zone's text, or a tell with its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from qfc.names import in_reading_order
from qfc.services.views.table_story import StoryPage
from qfc.ui.kit import Picture, colour, draw_picture
from qfc.ui.map.quests import Portraits, own_or_shipped
from qfc.ui.players.prose import LEAST_SIZE, story_font
from qfc.wording.players_screens import quoted, titled

_LARGEST_SIZE = 38
_MARGIN = 18
_MOST_LETTERS = 700
_WRAP = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Caption(NamedTuple):
    text: str
    picture: Picture | None = None


def news_caption(pages: Sequence[StoryPage], portraits: Portraits) -> Caption | None:
    """The pages' words with the last of their pictures, or None if there is nothing to show."""
    pictures = [own_or_shipped(page.picture, portraits) for page in reversed(pages)]
    texts = [titled(it.title, it.text) if it.kind == "handout" else it.text for it in pages]
    return caption_of(texts, next(filter(None, pictures), None))


def caption_of(texts: Sequence[str], picture: Picture | None = None) -> Caption | None:
    """The texts as quotations, or None if there is nothing to show."""
    text = "\n".join(quoted(text, _MOST_LETTERS // len(texts)) for text in texts if text.strip())
    return Caption(text, picture) if text or picture else None


def letter_size(caption: Caption, room: QRectF) -> int:
    """The largest size at which the caption fits, or 0 if it cannot be read in this room."""
    picture, words = _parts(caption, room)
    if words.isEmpty() or (caption.picture and min(picture.width(), picture.height()) < 140):
        return 0
    for size in range(_LARGEST_SIZE, LEAST_SIZE - 1, -2):
        needed = QFontMetricsF(_letters(size)).boundingRect(words, _WRAP, caption.text)
        lines = needed.height() / size / 1.2
        is_ribbon = lines > 2.5 and words.width() < 11 * size  # a word or two to each line
        if needed.height() <= words.height() and needed.width() <= words.width() and not is_ribbon:
            return size
    return 0


def draw_caption(painter: QPainter, room: QRectF, caption: Caption, size: int) -> None:
    picture, words = _parts(caption, room)
    if caption.picture:
        draw_picture(painter, picture, caption.picture, whole=True)
    painter.setFont(_letters(size))
    painter.setPen(colour("text"))
    painter.drawText(words, _WRAP, in_reading_order(caption.text))


def _parts(caption: Caption, room: QRectF) -> tuple[QRectF, QRectF]:
    """Where the picture goes, and where the words do: beside it, or in a tall room under it."""
    inside = room.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    if not caption.picture or not caption.text:
        return inside, inside
    picture, words = QRectF(inside), QRectF(inside)
    if inside.width() > inside.height() * 1.5:
        picture.setWidth(min(inside.height() * 4 / 3, inside.width() * 0.45))
        words.setLeft(picture.right() + _MARGIN)
    else:
        picture.setHeight(min(inside.width() * 3 / 4, inside.height() * 0.6))
        words.setTop(picture.bottom() + _MARGIN)
    return picture, words


def _letters(size: int) -> QFont:
    letters = story_font(size)
    letters.setItalic(True)
    return letters
