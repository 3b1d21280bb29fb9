"""Zones on a grid, and the ways between them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.value import Named, Value

Direction = Literal["north", "east", "south", "west"]
STEPS: dict[Direction, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
OPPOSITE: dict[Direction, Direction] = {
    "north": "south",
    "east": "west",
    "south": "north",
    "west": "east",
}


class Zone(Value, cache_hash=True):
    id: str
    x: int
    y: int
    name: str
    text: str = ""  # a line to read aloud

    @property
    def named(self) -> Named:
        return Named(self.id, self.name)


@lru_cache(maxsize=64)
def exits(zones: tuple[Zone, ...]) -> Mapping[str, Mapping[Direction, Zone]]:
    """Each zone's neighbours, by zone id and direction."""
    grid = {(zone.x, zone.y): zone for zone in zones}
    return {
        zone.id: {
            direction: neighbour
            for direction, (east, south) in STEPS.items()
            if (neighbour := grid.get((zone.x + east, zone.y + south)))
        }
        for zone in zones
    }


def islands(zones: tuple[Zone, ...]) -> list[Zone]:
    """The zones that cannot be reached from the first."""
    reached = list(zones[:1])
    for zone in reached:
        reached += [near for near in exits(zones)[zone.id].values() if near not in reached]
    return [zone for zone in zones if zone not in reached]


def check_zones(zones: tuple[Zone, ...]) -> None:
    limits.check_count("zones", len(zones))
    limits.check_unique("zones", (zone.id for zone in zones))
    cells: dict[tuple[int, int], Zone] = {}
    for zone in zones:
        limits.check_name(zone.name, "zone name")
        limits.check_text(zone.text)
        limits.check_number("x", zone.x, zone.name)
        limits.check_number("y", zone.y, zone.name)
        if (first := cells.setdefault((zone.x, zone.y), zone)) is not zone:
            raise BadRequest(f"{first.name} and {zone.name} lie on the same cell.", "zones")
    if cut_off := islands(zones):
        names = ", ".join(zone.name for zone in cut_off)
        raise BadRequest(f"{names} cannot be reached from {zones[0].name}.", "zones")
