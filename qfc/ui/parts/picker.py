"""Choosing a shipped picture or one of the Tactician's own."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from qfc import art
from qfc.names import matching
from qfc.services import Library
from qfc.ui.kit import (
    Button,
    Card,
    Dialog,
    ElideLabel,
    Face,
    FlowLayout,
    Label,
    Note,
    Picture,
    add,
    colour,
    draw_box,
    draw_icon,
    draw_picture,
    draw_token,
    px,
)
from qfc.ui.kit.files import ask_file
from qfc.ui.parts.gallery import no_match, search_box
from qfc.ui.parts.photos import SIDE, picture_patterns, read_portrait, read_scene

PictureSubject = Literal["hero", "monster", "item", "boon", "zone", "handout"]

_FOLDERS: dict[PictureSubject, tuple[art.Folder, ...]] = {
    "hero": ("heroes", "monsters"),
    "monster": ("monsters", "heroes"),
    "item": ("items",),
    "boon": ("boons", "items"),
    "zone": ("scenes",),
    "handout": ("scenes", "monsters", "heroes", "items"),
}
_GLOWS = {"hero": "players_fill", "monster": "monsters_fill"}
_SCENES = ("zone", "handout")


class Thumbnail(QWidget):
    """A picture as its subject shows it, `size` high. Without one it invites a choice."""

    def __init__(self, subject: PictureSubject, size: int, picture: Picture | None = None) -> None:
        super().__init__()
        self._subject, self._size, self.picture = subject, size, picture
        self.changeable = False  # it then has a pencil in its corner
        self.framed = False  # it then stands on a ground, with room around it
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = self._size * 4 / 3 if self._subject in _SCENES else self._size
        return QSize(px(width), px(self._size))

    def _is_shipped_scene(self) -> bool:
        return isinstance(self.picture, str) and self.picture.startswith("scenes/")

    def paintEvent(self, event: object) -> None:
        box = QRectF(self.rect())
        side = min(box.width(), box.height()) * (0.86 if self.framed else 1)
        if self.framed and isinstance(self.picture, bytes):
            side = min(side, SIDE * 1.25)  # any larger, and a photo is blurred
        square = QRectF(0, 0, side, side)
        square.moveCenter(box.center())
        with QPainter(self) as painter:
            if self.framed:
                self._draw_ground(painter, box)
            if self.picture is None:
                draw_box(painter, box, "sunken", "line", radius=6)
                inset = box.height() / 4
                draw_icon(
                    painter, square.adjusted(inset, inset, -inset, -inset), "image-plus", "dim"
                )
            elif self._subject == "hero":
                draw_token(painter, square, Face("player", portrait=self.picture))
            elif self._subject == "monster":
                draw_token(painter, square, Face("monster", portrait=self.picture))
            elif self.framed:
                draw_picture(painter, square, self.picture, whole=True)
            else:
                draw_box(painter, box, "sunken", radius=6)
                whole = self._subject != "zone" and not self._is_shipped_scene()
                inside = box.adjusted(4, 4, -4, -4) if self._subject == "item" else box
                draw_picture(painter, inside, self.picture, radius=6, whole=whole)
            if self.changeable and self.picture is not None:
                badge = QRectF(box.right() - px(22), box.bottom() - px(22), px(22), px(22))
                if self.framed:
                    badge.translate(-8, -8)
                draw_box(painter, badge, "raised", "edge", radius=px(11))
                draw_icon(painter, badge.adjusted(4, 4, -4, -4), "pencil")

    def _draw_ground(self, painter: QPainter, box: QRectF) -> None:
        glow = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.6)
        glow.setColorAt(0, colour(_GLOWS.get(self._subject, "gold_fill")))
        glow.setColorAt(1, colour("background"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawRoundedRect(box, 7, 7)


class PictureButton(Card):
    """Shows a picture, and opens the picker when pressed.

    `picked` gives the user's choice: a shipped picture's name, the key of their own, or None.
    `taken` returns who else has chosen which picture, to be marked in the picker. One that
    `grows` fills the room that it is given.
    """

    picked = Signal(object)

    def __init__(
        self, library: Library, subject: PictureSubject, size: int, *, grows: bool = False
    ) -> None:
        self.thumbnail = Thumbnail(subject, size)
        self.thumbnail.changeable = True
        name = "Choose a portrait" if subject in ("hero", "monster") else "Choose a picture"
        super().__init__(self.thumbnail, name=name, on_click=self.ask, margin=3)
        self._library, self.subject = library, subject
        self.key: str | None = None
        self._default: Picture | None = None
        self.taken: Callable[[], Mapping[str, str]] = dict
        self.setToolTip(name)
        policy = QSizePolicy.Policy.MinimumExpanding if grows else QSizePolicy.Policy.Fixed
        self.setSizePolicy(policy, policy)
        if grows:
            self.thumbnail.setSizePolicy(policy, policy)
            self.thumbnail.framed = True
            self.body.setContentsMargins(1, 1, 1, 1)

    def set_key(self, key: str | None) -> None:
        self.key = key
        chosen = key if key and art.is_shipped(key) else self._library.portrait(key)
        self.thumbnail.picture = chosen or self._default
        self.thumbnail.update()

    def set_default(self, picture: Picture) -> None:
        """What shows while none is chosen."""
        self._default = picture
        self.set_key(self.key)

    def pick(self, key: str | None) -> None:
        self.set_key(key)
        self.picked.emit(key)

    def take(self, file: Path) -> None:
        """Stores this file's picture and picks it. Raises BadRequest if it cannot be used."""
        read = read_scene if self.subject in _SCENES else read_portrait
        self.pick(self._library.add_portrait(read(file)))

    def ask(self) -> None:
        PicturePicker(self).open()


