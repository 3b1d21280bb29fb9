"""Writing a campaign to a file. Each read is short, so play can go on meanwhile."""

import gzip
import re
import zlib
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Raw

from qfc.errors import BadRequest
from qfc.files import write_whole
from qfc.services.transfer import format as lines
from qfc.storage import codec
from qfc.storage.copying import Progress, unwatched
from qfc.storage.database import Database
from qfc.storage.faults import explained
from qfc.storage.records import StepReader, StepWriter
from qfc.storage.trees import StoredStep, TreeRepository
from qfc.wording.refusals import campaign_files as refusals

PAGE = 200
# Inside any text these quotes are escaped, and a shipped picture's name has a slash.
_PICTURE = re.compile(rb'"(?:portrait|picture)":"(\w+)"')


def export_campaign(
    database: Database, campaign: int, file: Path, progress: Progress = unwatched
) -> None:
    """The file appears whole or not at all, and replaces nothing but an earlier export."""
    with explained(file):
        if file.exists() and not _replaceable(file):
            raise BadRequest(refusals.would_replace(str(file)))
        with write_whole(file) as raw, gzip.GzipFile("", "wb", 6, raw, mtime=0) as stream:
            for count, line in enumerate(_lines(database, campaign, progress), 1):
                stream.write(line + b"\n")
                if (
                    count > lines.MOST_LINES
                    or len(line) >= lines.LINE_BYTES
                    or stream.tell() > lines.UNPACKED_BYTES
                    or raw.tell() > lines.FILE_BYTES - lines.MB  # gzip holds some back
                ):
                    raise _too_large()


def _replaceable(file: Path) -> bool:
    if not file.is_file():
        return False
    try:
        with gzip.open(file) as stream:
            return not file.stat().st_size or lines.KIND.encode() in stream.read(40)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _lines(database: Database, campaign: int, progress: Progress) -> Iterator[bytes]:
    """The file's lines, with the pictures that any of them names at the end."""
    keys: set[bytes] = set()
    for part in _parts(database, campaign, progress):
        line = msgspec.json.encode(part)
        keys.update(_PICTURE.findall(line))
        yield line
    for key in sorted(keys):
        with database.reading() as work:
            picture = work.portraits.get(key.decode())
        if picture:
            yield msgspec.json.encode(lines.PortraitLine(picture))


def _parts(
    database: Database, campaign: int, progress: Progress
) -> Iterator[lines.HeaderLine | lines.Part]:
    with database.reading() as work:
        entry, size = work.campaigns.get(campaign), TreeRepository(work.connection).size(campaign)
        plans, saves = work.plans.of(campaign), work.saves.of(campaign)
        notes = work.notes.of(campaign)
    if size > lines.MOST_STEPS:
        raise _too_large()
    yield lines.HeaderLine(lines.KIND, lines.VERSION, entry.name, size)

    numbers: dict[int | None, int] = {}
    reader, writer = StepReader(partial(_shared_parts, database, campaign)), StepWriter()
    for number, step in enumerate(_steps(database, campaign, size), 1):
        progress(number / size)
        numbers[step.id] = number
        record, state = map(Raw, _rewritten(step, reader, writer))
        for key, json in writer.take_new_parts().items():
            yield lines.SharedLine(key, Raw(json))
        parent = numbers.get(step.parent_id)
        yield lines.StepLine(parent, step.aside, step.played_at, codec.FORMAT, record, state)

    yield lines.HeadLine(numbers[entry.head])
    for plan in plans:
        yield lines.PlanLine(codec.FORMAT, Raw(msgspec.json.encode(plan)))
    for save in reversed(saves):
        yield lines.SaveLine(numbers[save.step], save.name, save.saved_at)
    for step_id, text in sorted(notes.items()):
        yield lines.NoteLine(numbers[step_id], text)


def _rewritten(step: StoredStep, reader: StepReader, writer: StepWriter) -> tuple[bytes, bytes]:
    """Its record and state in today's format. Damage shows here, and not on the new laptop."""
    before = reader.bytes_read
    record = reader.record(codec.decompress(step.record, step.format), step.format)
    state = reader.state(codec.decompress(step.state, step.format), step.format)
    if reader.bytes_read - before > lines.VALUE_BYTES or reader.bytes_read > lines.ALL_VALUES_BYTES:
        raise _too_large()
    return writer.write(record, state)


def _shared_parts(database: Database, campaign: int, keys: Collection[str]) -> dict[str, bytes]:
    with database.reading() as work:
        return work.shared_parts.get(campaign, keys)


def _steps(database: Database, campaign: int, size: int) -> Iterator[StoredStep]:
    """History only grows, so its first `size` steps are the same whenever they are read."""
    last = 0
    for done in range(0, size, PAGE):
        with database.reading() as work:
            work.campaigns.get(campaign)  # still there
            page = TreeRepository(work.connection).page(campaign, last, min(PAGE, size - done))
        last = page[-1].id
        yield from page


def _too_large() -> BadRequest:
    return BadRequest(refusals.TOO_LARGE_TO_EXPORT)
