"""Small positions to order, and random games, for tests of every layer."""

from typing import get_args

from hypothesis import strategies as st

from qfc.rules import apply, read_position, start
from qfc.rules.house_rules import HouseRule

ZONES = [
    {"id": "a", "x": 0, "y": 0, "name": "Fen"},
    {"id": "b", "x": 1, "y": 0, "name": "Forge"},
    {"id": "c", "x": 0, "y": 1, "name": "Barrow"},
    {"id": "d", "x": 1, "y": 1, "name": "Gate"},
]


def player(id="orla", **fields):
    stats = {"life": 24, "speed": 3, "power": 12, "defense": 2, "zone": "a"}
    return {"id": id, "name": id.title(), "side": "player", **stats, **fields}


def monster(id="warden", **fields):
    stats = {"type": "metal", "life": 22, "speed": 2, "power": 13, "defense": 4, "zone": "a"}
    return {"id": id, "name": id.title(), "side": "monster", **stats, **fields}


def weapon(type="lightning", id="spear", **fields):
    return {"id": id, "kind": "weapon", "type": type, **(fields or {"holder": "orla"})}


def wand(color, **fields):
    place = {} if "zone" in fields else {"holder": "orla"}
    return {"id": color, "kind": "wand", "color": color, **place, **fields}


def position(*creatures, items=(), crown=None, **fields):
    """Orla, Sefa and a warden in the Fen, unless creatures with their ids take their places."""
    cast = {each["id"]: each for each in (player(), player("sefa"), monster(), *creatures)}
    return {
        "zones": ZONES,
        "creatures": list(cast.values()),
        "items": [{"id": "crown", "kind": "crown", **(crown or {"zone": "d"})}, *items],
        "turns": ["orla", "warden", "sefa", "orla"],
        **fields,
    }


def quest(*creatures, **fields):
    return start(read_position(position(*creatures, **fields)))[0]


def after(quest, *commands):
    for command in commands:
        quest, _ = apply(quest, command)
    return quest


house_rules = st.lists(st.sampled_from(get_args(HouseRule)), unique=True).map(tuple)
