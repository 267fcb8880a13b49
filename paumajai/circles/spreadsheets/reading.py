"""A file's bytes to nights: all of them, or a refusal that names the cell or the limit."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from io import BytesIO
from zipfile import is_zipfile

from paumajai.circles.spreadsheets.choices import Choices
from paumajai.circles.spreadsheets.matching import compare
from paumajai.circles.spreadsheets.nights import PastNight
from paumajai.circles.spreadsheets.sheets import Sheet, read_sheet
from paumajai.circles.spreadsheets.spellings import near_names, spelled_alike
from paumajai.circles.spreadsheets.text_file import read_text
from paumajai.circles.spreadsheets.workbook import read_workbook
from paumajai.ledger.names import likeness
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.refusals import Conflict, Invalid, Refusal

MAX_BYTES = 2 * 1024 * 1024


@dataclass(slots=True)
class Reading:
    sheets: list[Sheet]
    nights: list[PastNight] = field(default_factory=list)
    """Oldest first."""
    serious: list[Phrase] = field(default_factory=list)
    left_out: list[Phrase] = field(default_factory=list)
    refusal: Refusal | None = None
    """Why there are no nights. Another choice of sheets or columns may mend that."""


def read(data: bytes, choices: Choices, today: date, max_nights: int, max_people: int) -> Reading:
    is_workbook = is_zipfile(BytesIO(data))
    grids = read_workbook(data) if is_workbook else [read_text(data, choices.encoding)]
    if not any(grid.rows for grid in grids):
        raise Invalid(say("There is nothing in this file."), code="no_nights")
    sheets = [read_sheet(grid, choices, today) for grid in grids]
    reading = Reading(sheets, left_out=_choose_sheets(sheets, choices))
    try:
        _gather(reading, max_nights, max_people)
    except Refusal as refusal:
        return Reading(sheets, refusal=refusal)
    return reading


def _choose_sheets(sheets: list[Sheet], choices: Choices) -> list[Phrase]:
    """A workbook may have a sheet for each year, one of running totals, and one of notes."""
    remarks = []
    for sheet in sheets:
        if choices.sheets is not None:
            sheet.used = sheet.number in choices.sheets
        elif len(sheets) > 1 and not sheet.refusal:
            others = [each.nights for each in sheets if each is not sheet]
            has_results = any(len(night.results) > 1 for night in sheet.nights)
            sheet.used = has_results and not _holds_running_totals(sheet.nights, others)
        if not sheet.used:
            remarks.append(say("Sheet “{sheet}” was left out.", sheet=sheet.title))
    return remarks


def _holds_running_totals(nights: list[PastNight], others: list[list[PastNight]]) -> bool:
    """Of one other sheet, or of all the others together."""
    figures = {(likeness(name), total) for night in nights for name, total in night.results}
    for source in (*others, [night for each in others for night in each]):
        sums: Counter[str] = Counter()
        results, running = set(), set()
        for night in sorted(source, key=lambda night: night.date):
            for name, total in night.results:
                person = likeness(name)
                sums[person] += total
                results.add((person, total))
                running.add((person, sums[person]))
        unexplained = {(person, total) for person, total in figures - running if total}
        if not unexplained and (figures & running) - results:
            return True
    return False


def _gather(reading: Reading, max_nights: int, max_people: int) -> None:
    nights: list[PastNight] = []
    for sheet in filter(lambda sheet: sheet.used, reading.sheets):
        if sheet.refusal:
            raise sheet.refusal
        new = compare(sheet.nights, nights).new
        nights += new
        reading.serious += sheet.serious
        reading.left_out += sheet.left_out
        if repeated := len(sheet.nights) - len(new):
            reading.left_out.append(
                say_count(
                    "{count} night of “{sheet}” is on an earlier sheet too, and counts once.",
                    "{count} nights of “{sheet}” are on an earlier sheet too, and count once.",
                    repeated,
                    sheet=sheet.title,
                )
            )
    if not nights:
        cause = say(
            "No nights were found. The first row should have “Date” and everyone's names, and each "
            "row below it a date and what each person won or lost."
        )
        raise Invalid(cause, code="no_nights")
    if len(nights) > max_nights:
        cause = say(
            "This file has more than {limit} nights, which is all that a circle holds.",
            limit=f"{max_nights:,}",
        )
        raise Conflict(cause, code="full")
    reading.nights = spelled_alike(sorted(nights, key=lambda night: night.date), max_people)
    reading.serious += near_names(reading.nights)
