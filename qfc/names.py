"""Sorting, finding, cutting and showing names, in whatever script they are written.

Which names count as the same in a library is another matter: see `qfc.storage.named.name_key`.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NOT_PLAIN = re.compile(r"[^\x00-\xff–—‘’“”…→−]")
_DIGITS = re.compile(r"(\d+)")
# Unicode does not take these apart into a letter and its accent.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o"}
    | {"’": "'", "‘": "'"}
)

# The phones' page has the same rules, in names.js.
_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_SIGNS = "→−×=·+"
_RTL_RUN = f"[{_RTL}](?:[^A-Za-z{_SIGNS}]*[{_RTL}])?"  # slow to compile, and seldom needed
_STARTS_RTL = f"[^A-Za-z{_RTL}]*[{_RTL}]"
_ENGLISH = re.compile(f"[{_SIGNS}]|(?<![A-Za-z])[a-z]")
_DIRECTION_CONTROL = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MARK = "\N{LEFT-TO-RIGHT MARK}"


def folded(text: str) -> str:
    """Return `text` without case, accents or invisible marks: "Éclair" is "eclair"."""
    return _NOT_ASCII.sub(lambda found: _fold(found[0]), text).lower()


@cache
def _fold(letter: str) -> str:
    if unicodedata.category(letter) == "Cf":
        return ""
    parts = unicodedata.normalize("NFKD", letter).casefold().translate(_PLAIN_LETTERS)
    return "".join(part for part in parts if not unicodedata.combining(part))


def sort_key(name: str) -> tuple[list[str | int], str]:
    """Return a key that puts "Éclair" before "Zinc", and "Rat 2" before "Rat 10"."""
    parts = _DIGITS.split(" ".join(folded(name).split()))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


class Search:
    """What somebody has typed into a search box."""

    def __init__(self, query: str) -> None:
        self._words = folded(query).split()

    def finds(self, text: str) -> bool:
        """Return whether `text` holds every word, whatever the case and the accents."""
        if not self._words:
            return True
        plain = folded(text)
        return all(word in plain for word in self._words)


def matching(names: Sequence[str], query: str) -> list[int]:
    """Return the places of the names that a search for `query` finds."""
    search = Search(query)
    return [place for place, name in enumerate(names) if search.finds(name)]


def _is_plain(text: str) -> bool:
    """Whether it has only Latin letters and the usual signs: none that join or run leftwards."""
    return text.isascii() or not _NOT_PLAIN.search(text)


def characters(text: str) -> list[str]:
    """Split `text` into what a reader sees as characters. A flag is one, of two code points."""
    if _is_plain(text):
        return list(text)
    import regex

    return regex.findall(r"\X", text)


def cut(text: str, most: int) -> str:
    """Return as many whole characters from the start of `text` as fit in `most` code points."""
    if len(text) <= most:
        return text
    return "".join(characters(text[: most + 1])[:-1])


def abridged(text: str, most: int) -> str:
    """Return `text`, or if it is longer than `most`, its start and an ellipsis."""
    return text if len(text) <= most else f"{cut(text, most)}…"


def with_number(name: str, number: int, most: int) -> str:
    """Return a name such as "Rat 2", with "Rat" cut so that the whole is at most `most` long."""
    suffix = f" {number}"
    return cut(name, most - len(suffix)) + suffix


@lru_cache(maxsize=512)
def initials(name: str) -> str:
    """Return two characters for a token: Orla is "Or", and Mad Meg is "MM"."""
    words = [characters(word) for word in _DIRECTION_CONTROL.sub("", name).split()]
    if len(words) > 1:
        return (words[0][0] + words[1][0]).upper()
    return "".join(words[0][:2]).capitalize() if words else ""


def in_reading_order(text: str) -> str:
    """Return `text` for display, marked so that no Hebrew or Arabic name turns its line round.

    Left alone, such a name draws the numbers after it into its own direction, and one at the start
    reverses the whole sentence. A line that is itself in such a language gains no marks, and
    nor does one without such letters. The marks are invisible.
    """
    if _is_plain(text):
        return text
    return "\n".join(map(_line_in_reading_order, text.split("\n")))


def _line_in_reading_order(line: str) -> str:
    if re.match(_STARTS_RTL, line) and not _ENGLISH.search(line):
        return line
    line = _DIRECTION_CONTROL.sub("", line)  # one that a name leaves open would reach past it
    return re.sub(_RTL_RUN, rf"{_MARK}\g<0>{_MARK}", line)
