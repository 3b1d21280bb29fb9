"""The chronicle for the players, who are told what came of a ruling and not how it was entered."""

from collections.abc import Iterable

from qfc.rules import events as did
from qfc.rules.events import Change, Event
from qfc.wording.brief import narrate_briefly, runs
from qfc.wording.grammar import capitalized, counted, listed, the
from qfc.wording.narration import ChronicleLine


def narrate_witnessed(events: Iterable[Event], *, to_players: bool = True) -> list[ChronicleLine]:
    """What the players witnessed, told briefly, and without rulings that show no change.

    The referee's protocol speaks of the players, and not `to_players`.
    """
    events = list(events)
    told = zip((events[run.start] for run in runs(events)), narrate_briefly(events), strict=True)
    lines = (_retold(event, line, to_players) for event, line in told)
    return [line for line in lines if line.text]


def _retold(event: Event, line: ChronicleLine, to_players: bool) -> ChronicleLine:
    match event:
        case did.Revealed(shown=True) if to_players:
            place = event.zone.name if event.zone else "the whole world"
            return ChronicleLine(f"You can now see {place}.")
        case did.Adjusted():
            news = listed(filter(None, map(_news, event.changes)))
            return ChronicleLine(f"{event.who.name} {news}." if news else "")
        case did.ChargesSet():
            item = capitalized(the(event.item.name))
            return ChronicleLine(f"{item} now has {counted(event.after, 'charge')}.")
        case did.Wounded(by=None, condition="dead"):
            return ChronicleLine("")  # its death is the next line
        case _:
            return line


def _news(change: Change) -> str:
    """What follows the creature's name, or nothing for what only the Tactician needs to know."""
    now = change.after
    match change.field:
        case "zone":
            return f"is now in {now}"
        case "name":
            return f"is now called {now}"
        case "stunned":
            return "is stunned" if now else "is no longer stunned"
        case "stunned_next":
            return "is stunned for the next round" if now else "will not be stunned next round"
        case "poisoned" | "immune" as state:
            return f"is {state} for {counted(int(now), 'turn')}" if now else f"is no longer {state}"
        case "tactic":
            return ""
        case stat:
            return f"now has {now} {stat.capitalize()}"
