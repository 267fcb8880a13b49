"""What a circle's page and its WhatsApp text both say."""

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.circle.report import CirclePaid, CirclePerson, CircleTransfer, SeasonReport
from paumajai.ledger.phrases import Phrase, Words, say, say_count
from paumajai.share.story import DISCLAIMER
from paumajai.share.text import plain


def title(report: SeasonReport) -> Phrase | str:
    return report.name or say("A circle of regulars")


def ranked(report: SeasonReport) -> list[CirclePerson]:
    """Without those who are only here for a payment, their nights having left."""
    return [person for person in report.people if person.nights]


def headline(report: SeasonReport) -> Phrase:
    if not report.nights:
        return say("No nights yet")
    best = report.people[0].total
    leaders = [person.name for person in report.people if person.total == best]
    if best <= 0:
        return say("Everyone is level")
    if len(leaders) == 1:
        return say("{name} leads", name=leaders[0])
    return say("{count} players share the top", count=len(leaders))


def how_long(report: SeasonReport) -> Phrase:
    hands = sum(night.hands for night in report.nights)
    return say(
        "{nights}, {hands} in all",
        nights=say_count("{count} night", "{count} nights", len(report.nights)),
        hands=say_count("{count} hand", "{count} hands", hands),
    )


def what_is_left(report: SeasonReport) -> Phrase:
    if count := len(report.transfers):
        return say_count("{count} transfer settles it", "{count} transfers settle it", count)
    return say("All paid up") if report.payments else say("Nobody owes anything")


def paid_since_the_last_night(report: SeasonReport) -> list[CirclePaid]:
    last_added = max((night.id for night in report.nights), default=0)
    return [payment for payment in report.payments if payment.id > last_added]


def season_text(report: SeasonReport, words: Words) -> str:
    """Standings and transfers. It holds no link."""
    names = {person.id: plain(person.name) for person in report.people}
    totals = [person.total for person in ranked(report)]

    def line(transfer: CircleTransfer) -> str:
        payer, payee = names[transfer.payer], names[transfer.payee]
        return f"{payer} {words(say('pays'))} {payee}  {points(transfer.amount)}"

    heading = [f"🀄 *{plain(words(title(report)))}*", words(how_long(report))]
    standings = [
        f"{totals.index(person.total) + 1}. {names[person.id]}  {signed(person.total)}"
        for person in ranked(report)
    ]
    transfers = [
        f"*{words(say('Who pays whom'))}* · {words(what_is_left(report))}",
        *(f"👉 {line(transfer)}" for transfer in report.transfers),
        *(f"✅ {line(paid)} ({words(say('paid'))})" for paid in paid_since_the_last_night(report)),
    ]
    sections = [heading, standings, transfers, [words(DISCLAIMER)]]
    return "\n\n".join("\n".join(section) for section in sections if section)
