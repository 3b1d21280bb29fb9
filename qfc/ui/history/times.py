from datetime import date, datetime


def when(timestamp: float) -> str:
    """As in "today, 21:04" and "Fri 18 Dec 2026, 21:04"."""
    then = datetime.fromtimestamp(timestamp)
    near = {0: "today", 1: "yesterday"}.get((date.today() - then.date()).days)
    return f"{near or f'{then:%a} {then.day} {then:%b %Y}'}, {then:%H:%M}"
