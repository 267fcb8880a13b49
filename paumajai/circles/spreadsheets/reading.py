"""A file's bytes to nights: all of them, or a refusal that names the cell or the limit."""

from collections.abc import Iterator

from paumajai.circles.spreadsheets.blocks import blocks
from paumajai.circles.spreadsheets.by_night import nights_by_row
from paumajai.circles.spreadsheets.by_person import nights_by_date, person_columns
from paumajai.circles.spreadsheets.grid import Grid
from paumajai.circles.spreadsheets.left_out import LeftOut
from paumajai.circles.spreadsheets.matching import new_nights
from paumajai.circles.spreadsheets.nights import PastNight, Sheet
from paumajai.circles.spreadsheets.spellings import near_names, spelled_alike
from paumajai.circles.spreadsheets.text_file import read_text
from paumajai.circles.spreadsheets.workbook import is_workbook, read_workbook
from paumajai.ledger.amounts import signed
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.refusals import Conflict, Invalid, TooLarge
from paumajai.tables.pacing import paced

MAX_MB = 2
MAX_BYTES = MAX_MB * 1024 * 1024


def read(data: bytes, *, max_nights: int, max_people: int) -> Sheet:
    if len(data) > MAX_BYTES:
        raise TooLarge(say("A spreadsheet can be at most {limit} MB.", limit=MAX_MB))
    grids = read_workbook(data) if is_workbook(data) else [read_text(data)]
    nights: list[PastNight] = []
    warnings: list[Phrase] = []
    for grid in grids:
        remarks: list[Phrase] = []
        found = []
        for night in _nights(grid, remarks):
            found.append(night)
            _require_room(len(found), max_nights)
        if len(grids) > 1:
            found, remarks = _beside_other_sheets(found, remarks, nights)
        remarks += (_unbalanced(night) for night in paced(found) if _sum(night))
        nights += found
        warnings += map(grid.about, remarks)
        _require_room(len(nights), max_nights)
    if not nights:
        raise _no_nights(empty=not any(grid.rows for grid in grids))
    nights.sort(key=lambda night: night.date)
    nights = spelled_alike(nights, max_people)
    return Sheet(nights, [*warnings, *near_names(nights)])


def _nights(grid: Grid, remarks: list[Phrase]) -> Iterator[PastNight]:
    left_out, first = LeftOut(), None
    for block in paced(blocks(grid)):
        first = first or block
        left_out.totals_rows += (row.number for row in block.totals)
        if columns := person_columns(block):
            dates = set()
            for night in nights_by_date(block, columns, left_out):
                if night.date in dates:
                    remarks.append(_second_night(night))
                dates.add(night.date)
                yield night
        else:
            yield from nights_by_row(block, left_out)
        remarks += block.figures.doubts
    if first:
        remarks += left_out.remarks(grid, first.header.number)
        if first.dates.undecided:
            remarks.append(
                say(
                    "These dates could be read either way. The day was taken first: 7/3 is 7 March."
                )
            )


def _beside_other_sheets(
    found: list[PastNight], remarks: list[Phrase], earlier: list[PastNight]
) -> tuple[list[PastNight], list[Phrase]]:
    """A workbook may have a sheet for each year, one of them all, and one of something else."""
    if all(len(night.results) < 2 for night in found):
        return [], [say("left out, as it has no results.")]
    new, _ = new_nights(found, earlier)
    if repeated := len(found) - len(new):
        again = say_count(
            "{count} night is on an earlier sheet too, and counts once.",
            "{count} nights are on an earlier sheet too, and count once.",
            repeated,
        )
        return new, [*remarks, again]
    return new, remarks


def _require_room(count: int, max_nights: int) -> None:
    if count > max_nights:
        cause = say(
            "This file has more than {limit} nights, which is all that a circle holds.",
            limit=f"{max_nights:,}",
        )
        raise Conflict(cause, code="full")


def _sum(night: PastNight) -> int:
    return sum(result.total for result in night.results)


def _unbalanced(night: PastNight) -> Phrase:
    return say(
        "Row {row} ({date}) adds up to {sum}, not to zero. It is kept as typed.",
        row=night.row,
        date=night.date.isoformat(),
        sum=signed(_sum(night)),
    )


def _second_night(night: PastNight) -> Phrase:
    return say(
        "Row {row}: {name} is already on {date}, so another night starts here.",
        row=night.row,
        name=night.results[0].name,
        date=night.date.isoformat(),
    )


def _no_nights(*, empty: bool) -> Invalid:
    if empty:
        return Invalid(say("There is nothing in this file."), code="no_nights")
    cause = say(
        "No nights were found. The first row should have “Date” and everyone's names, and each "
        "row below it a date and what each person won or lost."
    )
    return Invalid(cause, code="no_nights")
