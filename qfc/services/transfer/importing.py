"""Reading a campaign file. All of it is checked before any of it is written."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec

from qfc.errors import BadRequest, QfcError
from qfc.rules import limits
from qfc.rules.campaign import Campaign, Result
from qfc.rules.plans import QuestPlan
from qfc.services.playing.history import attempt_of
from qfc.services.transfer import format as lines
from qfc.services.transfer.playable import (
    check_attempt,
    check_plan,
    check_record,
    check_results,
    check_state,
)
from qfc.services.transfer.sizes import SizeCounter
from qfc.storage import codec
from qfc.storage.copying import Progress, unwatched
from qfc.storage.database import Database
from qfc.storage.marks import Save
from qfc.storage.named import name_key
from qfc.storage.portraits import PORTRAIT_BYTES
from qfc.storage.records import StepReader, StepWriter
from qfc.storage.trees import StoredStep, TreeRepository
from qfc.wording.imports import campaign_imported
from qfc.wording.refusals import campaign_files as refusals

_PART = msgspec.json.Decoder(lines.Part)
_RESULT_BYTES = 100  # about the least that one takes
_FIRST_READING = 0.1  # about its share of the time


@dataclass
class CampaignFile:
    """A campaign that has been read and found playable. Its steps are numbered from 1."""

    name: str
    head: int = 0
    steps: list[StoredStep] = field(default_factory=list)
    shared_parts: dict[str, bytes] = field(default_factory=dict)
    plans: list[QuestPlan] = field(default_factory=list)
    saves: dict[str, Save] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    portraits: set[bytes] = field(default_factory=set)

    def welcome(self, name: str) -> str:
        """The news that it was imported under this name."""
        return campaign_imported(name, self.name)


def read_campaign(file: Path, progress: Progress = unwatched) -> CampaignFile:
    """Reads and checks the whole file. Raises BadRequest, with the cause, if it will not do."""
    try:
        _measure(_lines(file), lambda share: progress(share * _FIRST_READING))
        return _read(
            _lines(file), lambda share: progress(_FIRST_READING + share * (1 - _FIRST_READING))
        )
    except (gzip.BadGzipFile, EOFError, zlib.error):
        why = refusals.DAMAGED
    except OSError as error:
        why = f"{error.strerror}."
    except BadRequest as error:
        why = str(error)
    raise BadRequest(refusals.cannot_import(str(file), why))


def add_campaign(
    database: Database, arrival: CampaignFile, progress: Progress = unwatched
) -> tuple[int, str]:
    """Returns its id and its name, which gains a number if another campaign has it."""
    with database.writing() as work:
        name = work.campaigns.free_name(arrival.name)
        id = work.campaigns.add(name)
        shift = TreeRepository(work.connection).plant(
            id, arrival.steps, list(arrival.saves.values()), progress
        )
        work.shared_parts.add(id, arrival.shared_parts)
        work.campaigns.set_head(id, arrival.head + shift)
        work.plans.replace(id, arrival.plans)
        for step, text in arrival.notes.items():
            work.notes.set(id, step + shift, text)
        for picture in arrival.portraits:
            work.portraits.add(picture)
    return id, name


def _lines(file: Path) -> Iterator[bytes]:
    size = file.stat().st_size
    if size > lines.FILE_BYTES:
        raise BadRequest(refusals.file_too_large(lines.FILE_BYTES // lines.MB))
    if not size or not file.is_file():
        raise BadRequest(refusals.NOT_OURS)
    with gzip.open(file) as stream:
        try:
            stream.peek(1)
        except gzip.BadGzipFile:
            raise BadRequest(refusals.NOT_OURS) from None
        for _ in range(lines.MOST_LINES + 1):
            line = stream.readline(lines.LINE_BYTES + 1)
            if not line:
                return
            if len(line) > lines.LINE_BYTES:
                raise BadRequest(refusals.line_too_large(lines.LINE_BYTES // lines.MB))
            if stream.tell() > lines.UNPACKED_BYTES:
                raise BadRequest(refusals.unpacks_too_large(lines.UNPACKED_BYTES // lines.MB))
            yield line
    raise BadRequest(refusals.too_many_lines(lines.MOST_LINES))


def _measure(source: Iterator[bytes], progress: Progress) -> None:
    """A quick first reading, so that a file past a limit does not wait for its steps' checks."""
    parts: dict[str, bytes] = {}
    counter = SizeCounter(parts)

    def take(part: lines.Part) -> None:
        if isinstance(part, lines.SharedLine):
            parts[part.key] = _compact(part.json)
        elif isinstance(part, lines.StepLine):
            counter.add(_compact(part.record), _compact(part.state), part.format)
            _check_size(counter.total)

    _pass_on(source, _header(next(source, b"")), take, progress)


def _read(source: Iterator[bytes], progress: Progress) -> CampaignFile:
    header = _header(next(source, b""))
    arrival = CampaignFile(header.name.strip())
    limits.check_name(arrival.name, "campaign's name")
    _pass_on(source, header, partial(_take, arrival, _StepChecker(arrival)), progress)
    if len(arrival.steps) < header.steps or not arrival.head or not arrival.plans:
        raise BadRequest(refusals.INCOMPLETE)
    limits.check_unique("quests", (plan.id for plan in arrival.plans))
    return arrival


