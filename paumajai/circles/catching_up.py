"""Brings a circle's stored nights level with their tables. Every read and change starts here.

What it stores follows from the tables and the time alone, so it does not matter when it runs.
"""

from collections.abc import Iterable
from dataclasses import replace

from paumajai.circles.circle import Circle
from paumajai.circles.summaries import summarise
from paumajai.ledger.circle import money
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.details import Departure, Details, Reason
from paumajai.ledger.circle.nights import Night, Summary
from paumajai.ledger.refusals import NotFound
from paumajai.store.circles.nights import Moved
from paumajai.tables import clock
from paumajai.tables.tables import Tables

NIGHTS_PER_WRITE = 50


def next_step(tables: Tables, circle: Circle, reread: set[int]) -> Change | None:
    """The next change to store; None once the circle is level.

    A night in `reread` is not read again, or a busy table would never let the reader through.
    """
    moved = [
        each
        for each in circle.nights.moved(clock.now())
        if each.id not in reread or each.version is None
    ][:NIGHTS_PER_WRITE]
    if not moved:
        return None
    staying: list[Night] = []
    leaving: list[tuple[Night, Reason]] = []
    for night, now in zip(circle.read_nights([each.id for each in moved]), moved, strict=True):
        if now.version is None and money.counts(night):
            staying.append(replace(night, source="deleted", table_id=None, link=""))
        elif now.version is None:
            leaving.append((night, "deleted"))
        elif night.agreed_at is None and now.token != night.link:
            leaving.append((night, "detached"))
        else:
            staying.append(_reread(tables, night, now))
    details = with_departures(circle.details, leaving)
    return Change(details, nights=staying, removed=[night.id for night, _ in leaving])


def with_summary(night: Night, summary: Summary) -> Night:
    """A night that has finished stays finished, whatever its table or a copy does next."""
    finished_at = min(night.finished_at, money.finish_of(night.opened_at, summary.first_closed_at))
    in_play = night.in_play and summary.first_closed_at is None and clock.now() < finished_at
    return replace(night, summary=summary, finished_at=finished_at, in_play=in_play)


def with_departures(details: Details, leaving: Iterable[tuple[Night, Reason]]) -> Details:
    for night, reason in leaving:
        line = Departure(night.id, night.family, night.summary.name, night.day, clock.now(), reason)
        details = details.with_departure(line)
    return details


def _reread(tables: Tables, night: Night, now: Moved) -> Night:
    summary = night.summary
    if summary.version != now.version and (head := tables.store.heads.by_id(night.table_id or 0)):
        try:
            summary = summarise(tables.cache.at(head).fold)
        except NotFound:  # It was deleted just now, which the next step sees.
            return night
    return replace(with_summary(night, summary), elsewhere=now.elsewhere)
