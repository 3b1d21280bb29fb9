"""The referee's requests, and the reading of one from a line."""

import codecs
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from qfc.errors import BadRequest
from qfc.rules.campaign import Rewards
from qfc.rules.roster import Player

LINE_BYTES = 2**20

Data = dict[str, Any]


class Tagged(msgspec.Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    """Each request is called by its class's name, so these names never change."""


class Start(Tagged):
    name: str
    position: Data
    seed: int | None = None


class Campaign(Tagged):
    name: str
    party: list[str | Player]
    quests: list[str | Data]
    seed: int | None = None
    rewards: Rewards | None = None


class Open(Tagged):
    name: str


class State(Tagged):
    pass


class Legal(Tagged):
    pass


class View(Tagged):
    pass


class Act(Tagged):
    action: Data
    step: int | None = None


class Rule(Tagged):
    ruling: Data
    step: int | None = None


class Undo(Tagged):
    pass


class Redo(Tagged):
    pass


class Rewind(Tagged):
    to: int


class Save(Tagged):
    name: str


class Load(Tagged):
    name: str


class Plan(Tagged):
    quests: list[str | Data] | None = None


class Next(Tagged):
    quest: str | None = None
    seed: int | None = None


class Retry(Tagged):
    seed: int | None = None


class Party(Tagged):
    party: list[str | Player]
    away: tuple[str, ...] = ()


class Reward(Tagged, tag="rewards"):
    """Changes the fields that are given, and no others."""

    life: int | UnsetType = UNSET
    power: int | UnsetType = UNSET
    every: int | UnsetType = UNSET
    carry_over: bool | UnsetType = UNSET


Opening = Start | Campaign | Open
InGame = (
    (State | Legal | View | Act | Rule)
    | (Undo | Redo | Rewind | Save | Load)
    | (Plan | Next | Retry | Party | Reward)
)
Request = Opening | InGame

_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def is_mid_round(position: Data) -> bool:
    """An empty `turns` is the end of a round, where none at all is the start of a quest."""
    return position.get("turns") is not None


def read_request(line: bytes) -> Request:
    line = line.removesuffix(b"\n").removesuffix(b"\r")
    if len(line) > LINE_BYTES:
        raise BadRequest(f"A line may be up to 1 MB ({LINE_BYTES:,} bytes).")
    if not (line := line.removeprefix(codecs.BOM_UTF8).strip()):
        raise BadRequest("The line is blank; it should hold one JSON object.")
    try:
        return _DECODER.decode(line.decode())
    except UnicodeDecodeError as error:
        raise BadRequest(f"The line is not UTF-8 (byte {error.start}).") from None
    except msgspec.DecodeError as error:
        raise BadRequest(f"Bad request: {error}.") from None
    except RecursionError:
        raise BadRequest("The line is nested too deeply.") from None
