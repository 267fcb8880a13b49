"""Nights that were played before the app, or without it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone
from functools import lru_cache

from paumajai.ledger.amounts import signed
from paumajai.ledger.circle.nights import Night, Summary, Who
from paumajai.ledger.circle.requests import PastNightFields
from paumajai.ledger.days import real_day
from paumajai.ledger.names import likeness, player_name, table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

# Only the date is known. It sorts before that day's tables, which are mostly evenings.
_NOON = time(12, tzinfo=timezone(timedelta(hours=8)))


def past_night(
    night_id: int, day: date, results: Iterable[tuple[str, int]], name: str = "", game: str = ""
) -> Night:
    names, totals = zip(*results, strict=True)
    started_at = datetime.combine(day, _NOON)
    summary = Summary(started_at, tuple(map(_who, names)), totals, name, game)
    return Night(night_id, "past", int(started_at.timestamp()) * 1000, summary)


def typed_night(night_id: int, typed: PastNightFields) -> Night:
    totals: dict[str, tuple[str, int]] = {}
    for index, result in enumerate(typed.results):
        field = f"results.{index}.name"
        # An export names an unnamed player with their night, which may make the name longer.
        tidy = table_name if result.name.endswith((")", "）")) else player_name
        if not (name := tidy(result.name, field)):
            raise Invalid(say("Each result needs a name."), field=field)
        if likeness(name) in totals:
            twice = say("“{name}” is in this night twice.", name=name)
            raise Invalid(twice, code="name_clash", field=field)
        totals[likeness(name)] = name, result.total
    name = table_name(typed.name)
    return past_night(night_id, real_day(typed.date), totals.values(), name, typed.game)


def with_tab(night: Night, since: int | None) -> Night:
    if since is not None and night.imported:
        raise Invalid(say("An imported night cannot go on the tab."), field="tab")
    if since is not None and (total := sum(filter(None, night.summary.totals))):
        uneven = say(
            "A night on the tab must add up to zero, and this one adds up to {sum}.",
            sum=signed(total),
        )
        raise Invalid(uneven, field="results")
    return replace(night, on_tab_since=since)


@lru_cache(maxsize=1024)
def _who(name: str) -> Who:
    return Who(name, likeness(name))
