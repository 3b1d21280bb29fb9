"""A spreadsheet file as grids of text."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from qfc.errors import BadRequest
from qfc.files import MB, as_text, read_up_to

MOST_ROWS = 10_000
_TITLE_ROWS = 100  # room for what stands above the header
_MOST_CELLS = 2_000_000
_MOST_UNPACKED = 100 * MB

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells
Grid = list[Row]


def grids(file: Path) -> Iterator[Grid]:
    """Each way to read the file: a workbook's sheets, or a text split by each usual separator."""
    data = read_up_to(file, 10)
    return _workbook(file.name, data) if data.startswith(b"PK\3\4") else _text(file.name, data)


def too_many_rows(name: str) -> BadRequest:
    return BadRequest(f"{name} is over the limit of {MOST_ROWS:,} rows.")


def _text(name: str, data: bytes) -> Iterator[Grid]:
    text = as_text(data, f"{name} is not a CSV, TSV, XLSX or ODS file.")
    for separator in ",;\t":
        lines = io.StringIO(text, newline="")
        try:
            yield _grid(name, csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise BadRequest(f"{name} cannot be read as a table: {error}.") from error


def _workbook(name: str, data: bytes) -> Iterator[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if (
            sum(it.file_size for it in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > _MOST_UNPACKED
        ):
            raise BadRequest(f"{name} unpacks to more than the limit of 100 MB.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in map(book.get_sheet_by_name, book.sheet_names):
            rows, columns = (last + 1 for last in sheet.end or (0, 0))
            if rows * columns > _MOST_CELLS:
                raise BadRequest(
                    f"{name} reaches to row {rows:,} and column {columns:,}: "
                    f"the limits are {MOST_ROWS:,} rows and {_MOST_CELLS:,} cells."
                )
            yield _grid(name, sheet.to_python(skip_empty_area=False))
    except (zipfile.BadZipFile, CalamineError) as error:
        raise BadRequest(f"{name} is not a readable XLSX or ODS workbook ({error}).") from error


def _grid(name: str, rows: Iterable[Sequence[object]]) -> Grid:
    grid = []
    for number, row in enumerate(rows, 1):
        cells = [_cell(value) for value in row]
        if any(cell.strip(",; \t") for cell in cells):
            grid.append((number, cells))
        if len(grid) > MOST_ROWS + _TITLE_ROWS:
            raise too_many_rows(name)
    return grid


def _cell(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
