"""A table as CSV that Excel opens right: one row for each entry, one column for each player."""

import csv
import re
import unicodedata
from io import StringIO

from paumajai.games.protocol import Reader
from paumajai.ledger.amounts import padded, points
from paumajai.ledger.phrases import say
from paumajai.tables import clock
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import paced
from paumajai.tables.reading.narrator import Narrator

_FORMULA_STARTS = ("=", "+", "-", "@")
# Names that a spreadsheet would rewrite as a number, a date or a time: 007, 1/2, 3-1, 9:30, 1e5.
_FIGURES = re.compile(r"0\d+|\d{12,}|\d+([-/:.,eE]\d+)+")


def as_csv(fold: Fold, reader: Reader) -> bytes:
    narrator = Narrator(fold, reader)
    sheet = StringIO()
    writer = csv.writer(sheet)
    headings = say("Hand"), say("Time"), say("Entry")
    writer.writerow([*map(reader.words, headings), *map(_as_text, narrator.names)])
    for entry, hand, _ in paced(fold.timeline.lines()):
        if not entry.struck:
            deltas = padded(entry.counted.deltas, len(narrator.names))
            when = clock.moment(entry.at).isoformat(timespec="seconds")
            figures = (points(delta, grouped=False) for delta in deltas)
            writer.writerow([hand, when, _as_text(narrator.entry(entry)), *figures])
    # Without a byte-order mark Excel reads the machine's legacy code page.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula, or rewriting it."""
    plain = unicodedata.normalize("NFKC", text)
    return f"'{text}" if plain.startswith(_FORMULA_STARTS) or _FIGURES.fullmatch(plain) else text
