"""The columns of each sheet, and how one cell is read and written."""

import re
from typing import Literal, NamedTuple, get_args

from qfc.errors import BadRequest
from qfc.rules import limits
from qfc.rules.creatures import STATS, Element, Tactic

Kind = Literal["roster", "bestiary"]


class Layout(NamedTuple):
    required: tuple[str, ...]
    optional: tuple[str, ...]


LAYOUTS: dict[Kind, Layout] = {
    "roster": Layout(("name", *STATS), ("capacity", "friend")),
    "bestiary": Layout(("name", "type", *STATS), ("venomous", "tactic")),
}
_ALIASES = {"defence": "defense", "def": "defense", "spd": "speed", "pow": "power"}
_CHOICES = {"type": get_args(Element), "tactic": get_args(Tactic)}
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "x", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}
# A spreadsheet runs a cell that starts like this; an apostrophe before it keeps it text.
_FORMULA = re.compile(r"'*[=+\-@]")


def field_of(header: str) -> str:
    word = header.casefold().strip(" :*\ufeff")
    return _ALIASES.get(word, word)


def read_cell(field: str, text: str) -> object:
    if not text:
        raise BadRequest("It is empty.")
    if field in limits.RANGES:
        return _number(field, text)
    if field in _CHOICES:
        if text.casefold() not in _CHOICES[field]:
            raise BadRequest(f"{_shown(text)} is not one of {', '.join(_CHOICES[field])}.")
        return text.casefold()
    if field == "venomous":
        if text.casefold() not in _ANSWERS:
            raise BadRequest(f"{_shown(text)} is neither yes nor no.")
        return _ANSWERS[text.casefold()]
    name = text.removeprefix("'") if _FORMULA.match(text) else text
    name = re.sub(r"\s*[\t\r\n]\s*", " ", name)  # a cell may hold a line break
    limits.check_name(name, field)
    return name


def write_cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"'{value}" if _FORMULA.match(str(value)) else str(value)


def _number(field: str, text: str) -> int:
    if re.fullmatch(r"[1-9][.,]\d{3}", text):
        raise BadRequest(f"{_shown(text)} could be thousands or decimals: write only its digits.")
    plain = re.sub(r"(?<=\d)\s(?=\d{3}\b)", "", text).replace(",", ".")
    if not re.fullmatch(r"[+-]?\d{1,18}(\.\d*)?([Ee]\+?\d\d?)?", plain) or float(plain) % 1:
        raise BadRequest(f"{_shown(text)} is not a whole number.")
    limits.check_number(field, number := int(float(plain)))
    return number


def _shown(text: str) -> str:
    return repr(text if len(text) <= 30 else f"{text[:30]}…")
