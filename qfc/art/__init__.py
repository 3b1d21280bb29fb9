"""The pictures that ship with the program, and which one a thing gets when none was chosen.

A shipped picture is named "<folder>/<name>", such as "scenes/ford". The keys of the Tactician's own
pictures never contain a slash. Nothing is read until it is asked for.
"""

from qfc.art.defaults import (
    boon_picture,
    item_picture,
    monster_picture,
    party_pictures,
    without_repeats,
    zone_picture,
)
from qfc.art.shipped import FOG, Folder, ShippedPicture, catalogue, icon, is_shipped, svg

__all__ = [
    "FOG",
    "Folder",
    "ShippedPicture",
    "boon_picture",
    "catalogue",
    "icon",
    "is_shipped",
    "item_picture",
    "monster_picture",
    "party_pictures",
    "svg",
    "without_repeats",
    "zone_picture",
]
