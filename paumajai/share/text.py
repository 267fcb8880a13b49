"""The settle-up as a WhatsApp message."""

import re
from collections.abc import Sequence

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.phrases import Words, say
from paumajai.ledger.report import Report, Transfer
from paumajai.share import story

_FULL_WIDTH = str.maketrans("*_~`", "＊＿～｀")
# WhatsApp opens a span only at a mark that does not follow a letter or digit.
_SPAN = re.compile(r"(?<![A-Za-z0-9])([*_~]).+\1(?![A-Za-z0-9])|`.*`")


def settle_up_text(report: Report, notes: Sequence[str], words: Words) -> str:
    """Results, transfers and the notes of those still to be paid. It holds no link to the table."""
    names = [plain(player.name) for player in report.players]

    def line(transfer: Transfer) -> str:
        payer, payee = names[transfer.payer], names[transfer.payee]
        return f"{payer} {words(say('pays'))} {payee}  {points(transfer.amount)}"

    heading = [f"🀄 *{plain(story.title(report))}*", words(story.when_and_how_long(report))]
    results = [
        " ".join(
            [f"{place.rank}.", names[place.player], f" {signed(place.standing.total)}"]
            + [f"🏅{title}" for title in place.standing.titles]
        )
        for place in story.places(report)
    ]
    remark = story.circle_remark(report)
    transfers = [
        f"*{words(say('Who pays whom'))}* · {words(story.what_is_left(report))}",
        *(f"👉 {line(transfer)}" for transfer in report.transfers),
        *(f"✅ {line(transfer)} ({words(say('paid'))})" for transfer in story.paid(report)),
        *([words(remark)] if remark else []),
    ]
    payees = {transfer.payee for transfer in report.transfers}
    how_to_pay = [
        f"📝 {words(say('To pay {name}: {note}', name=names[payee], note=copyable(note)))}"
        for payee, note in enumerate(notes)
        if note and payee in payees
    ]
    sections = [heading, results, transfers, how_to_pay, [words(story.DISCLAIMER)]]
    return "\n\n".join("\n".join(section) for section in sections if section)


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
