"""A table as CSV that Excel opens right: one row for each entry, one column for each player."""

import csv
import re
import unicodedata
from io import StringIO
from operator import add

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import Deltas, padded, points
from paumajai.ledger.direction import left_to_right
from paumajai.ledger.expenses import SharedExpense, expense_balances
from paumajai.ledger.phrases import say
from paumajai.ledger.story import who_played
from paumajai.store.log import By
from paumajai.tables import clock
from paumajai.tables.cache import lines
from paumajai.tables.fold import Fold
from paumajai.tables.reading.narrator import Narrator

_FORMULA_STARTS = ("=", "+", "-", "@")
# Names that a spreadsheet would rewrite as a number, a date or a time: 007, 1/2, 3-1, 9:30, 1e5.
_FIGURES = re.compile(r"0\d+|\d{12,}|\d+([-/:.,eE]\d+)+")


def as_csv(fold: Fold, reader: Reader, *, totals: bool = False, by: bool = False) -> bytes:
    """With `totals`, an expense that stands shows its figures, and the columns are summed.

    With `by`, a last column says who entered each row.
    """
    narrator = Narrator(fold, reader)
    setup, scores, players = fold.setup, fold.timeline.tally.totals, len(narrator.names)
    expenses = {expense.seq: expense for expense in setup.expenses} if totals else {}
    played = who_played(fold.timeline.lines(), setup.seats)
    sheet = StringIO()
    writer = csv.writer(sheet)

    def spending(*some: SharedExpense) -> Deltas:
        return expense_balances(some, scores, played)

    def author(sender: By | None) -> str:
        if sender is None:
            return ""
        if sender.player is not None:
            return narrator.names[sender.player]
        return reader.words(say("Host") if sender.host else say("Another phone"))

    def write(hand: int | str, when: str, text: str, deltas: Deltas, who: By | None = None) -> None:
        figures = (points(delta, grouped=False) for delta in padded(deltas, players))
        last = [as_text(author(who))] if by else []
        writer.writerow([hand, when, as_text(left_to_right(text)), *figures, *last])

    headings = say("Hand"), say("Time"), say("Entry")
    last_heading = [reader.words(say("Entered by"))] if by else []
    writer.writerow([*map(reader.words, headings), *map(as_text, narrator.names), *last_heading])
    for entry, hand, tally in lines(fold):
        if not entry.struck:
            when = clock.moment(entry.at, setup.time_zone).isoformat(timespec="seconds")
            expense = expenses.get(entry.seq)
            deltas = spending(expense) if expense else tally.score.deltas
            text = narrator.entry(entry, tally.score)
            write(hand, when, text, deltas, fold.authors.by_seq[entry.seq])
    if expenses:
        spent = spending(*setup.expenses)
        write("", "", reader.words(say("Scores")), scores)
        write("", "", reader.words(say("Expenses")), spent)
        scores = tuple(map(add, scores, spent))
    if totals:
        write("", "", reader.words(say("Total")), scores)
    # Without a byte-order mark Excel reads the machine's legacy code page.
    return sheet.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula, or rewriting it."""
    plain = unicodedata.normalize("NFKC", text)
    return f"'{text}" if plain.startswith(_FORMULA_STARTS) or _FIGURES.fullmatch(plain) else text
