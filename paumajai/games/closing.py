"""The end of a night, in any game: closing, expenses, payees' notes, and payments."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paumajai.games import expenses
from paumajai.games.protocol import SetupT
from paumajai.ledger.amounts import Payment, points
from paumajai.ledger.days import real_day
from paumajai.ledger.entries import Entry
from paumajai.ledger.events import (
    CancelExpense,
    CancelPayment,
    Close,
    ClosingEvent,
    Expense,
    Note,
    Pay,
    Reopen,
)
from paumajai.ledger.names import payee_note
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Conflict, Invalid
from paumajai.ledger.roster import Name
from paumajai.ledger.setup import Paid, Setup

MAX_PAYMENTS = 200


def require_open(setup: Setup[Any]) -> None:
    if setup.closed:
        raise Conflict(say("This table is closed. Reopen it to go on."), code="closed")


def apply(setup: SetupT, event: ClosingEvent, seq: int) -> SetupT:
    match event:
        case Close():
            require_open(setup)
            return replace(setup, closed=True)
        case Reopen():
            if not setup.closed:
                raise Conflict(say("This table is still open."), code="not_closed")
            return replace(setup, closed=False)
        case Note():
            player = setup.player(event.player, "player")
            return setup.with_player(event.player, player._replace(note=payee_note(event.note)))
        case Pay():
            return replace(setup, paid=(*setup.paid, _payment(setup, event, seq)))
        case CancelPayment():
            cancelled = _paid(setup, event.target)
            return replace(setup, paid=tuple(paid for paid in setup.paid if paid != cancelled))
        case Expense() | CancelExpense():
            return expenses.apply(setup, event, seq)


def describe(event: ClosingEvent, entry: Entry, names: Sequence[Name]) -> Phrase:
    match event:
        case Close():
            return say("Table closed")
        case Reopen():
            return say("Table reopened")
        case Note():
            return say("{name}’s payment details changed", name=names[event.player])
        case Pay():
            return _in_words(entry.after.paid[-1], names)
        case CancelPayment():
            paid = _paid(entry.before, event.target)
            return say("Taken back: {entry}", entry=_in_words(paid, names))
        case Expense() | CancelExpense():
            return expenses.describe(event, entry, names)


def _payment(setup: Setup[Any], event: Pay, seq: int) -> Paid:
    setup.player(event.payer, "from")
    setup.player(event.payee, "to")
    if event.payer == event.payee:
        raise Invalid(say("Nobody can pay themselves."), field="to")
    if len(setup.paid) >= MAX_PAYMENTS:
        full = say("A table can hold at most {limit} payments.", limit=MAX_PAYMENTS)
        raise Conflict(full, code="full")
    day = None if event.date is None else real_day(event.date)
    payment = Payment(event.payer, event.payee, event.amount)
    return Paid(seq, payment, day, payee_note(event.note), event.forgiven)


def _paid(setup: Setup[Any], seq: int) -> Paid:
    for paid in setup.paid:
        if paid.seq == seq:
            return paid
    raise Invalid(say("Entry {number} is not a payment that stands.", number=seq), field="target")


def _in_words(paid: Paid, names: Sequence[Name]) -> Phrase:
    payer, payee, amount = paid.payment
    values = {"payer": names[payer], "payee": names[payee], "amount": points(amount)}
    if paid.forgiven:
        return say("{payee} let {payer} off {amount}", **values)
    return say("{payer} paid {payee} {amount}", **values)
