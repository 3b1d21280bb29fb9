"""A step's record and its state, to and from their JSON.

A state is stored as `{"base":…,"changes":…}`: a shared part that holds the whole campaign, as a
rule from the quest's first step, and all that differs from it. Format 1 stored the whole campaign.
"""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from qfc.rules.campaign import BeginQuest, Campaign, CampaignCommand, Result
from qfc.rules.events import Event
from qfc.rules.quest import Sighting
from qfc.rules.value import Value
from qfc.storage import codec
from qfc.storage.changes import Differ, with_changes
from qfc.storage.sharing import Expander, FetchParts, Packer

_SHORT_RECORD = 800  # bytes: as most are, and too few to be worth a search for what to share
_MOST_BASES = 20  # that a writer remembers


class Record(Value):
    """What was asked and what came of it. Stored apart from the state, so pages read quickly."""

    order: CampaignCommand | None  # the first step has none
    events: tuple[Event, ...]
    witnessed: tuple[Event, ...]  # as the players saw them
    automatic: bool = False  # a monster played itself


class Base(NamedTuple):
    """The campaign from which the states of one quest are stored as changes."""

    reference: Raw
    campaign: Campaign


class StepWriter:
    """Writes the steps of one campaign. If storing one fails, go on with a new writer."""

    def __init__(self) -> None:
        self._bases: dict[tuple[str, int], Base] = {}  # by plan and seed, since history branches
        self._packer = Packer()
        self._differ = Differ(self._packer)

    def has_base_for(self, state: Campaign) -> bool:
        return _quest_of(state) in self._bases

    def add_base(self, base: Base) -> None:
        """Its part must be stored already, or be among the new ones."""
        if len(self._bases) >= _MOST_BASES:
            self._bases.clear()
        self._bases[_quest_of(base.campaign)] = base

    def write(self, record: Record, state: Campaign) -> tuple[bytes, bytes]:
        """The JSON of both."""
        if isinstance(record.order, BeginQuest) or not self.has_base_for(state):
            self.add_base(_base(self._packer.share(state), state))
        base = self._bases[_quest_of(state)]
        stored = {"base": base.reference, "changes": self._differ.changes(base.campaign, state)}
        record_json = msgspec.json.encode(record)
        if record.order is None or len(record_json) > _SHORT_RECORD:  # a retry repeats the intro
            record_json = self._packer.pack(record)
        return record_json, msgspec.json.encode(stored)

    def take_new_parts(self) -> dict[str, bytes]:
        """The shared parts that the steps since the last call need, as from a Packer."""
        return self._packer.take_new_parts()


def _quest_of(state: Campaign) -> tuple[str, int]:
    return state.plan, state.quest.seed


def _base(reference: Raw, state: Campaign) -> Base:
    """It counts every item as seen in every zone, so that no sighting has to write one out."""
    quest = state.quest
    seen = tuple(Sighting(zone.id, quest.items) for zone in quest.zones)
    return Base(reference, replace(state, quest=replace(quest, seen=seen)))


class StepReader:
    """Reads the steps of one campaign. Its methods raise Unreadable or NewerFormat.

    States that are read in a row share their base and their `results`, each decoded once a quest.
    `check_base` may refuse a base, before any state is built on it.
    """

    def __init__(
        self,
        fetch: FetchParts,
        most_bytes: float = float("inf"),
        check_base: Callable[[Campaign], None] = lambda base: None,
    ) -> None:
        self.bytes_read = 0  # of JSON, with its parts in place
        self.base: Base | None = None  # of the last state that had one
        self._base_bytes = 0
        self._check_base = check_base
        self._expander = Expander(fetch, most_bytes)
        self._results_json = b"[]"
        self._results: tuple[Result, ...] = ()

    def record(self, json: bytes, format: int) -> Record:
        return codec.parse(self._expand(json), format, Record)

    def state(self, json: bytes, format: int) -> Campaign:
        fields = codec.parse(json, format, dict[str, Raw])
        if fields.keys() != {"base", "changes"}:
            return self._whole(fields, format)[0]
        base = self._read_base(fields["base"], format)
        change = codec.parse(self._expand(bytes(fields["changes"])), format, dict[str, object])
        return codec.convert(with_changes(base, change), Campaign)

    def _read_base(self, reference: Raw, format: int) -> Campaign:
        if self.base and self.base.reference == reference:
            self.bytes_read += self._base_bytes
        else:
            json = self._expander.part(bytes(reference))
            campaign, self._base_bytes = self._whole(
                codec.parse(json, format, dict[str, Raw]), format
            )
            # Of a field that is there many times, only the last has been counted.
            self.bytes_read += max(0, len(json) - self._base_bytes - len(self._results_json))
            self._check_base(campaign)
            self.base = _base(reference.copy(), campaign)
        return self.base.campaign

    def _whole(self, fields: dict[str, Raw], format: int) -> tuple[Campaign, int]:
        """A campaign that is written out, and its bytes apart from the results."""
        results_json = bytes(fields.pop("results", b"[]"))
        if results_json != self._results_json:
            self._results = codec.parse(self._expand(results_json), format, tuple[Result, ...])
            self._results_json = results_json
        whole = self._expand(msgspec.json.encode(fields))
        return replace(codec.parse(whole, format, Campaign), results=self._results), len(whole)

    def _expand(self, json: bytes) -> bytes:
        whole = self._expander.expand(json)
        self.bytes_read += len(whole)
        return whole
