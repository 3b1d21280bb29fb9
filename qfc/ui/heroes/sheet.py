"""The parts of a hero's sheet."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from qfc.services.views.hero_sheet import HeroSheet, SheetEntry, SheetStat
from qfc.ui.heroes.emblem import shown_picture
from qfc.ui.kit import (
    STRETCH,
    ElideLabel,
    Face,
    FlowLayout,
    Glyph,
    ItemPicture,
    Label,
    Note,
    Panel,
    Picture,
    Token,
    WrapLabel,
    add,
    column,
    row,
)
from qfc.ui.map.quests import Portraits
from qfc.ui.parts.backdrop import Backdrop
from qfc.ui.parts.headline import Headline
from qfc.ui.parts.looks import centred
from qfc.wording import boons as say
from qfc.wording.content import signed

_DEEDS = ("damage", "kills", "finds", "deaths")
_MOST_QUESTS = 30  # the latest


def sheet_head(sheet: HeroSheet, face: Face, cover: Picture, *, large: bool) -> Backdrop:
    """Their face, name and stats, before the scene of the quest at hand."""
    name = Headline(sheet.name) if large else ElideLabel(sheet.name, "title")
    won = sum(quest.won for quest in sheet.quests)
    standing = ElideLabel(say.hero_standing(sheet.friend, won, len(sheet.quests)), ink="dim")
    names = column(STRETCH, name, standing, STRETCH, gap=2)
    stats = row(*map(_stat, sheet.stats), STRETCH, gap=26)
    token = Token(face, 150 if large else 60, sheet.name)
    if large:
        words = column(STRETCH, name, standing, 10, stats, STRETCH, gap=2)
        line = row(token, (words, 1), gap=12)
    else:
        line = row(token, (names, 1), stats, gap=10)
    backdrop = Backdrop(cover, share=72, margin=(12, 8 if large else 2))
    add(backdrop.body, line)
    return backdrop


def sheet_body(sheet: HeroSheet, face: Face, portraits: Portraits) -> QLayout:
    def pictured(entry: SheetEntry) -> Panel:
        return _entry(entry, ItemPicture(shown_picture(entry.picture, portraits), 52))

    born_with = [_entry(talent, Token(face, 40)) for talent in sheet.talents]
    talents = _panel("Talents and boons", [*born_with, *map(pictured, sheet.boons)], say.NO_TALENTS)
    kept = _panel("Kept items", list(map(pictured, sheet.kept)), say.NOTHING_KEPT)
    return row((talents, 6), (column(kept, (_deeds(sheet), 1), gap=10), 5), gap=10)


def _stat(stat: SheetStat) -> QLayout:
    value = Label(f"{stat.value:,}", "title")
    value.setAccessibleName(f"{stat.name} {stat.value}")
    figure = row(STRETCH, value, STRETCH, gap=4)
    if stat.from_boons:
        change = Label(
            signed(stat.from_boons), "small", "good" if stat.from_boons > 0 else "danger"
        )
        change.setToolTip("From boons")
        figure.insertWidget(2, change)
    caption = centred(stat.name, "section")
    caption.set_ink("dim")
    return column(STRETCH, figure, caption, STRETCH, gap=0)


def _panel(title: str, entries: Sequence[Panel], empty: str) -> Panel:
    content = FlowLayout(*entries, cell=330, gap=6) if entries else WrapLabel(empty, ink="dim")
    return Panel(Label(title, "section"), content, STRETCH)


def _entry(entry: SheetEntry, picture: QWidget) -> Panel:
    lines = (WrapLabel(entry.name, "heading"), WrapLabel(entry.effect), Note(entry.text, "dim"))
    words = column(STRETCH, *lines, STRETCH, gap=1)
    return Panel(row(picture, (words, 1), gap=10), margin=(8, 6), surface="raised")


def _deeds(sheet: HeroSheet) -> Panel:
    """A row for each quest, and one for them all."""
    if not sheet.quests:
        return Panel(Label("Deeds", "section"), WrapLabel(say.NO_DEEDS, ink="dim"), STRETCH)
    kinds = (*_DEEDS, "crownings") if sheet.deeds.crownings else _DEEDS
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setColumnStretch(0, 1)
    grid.addWidget(Label("Deeds", "section"), 0, 0)
    quests = sheet.quests[-_MOST_QUESTS:]
    for line, quest in enumerate(quests, 1):
        mark = Glyph(*(("trophy", "gold") if quest.won else ("skull", "dim")), size=16)
        title = ElideLabel(quest.title)
        title.setAccessibleName(f"{quest.title}, {'won' if quest.won else 'lost'}")
        grid.addLayout(row(mark, (title, 1), gap=6), line, 0)
    grid.addWidget(Label("In all", "strong"), len(quests) + 1, 0)
    for place, kind in enumerate(kinds, 1):
        grid.addWidget(Label("Crowned" if kind == "crownings" else kind, "section"), 0, place)
        counts = [getattr(quest.deeds, kind) for quest in quests]
        figures = [Label(f"{count:,}") if count else Label("–", ink="dim") for count in counts]
        figures.append(Label(f"{getattr(sheet.deeds, kind):,}", "strong", "gold"))
        for line, figure in enumerate(figures, 1):
            figure.setAccessibleName(f"{kind}: {figure.text()}")
            grid.addWidget(figure, line, place, Qt.AlignmentFlag.AlignCenter)
    return Panel(grid, STRETCH)
