"""Files that people choose in place of a backup, and what to tell them."""

import filetype

from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Malformed


def wrong_file(file: bytes) -> Malformed | None:
    """For a file that is no JSON. None if it starts as a backup does."""
    if not (mistake := _mistake(file)):
        return None
    advice = say(
        "{mistake} Choose the backup downloaded from the table: its name ends in .json.",
        mistake=mistake,
    )
    return Malformed(advice, code="wrong_file")


def _mistake(file: bytes) -> Phrase | None:
    if not file:
        return say("This file is empty.")
    if filetype.is_image(file):
        return say("This looks like a picture, which cannot bring a table back.")
    kind = filetype.guess_extension(file)
    if not kind and b"{" in file[:8]:
        return None
    first_line = file[:1024].partition(b"\n")[0]
    has_cells = not kind and sum(map(first_line.count, b",;\t")) > 1
    if has_cells or kind in ("xlsx", "xls", "ods"):
        return say("This looks like a spreadsheet (CSV or Excel), which cannot bring a table back.")
    return say("This looks like another kind of document.")