def _pass_on(
    source: Iterator[bytes],
    header: lines.HeaderLine,
    take: Callable[[lines.Part], None],
    progress: Progress,
) -> None:
    """Gives `take` each line after the header, and adds the line's number to a refusal."""
    steps = 0
    for number, line in enumerate(source, 2):
        progress(steps / header.steps)
        try:
            take(part := _PART.decode(line))
        except codec.NewerFormat:
            raise BadRequest(refusals.NEWER) from None
        except (QfcError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise BadRequest(refusals.at_line(number, _one_line(error))) from None
        steps += isinstance(part, lines.StepLine)
        if steps > header.steps:
            raise BadRequest(refusals.more_steps_than(header.steps))


def _check_size(all_values: int) -> None:
    if all_values > lines.ALL_VALUES_BYTES:
        raise BadRequest(refusals.unpacks_too_large(lines.ALL_VALUES_BYTES // lines.MB))


def _header(line: bytes) -> lines.HeaderLine:
    try:
        label = msgspec.json.decode(line, type=lines.VersionLine)
        if label.kind != lines.KIND or label.version < 1:
            raise BadRequest(refusals.NOT_OURS)
        if label.version > lines.VERSION:
            raise BadRequest(refusals.NEWER)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadRequest(refusals.NOT_OURS) from None
    try:
        return msgspec.json.decode(line, type=lines.HeaderLine)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadRequest(refusals.at_line(1, _one_line(error))) from None


def _take(arrival: CampaignFile, steps: "_StepChecker", part: lines.Part) -> None:
    pinned = lines.HeadLine | lines.SaveLine | lines.NoteLine
    if isinstance(part, pinned) and part.step > len(arrival.steps):
        raise BadRequest(refusals.no_such_step(part.step))
    match part:
        case lines.StepLine():
            steps.add_step(part)
        case lines.SharedLine():
            steps.add_part(part)
        case lines.HeadLine():
            arrival.head = part.step
        case lines.PlanLine():
            limits.check_count("quests", len(arrival.plans) + 1)
            plan = codec.parse(part.plan, part.format, QuestPlan)
            check_plan(plan)
            arrival.plans.append(plan)
        case lines.SaveLine():
            limits.check_name(part.name)
            if name_key(part.name) in arrival.saves:
                raise BadRequest(refusals.two_saves(part.name))
            arrival.saves[name_key(part.name)] = Save(part.name, part.step, part.saved_at)
        case lines.NoteLine():
            limits.check_text(part.text, "note")
            if part.step in arrival.notes:
                raise BadRequest(refusals.two_notes(part.step))
            arrival.notes[part.step] = part.text
        case lines.PortraitLine():
            limits.check_range("a portrait's bytes", len(part.picture), 1, PORTRAIT_BYTES)
            arrival.portraits.add(part.picture)


class _StepChecker:
    """Checks a file's steps one by one, and adds them to the arrival in today's format."""

    def __init__(self, arrival: CampaignFile) -> None:
        self._arrival = arrival
        self._parts: dict[str, bytes] = {}  # as the file has them
        self._reader = StepReader(lambda keys: self._parts, lines.VALUE_BYTES, self._check_state)
        self._writer = StepWriter()
        self._checked: Campaign | None = None
        self._checked_results: tuple[Result, ...] = ()
        self._attempts: list[int] = []  # of each step

    def add_part(self, part: lines.SharedLine) -> None:
        self._parts[part.key] = _compact(part.json)

    def add_step(self, step: lines.StepLine) -> None:
        earlier = self._arrival.steps
        if (step.parent or 0) > len(earlier) or (step.parent is None and earlier):
            raise BadRequest(refusals.STEP_WITHOUT_PARENT)
        record = self._reader.record(_compact(step.record), step.format)
        state = self._reader.state(_compact(step.state), step.format)
        depth = earlier[step.parent - 1].depth + 1 if step.parent else 0
        # Every step carries all the results. They are free only as far as steps have earned them.
        self._reader.bytes_read += _RESULT_BYTES * max(0, len(state.results) - depth)
        _check_size(self._reader.bytes_read)
        check_record(record, first=not earlier)
        self._check_state(state)
        self._attempts.append(attempt_of(state))
        if step.parent:
            check_attempt(record, self._attempts[-1], self._attempts[step.parent - 1])
        if state.results != self._checked_results:
            check_results(state.results)
            self._checked_results = state.results
        record_json, state_json = self._writer.write(record, state)
        earlier.append(
            StoredStep(
                len(earlier) + 1,
                step.parent,
                depth,
                step.aside,
                step.played_at,
                codec.FORMAT,
                codec.compress(record_json),
                codec.compress(state_json),
            )
        )
        self._arrival.shared_parts |= self._writer.take_new_parts()

    def _check_state(self, state: Campaign) -> None:
        check_state(state, self._checked)
        self._checked = state


def _compact(json: msgspec.Raw) -> bytes:
    """References are recognised only without white space."""
    return msgspec.json.format(bytes(json), indent=-1)


def _one_line(error: Exception) -> str:
    """The complaint may quote the file, at any length."""
    return " ".join(str(error)[:300].split()).rstrip(".") + "."
