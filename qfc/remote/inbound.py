"""All that a phone may send."""

from typing import Annotated

import msgspec

from qfc.remote.messages import Tap
from qfc.rules.value import Value

Place = Annotated[int, msgspec.Meta(ge=0)]  # in a list that the phone was sent


class PickHero(Value, tag_field="do", tag="pick"):
    """A guest asks for the seat of one of the party's heroes."""

    hero: str


class MakeHero(Value, tag_field="do", tag="make"):
    """A guest asks to join the party with a new hero."""

    name: str
    model: Place
    face: Place | None  # None keeps the model's
    life: int
    speed: int
    power: int
    defense: int
    friend: str = ""  # the guest's own name


class StopAsking(Value, tag_field="do", tag="stop"):
    """A guest takes their request back."""


class CastVote(Value, tag_field="do", tag="vote"):
    ballot: str
    way: Place


class TakeBoon(Value, tag_field="do", tag="boon"):
    ticket: str
    boon: Place


FromGuest = PickHero | MakeHero | StopAsking
BetweenQuests = CastVote | TakeBoon
Inbound = Tap | FromGuest | BetweenQuests

_TAPS = msgspec.json.Decoder(Tap)  # a tap has no tag, so it cannot be in the union
_TAGGED: msgspec.json.Decoder[Inbound] = msgspec.json.Decoder(FromGuest | BetweenQuests)


def decode_inbound(text: str) -> Inbound:
    """Raises msgspec.DecodeError for anything else."""
    try:
        return _TAPS.decode(text)
    except msgspec.ValidationError:
        return _TAGGED.decode(text)
