"""A circle's standings for a period, as its page, its picture and its WhatsApp text word them."""

from collections.abc import Mapping
from datetime import date

from paumajai.ledger.amounts import signed
from paumajai.ledger.circle.report import Award, CirclePerson, SeasonReport
from paumajai.ledger.direction import isolated
from paumajai.ledger.phrases import Phrase, Words, say, say_count
from paumajai.ledger.report import TrendPoint
from paumajai.share.story import DISCLAIMER
from paumajai.share.text import message, plain

MOST_IN_A_TIE = 3


def title(name: str) -> Phrase | str:
    return name or say("A circle of regulars")


def ranked(report: SeasonReport) -> list[tuple[int, CirclePerson]]:
    """Those who played, with their places. Equal totals share one."""
    players = [person for person in report.people if person.nights]
    totals = [person.total for person in players]
    return [(totals.index(person.total) + 1, person) for person in players]


def headline(report: SeasonReport) -> Phrase:
    leaders = [person for place, person in ranked(report) if place == 1]
    if not leaders:
        return say("No nights yet")
    if leaders[0].total <= 0:
        return say("Everyone is level")
    if len(leaders) == 1:
        return say("{name} leads", name=leaders[0].name)
    return say("{count} players share the top", count=len(leaders))


def scope(report: SeasonReport, words: Words) -> str:
    """Which nights the standings count, such as `2025 · GAME · 31 nights`."""
    parts: list[Phrase | str] = [
        *([say("The year {year}", year=report.year)] if report.year else []),
        *filter(None, [report.season or _days(report.first, report.last)]),
        *(each.title for each in report.games if each.game == report.game),
        say_count("{count} night", "{count} nights", report.nights_played),
    ]
    return " · ".join(map(words, parts))


def _days(first: date | None, last: date | None) -> Phrase | None:
    if first and last:
        return (
            in_full(first)
            if first == last
            else say("{first} to {last}", first=in_full(first), last=in_full(last))
        )
    if first:
        return say("From {day} on", day=in_full(first))
    return say("Up to {day}", day=in_full(last)) if last else None


def in_full(day: date) -> Phrase:
    return say("{day}/{month}/{year}", day=day.day, month=day.month, year=day.year)


def trend_lines(report: SeasonReport) -> tuple[list[str], list[TrendPoint]]:
    trend = report.trend
    steps = zip(trend.nights, trend.totals, strict=True)
    return (
        [report.names[person] for person in trend.people],
        [TrendPoint(hand=night, totals=totals) for night, totals in steps],
    )


def awards(report: SeasonReport) -> list[Award]:
    """One that a whole table shares is no distinction."""
    return [award for award in report.awards if len(award.people) <= MOST_IN_A_TIE]


def winners(award: Award, names: Mapping[str, str], words: Words) -> str:
    return words(say(", ")).join(isolated(names[person]) for person in award.people)


def figure(award: Award) -> Phrase | str:
    if award.is_amount:
        return signed(award.figure)
    if award.kind == "attendance":
        return say_count("{count} night", "{count} nights", award.figure)
    return say_count("{count} time", "{count} times", award.figure)


def standings_text(report: SeasonReport, words: Words) -> str:
    """Standings and awards. It holds no debt, no link and no note."""
    names = {person: isolated(plain(name)) for person, name in report.names.items()}
    heading = [f"🀄 *{plain(words(title(report.name)))}*", plain(scope(report, words))]
    standings = [
        f"{place}. {names[person.id]}  {signed(person.total)}" for place, person in ranked(report)
    ]
    won = [
        f"🏅 {award.title}  {winners(award, names, words)}  {words(figure(award))}"
        for award in awards(report)
    ]
    return message(heading, standings, won, [words(DISCLAIMER)])
