"""How much memory a workbook will take, told from its XML before it is opened.

A small file can be huge in three ways: it unpacks to a lot, two cells lie far apart (calamine
fills the rectangle between them), or many cells repeat one long shared string.
"""

import re
from collections import Counter
from xml.parsers import expat

from paumajai.circles.spreadsheets.grid import not_a_spreadsheet
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import TooLarge
from paumajai.tables.pacing import paced

MAX_UNPACKED_MB = 12
MAX_AREA = 600_000

_MAX_UNPACKED = MAX_UNPACKED_MB * 1024 * 1024
_CHUNK = 16_384
_LONGEST_INDEX = 100
_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")


def unpacks_too_large() -> TooLarge:
    return TooLarge(
        say(
            "This workbook is too large once unpacked: the limit is {size} MB and {cells} cells. "
            "Copy only the results and paste them.",
            size=MAX_UNPACKED_MB,
            cells=f"{MAX_AREA:,}",
        )
    )


class WorkbookSize:
    def __init__(self) -> None:
        self._area = 0
        self._lengths: list[int] = []
        """Of the shared strings."""
        self._uses: Counter[int] = Counter()
        self._row = self._column = self._height = self._width = 0
        self._shared = False
        self._text = ""
        self._length = 0

    def expect(self, unpacked: int) -> None:
        if unpacked > _MAX_UNPACKED:
            raise unpacks_too_large()

    def measure(self, xml: bytes) -> None:
        self._row = self._column = self._height = self._width = 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        for start in paced(range(0, len(xml), _CHUNK)):
            parser.Parse(xml[start : start + _CHUNK], False)
            if self._area + self._height * self._width > MAX_AREA:
                raise unpacks_too_large()
        parser.Parse(b"", True)
        self._area += self._height * self._width

    def check_text(self) -> None:
        longest = max(self._lengths, default=0)
        self.expect(
            sum(
                uses * (self._lengths[index] if 0 <= index < len(self._lengths) else longest)
                for index, uses in self._uses.items()
            )
        )

    def _doctype(self, *_: object) -> None:
        raise not_a_spreadsheet()  # No workbook has one, and its entities could grow without end.

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._shared = attributes.get("t") == "s"
                self._column += 1
                if "r" in attributes:
                    self._move_to(attributes["r"])
            case "v" | "is":
                self._height = max(self._height, self._row)
                self._width = max(self._width, self._column)
                self._text = ""
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "si":
                self._length = 0
            case "sst":
                self.expect(int(attributes.get("uniqueCount", 0)))

    def _move_to(self, reference: str) -> None:
        if not (place := _REFERENCE.fullmatch(reference)):
            raise not_a_spreadsheet()
        self._row, self._column = int(place[2]), 0
        for letter in place[1].upper():
            self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _characters(self, text: str) -> None:
        self._length += len(text)
        self._text = (self._text + text)[:_LONGEST_INDEX]

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" if self._shared and self._text:
                self._uses[int(self._text)] += 1
            case "si":
                self._lengths.append(self._length)
