"""A circle as CSV that Excel opens right, and that `reading` reads back."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from paumajai.circles.spreadsheets.dates import is_date
from paumajai.circles.spreadsheets.figures import is_number
from paumajai.circles.spreadsheets.grid import DASHES
from paumajai.circles.spreadsheets.headings import heading, may_be_totals
from paumajai.circles.spreadsheets.nights import PastNight
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Words, say
from paumajai.tables.copying.spreadsheet import as_text


def as_csv(people: Sequence[str], nights: Iterable[PastNight], words: Words) -> bytes:
    """`people` are the distinct names that the nights' results use."""
    sheet = StringIO()
    writer = csv.writer(sheet)
    writer.writerow([words(say("Date")), *map(_as_name, people)])
    column_of = {name: column for column, name in enumerate(people)}
    for night in nights:
        cells = [""] * len(people)
        for name, total in night.results:
            cells[column_of[name]] = points(total, grouped=False)
        writer.writerow([night.date.isoformat(), *cells])
    # Without a byte-order mark Excel reads the machine's legacy code page.
    return sheet.getvalue().encode("utf-8-sig")


def _as_name(name: str) -> str:
    """With an apostrophe if a spreadsheet, or reading it back, would take it for something else."""
    mistakable = heading(name) or may_be_totals(name) or is_number(name) or is_date(name)
    return f"'{name}" if mistakable or name[0] in f"'{DASHES}" else as_text(name)
