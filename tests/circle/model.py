"""What a careful bookkeeper would write down of some tables and circles. It imports no app code.

It keeps the scores and the cash that really changed hands. Time is the number of the step.
"""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(eq=False)
class Table:
    family: str
    host: str
    names: list
    debts: dict = field(default_factory=dict)
    """(loser, winner, amount) by the entry's number."""
    treats: list = field(default_factory=list)
    """(payer, amount), for the winners to share."""
    cash: list = field(default_factory=list)
    finished: int | None = None
    closed: bool = False
    silenced_by: "Circle | None" = None

    def scores(self):
        scores = [0] * len(self.names)
        for loser, winner, amount in self.debts.values():
            scores[loser] -= amount
            scores[winner] += amount
        return scores

    def nets(self):
        nets, weights = self.scores(), [max(score, 0) for score in self.scores()]
        weights = weights if any(weights) else [1] * len(weights)
        for payer, amount in self.treats:
            nets[payer] += amount
            for seat, part in enumerate(shared(amount, weights)):
                nets[seat] -= part
        for payer, payee, amount in self.cash:
            nets[payer] += amount
            nets[payee] -= amount
        return nets


@dataclass(eq=False)
class Night:
    table: Table
    agreed: bool = False
    on_tab: int | None = None
    finished: int | None = None
    """When an earlier copy finished."""

    def finish(self):
        return min(filter(None, [self.finished, self.table.finished]), default=None)

    def counts(self):
        return bool(self.on_tab and self.finish())


@dataclass(eq=False)
class Payment:
    payer: str
    payee: str
    amount: int
    when: int
    seats: tuple | None = None
    """(family, payer, payee), for cash at a copy that the circle has left behind."""


@dataclass(eq=False)
class Circle:
    organiser: str
    settle: str = "tab"
    nights: dict = field(default_factory=dict)
    payments: list = field(default_factory=list)
    dinners: list = field(default_factory=list)
    """(payer, amount, sharers)."""
    merges: list = field(default_factory=list)

    def night_at(self, table):
        night = self.nights.get(table.family)
        return night if night and night.table is table else None

    def holds(self, table):
        night = self.night_at(table)
        return bool(night and night.on_tab)

    def is_paid_since(self, night):
        began = night.counts() and max(night.on_tab, night.finish())
        return bool(began) and any(payment.when >= began for payment in self.payments)

    def met(self, some, others):
        tables = (night.table for night in self.nights.values())
        return any(
            each.debts and some & {*each.names} and others & {*each.names} for each in tables
        )

    def person(self, name):
        """All of their names."""
        groups = {}
        for one, other in self.merges:
            ones, others = (groups.get(each, frozenset([each])) for each in (one, other))
            if not self.met(ones, others):
                groups.update(dict.fromkeys(ones | others, ones | others))
        return groups.get(name, frozenset([name]))

    def balances(self):
        owed = Counter()
        for night in filter(Night.counts, self.nights.values()):
            for name, net in zip(night.table.names, night.table.nets(), strict=True):
                owed[self.person(name)] += net
        for payment in self.payments:
            owed[self.person(payment.payer)] += payment.amount
            owed[self.person(payment.payee)] -= payment.amount
        for payer, amount, sharers in self.dinners:
            owed[self.person(payer)] += amount
            for name, part in zip(sharers, shared(amount, [1] * len(sharers)), strict=True):
                owed[self.person(name)] -= part
        return {person: amount for person, amount in owed.items() if amount}

    def keep_cash_once(self, table, left_behind, when):
        """`table` is going on the tab, perhaps in the place of another copy."""
        names = left_behind and left_behind.names
        moved = [
            Payment(names[payer], names[payee], amount, when, (table.family, payer, payee))
            for payer, payee, amount in (left_behind.cash if left_behind else ())
        ]
        known = Counter()
        for payer, payee, amount in table.cash:
            known[table.family, payer, payee] += amount
        for payment in [*moved, *self.payments]:
            both = min(payment.amount, known[payment.seats])
            known[payment.seats] -= both
            payment.amount -= both
        self.payments = [payment for payment in [*self.payments, *moved] if payment.amount]


def shared(amount, weights):
    exact = [divmod(amount * weight, sum(weights)) for weight in weights]
    lucky = sorted(range(len(weights)), key=lambda each: -exact[each][1])
    lucky = lucky[: amount - sum(part for part, _ in exact)]
    return [part + (each in lucky) for each, (part, _) in enumerate(exact)]
