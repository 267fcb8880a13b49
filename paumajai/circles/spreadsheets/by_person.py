"""The second shape: a row for each person on each night."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.grid import Row, quoted
from paumajai.circles.spreadsheets.headings import Heading, heading, labels_statistic, may_be_totals
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.circles.spreadsheets.remarks import Remarks
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Phrase, say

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


def nights_by_date(block: Block, columns: Columns, remarks: Remarks) -> Iterator[PastNight]:
    by_date: dict[date, list[_Night]] = {}
    for day, row, result in _results(block, columns, remarks):
        _place(by_date.setdefault(day, []), row, likeness(result.name), result)
    for day, nights in by_date.items():
        found = [PastNight(day, tuple(each.results.values()), each.row) for each in nights]
        remarks.serious += map(_second_night, found[1:])
        yield from found


def _results(
    block: Block, columns: Columns, remarks: Remarks
) -> Iterator[tuple[date, int, Result]]:
    names: dict[str, str] = {}
    day: date | None = None
    sums: Counter[str] = Counter()
    so_far = 0
    for row in block.rows:
        typed, dated = row.cells.get(columns.name, ""), block.is_dated(row)
        new_name = typed not in names
        if (
            row.number in block.totals
            or (new_name and heading(typed) is Heading.TOTAL)
            or (new_name and day and not dated and _sums_up(block, row, columns, so_far))
        ):
            remarks.totals_rows.append(row.number)
            _check_total(block, row, columns, sums.get(typed, so_far), remarks)
            continue
        if not (dated or block.has_number(row, [columns.amount]) or (day and typed)):
            remarks.other_rows.append(row.number)
            continue
        if day is None or block.date_column in row.cells:
            day = block.date(row)  # An empty date is that of the row above, as in merged cells.
        if not block.is_absent(row, columns.amount):
            if new_name:
                names[typed] = block.name(row, columns.name)
            result = Result(names[typed], block.amount(row, columns.amount))
            sums[typed] += result.total
            so_far += result.total
            yield day, row.number, result


def _check_total(block: Block, row: Row, columns: Columns, added_up: int, remarks: Remarks) -> None:
    """It is one person's if it has their name, and otherwise the whole column's."""
    typed = block.figure(row, columns.amount)
    if (
        typed is not None
        and typed != added_up
        and not any(map(labels_statistic, row.cells.values()))
    ):
        whose = row.cells.get(columns.name, block.heading(columns.amount))
        remarks.wrong_total(row.number, quoted(whose), typed, added_up)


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


def _second_night(night: PastNight) -> Phrase:
    return say(
        "Row {row}: {name} is already on {date}, so another night starts here.",
        row=night.row,
        name=night.results[0].name,
        date=night.date.isoformat(),
    )
