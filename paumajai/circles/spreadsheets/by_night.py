"""The first shape: a row for each night and a column for each person."""

from collections import Counter
from collections.abc import Iterator

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.grid import BadCell, Row, column_name, quoted
from paumajai.circles.spreadsheets.headings import labels_statistic
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.circles.spreadsheets.remarks import Remarks
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import say


def nights_by_row(block: Block, people: list[int], remarks: Remarks) -> Iterator[PastNight]:
    names = _names(block, people)
    sums: Counter[int] = Counter()
    subtotals: Counter[int] = Counter()
    totals_rows: list[tuple[Row, Counter[int]]] = []
    nights = 0
    for row in block.rows:
        played = [each for each in row.cells if each in names and not block.is_absent(row, each)]
        if row.number in block.totals:
            remarks.totals_rows.append(row.number)
            if not any(map(labels_statistic, row.cells.values())):
                if not any(_agrees(block, row, people, each) for each in (sums, subtotals)):
                    totals_rows.append((row, sums.copy()))
                subtotals.clear()
        elif not played or not (block.is_dated(row) or block.has_number(row, played)):
            remarks.other_rows.append(row.number)
        elif _may_be_totals(block, row, nights) and _agrees(block, row, people, sums):
            remarks.totals_rows.append(row.number)
        else:
            day = block.date(row)
            totals = {column: block.amount(row, column) for column in played}
            sums.update(totals)
            subtotals.update(totals)
            nights += 1
            results = tuple(Result(names[column], total) for column, total in totals.items())
            yield PastNight(day, results, row.number)
    for row, above in totals_rows:
        if not _agrees(block, row, people, sums):  # Totals may stand above the nights.
            _point_out(block, row, names, above or sums, remarks)


def _names(block: Block, people: list[int]) -> dict[int, str]:
    names: dict[int, str] = {}
    column_of: dict[str, int] = {}
    for column in people:
        if not block.heading(column):
            row = next(row for row in block.rows if column in row.cells)
            cause = say("“{cell}” has no name above it.", cell=quoted(row.cells[column]))
            raise block.refusal(row, column, BadCell(cause))
        names[column] = block.name(block.header, column)
        if (first := column_of.setdefault(likeness(names[column]), column)) != column:
            cause = say("column {other} has the same name.", other=column_name(first))
            raise block.refusal(block.header, column, BadCell(cause))
    return names


def _may_be_totals(block: Block, row: Row, nights: int) -> bool:
    """Under no label, or one of the group's own."""
    # Under a single night, the same figures may be another night with a mistyped date.
    ends_unlabelled = row is block.rows[-1] and block.date_column not in row.cells
    return not block.is_dated(row) and nights >= (1 if ends_unlabelled else 2)


def _agrees(block: Block, row: Row, people: list[int], sums: Counter[int]) -> bool:
    return all((block.figure(row, column) or 0) == sums[column] for column in people)


def _point_out(
    block: Block, row: Row, names: dict[int, str], sums: Counter[int], remarks: Remarks
) -> None:
    for column, name in names.items():
        if (typed := block.figure(row, column)) is not None and typed != sums[column]:
            remarks.wrong_total(row.number, name, typed, sums[column])
