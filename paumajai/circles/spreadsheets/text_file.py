"""CSV, or cells pasted from a spreadsheet."""

import csv
from collections.abc import Iterator
from io import StringIO
from itertools import chain, islice

import filetype
import webencodings

from paumajai.circles.spreadsheets.choices import Encoding
from paumajai.circles.spreadsheets.dates import is_date
from paumajai.circles.spreadsheets.grid import MAX_COLUMNS, Grid, not_a_spreadsheet
from paumajai.circles.spreadsheets.headings import Heading, heading
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid, Malformed

_SEPARATORS = ("\t", ",", ";", "，")
_SAMPLE_LINES = 40
_SAMPLE_CHARACTERS = 50_000
_END = "\x00end"


def read_text(data: bytes, encoding: Encoding) -> Grid:
    try:
        text, _ = webencodings.decode(data, encoding, errors="strict")
    except UnicodeDecodeError:
        raise not_a_spreadsheet() if filetype.guess(data) else _wrong_encoding(encoding) from None
    sample = text[:_SAMPLE_CHARACTERS]
    grid = Grid(separator=max(_SEPARATORS, key=lambda each: _fit(sample, each)))
    grid.fill(_lines(text, grid.separator))
    return grid


def _wrong_encoding(encoding: Encoding) -> Malformed:
    cause = say(
        "This file is not text in {encoding}. Name its encoding, save it as .xlsx or "
        "“CSV UTF-8”, or copy its cells and paste them.",
        encoding=encoding.upper(),
    )
    return Malformed(cause, code="encoding", field="encoding")


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator sets dates apart. A mere count is misled by `12,5;-12,5`."""
    lines = csv.reader(StringIO(sample, newline=None), delimiter=separator, skipinitialspace=True)
    dated = sum(
        any(is_date(cell) or heading(cell) is Heading.DATE for cell in line[:MAX_COLUMNS])
        for line in islice(lines, _SAMPLE_LINES)
        if len(line) > 1
    )
    return dated, sample.count(separator)


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    # A quotation mark that is never closed swallows every later row, and the end mark with them.
    source = chain(StringIO(text, newline=None), [_END])
    number = 1
    try:
        for line in csv.reader(source, delimiter=separator, skipinitialspace=True):
            if line == [_END]:
                return
            if line and line[-1].endswith(_END):
                break
            yield line
            number += 1
    except csv.Error:
        pass  # It swallowed more than a cell can hold.
    cause = say(
        "Row {row} has a quotation mark that is never closed, or a cell that is far too long. "
        "Nothing was imported.",
        row=number,
    )
    raise Invalid(cause, code="bad_cell")
