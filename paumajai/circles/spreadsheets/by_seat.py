"""The third shape: a row for each night, with a name and an amount for each seat."""

from collections.abc import Iterator

from paumajai.circles.spreadsheets.blocks import Block
from paumajai.circles.spreadsheets.by_person import Columns
from paumajai.circles.spreadsheets.grid import BadCell, Row, column_name
from paumajai.circles.spreadsheets.nights import PastNight, Result
from paumajai.circles.spreadsheets.remarks import Remarks
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import say


def nights_by_seat(block: Block, seats: list[Columns], remarks: Remarks) -> Iterator[PastNight]:
    amounts = [seat.amount for seat in seats]
    for row in block.rows:
        played = [seat for seat in seats if not block.is_absent(row, seat.amount)]
        if row.number in block.totals:
            remarks.totals_rows.append(row.number)
        elif not played or not (block.is_dated(row) or block.has_number(row, amounts)):
            remarks.other_rows.append(row.number)
        else:
            yield PastNight(block.date(row), tuple(_results(block, row, played)), row.number)


def _results(block: Block, row: Row, seats: list[Columns]) -> Iterator[Result]:
    column_of: dict[str, int] = {}
    for seat in seats:
        name = block.name(row, seat.name)
        if (first := column_of.setdefault(likeness(name), seat.name)) != seat.name:
            cause = say("column {other} has the same name.", other=column_name(first))
            raise block.refusal(row, seat.name, BadCell(cause))
        yield Result(name, block.amount(row, seat.amount))
