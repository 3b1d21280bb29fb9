"""A value as its changes from an earlier one, in JSON.

An object in place of a value names the fields that have changed. In a list, `{"=":[0,4]}` stands
for those entries of the earlier list, and `{"=":4,"health":3}` for one entry with its changes.
Anything else is written out, as are values of a class with a tag.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, TypeGuard, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from qfc.storage.codec import damaged
from qfc.storage.sharing import Packer

T = TypeVar("T")

_SAME = "="
_MOST_REMEMBERED = 5_000


class Differ:
    """Finds changes, and passes what must be written out through the packer.

    It remembers values by identity, so a step pays only for what is new since the last.
    """

    def __init__(self, packer: Packer) -> None:
        self._packer = packer
        # By the earlier value's identity, which holding it keeps: it, the latest, and their change.
        self._known: dict[int, tuple[object, object, object]] = {}

    def changes(self, old: Struct, new: Struct) -> dict[str, object]:
        """The fields in which `new` differs."""
        known = self._known.get(id(old))
        if known and known[1] is new:
            return cast("dict[str, object]", known[2])
        fields = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
        changed: dict[str, object] = {}
        for name, before, after in fields:
            if before is after or before == after:
                continue
            first = after[0] if type(after) is tuple and after else None
            if type(after) is int or type(first) is str:  # a list of texts is one of ids
                changed[name] = after
            elif (known := self._known.get(id(before))) and known[1] is after:
                changed[name] = known[2]
            elif _has_fields(first):
                changed[name] = self._list_changes(before or (), after)
            elif _has_fields(before) and after is not None:
                changed[name] = self.changes(before, after)
            else:
                changed[name] = self._packer.pack_field(name, after)
        return self._remember(old, new, changed)

    def _list_changes(self, old: tuple[Struct, ...], new: tuple[Struct, ...]) -> object:
        indexes = dict(zip(_identities(old), range(len(old)), strict=True))
        entries: list[object] = []
        span: list[int] = []  # of the last entry, while that stands for unchanged ones
        for identity, each in zip(_identities(new), new, strict=True):
            index = indexes.pop(identity, None)
            if index is None:
                span = []
                entries.append(self._packer.pack_entry(each))
            elif old[index] is not each and (changed := self.changes(old[index], each)):
                span = []
                entries.append({_SAME: index, **changed})
            elif span and span[1] == index:
                span[1] += 1
            else:
                span = [index, index + 1]
                entries.append({_SAME: span})
        return self._remember(old, new, self._packer.in_runs(entries))

    def _remember(self, old: object, new: object, change: T) -> T:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        self._known[id(old)] = old, new, change
        return change


def with_changes(old: object, change: object) -> object:
    """The new value, for `msgspec.convert`. Raises Unreadable if the change does not fit."""
    if _has_fields(old) and isinstance(change, dict):
        fields = dict(zip(old.__struct_encode_fields__, astuple(old), strict=True))
        for name, each in change.items():
            fields[name] = with_changes(fields.get(name), each)
        return fields
    if isinstance(old, tuple) and isinstance(change, list):
        return _list_with_changes(old, change)
    return change


def _has_fields(value: object) -> TypeGuard[Struct]:
    return isinstance(value, Struct) and value.__struct_config__.tag is None


def _identities(entries: tuple[Struct, ...]) -> Iterable[object]:
    """What each entry is known by, when others before it come and go."""
    for field in ("id", "zone"):
        if entries and hasattr(entries[0], field):
            return map(attrgetter(field), entries)
    return range(len(entries))


def _list_with_changes(old: tuple[object, ...], change: list[Any]) -> list[object]:
    unused = dict(enumerate(old))  # each serves once, so that a few bytes cannot stand for a lot
    entries = []
    try:
        for entry in change:
            if not isinstance(entry, dict) or _SAME not in entry:
                entries.append(entry)
            elif isinstance(which := entry.pop(_SAME), list):
                entries += map(unused.pop, range(*which))
            else:
                entries.append(with_changes(unused.pop(which), entry))
    except (KeyError, TypeError, ValueError):
        raise damaged("it changes something that is not there") from None
    return entries
