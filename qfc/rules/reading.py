"""Positions, actions and rulings from plain JSON data, with the protocol's defaults."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import msgspec

from qfc.errors import BadRequest
from qfc.rules.commands import Action, Ruling
from qfc.rules.creatures import ANYWHERE
from qfc.rules.items import CHARGES, Item
from qfc.rules.quest import Quest

T = TypeVar("T")
Data = dict[str, Any]


def read_position(data: object) -> Quest:
    """Checks only the form; `start` checks the sense."""
    position = _given(_convert(data, Data, "position"))
    for field, fill in (("zones", _zone), ("creatures", _creature), ("items", _item)):
        if isinstance(parts := position.get(field), list | tuple):
            position[field] = [_filled(part, fill) for part in parts]
    return _convert(position, Quest, "position")


def read_action(data: object) -> Action:
    return _convert(data, cast(type[Action], Action), "action")


def read_ruling(data: object) -> Ruling:
    ruling = dict(_convert(data, Data, "ruling"))
    for field, fill in (("creature", _creature), ("item", _item)):
        if field in ruling:
            ruling[field] = _filled(ruling[field], fill)
    return _convert(ruling, cast(type[Ruling], Ruling), "ruling")


def read_item(data: object) -> Item:
    return _convert(_filled(data, _item), Item, "item")


def _convert(data: object, type: type[T], what: str) -> T:
    try:
        return msgspec.convert(data, type)
    except msgspec.ValidationError as error:
        raise BadRequest(f"Bad {what}: {error}.") from None


def _given(data: Data) -> Data:
    """Null means left out, where a field may be left out."""
    optional = ("turns", "zone", "health", "name", "charges")
    return {key: value for key, value in data.items() if value is not None or key not in optional}


def _filled(part: object, defaults: Callable[[Data], Data]) -> object:
    return defaults(part) | _given(part) if isinstance(part, dict) else part


def _id_of(part: Data) -> str:
    id = part.get("id")
    return id if isinstance(id, str) else ""


def _zone(zone: Data) -> Data:
    return {"name": _id_of(zone)}


def _creature(creature: Data) -> Data:
    life = creature.get("life")
    health = life if type(life) is int else 0  # a bad Life is then refused under its own name
    return {"name": _id_of(creature), "health": health, "zone": ANYWHERE}


def _item(item: Data) -> Data:
    return {"charges": CHARGES} if item.get("kind") == "wand" else {}
