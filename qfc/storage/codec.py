"""The JSON inside steps and plans: a second schema, which Alembic cannot see.

A new field with a default needs nothing here but a new FORMAT, so that older programs refuse it.
Any other change also needs an upgrade of the older formats' JSON in `parse`.
"""

import zlib
from typing import TypeVar

import msgspec

from qfc.errors import BadRequest, StorageError
from qfc.wording.refusals.history import cannot_be_saved

T = TypeVar("T")

FORMAT = 2

# These prime zlib with what every step says. Stored steps depend on every byte: never edit them.
_FIRST_WORDS = (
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
_LATER_WORDS = _FIRST_WORDS + (
    b'"indirect":false}],"witnessed":[{"kind":"wounded","condition":"near death"badly hurt"unhurt"'
    b'{"kind":"round_began","round":"empty":false}{"kind":"recovered","kind":"collected","skipped"'
    b'{"party":{"$":"},"quest":{"zones":{"$":"},"creatures":[{"$$":"tosses":0,"placements":0,"goal":'
    b'{"kind":"crown","text":null,"deadline":null,"protect":[]},"doors":[],"triggers":[]},"title":"'
    b'"carry_over":false},"kept":[],"overruled_names":[]}"name":"Crown"Lightning spear"Wood bow"'
    b'Metal axe"Yellow wand"Green wand"Red wand"Blue wand"holder":null,"seal":null,"name":"'
    b'","text":"","notes":"","picture":null,"triggers":[],"bonus":null,"bound":false,"keep":false,'
    b'"effects":[],"by_chance":false,"weight":null,"aim":null,"origin":null,"if_won":null,'
    b'"unless_won":null},{"id":"slain_by":null,"portrait":null,"companion":false,"notes":"",'
    b'"triggers":[],"boosts":[],"bloodied":false},{"id":"monster-'
)
# Most of what is stored is a few kilobytes, for which setting up zlib's full tables takes longer
# than compressing.
_COMPRESSOR = zlib.compressobj(wbits=13, memLevel=4, zdict=_LATER_WORDS)


class Unreadable(StorageError):
    """One stored value is damaged; those around it may be whole."""


class NewerFormat(StorageError):
    """It was stored by a later version of the program."""


def encode(value: object) -> bytes:
    """The bytes to store for a value that shares no parts, in today's format."""
    return compress(msgspec.json.encode(value))


def decode(data: bytes, format: int, type: type[T]) -> T:
    """The value that `encode` was given. Raises Unreadable or NewerFormat, as do those below."""
    return parse(decompress(data, format), format, type)


def check_storable(value: object) -> None:
    """Raises BadRequest unless it would read back. Encoding alone takes a field of any type."""
    try:
        msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except (msgspec.ValidationError, TypeError, UnicodeEncodeError) as error:
        raise BadRequest(cannot_be_saved(str(error))) from None


def compress(json: bytes) -> bytes:
    packer = _COMPRESSOR.copy()
    return packer.compress(json) + packer.flush()


def decompress(data: bytes, format: int = FORMAT) -> bytes:
    """The JSON as it was stored. zlib's checksum proves that no byte of it has changed."""
    _require_known(format)
    unpacker = zlib.decompressobj(zdict=_FIRST_WORDS if format == 1 else _LATER_WORDS)
    try:
        json = unpacker.decompress(data)
    except (zlib.error, TypeError) as error:
        raise damaged(error) from error
    if not unpacker.eof:
        raise damaged("its end is missing")
    return json


def parse(json: bytes | msgspec.Raw, format: int, type: type[T]) -> T:
    _require_known(format)
    try:
        return msgspec.json.decode(json, type=type)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise damaged(error) from error


def convert(plain: object, type: type[T]) -> T:
    """Like `parse`, for JSON that is decoded already."""
    try:
        return msgspec.convert(plain, type)
    except (msgspec.ValidationError, RecursionError) as error:
        raise damaged(error) from error


def _require_known(format: object) -> None:
    if not isinstance(format, int) or format < 1:
        raise damaged("it has no format")
    if format > FORMAT:
        raise NewerFormat(
            f"This was saved by a newer qfc (step format {format}; this one reads {FORMAT}). "
            "Nothing was changed. Update qfc to open it."
        )


def damaged(why: object) -> Unreadable:
    return Unreadable(f"A saved step is damaged and cannot be read ({why}).")
