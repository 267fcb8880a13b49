"""A circle's account book as CSV that Excel opens right: a row for each line of every statement."""

import csv
from collections.abc import Iterable, Mapping
from io import StringIO

from paumajai.ledger.amounts import points
from paumajai.ledger.circle.report import StatementLine
from paumajai.ledger.phrases import Words, say
from paumajai.tables.copying.spreadsheet import as_text

_HEADINGS = (
    say("Person"),
    say("Date"),
    say("Kind of line"),
    say("What for"),
    say("Other person"),
    say("Scores"),
    say("Expenses"),
    say("Paid or received"),
    say("Change in balance"),
    say("Balance"),
)
_KINDS = {
    "night": say("A night’s play"),
    "expense": say("Expenses"),
    "payment": say("Payment"),
    "carried": say("Brought forward"),
}
_FORGIVEN = say("Debt forgiven")


def book_csv(
    statements: Mapping[str, Iterable[StatementLine]], names: Mapping[str, str], words: Words
) -> bytes:
    sheet = StringIO()
    writer = csv.writer(sheet)
    writer.writerow(map(words, _HEADINGS))
    for person, lines in statements.items():
        for line in lines:
            kind = words(_FORGIVEN if line.forgiven else _KINDS[line.kind])
            texts = kind, line.label, names.get(line.other or "", "")
            amounts = line.score, line.expenses, line.paid, line.amount, line.running
            figures = (points(amount, grouped=False) for amount in amounts)
            writer.writerow([as_text(names[person]), line.date, *map(as_text, texts), *figures])
    # Without a byte-order mark Excel reads the machine's legacy code page.
    return sheet.getvalue().encode("utf-8-sig")
