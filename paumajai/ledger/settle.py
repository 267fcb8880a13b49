"""Who pays whom, in the fewest transfers.

A group of people whose balances sum to zero settles in one transfer fewer than its size, so
the fewest transfers come from splitting everyone into the most such groups.

Among equally short plans, the first debtor pays the earliest creditor possible as much as
possible, and so on. Any part of that plan is also the plan for the debts which that part
covers, so paying one transfer leaves the others as they were.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from paumajai.ledger.amounts import Payment
from paumajai.ledger.subsets import splitting_into_most_groups, without

EXACT_UP_TO = 20


@dataclass(frozen=True, slots=True)
class Settlement:
    transfers: list[Payment]
    minimal: bool
    """True when no shorter plan exists; False when one might."""


class _Debts:
    """The balances still open, in roster order, and the transfers that closed the others."""

    def __init__(self, balances: Sequence[int]) -> None:
        self.open = {person: balance for person, balance in enumerate(balances) if balance}
        self.transfers: list[Payment] = []

    def debtors(self) -> list[int]:
        return [person for person, balance in self.open.items() if balance < 0]

    def creditors(self) -> list[int]:
        return [person for person, balance in self.open.items() if balance > 0]

    def transfer(self, one: int, other: int) -> None:
        """The debtor of the two pays the creditor until either is level."""
        payer, payee = (one, other) if self.open[one] < 0 else (other, one)
        amount = min(-self.open[payer], self.open[payee])
        self.transfers.append(Payment(payer, payee, amount))
        for person, change in ((payer, amount), (payee, -amount)):
            self.open[person] += change
            if not self.open[person]:
                del self.open[person]


def settle(balances: Sequence[int]) -> Settlement:
    """Transfers that level every balance, largest first. A positive balance is owed money.

    Debtors only pay and creditors only receive.
    """
    if sum(balances):
        raise ValueError(f"Balances must sum to zero, not to {sum(balances)}")
    debts = _Debts(balances)
    if len(debts.open) > EXACT_UP_TO:
        _settle_pairs(debts)
    exact = len(debts.open) <= EXACT_UP_TO
    at_least = len(debts.transfers) + _fewest_conceivable_without_pairs(debts)
    if not exact:
        _settle_threes(debts)
    while debts.open:
        debtor = debts.debtors()[0]
        debts.transfer(debtor, _creditor_for(debtor, debts))
    transfers = sorted(debts.transfers, key=lambda transfer: (-transfer.amount, transfer))
    return Settlement(transfers, minimal=exact or len(transfers) == at_least)


def _creditor_for(debtor: int, debts: _Debts) -> int:
    """The first creditor who shares the debtor's group in some split into the most groups."""
    if len(debts.open) > EXACT_UP_TO:
        return debts.creditors()[0]
    others = [person for person in debts.open if person != debtor]
    # Whoever one of these subsets leaves out belongs to the debtor's group.
    rest_of_a_split = splitting_into_most_groups([debts.open[person] for person in others])
    return next(
        person
        for person, leaving_them_out in zip(others, without(len(others)), strict=True)
        if debts.open[person] > 0 and rest_of_a_split & leaving_them_out
    )


def _settle_pairs(debts: _Debts) -> None:
    """Two opposite balances are a group of their own in some shortest plan."""
    waiting: defaultdict[int, list[int]] = defaultdict(list)
    for person, balance in list(debts.open.items()):
        if waiting[-balance]:
            debts.transfer(person, waiting[-balance].pop(0))
        else:
            waiting[balance].append(person)


def _settle_threes(debts: _Debts) -> None:
    """One person against two is the next best group, though taking it may cost a better split."""
    holders: defaultdict[int, list[int]] = defaultdict(list)
    for person, balance in debts.open.items():
        holders[balance].append(person)
    for person in list(debts.open):
        if len(debts.open) <= EXACT_UP_TO:
            return
        if person in debts.open:
            for partner in _two_who_cancel(debts.open[person], holders, debts):
                debts.transfer(person, partner)


def _two_who_cancel(balance: int, holders: dict[int, list[int]], debts: _Debts) -> list[int]:
    for first, part in debts.open.items():
        if part * balance < 0 and abs(part) < abs(balance):
            for second in holders.get(-balance - part, ()):
                if second != first and second in debts.open:
                    return [first, second]
    return []


def _fewest_conceivable_without_pairs(debts: _Debts) -> int:
    """Everyone takes part in a transfer, and every group holds three people or more."""
    people = len(debts.open)
    return max(len(debts.debtors()), len(debts.creditors()), people - people // 3)
