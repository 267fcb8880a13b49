"""A circle's view: whole, or with its nights and payments a part at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.games import game_title
from paumajai.circles.reading.debts import debts
from paumajai.circles.reading.names import names_by_id, shown_name
from paumajai.circles.reading.standings import filters, standings, trend
from paumajai.ledger.circle import report
from paumajai.ledger.circle.book import Departure
from paumajai.ledger.phrases import Phrase, Words, say
from paumajai.store.circle_seats import Narrowing
from paumajai.tables import clock
from paumajai.tables.pacing import paced

MOST_STEPS_OF_A_SHORT_TREND = 60


class Part(NamedTuple):
    """How many of the latest nights and payments to list; None is all."""

    nights: int | None = None
    skip: int = 0
    payments: int | None = None


def season_report(
    circle: Circle, narrowing: Narrowing, part: Part, words: Words
) -> report.SeasonReport:
    night_ids, hands, waiting, settled_elsewhere, last_table = [], 0, 0, 0, None
    for night_id, year, game, played, kind, agreed_at, elsewhere in circle.shown:
        if kind == "table":
            last_table = night_id
            waiting += agreed_at is None and not elsewhere
            settled_elsewhere += elsewhere
        if narrowing.lets_through(year, game):
            night_ids.append(night_id)
            hands += played
    owed, names = debts(circle, part.payments), names_by_id(circle, words)
    paying = {
        each for paid in (*owed.payments, *owed.table_payments) for each in (paid.payer, paid.payee)
    }
    if narrowing != Narrowing():
        paying.clear()
    everyone = standings(circle, narrowing, names)
    most_steps = None if part.nights is None else MOST_STEPS_OF_A_SHORT_TREND
    return report.SeasonReport(
        **dict(owed),
        **dict(filters(circle, narrowing, words)),
        name=circle.book.name,
        people=sorted(
            (each for each in everyone if each.last_seen or each.balance or each.id in paying),
            key=lambda person: -person.total,
        ),
        names=names,
        nights=list(_nights(circle, night_ids[::-1][part.skip :][: part.nights][::-1], words)),
        night_count=len(night_ids),
        hands=hands,
        waiting=waiting,
        settled_elsewhere=settled_elsewhere,
        trend=trend(circle, narrowing, everyone, night_ids, most_steps),
        merges=list(_merges(circle, words)),
        departures=[_departure(each, words) for each in circle.book.departures],
        last_time=None if last_table is None else _last_time(circle, last_table, words),
    )


def _nights(circle: Circle, ids: Sequence[int], words: Words) -> Iterator[report.CircleNight]:
    people = circle.people
    for listing in circle.listings(ids):
        summary = listing.summary
        seated = zip(
            people.of(listing), summary.players, summary.totals, summary.expenses, strict=False
        )
        yield report.CircleNight(
            id=listing.id,
            number=circle.numbers[listing.id],
            name=summary.name,
            game=summary.game,
            game_title=game_title(summary.game, words),
            started_at=summary.started_at,
            date=summary.started_at.date(),
            hands=summary.hands,
            closed=summary.closed,
            players=[
                report.NightPlayer(
                    person=people.all[person].id,
                    name=words(who.name),
                    total=total or 0,
                    expenses=expenses,
                    played=total is not None,
                )
                for person, who, total, expenses in seated
            ],
            past=listing.kind == "past",
            agreed=listing.kind == "past" or listing.agreed_at is not None,
            covered=listing.covered,
            settled_elsewhere=listing.elsewhere,
        )


def _merges(circle: Circle, words: Words) -> Iterator[report.CircleMerge]:
    spellings = circle.people.spellings
    origin: dict[str, str] = {}
    later: dict[str, list[str]] = {}
    for was, now in circle.book.respellings:
        origin[now] = origin.get(was, was)
        later.setdefault(origin[now], []).append(now)

    def names(key: str) -> list[str]:
        used = (each for each in (key, *later.get(key, ())) if each in spellings)
        return [shown_name(circle, spellings[each], words) for each in used]

    gone = [words(say("someone no longer here"))]
    for merge in paced(circle.book.merges):
        one, other = names(merge.key), names(merge.into)
        if one or other:
            yield report.CircleMerge(
                id=merge.id,
                name=(one or gone)[0],
                into=(other or gone)[0],
                also=one[1:] + other[1:],
                applies=merge.id not in circle.people.void_merges,
            )


def _departure(departure: Departure, words: Words) -> report.CircleDeparture:
    return report.CircleDeparture(
        id=departure.id,
        name=departure.name,
        date=departure.date,
        at=clock.moment(departure.at),
        reason=departure.reason,
        text=words(_departure_line(departure)),
    )


def _departure_line(departure: Departure) -> Phrase:
    day, name = departure.date, departure.name
    date = say("{day}/{month}/{year}", day=day.day, month=day.month, year=day.year)
    table = (
        say("“{name}” of {date}", name=name, date=date)
        if name
        else say("The table of {date}", date=date)
    )
    if departure.reason == "deleted":
        return say("{table} was deleted, so it is no longer in the standings.", table=table)
    return say(
        "{table} was taken out by its host, so it is no longer in the standings.", table=table
    )


def _last_time(circle: Circle, night_id: int, words: Words) -> report.LastTime:
    [listing] = circle.listings([night_id])
    summary = listing.summary
    players = [words(who.name) for who in summary.players if who.look]
    return report.LastTime(
        game=summary.game, mode=summary.mode, rules=summary.rules, players=players
    )
