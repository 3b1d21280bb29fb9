"""The shipped SVG files, and the index that describes each folder of them."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from qfc.errors import NotFound

# The folders that have an index. Doors have none, since nobody chooses their pictures.
Folder = Literal["scenes", "monsters", "heroes", "items", "boons"]

FOG = "scenes/fog"  # for an unexplored zone, so it is in no index

_HERE = Path(__file__).parent


class ShippedPicture(NamedTuple):
    """A picture that can be chosen, as its folder's `index.json` describes it."""

    name: str
    title: str
    group: str  # a picker's heading, or "" in a folder without groups
    # Those in a name that suggest it: lower case, singular, and in one picture of a folder only.
    words: tuple[str, ...]
    # The types and wand colours that it suits when no word matches, and "other" for what has none.
    # Only a neutral picture has any: no beast or volcano stands for a name that says nothing.
    types: tuple[str, ...]
    # For a starter hero. Anybody else gets it by their name, or when the rest are taken.
    reserved: bool


@cache
def catalogue(folder: Folder) -> tuple[ShippedPicture, ...]:
    """The pictures of a folder that can be chosen, in the order that a picker shows them."""
    index = (_HERE / folder / "index.json").read_bytes()  # TOML would slow the launch
    return tuple(
        ShippedPicture(
            name=f"{folder}/{stem}",
            title=entry["title"],
            group=entry.get("group", ""),
            words=tuple(entry["words"]),
            types=tuple(entry.get("types", ())),
            reserved=entry.get("reserved", False),
        )
        for stem, entry in json.loads(index).items()
    )


@lru_cache(maxsize=512)
def is_shipped(name: str) -> bool:
    """Whether `svg` has a picture of exactly this name. Doors and the fog count."""
    folder, _, stem = name.partition("/")
    return folder in (*get_args(Folder), "doors") and f"{stem}.svg" in _file_names(folder)


def svg(name: str) -> bytes:
    """The file of a shipped picture. Raises `NotFound` for any other name."""
    if not is_shipped(name):
        raise NotFound(f"There is no shipped picture called {name!r}.")
    return (_HERE / f"{name}.svg").read_bytes()


def icon() -> bytes:
    """The program's own icon, as SVG."""
    return (_HERE / "icon.svg").read_bytes()


@cache
def _file_names(folder: str) -> frozenset[str]:
    return frozenset(file.name for file in (_HERE / folder).iterdir())
