"""Test cases for the harness: a request, and the answer that it should get."""

from collections.abc import Sequence
from itertools import takewhile, zip_longest
from xml.etree.ElementTree import Element

import msgspec
from msgspec.structs import replace

from qfc.errors import BadRequest
from qfc.tavern.squadron import wire
from qfc.tavern.squadron.harness import lines
from qfc.tavern.squadron.turn import Attack


def essence(answer: Sequence[Element]) -> list[str]:
    """An answer's lines, less the order of cards and squadrons and the wording of a refusal."""
    if len(answer) == 1 and answer[0].tag in ("CONTRACT", "TIMING"):
        return lines([Element(answer[0].tag)])
    result = wire.read_result(answer)
    discards = sorted(squadron.in_order() for squadron in result.discards)
    attacks = sorted(Attack(a.fighters.in_order(), a.bombers.in_order()) for a in result.attacks)
    return lines(wire.write_result(replace(result, discards=(*discards,), attacks=(*attacks,))))


class Case(msgspec.Struct, frozen=True):
    request: bytes
    expected: list[str]

    def differences(self, answer: bytes) -> list[str]:
        got = essence(wire.parse(answer))
        return [
            f"expected {wanted}, got {line}"
            for wanted, line in zip_longest(self.expected, got, fillvalue="nothing")
            if wanted != line
        ]


def read_case(data: bytes) -> Case:
    elements = wire.parse(data)
    if len(elements) != 1 or not (parts := wire.children(elements[0], "ESAC")):
        raise BadRequest("A case file holds one <ESAC>, which begins with <TURN>.")
    table, *rest = parts
    messages = [*takewhile(lambda element: element.tag in wire.MESSAGES, rest)]
    wire.read_table(table)
    for message in messages:
        wire.read_message(message)
    return Case("\n".join(lines([table, *messages])).encode(), essence(rest[len(messages) :]))
