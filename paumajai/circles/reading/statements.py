"""A person's statement: every night, expense and payment, with a running balance."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from paumajai.circles.circle import Circle
from paumajai.ledger.amounts import padded
from paumajai.ledger.circle.items import BroughtForward, CircleExpense, CirclePayment, Item
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.circle.people import Person
from paumajai.ledger.circle.report import StatementLine


class Statement:
    def __init__(self, circle: Circle, person: Person) -> None:
        self._circle, self._person = circle, person
        # What was brought forward for two spellings of one person may cancel out.
        empty = [(each, 0) for each in circle.book.latest("carried", 1)]
        self._postings = [
            each for each in circle.book.postings(person.accounts) if each not in empty
        ]
        self._running = list(accumulate(amount for _, amount in self._postings))

    def __len__(self) -> int:
        return len(self._postings)

    def lines(self, before: int | None = None, limit: int | None = None) -> Iterator[StatementLine]:
        """The latest `limit` before a place, oldest first. Places count from 1."""
        end = len(self) if before is None else min(before - 1, len(self))
        places = range(0 if limit is None else max(0, end - limit), end)
        sources = self._circle.read_sources([self._postings[at][0] for at in places])
        for at, source in zip(places, sources, strict=True):
            amount = self._postings[at][1]
            figures = {"amount": amount, "running": self._running[at]}
            words = self._explained(source, amount)
            yield StatementLine(place=at + 1, id=source.id, date=source.day, **figures, **words)

    def _explained(self, source: Night | Item, amount: int) -> dict[str, Any]:
        own, owner = self._person.accounts, self._circle.people.owner
        parts: dict[str, Any]
        match source:
            case Night(summary=summary):
                seats = [seat for seat, account in enumerate(source.accounts) if account in own]
                score = sum(summary.totals[seat] or 0 for seat in seats)
                spent = padded(summary.expenses, len(summary.players))
                expenses = sum(spent[seat] for seat in seats)
                parts = {"score": score, "expenses": expenses, "paid": amount - score - expenses}
                return {"kind": "night", "label": summary.name, **parts}
            case CirclePayment():
                other = owner(source.payee if source.payer in own else source.payer).id
                parts = {"label": source.note, "other": other, "forgiven": source.forgiven}
                return {"kind": source.kind, "paid": amount, **parts}
            case CircleExpense():
                laid_out = source.amount if source.payer in own else 0
                parts = {"paid": laid_out, "expenses": amount - laid_out}
                other = owner(source.payer).id
                return {"kind": source.kind, "label": source.label, "other": other, **parts}
            case BroughtForward():
                return {"kind": source.kind, "paid": amount}
