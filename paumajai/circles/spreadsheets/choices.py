"""What the user has said about a file. It overrules every guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

Encoding = Literal["utf-8", "big5", "gb18030", "windows-1252"]
DateOrder = Literal["dmy", "mdy", "ymd"]


class Part(StrEnum):
    """What a column holds."""

    DATE = "date"
    PERSON = "person"
    """One person's results, under their name."""
    NAME = "name"
    """Whose result a row holds."""
    AMOUNT = "amount"
    LEFT_OUT = "left_out"


@dataclass(frozen=True, slots=True)
class Choices:
    encoding: Encoding = "utf-8"
    sheets: frozenset[int] | None = None
    """Those to read, from 1."""
    columns: Mapping[str, Part] = field(default_factory=dict)
    """By the sheet's number and the heading's cell, as in `1C3`."""
    date_order: DateOrder | None = None
    year: int | None = None
    """Of the first date that has none."""
