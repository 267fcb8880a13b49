"""A circle's view: whole, or with its nights and payments a part at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.reading.debts import debts
from paumajai.circles.reading.names import names_by_id, shown_name
from paumajai.circles.reading.nights import last_time, shown_departure, shown_nights
from paumajai.circles.reading.standings import awards, filters, standings, trend
from paumajai.ledger.circle import report
from paumajai.ledger.circle.periods import Narrowing
from paumajai.ledger.phrases import Words, say
from paumajai.tables import clock

MOST_STEPS_OF_A_SHORT_TREND = 60


class Extent(NamedTuple):
    """How many of the latest nights and payments to list; None is all."""

    nights: int | None = None
    skip: int = 0
    payments: int | None = None

    def of(self, count: int) -> slice:
        """Of so many nights, oldest first."""
        end = max(0, count - self.skip)
        return slice(0 if self.nights is None else max(0, end - self.nights), end)


def season_report(
    circle: Circle, narrowing: Narrowing, extent: Extent, words: Words
) -> report.SeasonReport:
    people, names = circle.people, names_by_id(circle, words)
    nights, found = circle.nights.within(narrowing), circle.nights.years_and_games()
    played = [night for night, has_an_entry, _ in nights if has_an_entry]
    everyone = standings(circle, narrowing, names, words)
    is_whole = narrowing == Narrowing()
    listed = [
        each
        for each, person in zip(everyone, people.all, strict=True)
        if each.last_seen or each.balance or (is_whole and people.is_listed(person))
    ]
    most_steps = None if extent.nights is None else MOST_STEPS_OF_A_SHORT_TREND
    shown = {
        nights[place][0]: place + 1 if is_whole else circle.numbers[nights[place][0]]
        for place in range(len(nights))[extent.of(len(nights))]
    }
    return report.SeasonReport(
        **dict(debts(circle, extent.payments)),
        **dict(filters(circle, found, narrowing, words)),
        name=circle.details.name,
        settle=circle.details.settle,
        today=circle.day_of(clock.now()),
        people=sorted(listed, key=lambda person: -person.total),
        awards=list(awards(everyone, words)),
        names=names,
        trend=trend(circle, narrowing, everyone, played, most_steps),
        nights=list(shown_nights(circle, shown, words)),
        night_count=len(nights),
        nights_played=len(played),
        hands=sum(hands for _, _, hands in nights),
        waiting=sum(each.waiting for each in found),
        settled_elsewhere=sum(each.elsewhere for each in found),
        merges=list(_merges(circle, words)),
        imports=[
            report.CircleImport(
                id=each, at=clock.moment(at, circle.details.time_zone), nights=count
            )
            for each, at, count in circle.nights.imports()
        ],
        departures=[shown_departure(each, words) for each in circle.details.departures],
        last_time=last_time(circle, words),
    )


def _merges(circle: Circle, words: Words) -> Iterator[report.CircleMerge]:
    def name(account_id: str) -> str:
        account = circle.people.accounts.get(account_id)
        return (
            shown_name(circle, account, words) if account else words(say("someone no longer here"))
        )

    for merge in circle.details.merges:
        applies = merge.id not in circle.people.suspended
        yield report.CircleMerge(
            id=merge.id, name=name(merge.account), into=name(merge.into), applies=applies
        )
