"""An export is gzipped JSON, one object a line: a header, and then its parts.

Steps are numbered from 1 in the order of their lines, and a parent comes before its children,
so no file can describe a cycle. A change to these lines needs a new VERSION.
"""

from typing import Annotated

from msgspec import Meta, Raw, Struct

VERSION = 1
KIND = "qfc campaign"
SUFFIX = ".qfc"

MB = 2**20
FILE_BYTES = 100 * MB
UNPACKED_BYTES = 1024 * MB
LINE_BYTES = 4 * MB
MOST_STEPS = 200_000
MOST_LINES = 300_000

Number = Annotated[int, Meta(ge=1, le=MOST_STEPS)]
Time = Annotated[float, Meta(ge=0, le=2**34)]  # seconds since 1970


class Label(Struct):
    """What the first line of every version says."""

    kind: str
    version: int


class Header(Label, forbid_unknown_fields=True):
    name: str
    steps: Number


class Line(Struct, tag_field="part", tag=str.lower, forbid_unknown_fields=True):
    """A part is tagged with its class's name, so these names never change."""


class Step(Line):
    parent: Number | None
    aside: bool
    played_at: Time
    format: int
    record: Raw
    state: Raw


class Plan(Line):
    format: int
    plan: Raw


class Save(Line):
    step: Number
    name: str
    saved_at: Time


class Note(Line):
    step: Number
    text: str


class Portrait(Line):
    picture: bytes


class Head(Line):
    step: Number


Part = Step | Plan | Save | Note | Portrait | Head
