"""Which nights the standings count: a range of days, a game, or both."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from paumajai.ledger.circle import limits
from paumajai.ledger.circle.details import Details, Season
from paumajai.ledger.circle.requests import AddSeason
from paumajai.ledger.days import real_day
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid


class Narrowing(NamedTuple):
    year: int | None = None
    game: str | None = None
    first: date | None = None
    last: date | None = None

    @property
    def days(self) -> tuple[date, date]:
        """The first and the last that it lets through."""
        first, last = self.first or date.min, self.last or date.max
        if self.year is None:
            return first, last
        return max(first, date(self.year, 1, 1)), min(last, date(self.year, 12, 31))


def require_in_order(first: date, last: date) -> None:
    if first > last:
        raise Invalid(say("The last day cannot be before the first."), field="to")


def with_season(details: Details, request: AddSeason, season_id: int) -> Details:
    if not (name := table_name(request.name)):
        raise Invalid(say("A season needs a name."), field="name")
    first, last = real_day(request.first, "from"), real_day(request.last, "to")
    require_in_order(first, last)
    limits.require_room_for_seasons(len(details.seasons) + 1)
    return replace(details, seasons=(*details.seasons, Season(season_id, name, first, last)))
