"""The settle-up as a WhatsApp message."""

import re
from collections.abc import Sequence

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.direction import isolated, left_to_right
from paumajai.ledger.phrases import Words, say
from paumajai.ledger.report import Report, Transfer
from paumajai.share import expenses, story, sums

_FULL_WIDTH = str.maketrans("*_~`", "＊＿～｀")
# WhatsApp opens a span only at a mark that does not follow a letter or digit.
_SPAN = re.compile(r"(?<![A-Za-z0-9])([*_~]).+\1(?![A-Za-z0-9])|`.*`")


def settle_up_text(report: Report, notes: Sequence[str], words: Words) -> str:
    """Results, expenses, transfers and payees' notes. It holds no link to the table."""
    report = _unformatted(report)
    names = [isolated(player.name) for player in report.players]
    where = story.where_settled(report)
    return message(
        [f"🤝 *{words(where)}*"] if where else [],
        [f"🀄 *{isolated(story.title(report))}*", words(story.when_and_how_long(report))],
        _results(report, names, words),
        _expenses(report, names, words),
        _sums(report, names, words),
        _transfers(report, names, words),
        _how_to_pay(report, notes, words),
        [words(story.DISCLAIMER)],
    )


def message(*sections: Sequence[str]) -> str:
    return "\n\n".join("\n".join(map(left_to_right, section)) for section in sections if section)


def transfer_line(payer: str, payee: str, amount: int, words: Words) -> str:
    return f"{payer} {words(say('pays'))} {payee}  {points(amount)}"


def how_to_pay(name: str, note: str, words: Words) -> str:
    return f"📝 {words(say('To pay {name}: {note}', name=name, note=copyable(note)))}"


def _unformatted(report: Report) -> Report:
    """The report with all that people typed made plain."""
    players = [each.model_copy(update={"name": plain(each.name)}) for each in report.players]
    spent = [each.model_copy(update={"label": plain(each.label)}) for each in report.expenses]
    home = report.home and report.home.model_copy(update={"name": plain(report.home.name)})
    return report.model_copy(
        update={"name": plain(report.name), "players": players, "expenses": spent, "home": home}
    )


def _results(report: Report, names: Sequence[str], words: Words) -> list[str]:
    lines = [
        " ".join(
            [f"{place.rank}.", names[place.player], f" {signed(place.standing.total)}"]
            + [f"🏅{title}" for title in place.standing.titles]
        )
        for place in story.places(report)
    ]
    biggest = story.biggest_hand(report)
    return [*lines, f"🌟 {words(biggest)}"] if biggest else lines


def _expenses(report: Report, names: Sequence[str], words: Words) -> list[str]:
    lines = [f"*{words(expenses.HEADING)}*"] if report.expenses else []
    for expense in report.expenses:
        lines.append(f"🧾 {words(expenses.who_paid(expense, names))}  {points(expense.amount)}")
        lines += (f"   {words(part)}" for part in expenses.who_shares(expense, names))
    return lines


def _sums(report: Report, names: Sequence[str], words: Words) -> list[str]:
    if not (worked := sums.sums(report)):
        return []
    heading = f"*{words(sums.HEADING)}*"
    if len(worked.columns) == 1:
        return [heading, *(f"{names[row.player]}  {signed(row.total)}" for row in worked.rows)]
    lines = [f"{heading} · {' + '.join(map(words, worked.columns))} = {words(sums.TOTAL)}"]
    for row in worked.rows:
        first, *rest = row.parts
        parts = " ".join([signed(first), *(signed(part) if part else "+0" for part in rest)])
        lines.append(f"{names[row.player]}  {parts} = {signed(row.total)}")
    return lines


def _transfers(report: Report, names: Sequence[str], words: Words) -> list[str]:
    def line(transfer: Transfer) -> str:
        return transfer_line(names[transfer.payer], names[transfer.payee], transfer.amount, words)

    paid = [f"✅ {line(each)} ({words(story.stamp(each.forgiven))})" for each in story.paid(report)]
    if report.home:
        return paid
    heading = f"*{words(say('Who pays whom'))}* · {words(story.what_is_left(report))}"
    return [heading, *(f"👉 {line(transfer)}" for transfer in report.transfers), *paid]


def _how_to_pay(report: Report, notes: Sequence[str], words: Words) -> list[str]:
    payees = {transfer.payee for transfer in report.transfers}
    return [
        how_to_pay(player.name, note, words)
        for payee, (player, note) in enumerate(zip(report.players, notes, strict=False))
        if note and payee in payees
    ]


def plain(name: str) -> str:
    """A name that WhatsApp will not read as bold, italic, struck or code."""
    return name.translate(_FULL_WIDTH)


def copyable(note: str) -> str:
    """A note is an address to copy, so it keeps its exact characters.

    Where WhatsApp would swallow some of them as formatting, it goes into a code span, inside
    which nothing is formatted. Only a backtick, which no address holds, is widened.
    """
    if not _SPAN.search(note):
        return note
    return f"`{note.replace('`', '｀')}`"
