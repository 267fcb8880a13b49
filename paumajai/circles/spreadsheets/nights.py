"""What a spreadsheet holds: dates, names and totals."""

import datetime
from dataclasses import dataclass
from typing import NamedTuple


class Result(NamedTuple):
    name: str
    total: int


@dataclass(frozen=True, slots=True)
class PastNight:
    date: datetime.date
    results: tuple[Result, ...]
    row: int = 0
    """Where it starts in the file, from 1."""

    @property
    def sum(self) -> int:
        return sum(result.total for result in self.results)
