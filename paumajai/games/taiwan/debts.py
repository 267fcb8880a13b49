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


def after_win(
    debts: Debts, win: Sequence[Payment], winners: Collection[int], unit: int
) -> tuple[Debts, list[Payment], tuple[Remark, ...]]:
    """The open debts, what 拉 adds to the win and 踢半 gives back, and a remark on each of those.

    With a unit of 1, losing 21, 10 and 15 to one player makes the debt 21, 42 and 78.
    """
    # Two players never owe each other at once, so no pair is looked for after it is taken out.
    fresh = {(payer, payee): amount for payer, payee, amount in win}
    kept, payments, remarks = [], [], []
    for debt in debts:
        debtor, creditor, amount, count = debt
        if (debtor, creditor) in fresh:
            half = half_up(amount, unit) if amount < MAX_AMOUNT else 0
            lost_again = fresh.pop((debtor, creditor))
            kept.append(Debt(debtor, creditor, amount + half + lost_again, count + 1))
            payments.append(Payment(debtor, creditor, half))
            remarks.append({"kind": "pull", "debtor": debtor, "amount": half, "count": count + 1})
        elif creditor in winners:
            kept.append(debt)
        elif (creditor, debtor) in fresh:
            forgiven = amount - half_down(amount, unit)
            payments.append(Payment(creditor, debtor, forgiven))
            remarks.append({"kind": "kick", "debtor": debtor, "amount": forgiven})
    for (payer, payee), amount in fresh.items():
        kept.append(Debt(payer, payee, amount, 1))
    return tuple(sorted(kept)), payments, tuple(remarks)


def half_up(amount: int, unit: int) -> int:
    return -half_down(-amount, unit)


def half_down(amount: int, unit: int) -> int:
    return amount // (2 * unit) * unit


def cuttable(debts: Debts, debtor: int, creditor: int) -> Debt | None:
    found = (debt for debt in debts if (debt.debtor, debt.creditor) == (debtor, creditor))
    return next((debt for debt in found if debt.count >= CUT_FROM), None)


def among(debts: Debts, seated: Collection[int]) -> Debts:
    return tuple(debt for debt in debts if debt.debtor in seated and debt.creditor in seated)
