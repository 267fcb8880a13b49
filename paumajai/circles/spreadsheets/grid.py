"""Cells as text, wherever they came from, and how a message points at one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid, TooLarge

MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
MAX_FILLED_CELLS = 200_000
DASHES = "-‐‑‒–—―−－─"

_MAX_LINES = 4 * MAX_ROWS
"""With the empty ones."""
_MAX_QUOTED = 40
_BLANKS = " \t\r\n\u00a0\u200b\u2060\u3000"


class Row(NamedTuple):
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: dict[int, str]
    """By column, from 0. A cell that is empty or holds a dash is not among them."""


@dataclass(slots=True)
class Grid:
    number: int = 1
    """From 1, among the sheets that hold anything."""
    title: str = ""
    """The worksheet's name, if the file has several."""
    separator: str = ""
    """Empty for a workbook."""
    rows: list[Row] = field(default_factory=list)
    width: int = 0
    height: int = 0

    def fill(self, lines: Iterable[Sequence[str]], first_column: int = 0) -> None:
        filled = 0
        for number, line in enumerate(lines, start=1):
            if len(line) > MAX_COLUMNS or number > _MAX_LINES:
                raise too_large()
            cells = {
                column: cell.strip(_BLANKS)
                for column, cell in enumerate(line, start=first_column)
                if cell and cell.strip(_BLANKS + DASHES)
            }
            if cells:
                self.rows.append(Row(number, cells))
            if cells or len(line) > 1:
                self.width, self.height = max(self.width, first_column + len(line)), number
            filled += len(cells)
            if len(self.rows) > MAX_ROWS or filled > MAX_FILLED_CELLS:
                raise too_large()

    def about(self, remark: Phrase) -> Phrase:
        if not self.title:
            return remark
        return say("Sheet “{sheet}”: {remark}", sheet=quoted(self.title), remark=remark)

    def bad_cell(self, row: Row, column: int, heading: str, bad: "BadCell") -> Invalid:
        remark = say(
            "Row {row}, column {column}: {cause} Nothing was imported.",
            row=row.number,
            column=column_name(column, heading),
            cause=bad.cause,
        )
        return Invalid(self.about(remark), code="bad_cell")


class BadCell(Exception):
    """What is wrong with a cell, from code that does not know where the cell is."""

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause.source)
        self.cause = cause


def too_large() -> TooLarge:
    return TooLarge(
        say(
            "This sheet is too large: the limit is {rows} rows, {columns} columns and "
            "{cells} filled cells.",
            rows=f"{MAX_ROWS:,}",
            columns=f"{MAX_COLUMNS:,}",
            cells=f"{MAX_FILLED_CELLS:,}",
        )
    )


def not_a_spreadsheet() -> Invalid:
    cause = say(
        "This is not a spreadsheet that can be read. Save it as .xlsx or CSV, with no password, "
        "or copy its cells and paste them."
    )
    return Invalid(cause, code="not_a_spreadsheet")


def quoted(cell: str) -> str:
    text = " ".join(cell[: _MAX_QUOTED * 2].split())
    return text if len(text) <= _MAX_QUOTED else f"{text[:_MAX_QUOTED]}…"


def column_letters(column: int) -> str:
    letters = ""
    while column >= 0:
        letters = chr(ord("A") + column % 26) + letters
        column = column // 26 - 1
    return letters


def column_name(column: int, heading: str = "") -> Phrase | str:
    letters = column_letters(column)
    if not heading:
        return letters
    return say("{letters} (“{heading}”)", letters=letters, heading=quoted(heading))
