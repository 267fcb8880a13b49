"""One cell's date as people write it, in each order that it can be read in."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, timedelta

from dateutil import parser

from paumajai.circles.spreadsheets.choices import DateOrder

YEARS = range(1950, 2100)
NO_YEAR = 1804
"""Stands in for a year that is not written. It has a 29 February."""
ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy", "ymd")

Readings = dict[DateOrder, date]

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
_SHORT_CHINESE = re.compile(r"(?:(\d\d)年)?(\d\d?)月(\d\d?)[日號号]?")
_ANY_ORDER = re.compile(r"(\d\d?) ?[-/.] ?(\d\d?) ?[-/.] ?(\d{4}|\d\d?)")
_DAY_AND_MONTH = re.compile(r"(\d\d?) ?[-/] ?(\d\d?)")
# Excel's Chinese editions show 7-Mar-25 as 7-3月-25.
_CHINESE_MONTH = re.compile(r"(\d\d?)[- ](\d\d?)月(?:[- ](\d{4}|\d\d))?")
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_SERIAL = re.compile(r"([2-6]\d{4})(?:\.\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_DEFAULTS = [datetime.fromisoformat(f"{NO_YEAR}-{day}") for day in ("01-01", "03-03")]


def is_date(cell: str) -> bool:
    """Whether it is a date in any column."""
    return bool(_written(cell))


def readings(cell: str) -> Readings:
    """Of a cell among the dates, where a serial number is a date that has lost its format."""
    if found := _SERIAL.fullmatch(cell):
        return dict.fromkeys(ORDERS, _SERIAL_ZERO + timedelta(days=int(found[1])))
    return _written(cell)


def _written(cell: str) -> Readings:
    if not 3 <= len(cell) <= _LONGEST:
        return {}
    text = " ".join(unicodedata.normalize("NFKC", cell).casefold().split()).removeprefix("'")
    text = _TIME.sub("", _WEEKDAY.sub("", text).strip(" ,")).strip(" ,")
    if found := _ANY_ORDER.fullmatch(text):
        one, two, three = found.groups()
        days = [_date(three, two, one), _date(three, one, two), _date(one, two, three)]
    elif found := _DAY_AND_MONTH.fullmatch(text):
        one, two = found.groups()
        days = [_date(None, two, one), _date(None, one, two), None]
    else:
        days = [_plain_date(text)] * len(ORDERS)
    return {order: day for order, day in zip(ORDERS, days, strict=True) if day}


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
            return one if one == other and (one.year in YEARS or one.year == NO_YEAR) else None
    return None


def _date(year: str | None, month: str, day: str) -> date | None:
    with suppress(ValueError):
        if year is None:
            return date(NO_YEAR, int(month), int(day))
        century = 0 if len(year) != 2 else 2000 if int(year) < 70 else 1900
        if century + int(year) in YEARS:
            return date(century + int(year), int(month), int(day))
    return None
