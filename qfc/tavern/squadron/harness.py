"""Runs one turn for a player who speaks XML."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

from qfc.errors import BadRequest
from qfc.tavern.squadron import wire
from qfc.tavern.squadron.turn import BadTiming, BrokenContract, Done, Draw, Turn, play_turn


class Proxy:
    def __init__(self, messages: Iterable[Draw | Done]) -> None:
        self.messages = iter(messages)

    def take_turn(self, turn: Turn) -> Done:
        for message in self.messages:
            if isinstance(message, Draw):
                turn.draw(message)
            elif isinstance(late := next(self.messages, None), Draw):
                raise BadTiming("A player cannot draw after ending the turn.")
            elif late:
                raise BadRequest("The input goes on after its <RET> or <END>.")
            else:
                return message
        raise BadRequest("The input ends before its <RET> or <END>.")


def lines(elements: Iterable[Element]) -> list[str]:
    return [tostring(element, encoding="unicode").replace(" />", "/>") for element in elements]


def answer(request: bytes) -> list[str]:
    """The five lines, or the one that refuses the turn."""
    elements = wire.parse(request)
    if not elements:
        raise BadRequest("The input is empty: it should begin with <TURN>.")
    table = wire.read_table(elements[0])
    player = Proxy([wire.read_message(element) for element in elements[1:]])
    try:
        return lines(wire.write_result(play_turn(player, *table)))
    except BrokenContract as error:
        return lines([Element("CONTRACT", msg=str(error))])
    except BadTiming as error:
        return lines([Element("TIMING", msg=str(error))])
