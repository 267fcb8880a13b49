"""Dates as people write them. The whole column decides whether the day or the month is first."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from dateutil import parser

from paumajai.circles.spreadsheets.grid import BadCell, quoted
from paumajai.ledger.phrases import say
from paumajai.tables.pacing import paced

YEARS = range(1950, 2100)

_LONGEST = 50
_WEEKDAY = re.compile(
    r"\(?(?:(?:星期|禮拜|礼拜|週|周)[一二三四五六日天]|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?)\)?"
    r"|\([一二三四五六日]\)"
)
_TIME = re.compile(
    r"(?:t|,? |(?<=[日號号]))(?:[上下]午|晚上)? ?\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?"
    r" ?(?:z|utc|[+-]\d\d:?\d\d)?$"
)
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日號号.]?")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
_SHORT_CHINESE = re.compile(r"(\d\d)年(\d\d?)月(\d\d?)[日號号]?")
_YEAR_LAST = re.compile(r"(\d\d?) ?[-/.] ?(\d\d?) ?[-/.] ?(\d{4}|\d\d)")
# Excel's Chinese editions show 7-Mar-25 as 7-3月-25.
_CHINESE_MONTH = re.compile(r"(\d\d?)[- ](\d\d?)月[- ](\d{4}|\d\d)")
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_SERIAL = re.compile(r"([2-6]\d{4})(?:\.\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_DEFAULTS = datetime.fromisoformat("1804-01-01"), datetime.fromisoformat("1808-03-03")


class Readings(NamedTuple):
    day_first: date | None = None
    month_first: date | None = None
    order_matters: bool = False


class DateColumn:
    def __init__(self, cells: Iterable[str]) -> None:
        self._readings = {cell: _readings(cell) or _serial(cell) for cell in paced(set(cells))}
        open_to_both = [each for each in self._readings.values() if each and each.order_matters]
        only_day = sum(each.month_first is None for each in open_to_both)
        only_month = sum(each.day_first is None for each in open_to_both)
        self._month_first = only_month > only_day
        self.undecided = bool(open_to_both) and not only_day and not only_month

    def holds_date(self, cell: str) -> bool:
        return self._readings.get(cell) is not None

    def read(self, cell: str) -> date:
        if not cell:
            raise BadCell(say("the date is missing."))
        if not (readings := self._readings[cell]):
            cause = say("“{cell}” is not a date. Write it like 2025-03-07.", cell=quoted(cell))
            raise BadCell(cause)
        if day := readings.month_first if self._month_first else readings.day_first:
            return day
        raise BadCell(
            say(
                "“{cell}” has its day and month the other way round from the other dates.",
                cell=quoted(cell),
            )
        )


def is_date(cell: str) -> bool:
    """Whether it is a date in any column. A serial number is one only among the dates."""
    return _readings(cell) is not None


def _readings(cell: str) -> Readings | None:
    if not 6 <= len(cell) <= _LONGEST:
        return None
    text = " ".join(unicodedata.normalize("NFKC", cell).casefold().split()).removeprefix("'")
    text = _TIME.sub("", _WEEKDAY.sub("", text).strip(" ,")).strip(" ,")
    if found := _YEAR_LAST.fullmatch(text):
        one, other, year = found.groups()
        either = Readings(_date(year, other, one), _date(year, one, other), order_matters=True)
        return either if either.day_first or either.month_first else None
    day = _plain_date(text)
    return Readings(day, day) if day else None


def _plain_date(text: str) -> date | None:
    for pattern in (_YEAR_FIRST, _COMPACT, _SHORT_CHINESE):
        if found := pattern.fullmatch(text):
            return _date(*found.groups())
    if found := _CHINESE_MONTH.fullmatch(text):
        return _date(*reversed(found.groups()))
    if _MONTH_NAME.search(text):
        with suppress(ValueError, OverflowError):
            # dateutil takes what is missing from its default, so two defaults show that up.
            one, other = (
                parser.parse(
                    text, default=each, dayfirst=not text[:4].isdigit(), ignoretz=True
                ).date()
                for each in _DEFAULTS
            )
            return one if one == other and one.year in YEARS else None
    return None


def _date(year: str, month: str, day: str) -> date | None:
    full_year = int(year) if len(year) == 4 else int(year) + (2000 if int(year) < 70 else 1900)
    try:
        return date(full_year, int(month), int(day)) if full_year in YEARS else None
    except ValueError:
        return None


def _serial(cell: str) -> Readings | None:
    """A workbook's date that has lost its format."""
    if not (found := _SERIAL.fullmatch(cell)):
        return None
    day = _SERIAL_ZERO + timedelta(days=int(found[1]))
    return Readings(day, day)
