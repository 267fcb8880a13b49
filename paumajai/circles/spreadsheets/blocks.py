"""Where the results are in a sheet: a header and the rows under it, perhaps once for each year."""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from paumajai.circles.spreadsheets.dates import DateColumn, is_date
from paumajai.circles.spreadsheets.figures import Figures, is_number
from paumajai.circles.spreadsheets.grid import BadCell, Grid, Row
from paumajai.circles.spreadsheets.headings import Heading, heading, labels_totals
from paumajai.ledger.names import player_name, table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.tables.pacing import paced

_MOST_ROWS_ABOVE = 50


class Block:
    def __init__(
        self, grid: Grid, header: Row, rows: list[Row], date_column: int, dates: DateColumn
    ) -> None:
        self.grid, self.header, self.date_column, self.dates = grid, header, date_column, dates
        self.rows: list[Row] = []
        self.totals: list[Row] = []
        for row in paced(rows):
            summing = not self.is_dated(row) and self._is_labelled_as_totals(row)
            (self.totals if summing else self.rows).append(row)
        self.figures = Figures(
            (cell for _, cell in self._cells_beside_dates()), separator=grid.separator
        )
        self.filled = {column for column, _ in self._cells_beside_dates()}
        self.numeric = {
            column for column, cell in self._cells_beside_dates() if self.figures.holds_number(cell)
        }

    def heading(self, column: int) -> str:
        return self.header.cells.get(column, "")

    def headed(self, *kinds: Heading) -> list[int]:
        return [column for column, cell in self.header.cells.items() if heading(cell) in kinds]

    def is_dated(self, row: Row) -> bool:
        return self.dates.holds_date(row.cells.get(self.date_column, ""))

    def has_number(self, row: Row, columns: list[int]) -> bool:
        return any(self.figures.holds_number(row.cells.get(column, "")) for column in columns)

    def date(self, row: Row) -> date:
        try:
            return self.dates.read(row.cells.get(self.date_column, ""))
        except BadCell as bad:
            raise self.refusal(row, self.date_column, bad) from None

    def amount(self, row: Row, column: int) -> int:
        try:
            return self.figures.read(row.cells[column])
        except BadCell as bad:
            raise self.refusal(row, column, bad) from None

    def figure(self, row: Row, column: int) -> int | None:
        """The amount, if the cell holds one."""
        try:
            return self.figures.read(row.cells[column]) if column in row.cells else None
        except BadCell:
            return None

    def name(self, row: Row, column: int) -> str:
        typed = row.cells.get(column, "").removeprefix("'")
        # An export gives an unnamed player with their night, which may be longer than any name.
        tidy = table_name if typed.endswith((")", "）")) else player_name
        try:
            name = tidy(typed, "name")
        except Invalid as long:
            cause = say("“{cell}…” is too long. {limit}", cell=typed[:20], limit=long.phrase)
            raise self.refusal(row, column, BadCell(cause)) from None
        if not name:
            raise self.refusal(row, column, BadCell(say("there are figures but no name.")))
        return name

    def refusal(self, row: Row, column: int, bad: BadCell) -> Invalid:
        return self.grid.bad_cell(row, column, self.heading(column), bad.cause)

    def _is_labelled_as_totals(self, row: Row) -> bool:
        """A label comes before the figures. After them it is a remark, as in 「總共打八圈」."""
        for column, cell in row.cells.items():
            if labels_totals(cell, among_dates=column == self.date_column):
                return True
            if column > self.date_column and is_number(cell):
                break
        return False

    def _cells_beside_dates(self) -> Iterator[tuple[int, str]]:
        for row in paced(self.rows):
            yield from (each for each in row.cells.items() if each[0] != self.date_column)


def blocks(grid: Grid) -> Iterator[Block]:
    """None if the sheet has no header over a column of dates."""
    if not (found := _named_header(grid) or _header_above_the_first_night(grid)):
        return
    first, date_column = found
    below = list(enumerate(grid.rows))[first + 1 :]
    dates = DateColumn(row.cells.get(date_column, "") for _, row in below)
    repeats = (
        index
        for index, row in paced(below)
        if not dates.holds_date(row.cells.get(date_column, ""))
        and _date_heading(row) == date_column
    )
    for start, end in pairwise([first, *repeats, len(grid.rows)]):
        yield Block(grid, grid.rows[start], grid.rows[start + 1 : end], date_column, dates)


def _date_heading(row: Row) -> int | None:
    if len(row.cells) < 3 or any(map(is_date, _unquoted(row))):
        return None
    dated = (column for column, cell in paced(row.cells.items()) if heading(cell) is Heading.DATE)
    return next(dated, None)


def _named_header(grid: Grid) -> tuple[int, int] | None:
    for index, row in enumerate(grid.rows[:_MOST_ROWS_ABOVE]):
        if (column := _date_heading(row)) is not None:
            return index, column
        if _first_night(row) is not None and len(row.cells) > 3:
            break
    return None


def _header_above_the_first_night(grid: Grid) -> tuple[int, int] | None:
    """For a header that leaves the dates' column blank, or has its own word for it."""
    for index, row in enumerate(grid.rows[:_MOST_ROWS_ABOVE]):
        if (column := _first_night(row)) is not None:
            # A night whose date is mistyped has figures too, and is no header.
            above = (at for at in reversed(range(index)) if _could_head(grid.rows[at]))
            return next(((at, column) for at in above), None)
    return None


def _could_head(row: Row) -> bool:
    figures = (is_number(cell) or is_date(cell) for cell in _unquoted(row))
    return len(row.cells) > 1 and not any(figures)


def _unquoted(row: Row) -> Iterator[str]:
    return (cell for cell in paced(row.cells.values()) if not cell.startswith("'"))


def _first_night(row: Row) -> int | None:
    """The column of its date, if it has one and a figure too."""
    dated = next((column for column, cell in paced(row.cells.items()) if is_date(cell)), None)
    if dated is None:
        return None
    beside = (cell for cell in _unquoted(row) if cell != row.cells[dated])
    return dated if any(map(is_number, beside)) else None
