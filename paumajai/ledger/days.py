"""A day as a request writes it."""

from datetime import date

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

YEARS = range(1900, 2100)


def real_day(typed: str, field: str = "date") -> date:
    try:
        if (day := date.fromisoformat(typed)).year in YEARS:
            return day
    except ValueError:
        pass
    wrong = say(
        "The date must be a real day from {first} to {last}, written like 2025-03-07.",
        first=YEARS[0],
        last=YEARS[-1],
    )
    raise Invalid(wrong, field=field)
