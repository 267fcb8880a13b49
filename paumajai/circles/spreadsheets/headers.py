"""Where a sheet's header is, and which column under it has the dates."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from paumajai.circles.spreadsheets.dates import is_date
from paumajai.circles.spreadsheets.figures import is_number
from paumajai.circles.spreadsheets.grid import Grid, Row
from paumajai.circles.spreadsheets.headings import Heading, heading

_ROWS_SEARCHED = 60


class Section(NamedTuple):
    header: Row
    rows: list[Row]
    date_column: int | None


def sections(grid: Grid) -> Iterator[Section]:
    """A header may come again lower down, with other names: one for each year, say."""
    if not grid.rows:
        return
    top = grid.rows[:_ROWS_SEARCHED]
    first, column = _header_above_dates(top) or _header_by_its_words(top)
    repeats = (
        index
        for index, row in enumerate(grid.rows)
        if index > first and column is not None and _heads_dates(row, column)
    )
    for start, end in pairwise([first, *repeats, len(grid.rows)]):
        yield Section(grid.rows[start], grid.rows[start + 1 : end], column)


def _header_above_dates(rows: list[Row]) -> tuple[int, int] | None:
    dates = Counter(column for row in rows for column, cell in _plain(row) if is_date(cell))
    if not dates:
        return None
    column = min(dates, key=lambda each: (-dates[each], each))
    for index, row in enumerate(rows):
        if not (is_date(row.cells.get(column, "")) and _has_number(row)):
            continue
        used = {each for below in rows[index:] for each in below.cells} - {column}
        # A title or a row of units names fewer of the columns than the header does.
        above = [
            (len({cell for at, cell in each.cells.items() if at in used}), named, number)
            for number, each in enumerate(rows[:index])
            if (named := _heads_dates(each, column)) or _could_head(each)
        ]
        if above:
            header = max(above)[-1]
            return header, column if max(above)[1] else _date_heading(rows[header], column)
    return None


def _header_by_its_words(rows: list[Row]) -> tuple[int, int | None]:
    """With no word for dates either, the widest row stands in, and the user can say the rest."""
    for index, row in enumerate(rows):
        for column in row.cells:
            if _heads_dates(row, column):
                return index, column
    return max(range(len(rows)), key=lambda index: len(rows[index].cells)), None


def _date_heading(header: Row, otherwise: int) -> int:
    return next((column for column in header.cells if _heads_dates(header, column)), otherwise)


def _heads_dates(row: Row, column: int) -> bool:
    return (
        len(row.cells) > 1
        and heading(row.cells.get(column, "")) is Heading.DATE
        and not any(is_date(cell) for _, cell in _plain(row))
    )


def _could_head(row: Row) -> bool:
    """A night whose date is mistyped has figures, and is no header."""
    return len(row.cells) > 1 and not any(is_number(c) or is_date(c) for _, c in _plain(row))


def _has_number(row: Row) -> bool:
    return any(is_number(cell) and not is_date(cell) for _, cell in _plain(row))


def _plain(row: Row) -> Iterator[tuple[int, str]]:
    """Without the cells that an apostrophe marks as names."""
    return ((column, cell) for column, cell in row.cells.items() if not cell.startswith("'"))
