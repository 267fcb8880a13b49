"""What a circle's link shows. An allow-list: nothing in it leads to a table."""

from collections.abc import Iterator

from paumajai.circles.circle import Circle
from paumajai.ledger.circle import report
from paumajai.ledger.circle.book import Leg
from paumajai.ledger.circle.people import Spelling
from paumajai.ledger.circle.season import Season
from paumajai.ledger.phrases import Words, say
from paumajai.tables import clock
from paumajai.tables.pacing import paced

MOST_IN_THE_TREND = 20


def season_report(circle: Circle, words: Words) -> report.SeasonReport:
    season = circle.season
    ids = [person.id for person in season.people.all]
    spellings = season.people.spellings
    numbers = {night: number for number, night in enumerate(season.nights, start=1)}

    def name(spelling: Spelling) -> str:
        who, number = spelling.who, numbers.get(spelling.night)
        if who.look:
            return words(who.name)
        if number is None:
            return words(say("{name} (a night that left)", name=who.name))
        return words(say("{name} (night {number})", name=who.name, number=number))

    def merged_name(key: str) -> str:
        return name(spellings[key]) if key in spellings else words(say("someone no longer here"))

    def behind(legs: tuple[Leg, ...]) -> str:
        return ids[season.people.of[legs[0].night][legs[0].player]]

    payments = [
        report.CirclePaid(
            id=tick.id,
            payer=behind(tick.payer),
            payee=behind(tick.payee),
            amount=tick.amount,
            at=clock.moment(tick.at),
            carried=tick.carried_for is not None,
        )
        for tick in paced(season.book.ticks)
    ]
    paying = {person for payment in payments for person in (payment.payer, payment.payee)}
    people = [
        report.CirclePerson(
            id=ids[index],
            name=name(season.people.spelling(person)),
            named=bool(season.people.spelling(person).who.look),
            total=season.totals[index],
            balance=season.balances[index],
            nights=len(person.nights & numbers.keys()),
        )
        for index, person in enumerate(paced(season.people.all))
    ]
    return report.SeasonReport(
        name=season.book.name,
        people=sorted(
            (each for each in people if each.nights or each.balance or each.id in paying),
            key=lambda person: -person.total,
        ),
        nights=list(_nights(circle, ids, words)),
        trend=_trend(season, ids),
        transfers=[
            report.CircleTransfer(payer=ids[payer], payee=ids[payee], amount=amount)
            for payer, payee, amount in season.settlement.transfers
        ],
        minimal=season.settlement.minimal,
        payments=payments,
        merges=[
            report.CircleMerge(
                id=merge.id,
                name=merged_name(merge.key),
                into=merged_name(merge.into),
                applies=merge.id not in season.people.void_merges,
            )
            for merge in paced(season.book.merges)
            if merge.key in spellings or merge.into in spellings
        ],
    )


def _nights(circle: Circle, ids: list[str], words: Words) -> Iterator[report.CircleNight]:
    season = circle.season
    for night in paced(season.nights):
        summary = circle.tables[night].summary
        figures = summary.figures
        seated = zip(season.people.of[night], figures.players, figures.totals, strict=False)
        yield report.CircleNight(
            id=night,
            name=summary.name,
            game=summary.game,
            game_title=words(summary.title),
            started_at=clock.moment(season.listings[night].opened_at),
            hands=summary.hands,
            closed=summary.closed,
            players=[
                report.NightPlayer(person=ids[person], name=words(who.name), total=total)
                for person, who, total in seated
            ],
            covered=night in season.covered,
            settled_elsewhere=night in season.elsewhere,
        )


def _trend(season: Season, ids: list[str]) -> report.CircleTrend:
    played = dict.fromkeys(person for night in season.nights for person in season.people.of[night])
    drawn = sorted(played, key=lambda person: -abs(season.totals[person]))[:MOST_IN_THE_TREND]
    running = [0] * len(ids)
    totals = [[0] * len(drawn)]
    for night in season.nights:
        for person, total in zip(
            season.people.of[night], season.tables[night].totals, strict=False
        ):
            running[person] += total
        totals.append([running[person] for person in drawn])
    return report.CircleTrend(people=[ids[person] for person in drawn], totals=totals)
