"""The first shape: a row for each night and a column for each person."""

from collections.abc import Iterator

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.grid import BadCell, Row, column_name
from paumajai.circles.spreadsheets.headings import Heading, may_be_totals
from paumajai.circles.spreadsheets.left_out import LeftOut
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import say
from paumajai.tables.pacing import paced


def nights_by_row(block: Block, left_out: LeftOut) -> Iterator[PastNight]:
    names = _people(block, left_out)
    columns = list(names)
    sums, nights = dict.fromkeys(columns, 0), 0
    for row in paced(block.rows):
        played = [column for column in row.cells if column in names]
        if not played or not (block.is_dated(row) or block.has_number(row, played)):
            left_out.other_rows.append(row.number)
        elif _sums_up(block, row, sums, nights):
            left_out.totals_rows.append(row.number)
        else:
            day = block.date(row)
            totals = {column: block.amount(row, column) for column in played}
            for column, total in totals.items():
                sums[column] += total
            nights += 1
            results = tuple(Result(names[column], total) for column, total in totals.items())
            yield PastNight(day, results, row.number)


def _people(block: Block, left_out: LeftOut) -> dict[int, str]:
    totals = set(block.headed(Heading.TOTAL, Heading.AMOUNT))
    scores = block.numeric - totals - set(block.headed(Heading.OTHER, Heading.DATE))
    scores -= {column for column in scores if not block.heading(column) and _counts(block, column)}
    doubtful = [column for column in paced(sorted(scores)) if may_be_totals(block.heading(column))]
    if doubtful and _adds_up(block, doubtful[-1], scores):
        totals.add(doubtful[-1])
    for column in (block.filled | block.header.cells.keys()) - {block.date_column}:
        if column in totals:
            left_out.totals_columns[column] = block.heading(column)
        elif column not in scores:
            left_out.other_columns[column] = block.heading(column)
    names: dict[int, str] = {}
    column_of: dict[str, int] = {}
    for column in paced(sorted(scores - totals)):
        if not block.heading(column):
            row = next(row for row in block.rows if column in row.cells)
            cause = say("“{cell}” has no name above it.", cell=row.cells[column][:40])
            raise block.refusal(row, column, BadCell(cause))
        names[column] = block.name(block.header, column)
        if (first := column_of.setdefault(likeness(names[column]), column)) != column:
            cause = say("column {other} has the same name.", other=column_name(first))
            raise block.refusal(block.header, column, BadCell(cause))
    return names


def _counts(block: Block, column: int) -> bool:
    """Whether it only numbers the rows, to the left of the dates."""
    if column > block.date_column:
        return False
    figures = [block.figure(row, column) for row in paced(block.rows) if block.is_dated(row)]
    first = figures[0] if figures else None
    return first is not None and figures == list(range(first, first + 100 * len(figures), 100))


def _adds_up(block: Block, column: int, scores: set[int]) -> bool:
    """Whether it holds each night's sum. A player's total is the opposite of the others' sum."""
    others = scores - {column}
    return len(others) > 1 and all(
        block.figure(row, column)
        == sum(block.figure(row, each) or 0 for each in row.cells if each in others)
        for row in paced(block.rows)
        if block.is_dated(row)
    )


def _sums_up(block: Block, row: Row, sums: dict[int, int], nights: int) -> bool:
    """Whether it holds the totals of the nights above, under no label or one of the group's own."""
    if block.is_dated(row):
        return False
    # Under a single night, the same figures may be another night with a mistyped date.
    ends_unlabelled = row is block.rows[-1] and block.date_column not in row.cells
    return nights >= (1 if ends_unlabelled else 2) and all(
        (block.figure(row, column) or 0) == total for column, total in sums.items()
    )
