"""Taking out of a step what seldom changes, so that a campaign stores it once.

Such a value becomes a shared part, keyed by a hash of its JSON, and a reference stands in its
place: `{"$":"KEY"}` for a value, and `{"$$":"KEY"}` for a run of entries in a list. Parts may refer
to parts. Quotes inside a text are escaped, so no text can pass for a reference.
"""

import re
from collections.abc import Callable, Collection, Mapping
from hashlib import sha256

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from qfc.rules.limits import NAME_LENGTH
from qfc.storage.codec import damaged

# Any text longer than a name is shared, and so is a field with one of these names.
SHARED_FIELDS = frozenset(
    {"zones", "party", "results", "kept", "triggers", "effects", "goal", "plan", "fit"}
    | {"met", "journal", "boon_deck", "boons"}
)
_SMALL_BYTES = 80  # up to this, a value costs no more than a reference to it
_RUN = 6  # entries of a list to a part, so that one more entry rewrites little
_MOST_REMEMBERED = 10_000  # values
_MOST_CACHED_BYTES = 128 * 2**20
_NUMBERS = frozenset([int, float, bool])
_REFERENCE = re.compile(rb'\{"(\$\$?)":"([0-9a-f]{16})"\}')

FetchParts = Callable[[Collection[str]], Mapping[str, bytes]]
"""Gives the JSON of those of the parts that it has, by their keys."""


def part_key(json: bytes) -> str:
    return sha256(json).hexdigest()[:16]


class Packer:
    """Turns values into JSON with references, and collects the parts that these refer to.

    It remembers values by identity, so a step pays only for what has changed. It gives out each
    part once: if storing them fails, go on with a new Packer.
    """

    def __init__(self) -> None:
        # By identity and whether it is shared. Holding the value keeps its identity its own.
        self._packed: dict[tuple[int, bool], tuple[object, object]] = {}
        self._keys: set[str] = set()
        self._new_parts: dict[str, bytes] = {}

    def pack(self, value: Struct) -> bytes:
        return msgspec.json.encode(self._pack(value, False))

    def pack_field(self, name: str, value: object) -> object:
        """What to encode in place of the value of a field with this name."""
        return self._pack(value, name in SHARED_FIELDS) if _may_share(value) else value

    def pack_entry(self, entry: Struct) -> object:
        """What to encode in place of an entry of a list."""
        return self._pack(entry, False)

    def share(self, value: Struct) -> Raw:
        """Makes a part of the value, and returns the reference to it."""
        return self._refer("$", self.pack(value))

    def in_runs(self, entries: list[object]) -> list[object]:
        """The list itself if it is short, or else references to runs of its entries."""
        while len(entries) > 2 * _RUN:
            runs = (entries[start : start + _RUN] for start in range(0, len(entries), _RUN))
            entries = [self._refer("$$", msgspec.json.encode(run)) for run in runs]
        return entries

    def take_new_parts(self) -> dict[str, bytes]:
        """The JSON of the parts made since the last call, by key, each after those it refers to."""
        if len(self._packed) > _MOST_REMEMBERED:  # here, since every step comes by once
            self._packed.clear()
        parts, self._new_parts = self._new_parts, {}
        return parts

    def _pack(self, value: object, shared: bool) -> object:
        known = self._packed.get((id(value), shared))
        if known:
            return known[1]
        packed = value
        if isinstance(value, Struct):
            packed = self._pack_fields(value)
        elif isinstance(value, tuple):
            entries = [self._pack(each, False) if _may_share(each) else each for each in value]
            packed = self.in_runs(entries) if shared else entries
        if shared or isinstance(value, str):
            json = msgspec.json.encode(packed)
            packed = self._refer("$", json) if len(json) > _SMALL_BYTES else packed
        self._packed[id(value), shared] = value, packed
        return packed

    def _pack_fields(self, value: Struct) -> Struct:
        changes = {}
        for name, field in zip(value.__struct_fields__, astuple(value), strict=True):
            if not field or type(field) in _NUMBERS or not _may_share(field):
                continue
            packed = self._pack(field, name in SHARED_FIELDS)
            if packed is not field:
                changes[name] = packed
        return replace(value, **changes) if changes else value

    def _refer(self, mark: str, json: bytes) -> Raw:
        key = part_key(json)
        if key not in self._keys:
            self._keys.add(key)
            self._new_parts[key] = json
        return Raw(f'{{"{mark}":"{key}"}}'.encode())


def _may_share(value: object) -> bool:
    if type(value) is str:
        return len(value) > NAME_LENGTH
    return isinstance(value, (tuple, Struct))


class Expander:
    """Puts the parts back in place of their references.

    `most_bytes` limits what one value may expand to, since a few references can stand for a lot.
    """

    def __init__(self, fetch: FetchParts, most_bytes: float = float("inf")) -> None:
        self._fetch, self._most_bytes = fetch, most_bytes
        self._expanded: dict[str, bytes] = {}
        self._cached_bytes = 0

    def expand(self, json: bytes) -> bytes:
        """Raises Unreadable if a part is missing or damaged, or the whole is too large."""
        if self._cached_bytes > _MOST_CACHED_BYTES:
            self._expanded, self._cached_bytes = {}, 0
        parts = self._fetch_all(json)
        try:
            return self._with_parts(json, parts)
        except RecursionError:
            raise damaged("its parts are nested too deeply, or in a circle") from None

    def part(self, reference: bytes) -> bytes:
        """The JSON that a reference stands for, with its own references still in it."""
        found = _REFERENCE.fullmatch(reference)
        key = found[2].decode() if found else ""
        return _required(self._fetch([key]), key)

    def _fetch_all(self, json: bytes) -> dict[str, bytes]:
        """The parts that it needs and that are not expanded yet, with one fetch for each level."""
        parts: dict[str, bytes] = {}
        level = [json]
        while level:
            keys = {key.decode() for _, key in _REFERENCE.findall(b"".join(level))}
            wanted = [key for key in keys if key not in self._expanded and key not in parts]
            found = self._fetch(wanted) if wanted else {}
            parts |= {key: _required(found, key) for key in wanted}
            level = [parts[key] for key in wanted]
        return parts

    def _with_parts(self, json: bytes, parts: Mapping[str, bytes]) -> bytes:
        size = len(json)

        def part(reference: re.Match[bytes]) -> bytes:
            nonlocal size
            key = reference[2].decode()
            if key not in self._expanded:
                self._expanded[key] = self._with_parts(parts[key], parts)
                self._cached_bytes += len(self._expanded[key])
            whole = self._expanded[key]
            size += len(whole)
            if (
                size > self._most_bytes
                or self._cached_bytes > _MOST_CACHED_BYTES + 8 * self._most_bytes
            ):
                raise damaged("it is too large")
            return whole if reference[1] == b"$" else whole[1:-1]

        return _REFERENCE.sub(part, json)


def _required(parts: Mapping[str, bytes], key: str) -> bytes:
    if key not in parts:
        raise damaged("a part that it shares with other steps is lost")
    return parts[key]
