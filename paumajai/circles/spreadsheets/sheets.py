"""One sheet: the part that each of its columns is given, and the nights that it then holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import NamedTuple

from paumajai.circles.spreadsheets.blocks import Block, blocks, column_id
from paumajai.circles.spreadsheets.by_night import nights_by_row
from paumajai.circles.spreadsheets.by_person import Columns, nights_by_date
from paumajai.circles.spreadsheets.by_seat import nights_by_seat
from paumajai.circles.spreadsheets.choices import Choices, DateOrder, Part
from paumajai.circles.spreadsheets.grid import (
    MAX_COLUMNS,
    Grid,
    column_letters,
    column_name,
    quoted,
)
from paumajai.circles.spreadsheets.guessing import guess_parts
from paumajai.circles.spreadsheets.nights import PastNight
from paumajai.circles.spreadsheets.remarks import Remarks
from paumajai.ledger.amounts import signed
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid

_SAMPLES = 3


class Column(NamedTuple):
    id: str
    letters: str
    header_row: int
    heading: str
    samples: list[str]
    part: Part


@dataclass(slots=True)
class Sheet:
    number: int
    title: str
    columns: list[Column] = field(default_factory=list)
    date_order: DateOrder = "dmy"
    date_orders: list[DateOrder] = field(default_factory=list)
    """Those that could be right, if there are several."""
    lacks_year: bool = False
    used: bool = True
    nights: list[PastNight] = field(default_factory=list)
    serious: list[Phrase] = field(default_factory=list)
    left_out: list[Phrase] = field(default_factory=list)
    refusal: Invalid | None = None


def read_sheet(grid: Grid, choices: Choices, today: date) -> Sheet:
    sheet, remarks = Sheet(grid.number, grid.title), Remarks()
    found = [(block, _parts(block, choices)) for block in blocks(grid, choices)]
    if not found:
        return sheet
    first = found[0][0]
    columns = (_shown(block, *each) for block, parts in found for each in parts.items())
    sheet.columns = list(islice(columns, MAX_COLUMNS))
    sheet.date_order, sheet.date_orders = first.dates.order, first.dates.possible
    sheet.lacks_year = first.dates.lacks_year
    try:
        sheet.nights = [night for block, parts in found for night in _nights(block, parts, remarks)]
    except Invalid as refusal:
        sheet.refusal = refusal
    doubts = [first.dates.doubt(), *(doubt for block, _ in found for doubt in block.figures.doubts)]
    doubts += (_left_out_by_figures(block, parts, choices) for block, parts in found)
    serious = [*filter(None, doubts), *_strange(sheet.nights, today), *remarks.serious]
    sheet.serious = list(map(grid.about, serious))
    sheet.left_out = list(map(grid.about, remarks.left_out(grid, first.header.number)))
    return sheet


def _parts(block: Block, choices: Choices) -> dict[int, Part]:
    """The guess, except where the user has chosen."""
    ids = {column: column_id(block.grid, block.header, column) for column in block.columns}
    chosen = {column: choices.columns[at] for column, at in ids.items() if at in choices.columns}
    guessed = {**guess_parts(block), block.date_column: Part.DATE}
    # A block has one shape, and one column of names and of amounts unless it goes by seats.
    ousted = {Part.NAME, Part.AMOUNT} & set(chosen.values())
    if ousted:
        by_seats = list(guessed.values()).count(Part.NAME) > 1
        ousted = {Part.PERSON} if by_seats else {Part.PERSON, *ousted}
    elif Part.PERSON in chosen.values():
        ousted = {Part.NAME, Part.AMOUNT}
    parts = {column: part for column, part in guessed.items() if part not in ousted} | chosen
    return {column: parts.get(column, Part.LEFT_OUT) for column in block.columns}


def _shown(block: Block, column: int, part: Part) -> Column:
    samples = [quoted(row.cells[column]) for row in block.rows[:50] if column in row.cells]
    return Column(
        column_id(block.grid, block.header, column),
        column_letters(column),
        block.header.number,
        quoted(block.heading(column)),
        samples[:_SAMPLES],
        part,
    )


def _nights(block: Block, parts: dict[int, Part], remarks: Remarks) -> Iterator[PastNight]:
    having = {part: [each for each in parts if parts[each] is part] for part in Part}
    names, amounts, people = having[Part.NAME], having[Part.AMOUNT], having[Part.PERSON]
    remarks.columns |= {column: block.heading(column) for column in having[Part.LEFT_OUT]}
    if not having[Part.DATE] or not (names or amounts or people):
        remarks.other_rows += (row.number for row in block.rows)
    elif len(having[Part.DATE]) == 1 and not (names or amounts):
        yield from nights_by_row(block, people, remarks)
    elif len(having[Part.DATE]) == len(names) == len(amounts) == 1 and not people:
        yield from nights_by_date(block, Columns(names[0], amounts[0]), remarks)
    elif len(having[Part.DATE]) == 1 and len(names) == len(amounts) and not people:
        yield from nights_by_seat(block, list(map(Columns, names, amounts)), remarks)
    else:
        cause = say(
            "Choose one column of dates, and either a column for each person, or one of names "
            "and one of amounts."
        )
        raise Invalid(block.grid.about(cause), code="bad_columns", field="columns")


def _left_out_by_figures(block: Block, parts: dict[int, Part], choices: Choices) -> Phrase | None:
    """Such a column looks like a person's, so a wrong guess would quietly lose their results."""
    guessed = [
        column_name(column, block.heading(column))
        for column in block.numeric
        if parts[column] is Part.LEFT_OUT
        and block.heading(column)
        and block.headed(column) is None
        and column_id(block.grid, block.header, column) not in choices.columns
    ]
    if not guessed or Part.PERSON not in parts.values():
        return None
    return say("Left out, as it does not seem to be a person: column {columns}.", columns=guessed)


def _strange(nights: list[PastNight], today: date) -> Iterator[Phrase]:
    for night in nights:
        row, day = night.row, night.date.isoformat()
        if night.date > today:
            yield say("Row {row} ({date}) is in the future.", row=row, date=day)
        if night.sum:
            yield say(
                "Row {row} ({date}) adds up to {sum}, not to zero. It is kept as typed.",
                row=row,
                date=day,
                sum=signed(night.sum),
            )
