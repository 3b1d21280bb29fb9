"""The JSON inside steps and plans: a second schema, which Alembic cannot see.

A new field with a default needs nothing here but a new FORMAT, so that older programs refuse it.
Any other change also needs an upgrade of the older formats' JSON in `parse`.
"""

import zlib
from typing import TypeVar

import msgspec

from qfc.errors import StorageError

T = TypeVar("T")

FORMAT = 1

# Primes zlib with what every step says. Stored steps depend on it byte for byte: never edit it.
_DICTIONARY = (
    b'{"order":{"kind":"use","item":"target":"direction":"north"south"east"west"},"events":['
    b'{"kind":"moved","who":{"id":"to":{"id":"damaged"amount":"before":"after":"by":{"id":'
    b'"blow":{"power":"multiplier":1,"power_first":false,"raised":false}}],"witnessed":['
    b'{"party":[{"name":"capacity":5,"friend":"","portrait":null,"id":"}],"quest":{"zones":['
    b'{"id":"a","x":0,"y":0,"name":"The ","text":"The "}],"creatures":[{"id":"side":"player",'
    b'"life":"health":"type":null,"tactic":"guard"wanderer"}],"items":[{"id":"crown","kind":'
    b'"crown","type":null,"color":null,"charges":null,"zone":null,"holder":"yellow"green"red"blue"'
    b'"kind":"weapon","type":"lightning"wood"metal","kind":"wand","type":null,"color":"charges":2,'
    b'"zone":"a","holder":null,"seal":null}],"round":1,"turns":["outcome":null,"house_rules":['
    b'"knockout"],"seen":[{"zone":"a","items":[]}],"revealed":[],"seed":,"tosses":0,"placements":'
    b'},"title":"plan":"away":[],"deeds":[{"id":"damage":0,"kills":0,"deaths":0,"finds":0,'
    b'"crownings":0}],"results":[],"rewards":{"life":2,"power":1,"every":3,"carry_over":false}}'
    b'{"id":"monster-1","name":"","side":"monster","life":2,"health":2,"speed":2,"power":1,'
    b'"defense":2,"zone":"a","type":"metal","stunned":false,"stunned_next":false,"away":false,'
    b'"unconscious":false,"has_fallen":false,"venomous":false,"poisoned":0,"immune":0,'
    b'"capacity":5,"tactic":"hunter","slain_by":null,"portrait":null},'
)


class Unreadable(StorageError):
    """One stored value is damaged; those around it may be whole."""


class NewerFormat(StorageError):
    pass


def encode(value: object) -> bytes:
    packer = zlib.compressobj(zdict=_DICTIONARY)
    return packer.compress(msgspec.json.encode(value)) + packer.flush()


def decode(data: bytes, format: int, type: type[T]) -> T:
    return parse(unpack(data, format), format, type)


def unpack(data: bytes, format: int) -> bytes:
    """The JSON as it was stored. zlib's checksum proves that no byte of it has changed."""
    _require_known(format)
    unpacker = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        json = unpacker.decompress(data)
    except (zlib.error, TypeError) as error:
        raise _damaged(error) from error
    if not unpacker.eof:
        raise _damaged("its end is missing")
    return json


def parse(json: bytes | msgspec.Raw, format: int, type: type[T]) -> T:
    _require_known(format)
    try:
        return msgspec.json.decode(json, type=type)
    except (UnicodeDecodeError, msgspec.DecodeError) as error:
        raise _damaged(error) from error


def _require_known(format: object) -> None:
    if not isinstance(format, int) or format < 1:
        raise _damaged("it has no format")
    if format > FORMAT:
        raise NewerFormat(
            f"This was saved by a newer qfc (step format {format}; this one reads {FORMAT}). "
            "Nothing was changed. Update qfc to open it."
        )


def _damaged(why: object) -> StorageError:
    return Unreadable(f"A saved step is damaged and cannot be read ({why}).")
