"""What a circle's page, its picture and its WhatsApp text all say."""

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.circle.report import CirclePerson, CircleTransfer, SeasonReport
from paumajai.ledger.direction import isolated, left_to_right
from paumajai.ledger.phrases import Phrase, Words, say, say_count
from paumajai.ledger.report import TrendPoint
from paumajai.share.story import DISCLAIMER
from paumajai.share.text import plain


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
        *(each.title for each in report.games if each.game == report.game),
        say_count("{count} night", "{count} nights", report.night_count),
    ]
    return " · ".join(map(words, parts))


def trend_lines(report: SeasonReport) -> tuple[list[str], list[TrendPoint]]:
    trend = report.trend
    steps = zip(trend.nights, trend.totals, strict=True)
    return (
        [report.names[person] for person in trend.people],
        [TrendPoint(hand=night, totals=totals) for night, totals in steps],
    )


def what_is_left(report: SeasonReport) -> Phrase:
    if count := len(report.transfers):
        return say_count("{count} transfer settles it", "{count} transfers settle it", count)
    return say("All paid up") if report.payment_count else say("Nobody owes anything")


def not_agreed(report: SeasonReport) -> Phrase:
    return say_count(
        "The host of {count} night has not agreed to settle it here.",
        "The hosts of {count} nights have not agreed to settle them here.",
        report.waiting,
    )


def left_out(report: SeasonReport) -> Phrase:
    """Without this, "Nobody owes anything" would seem to speak for those nights too."""
    return say_count(
        "{count} night is settled in another circle, and is not counted here.",
        "{count} nights are settled in another circle, and are not counted here.",
        report.settled_elsewhere,
    )


def season_text(report: SeasonReport, words: Words) -> str:
    """Standings and transfers. It holds no link and no note."""

    def name(person: str) -> str:
        return isolated(plain(report.names[person]))

    def line(transfer: CircleTransfer) -> str:
        payer, payee = name(transfer.payer), name(transfer.payee)
        return f"{payer} {words(say('pays'))} {payee}  {points(transfer.amount)}"

    heading = [f"🀄 *{plain(words(title(report.name)))}*", scope(report, words)]
    standings = [
        f"{place}. {name(person.id)}  {signed(person.total)}" for place, person in ranked(report)
    ]
    lately: list[CircleTransfer] = [
        *(paid for paid in report.table_payments if paid.recent),
        *(paid for paid in report.payments if paid.recent),
    ]
    transfers = [
        f"*{words(say('Who pays whom'))}* · {words(what_is_left(report))}",
        *([f"⚠️ {words(not_agreed(report))}"] if report.waiting else []),
        *([words(left_out(report))] if report.settled_elsewhere else []),
        *(f"👉 {line(transfer)}" for transfer in report.transfers),
        *(f"✅ {line(paid)} ({words(say('paid'))})" for paid in lately),
    ]
    sections = [heading, standings, transfers, [words(DISCLAIMER)]]
    return "\n\n".join("\n".join(map(left_to_right, section)) for section in sections if section)
