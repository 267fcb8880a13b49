"""What the text, the image and the public page all say about a night, decided once."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.report import PaidLine, Report, Standing, TrendPoint

DISCLAIMER = say("Keeps score only and handles no money")


@dataclass(frozen=True, slots=True)
class Place:
    rank: int
    """From 1; equal totals share a rank."""
    player: int
    standing: Standing


def places(report: Report) -> list[Place]:
    """Highest total first, and roster order among equals. One who never played has no place."""
    played = [(player, who) for player, who in enumerate(report.players) if who.played]
    ordered = sorted(played, key=lambda entry: -entry[1].total)
    totals = [who.total for _, who in ordered]
    return [Place(totals.index(who.total) + 1, player, who) for player, who in ordered]


def trend_of_players(report: Report) -> tuple[list[str], list[TrendPoint]]:
    """The names and running totals of those who played."""
    played = [player for player, who in enumerate(report.players) if who.played]
    trend = [
        TrendPoint(hand=point.hand, totals=[point.totals[player] for player in played])
        for point in report.trend
    ]
    return [report.players[player].name for player in played], trend


def biggest_hand(report: Report) -> Phrase | None:
    biggest = report.biggest_hand
    if biggest is None:
        return None
    name = report.players[biggest.player].name
    return say(
        "Biggest hand: {name}, {what} (hand {hand})",
        name=name,
        what=biggest.what,
        hand=biggest.hand,
    )


def title(report: Report) -> str:
    return report.name or report.game


def headline(report: Report) -> Phrase:
    best = max(player.total for player in report.players)
    winners = [player.name for player in report.players if player.total == best]
    if best <= 0:
        return say("Everyone is level")
    if len(winners) == 1:
        return say("{name} wins the most", name=winners[0])
    if len(winners) == 2:
        return say("{one} and {other} share the top", one=winners[0], other=winners[1])
    return say("{count} players share the top", count=len(winners))


def day(report: Report) -> date:
    return report.started_at.date()


def when_and_how_long(report: Report) -> Phrase:
    started = day(report)
    return say(
        "{day}/{month}/{year} · {hands}",
        day=started.day,
        month=started.month,
        year=started.year,
        hands=say_count("{count} hand", "{count} hands", report.hands),
    )


def what_is_left(report: Report) -> Phrase:
    return transfers_left(len(report.transfers), any_paid=bool(report.paid))


def transfers_left(count: int, *, any_paid: bool) -> Phrase:
    if count:
        return say_count("{count} transfer settles it", "{count} transfers settle it", count)
    return say("All paid up") if any_paid else say("Nobody owes anything")


def paid(report: Report) -> list[PaidLine]:
    """What has been paid, with instalments between the same two people added up."""
    amounts: Counter[tuple[int, int, bool]] = Counter()
    for payment in report.paid:
        amounts[payment.payer, payment.payee, payment.forgiven] += payment.amount
    return [
        PaidLine(payer=payer, payee=payee, amount=amount, forgiven=forgiven)
        for (payer, payee, forgiven), amount in amounts.most_common()
    ]


def stamp(forgiven: bool) -> Phrase:
    return say("No need to pay") if forgiven else say("paid")


def where_settled(report: Report) -> Phrase | None:
    """Why the night asks for nothing, or that its transfers may also be on another table."""
    home = report.home
    if home is None:
        return say("This table is a copy.") if report.is_copy else None
    if home.why == "moved":
        return say("The night went on at another table, and is settled there")
    if home.why == "copy":
        return say("The circle holds another copy of this night, so this one asks for nothing.")
    if home.why == "removed":
        return say("An organiser took this night out of the circle, so it asks for nothing.")
    if home.why == "deleted":
        return say("Its circle was deleted, so this night asks for nothing.")
    if home.name:
        return say("On the tab of the circle “{name}”", name=home.name)
    return say("On the circle’s tab")
