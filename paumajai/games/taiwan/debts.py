"""拉: the open debts, and what the next win does to each.

The totals always include them, so a debt that ends in full moves nothing.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from paumajai.ledger.amounts import MAX_AMOUNT, Payment
from paumajai.ledger.entries import Remark

CUT_FROM = 3


class Debt(NamedTuple):
    debtor: int
    creditor: int
    amount: int
    count: int  # type: ignore[assignment]
    """口: the wins that it holds."""


Debts = tuple[Debt, ...]


class Pulled(NamedTuple):
    debts: Debts
    payments: list[Payment]
    """What 拉 adds to the win, and what 踢半 gives back."""
    remarks: tuple[Remark, ...]


def after_win(debts: Debts, win: Sequence[Payment], unit: int) -> Pulled:
    """With a unit of 1, losing 21, 10 and 15 to one player makes the debt 21, 42 and 78."""
    winners = {payment.payee for payment in win}
    opened = {(payer, payee): Debt(payer, payee, amount, 1) for payer, payee, amount in win}
    kept, payments, remarks = dict(opened), [], []
    for debt in debts:
        debtor, creditor, amount, count = debt
        if again := opened.get((debtor, creditor)):
            half = half_up(amount, unit) if amount < MAX_AMOUNT else 0
            kept[debtor, creditor] = Debt(debtor, creditor, amount + half + again.amount, count + 1)
            payments.append(Payment(debtor, creditor, half))
            remarks.append({"kind": "pull", "debtor": debtor, "amount": half, "count": count + 1})
        elif creditor in winners:
            kept[debtor, creditor] = debt
        elif (creditor, debtor) in opened:
            forgiven = amount - half_down(amount, unit)
            payments.append(Payment(creditor, debtor, forgiven))
            remarks.append({"kind": "kick", "debtor": debtor, "amount": forgiven})
    return Pulled(tuple(sorted(kept.values())), payments, tuple(remarks))


def half_up(amount: int, unit: int) -> int:
    return -half_down(-amount, unit)


def half_down(amount: int, unit: int) -> int:
    return amount // (2 * unit) * unit


def cuttable(debts: Debts, debtor: int, creditor: int) -> Debt | None:
    found = (debt for debt in debts if (debt.debtor, debt.creditor) == (debtor, creditor))
    return next((debt for debt in found if debt.count >= CUT_FROM), None)


def among(debts: Debts, seated: Collection[int]) -> Debts:
    return tuple(debt for debt in debts if debt.debtor in seated and debt.creditor in seated)
