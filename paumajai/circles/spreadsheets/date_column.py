"""A sheet's dates together: they decide the order of day, month and year, and when a year ends."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import pairwise

from paumajai.circles.spreadsheets.choices import Choices, DateOrder
from paumajai.circles.spreadsheets.dates import NO_YEAR, ORDERS, readings
from paumajai.circles.spreadsheets.grid import BadCell, quoted
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid

# A smaller step against the flow of the dates is a night that was written down late.
_NEW_YEAR_STEP = timedelta(days=90)


class DateColumn:
    def __init__(self, cells: Mapping[int, str], choices: Choices) -> None:
        """`cells` are by row, from the top."""
        self._cells = cells
        self._readings = {cell: readings(cell) for cell in set(cells.values())}
        by_order = {order: self._days(order) for order in ORDERS}
        most = max(map(len, by_order.values()))
        possible = {order: days for order, days in by_order.items() if len(days) == most}
        chosen = choices.date_order
        self.order = chosen if chosen and chosen in possible else _likeliest(possible)
        days = possible[self.order]
        self.doubtful = next(
            (row for row in days if any(each.get(row) != days[row] for each in possible.values())),
            None,
        )
        """The first row that another order would read otherwise."""
        self.possible = list(possible) if self.doubtful else []
        self._year = choices.year
        self._days_by_row = days
        self._years_on = _years_on({row: day for row, day in days.items() if day.year == NO_YEAR})

    @property
    def lacks_year(self) -> bool:
        return bool(self._years_on)

    def holds_date(self, row: int) -> bool:
        return bool(self._readings.get(self._cells.get(row, "")))

    def read(self, row: int) -> date:
        cell = quoted(self._cells.get(row, ""))
        if not cell:
            raise BadCell(say("the date is missing."))
        if not self.holds_date(row):
            raise _no_date(cell)
        if not (day := self._days_by_row.get(row)):
            raise BadCell(
                say(
                    "“{cell}” has its day and month the other way round from the other dates.",
                    cell=cell,
                )
            )
        if row not in self._years_on:
            return day
        if self._year is None:
            ask = say("“{cell}”, in row {row}, has no year. Which year was it?", cell=cell, row=row)
            raise Invalid(ask, code="no_year", field="year")
        try:
            return day.replace(year=self._year + self._years_on[row])
        except ValueError:  # 29 February.
            raise _no_date(cell) from None

    def doubt(self) -> Phrase | None:
        if not self.doubtful:
            return None
        return say(
            "These dates can be read in more than one way. “{cell}” was read with {order}.",
            cell=quoted(self._cells[self.doubtful]),
            order={
                "dmy": say("the day first"),
                "mdy": say("the month first"),
                "ymd": say("the year first"),
            }[self.order],
        )

    def _days(self, order: DateOrder) -> dict[int, date]:
        found = ((row, self._readings[cell].get(order)) for row, cell in self._cells.items())
        return {row: day for row, day in found if day}


def _likeliest(possible: Mapping[DateOrder, dict[int, date]]) -> DateOrder:
    """The one that keeps the nights in order and close together."""

    def disorder(order: DateOrder) -> bool:
        return all(_steps(possible[order].values()))

    def span(order: DateOrder) -> timedelta:
        days = possible[order].values()
        return max(days) - min(days) if days else timedelta()

    # Monthly nights would look closer with the month first, so only disorder speaks for that.
    year_last = sorted((order for order in possible if order != "ymd"), key=disorder)
    year_first = [order for order in possible if order == "ymd"]
    return min(year_last[:1] + year_first, key=lambda order: (disorder(order), span(order)))


def _steps(days: Iterable[date]) -> tuple[int, int]:
    """How many go forward, and how many back."""
    steps = list(pairwise(days))
    return sum(one < other for one, other in steps), sum(one > other for one, other in steps)


def _years_on(days: Mapping[int, date]) -> dict[int, int]:
    """For dates with no year, how many years after the first of them each one is."""
    oldest_first, newest_first = _new_years(days, 1), _new_years(days, -1)

    def span(years_on: dict[int, int]) -> int:
        places = [days[row].toordinal() + 366 * years for row, years in years_on.items()]
        return max(places) - min(places)

    forward, back = _steps(days.values())
    runs_back = back > forward and span(newest_first) < span(oldest_first)
    return newest_first if runs_back else oldest_first


def _new_years(days: Mapping[int, date], direction: int) -> dict[int, int]:
    years_on, years, before = {}, 0, None
    for row, day in days.items():
        if before and (before - day) * direction > _NEW_YEAR_STEP:
            years += direction
        years_on[row], before = years, day
    return years_on


def _no_date(cell: str) -> BadCell:
    return BadCell(say("“{cell}” is not a date. Write it like 2025-03-07.", cell=cell))