class PicturePicker(Dialog):
    """The shipped pictures that suit a button. A click on one picks it."""

    def __init__(self, button: PictureButton) -> None:
        super().__init__(button.window(), button.accessibleName(), width=860)
        self._button, self._taken = button, button.taken()
        self.search, self._note = search_box("pictures"), Note(ink="dim")
        self._groups: dict[str, tuple[Label, FlowLayout]] = {}
        self._cards: list[tuple[art.ShippedPicture, str, Card]] = []
        add(self.body, self.search, self._note)
        for folder in _FOLDERS[button.subject]:
            for picture in art.catalogue(folder):
                self._add_card(picture, picture.group or folder)
        own = Button("Your own picture…", "folder-image", self._ask_file)
        unchosen = "No picture" if button.subject == "handout" else "Go by the name"
        self.unchoose = Button(unchosen, "close", partial(self._pick, None), kind="quiet")
        self.unchoose.setEnabled(button.key is not None)
        add(self.extras, own, self.unchoose)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._pick_first)
        self.search.setFocus()

    def _add_card(self, picture: art.ShippedPicture, group: str) -> None:
        subject = self._button.subject
        if group not in self._groups:
            cell = 144 if subject in _SCENES else 104
            self._groups[group] = Label(group, "section"), FlowLayout(cell=cell)
            add(self.body, *self._groups[group])
        owner = self._taken.get(picture.name)
        caption = ElideLabel(f"{owner} has it" if owner else picture.title, "small")
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        caption.set_ink("gold" if owner else "")
        thumbnail = Thumbnail(subject, 100 if subject in _SCENES else 76, picture.name)
        choose = partial(self._pick, picture.name)
        card = Card(
            thumbnail,
            caption,
            name=picture.title,
            on_click=choose,
            surface="raised",
            gap=4,
            margin=6,
        )
        card.setAccessibleDescription(caption.text() if owner else "")
        card.set_suggested(picture.name == self._button.key)
        self._groups[group][1].addWidget(card)
        self._cards.append((picture, group, card))

    def _filter(self, query: str) -> None:
        words = [" ".join((picture.title, *picture.words)) for picture, _, _ in self._cards]
        found = set(matching(words, query))
        for index, (_, _, card) in enumerate(self._cards):
            card.setVisible(index in found)
        groups = {self._cards[index][1] for index in found}
        for group, (heading, _) in self._groups.items():
            heading.setVisible(group in groups)
        self._note.setText("" if found else no_match(query))

    def _pick_first(self) -> None:
        shown = [picture for picture, _, card in self._cards if not card.isHidden()]
        if shown and self.search.text().strip():
            self._pick(shown[0].name)

    def _pick(self, key: str | None) -> None:
        self.accept()
        self._button.pick(key)

    def _ask_file(self) -> None:
        ask_file(self, "Your own picture", f"Pictures ({picture_patterns()})", self._take)

    def _take(self, file: Path) -> None:
        if self.form.attempt(partial(self._button.take, file)):
            self.accept()


def faces_chosen(library: Library, but: str = "") -> dict[str, str]:
    """The name of the roster player who has chosen each portrait, but for the one with this id."""
    others = (player for player in library.roster.all() if player.id != but)
    return {player.portrait: player.name for player in others if player.portrait}
