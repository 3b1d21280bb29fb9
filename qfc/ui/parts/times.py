"""Moments, as people say them."""

from datetime import date, datetime


def when(timestamp: float) -> str:
    """As in "today at 21:04" and "18 Dec 2026 at 21:04"."""
    then = datetime.fromtimestamp(timestamp)
    near = {0: "today", 1: "yesterday"}.get((date.today() - then.date()).days)
    return f"{near or f'{then.day} {then:%b %Y}'} at {then:%H:%M}"


def when_titled(timestamp: float) -> str:
    """To begin a line with."""
    said = when(timestamp)
    return said[0].upper() + said[1:]
