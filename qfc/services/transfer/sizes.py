"""How large a file's steps are with their shared parts in place, found without decoding them."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec import Raw

from qfc.services.transfer import format as lines
from qfc.storage import codec
from qfc.storage.sharing import Expander


class _Size(NamedTuple):
    """Of a campaign that is written out."""

    body: int
    results: int  # a hash of their JSON
    padding: int  # fields that are there more than once


class SizeCounter:
    """`total` is what `StepReader.bytes_read` will be. `add` raises Unreadable or NewerFormat."""

    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self.total = 0
        self._expander = Expander(lambda keys: parts, lines.VALUE_BYTES)
        self._bases: dict[bytes, _Size] = {}
        self._results: dict[int, int] = {}  # their sizes, by hash
        self._last_base, self._last_results = b"", hash(b"[]")

    def add(self, record: bytes, state: bytes, format: int) -> None:
        self.total += self._length(record)
        fields = codec.parse(state, format, dict[str, Raw])
        if fields.keys() != {"base", "changes"}:
            self._count_anew(self._measure(state, format)._replace(padding=0))
            return
        base = bytes(fields["base"])
        if base not in self._bases:
            self._bases[base] = self._measure(self._expander.part(base), format)
        if base == self._last_base:
            self.total += self._bases[base].body
        else:
            self._count_anew(self._bases[base])
        self._last_base = base
        self.total += self._length(bytes(fields["changes"]))

    def _count_anew(self, size: _Size) -> None:
        self.total += size.body + size.padding
        if size.results != self._last_results:
            self.total += self._results[size.results]
        self._last_results = size.results

    def _measure(self, campaign: bytes, format: int) -> _Size:
        fields = codec.parse(campaign, format, dict[str, Raw])
        results = bytes(fields.pop("results", b"[]"))
        body = self._length(msgspec.json.encode(fields))
        if hash(results) not in self._results:
            self._results[hash(results)] = self._length(results)
        return _Size(body, hash(results), max(0, len(campaign) - body - len(results)))

    def _length(self, json: bytes) -> int:
        return len(self._expander.expand(json))
