from typing import dataclass_transform

from msgspec import Struct


@dataclass_transform(frozen_default=True)  # msgspec inherits `frozen`; this tells type checkers
class Value(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An immutable piece of the game. Values never form cycles, so the collector skips them."""


class Named(Value):
    """A creature, item or zone as an event remembers it, even after it has left the quest."""

    id: str
    name: str
