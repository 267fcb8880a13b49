"""A circle's debts as WhatsApp messages: the whole settle-up, and a reminder for one person."""

from collections.abc import Mapping

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.circle.report import (
    CirclePaid,
    CircleTransfer,
    PersonReport,
    SeasonReport,
    TablePaid,
)
from paumajai.ledger.direction import isolated
from paumajai.ledger.phrases import Phrase, Words, say, say_count
from paumajai.share import story
from paumajai.share.season import title
from paumajai.share.statement import line_words, since_last_square
from paumajai.share.text import how_to_pay, message, plain, transfer_line

MOST_LINES_IN_A_REMINDER = 10


def what_is_left(report: SeasonReport) -> Phrase:
    return story.transfers_left(len(report.transfers), any_paid=bool(report.payment_count))


def left_out(report: SeasonReport) -> list[Phrase]:
    """Without these, "Nobody owes anything" would seem to speak for those nights too."""
    remarks = []
    if report.waiting:
        remarks.append(
            say_count(
                "{count} night is still settled at its table: its host has not agreed.",
                "{count} nights are still settled at their tables: their hosts have not agreed.",
                report.waiting,
            )
        )
    if report.settled_elsewhere:
        remarks.append(
            say_count(
                "{count} night is settled in another circle, and is not counted here.",
                "{count} nights are settled in another circle, and are not counted here.",
                report.settled_elsewhere,
            )
        )
    return remarks


def paid_lately(report: SeasonReport) -> list[TablePaid | CirclePaid]:
    at_tables = [paid for paid in report.table_payments if paid.covered and paid.recent]
    return [*at_tables, *(paid for paid in report.payments if paid.recent)]


def debts_text(report: SeasonReport, words: Words) -> str:
    """It holds no standings, no link and no note."""
    names = _plain_names(report.names)

    def line(due: CircleTransfer) -> str:
        return transfer_line(names[due.payer], names[due.payee], due.amount, words)

    waiting = [
        say(
            "The amounts of {one} and {other} may change: they may be the same person.",
            one=names[pair.person],
            other=names[pair.into],
        )
        for pair in report.same_person
    ]
    transfers = [
        f"*{words(say('Who pays whom'))}* · {words(what_is_left(report))}",
        *(f"👉 {line(due)}" for due in report.transfers),
        *(f"✅ {line(paid)} ({words(story.stamp(paid.forgiven))})" for paid in paid_lately(report)),
    ]
    remarks = list(map(words, [*waiting, *left_out(report)]))
    heading = [f"🀄 *{plain(words(title(report.name)))}*"]
    return message(heading, transfers, remarks, [words(story.DISCLAIMER)])


def reminder_text(report: PersonReport, words: Words) -> str:
    """「追數」. Empty if they owe nothing, or if the statement is not at its latest line."""
    person, names, statement = report.person, _plain_names(report.names), report.statement
    if person.balance >= 0 or not statement or statement[-1].place < report.statement_count:
        return ""
    lines = since_last_square(statement)[-MOST_LINES_IN_A_REMINDER:]
    earlier = lines[0].running - lines[0].amount
    reasons = [f"{words(say('From before'))}  {signed(earlier)}"] if earlier else []
    for line in lines:
        day = say("{day}/{month}", day=line.date.day, month=line.date.month)
        reasons.append(
            f"{words(day)} {plain(words(line_words(line, names)))}  {signed(line.amount)}"
        )
    paying = []
    for due in report.transfers:
        if due.payer == person.id:
            paying.append(
                f"👉 {transfer_line(names[person.id], names[due.payee], due.amount, words)}"
            )
            if note := report.notes.get(due.payee):
                paying.append(how_to_pay(names[due.payee], note, words))
    owing = say("{name}, you pay {amount}", name=names[person.id], amount=points(-person.balance))
    return message([f"🀄 *{plain(words(title(report.circle)))}*", words(owing)], reasons, paying)


def _plain_names(names: Mapping[str, str]) -> dict[str, str]:
    return {person: isolated(plain(name)) for person, name in names.items()}
