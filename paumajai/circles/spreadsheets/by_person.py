"""The second shape: a row for each person on each night."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.grid import Row
from paumajai.circles.spreadsheets.headings import Heading, heading, may_be_totals
from paumajai.circles.spreadsheets.left_out import LeftOut
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.ledger.names import likeness
from paumajai.tables.pacing import paced

_MOST_NIGHTS_TRIED = 8


class Columns(NamedTuple):
    name: int
    amount: int


@dataclass(slots=True)
class _Night:
    row: int
    results: dict[str, Result] = field(default_factory=dict)
    """By likeness."""
    sum: int = 0
    balanced: bool = False


def person_columns(block: Block) -> Columns | None:
    """None if the block has the first shape."""
    scores = sorted(block.numeric - set(block.headed(Heading.OTHER)))
    amounts = block.headed(Heading.AMOUNT)
    if names := block.headed(Heading.NAME):
        # A column for each person may stand beside a night's name and its total.
        scores = [column for column in scores if column != names[0]]
        if len(scores) <= 1:
            amounts = amounts or scores or block.headed(Heading.TOTAL)
        return Columns(names[0], amounts[0]) if amounts else None
    words = sorted(block.filled - block.numeric - set(block.headed(Heading.OTHER)))
    days = {row.cells.get(block.date_column) for row in block.rows}
    if len(scores) == 1 and words and len(days) < len(block.rows):
        return Columns(max(words, key=lambda column: _variety(block, column)), scores[0])
    return None


def _variety(block: Block, column: int) -> int:
    """Names differ within a date, while a place or a remark is repeated or left empty."""
    filled = (row.cells for row in paced(block.rows) if column in row.cells)
    return len({(cells.get(block.date_column), cells[column]) for cells in filled})


def nights_by_date(block: Block, columns: Columns, left_out: LeftOut) -> Iterator[PastNight]:
    for column in (block.filled | block.header.cells.keys()) - {block.date_column, *columns}:
        left_out.other_columns[column] = block.heading(column)
    by_date: dict[date, list[_Night]] = {}
    names: dict[str, tuple[str, str] | None] = {}
    day: date | None = None
    so_far = 0
    for row in paced(block.rows):
        typed = row.cells.get(columns.name, "")
        if block.is_dated(row):
            day = block.date(row)
        elif not block.has_number(row, [columns.amount]) and not (day and typed):
            left_out.other_rows.append(row.number)
            continue
        elif day and typed not in names and _sums_up(block, row, columns, so_far):
            left_out.totals_rows.append(row.number)
            continue
        elif day is None or block.date_column in row.cells:
            day = block.date(row)  # An empty date is that of the row above, as in merged cells.
        if columns.amount not in row.cells:
            continue
        if typed not in names:
            name = block.name(row, columns.name)
            names[typed] = None if heading(typed) is Heading.TOTAL else (likeness(name), name)
        if person := names[typed]:
            result = Result(person[1], block.amount(row, columns.amount))
            _place(by_date.setdefault(day, []), row.number, person[0], result)
            so_far += result.total
        else:
            left_out.totals_rows.append(row.number)
    for day, nights in by_date.items():
        yield from (PastNight(day, tuple(each.results.values()), each.row) for each in nights)


def _sums_up(block: Block, row: Row, columns: Columns, so_far: int) -> bool:
    """Whether a row with no date holds the sum of those above, under no name or under Sum."""
    unnamed = may_be_totals(row.cells.get(columns.name, ""))
    return unnamed and block.figure(row, columns.amount) == so_far


def _place(nights: list[_Night], row: int, look: str, result: Result) -> None:
    """A name that comes again on one date belongs to another night of that date."""
    without = [each for each in nights[-_MOST_NIGHTS_TRIED:] if look not in each.results]
    night = next((each for each in without if not each.balanced), None)
    if night is None:
        if not without or without[-1] is not nights[-1]:
            nights.append(_Night(row))
        night = nights[-1]
    night.results[look] = result
    night.sum += result.total
    night.balanced = night.sum == 0 and (night.balanced or result.total != 0)
