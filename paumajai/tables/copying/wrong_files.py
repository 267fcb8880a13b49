"""Files that people choose in place of a backup, and what to tell them."""

import re

from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Malformed

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|mif|avif)", re.DOTALL)
_WORKBOOK = re.compile(rb"PK\x03\x04.*(xl/|opendocument\.spreadsheet)|\xd0\xcf\x11\xe0", re.DOTALL)
# A first line of three cells or more that is no JSON, in any encoding that a spreadsheet saves.
_ROWS = re.compile(rb"(?![\xef\xbb\xbf\xff\xfe\0\s]*[{\[<])([^\n,;\t]*[,;\t]){2}")
_OTHER = re.compile(rb"%PDF|PK\x03\x04|SQLite format|(\xef\xbb\xbf)?\s*<")
_LOOKED_AT = 8 * 1024


def refuse_wrong_file(file: bytes) -> None:
    if mistake := _mistake(file[:_LOOKED_AT]):
        advice = say(
            "{mistake} Choose the backup downloaded from the table: its name ends in .json.",
            mistake=mistake,
        )
        raise Malformed(advice, code="wrong_file")


def _mistake(start: bytes) -> Phrase | None:
    if not start:
        return say("This file is empty.")
    if _PICTURE.match(start):
        return say("This looks like a picture, which cannot bring a table back.")
    if _OTHER.match(start) and not _WORKBOOK.match(start):
        return say("This looks like another kind of document.")
    if _WORKBOOK.match(start) or _ROWS.match(start):
        return say("This looks like a spreadsheet (CSV or Excel), which cannot bring a table back.")
    return None
