"""Files as people hand them over: of any size, and saved in any of the usual ways."""

from pathlib import Path

from charset_normalizer import from_bytes

from qfc.errors import BadRequest

MB = 2**20


def read_up_to(file: Path, megabytes: int) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(megabytes * MB + 1)
    except OSError as error:
        raise BadRequest(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > megabytes * MB:
        raise BadRequest(f"{file.name} is over the limit of {megabytes} MB.")
    return data


def as_text(data: bytes, refusal: str) -> str:
    # Left to choose among all encodings, it garbles Åsa and Muñoz.
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise BadRequest(refusal)
    return str(text)
