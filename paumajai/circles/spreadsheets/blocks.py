"""A header and the rows under it, read cell by cell."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from paumajai.circles.spreadsheets.choices import Choices, Part
from paumajai.circles.spreadsheets.date_column import DateColumn
from paumajai.circles.spreadsheets.figures import Figures, is_number, marks_absence
from paumajai.circles.spreadsheets.grid import BadCell, Grid, Row, column_letters
from paumajai.circles.spreadsheets.headers import Section, sections
from paumajai.circles.spreadsheets.headings import Heading, heading, labels_totals
from paumajai.ledger.names import player_name, table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


class Block:
    def __init__(self, grid: Grid, section: Section, dates: DateColumn) -> None:
        self.grid, self.header, self.dates = grid, section.header, dates
        self.date_column = -1 if section.date_column is None else section.date_column
        self.rows = section.rows
        self.totals = {
            row.number for row in self.rows if not self.is_dated(row) and self._is_labelled(row)
        }
        """The numbers of the rows that are labelled as totals or statistics."""
        cells = [
            (column, cell)
            for row in self.rows
            if row.number not in self.totals
            for column, cell in row.cells.items()
            if column != self.date_column and not marks_absence(cell)
        ]
        self.figures = Figures((cell for _, cell in cells), separator=grid.separator)
        numbers = Counter(column for column, cell in cells if self.figures.holds_number(cell))
        filled = Counter(column for column, _ in cells)
        self.numeric = sorted(numbers)
        """The columns with any number in them."""
        self.wordy = sorted(column for column in filled if filled[column] > 2 * numbers[column])
        self.columns = sorted({column for row in (self.header, *self.rows) for column in row.cells})

    def heading(self, column: int) -> str:
        return self.header.cells.get(column, "")

    def headed(self, column: int) -> Heading | None:
        return heading(self.heading(column))

    def is_dated(self, row: Row) -> bool:
        return self.dates.holds_date(row.number)

    def has_number(self, row: Row, columns: Iterable[int]) -> bool:
        return any(self.figures.holds_number(row.cells.get(column, "")) for column in columns)

    def is_absent(self, row: Row, column: int) -> bool:
        return marks_absence(row.cells.get(column, ""))

    def date(self, row: Row) -> date:
        try:
            return self.dates.read(row.number)
        except BadCell as bad:
            raise self.refusal(row, self.date_column, bad) from None

    def amount(self, row: Row, column: int) -> int:
        try:
            return self.figures.read(row.cells[column])
        except BadCell as bad:
            raise self.refusal(row, column, bad) from None

    def figure(self, row: Row, column: int) -> int | None:
        """The amount, if the cell holds one."""
        return self.figures.peek(row.cells[column]) if column in row.cells else None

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
        return self.grid.bad_cell(row, column, self.heading(column), bad)

    def _is_labelled(self, row: Row) -> bool:
        """A label comes before the figures. After them it is a remark, as in 「總共打八圈」."""
        for column, cell in row.cells.items():
            if labels_totals(cell, among_dates=column == self.date_column):
                return True
            if column > self.date_column and is_number(cell):
                break
        return False


def blocks(grid: Grid, choices: Choices) -> list[Block]:
    found = [
        section._replace(date_column=_date_column(grid, section, choices))
        for section in sections(grid)
    ]
    cells = {
        row.number: row.cells[column]
        for _, rows, column in found
        for row in rows
        if column is not None and column in row.cells
    }
    dates = DateColumn(cells, choices)
    return [Block(grid, section, dates) for section in found]


def column_id(grid: Grid, header: Row, column: int) -> str:
    return f"{grid.number}{column_letters(column)}{header.number}"


def _date_column(grid: Grid, section: Section, choices: Choices) -> int | None:
    def chosen(column: int) -> Part | None:
        return choices.columns.get(column_id(grid, section.header, column))

    if Part.DATE in choices.columns.values():
        for column in range(grid.width):
            if chosen(column) is Part.DATE:
                return column
    guessed = section.date_column
    return None if guessed is None or chosen(guessed) else guessed
