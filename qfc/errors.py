"""The one family of errors that are meant for people. Anything else is a bug."""

from typing import ClassVar


class QfcError(Exception):
    """A refusal. Its message says why, and nothing has changed."""

    code: ClassVar[str] = "bad_request"


class BadRequest(QfcError):
    """Malformed or out of limits. `field` names the culprit, so a form can point at it."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Illegal(QfcError):
    """Well formed, but the rules forbid it here and now."""

    code = "illegal"


class Stale(QfcError):
    """The game has moved on since the caller last saw it."""

    code = "stale"


class NotFound(QfcError):
    code = "not_found"


class NameTaken(QfcError):
    code = "name_taken"


class StorageError(QfcError):
    """The library could not be read or written."""

    code = "storage"
