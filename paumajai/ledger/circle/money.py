"""The money rules of a circle. A night is asked for in one place: at its table, or on one tab.

    a night's net    = scores + expenses − payments recorded at its table
    circle's balance = the nets of the finished nights on its tab
                       + its own expenses − its own payments

A positive amount is owed to the person. A balance is the sum of the person's postings, and
nothing else. Transfers are only a suggestion.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.circle.items import BroughtForward, CircleExpense, CirclePayment, Item
from paumajai.ledger.circle.nights import Night, Summary
from paumajai.ledger.settle import Settlement

DAY_MS = 24 * 60 * 60 * 1000


def nets(scores: Deltas, expenses: Deltas, paid: Iterable[Payment]) -> Deltas:
    """`expenses` are what each player laid out, less their own parts."""
    received = net(paid, len(scores))
    return tuple(won + out - got for won, out, got in zip(scores, expenses, received, strict=True))


def nets_of(summary: Summary) -> Deltas:
    scores = tuple(total or 0 for total in summary.totals)
    paid = (each.payment for each in summary.paid)
    return nets(scores, padded(summary.expenses, len(scores)), paid)


def finish_of(opened_at: int, first_closed_at: int | None) -> int:
    """A night is finished from its first close, or else a day after it opened."""
    a_day_later = opened_at + DAY_MS
    return a_day_later if first_closed_at is None else min(first_closed_at, a_day_later)


def counts(night: Night) -> bool:
    """A table in play moves no balance, so an amount holds still while someone pays it."""
    return night.on_tab and not night.in_play


def is_paid_since(night: Night, last_payment_at: int | None) -> bool:
    """Someone may have paid for this night in the circle, so its host cannot take it back."""
    if not counts(night) or last_payment_at is None:
        return False
    return last_payment_at >= max(night.finished_at, night.on_tab_since or 0)


def postings(source: Night | Item) -> Counter[str]:
    """What it adds to each account's balance. They sum to zero."""
    amounts: Counter[str] = Counter()
    match source:
        case Night() if counts(source):
            amounts.update(dict(zip(source.accounts, nets_of(source.summary), strict=True)))
        case CirclePayment():
            amounts[source.payer] += source.amount
            amounts[source.payee] -= source.amount
        case CircleExpense():
            amounts[source.payer] += source.amount
            for part in source.parts:
                amounts[part.account] -= part.amount
        case BroughtForward():
            amounts.update(source.amounts)
    return amounts


def suggested(
    balances: Deltas, treasurer: int | None, solve: Callable[[Deltas], Settlement]
) -> Settlement:
    """The fewest transfers; or one for each person, with the treasurer at its other end."""
    if treasurer is None:
        return solve(balances)
    transfers = [
        Payment(person, treasurer, -balance) if balance < 0 else Payment(treasurer, person, balance)
        for person, balance in enumerate(balances)
        if balance and person != treasurer
    ]
    transfers.sort(key=lambda transfer: (-transfer.amount, transfer))
    return Settlement(transfers, minimal=len(transfers) <= 1)


def missing_from(copy: Iterable[Payment], paid: Sequence[Payment]) -> list[int]:
    """How much of each payment another copy of the night lacks.

    Two copies may record the same money in different instalments, so they match by pair.
    """
    recorded: Counter[tuple[int, int]] = Counter()
    for payer, payee, amount in copy:
        recorded[payer, payee] += amount
    missing = []
    for payer, payee, amount in paid:
        matched = min(amount, recorded[payer, payee])
        recorded[payer, payee] -= matched
        missing.append(amount - matched)
    return missing
