"""Who is who across nights: by name, and by the organisers' merges."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from paumajai.ledger.circle.details import Details
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import Name

Together = Callable[[Collection[str]], Iterable[tuple[str, str]]]
"""Pairs each of some accounts with every account that has played a night with it."""


class Account(NamedTuple):
    """One name, or one unnamed seat. Seats and postings belong to accounts."""

    id: str
    name: Name
    """As written on the latest night that has it."""
    named: bool
    night: int
    seats: int
    balance: int
    has_postings: bool
    successor: str | None
    """Once a rename has left it with no seat, the account that has its last one."""

    @property
    def follows(self) -> str | None:
        """What was recorded for an unnamed seat belongs to whoever the seat turns out to be."""
        return None if self.named else self.successor


@dataclass(eq=False, slots=True)
class Person:
    accounts: list[str]
    """The first gives the person's id and name."""

    @property
    def id(self) -> str:
        return self.accounts[0]


class People:
    """`accounts` come in order of first appearance, and so do people."""

    def __init__(self, accounts: Iterable[Account], details: Details, together: Together) -> None:
        self.accounts = {account.id: account for account in accounts}
        self.together = together
        self._details = details
        self._join_all(set())
        if rarer := self._rarer_accounts():
            self._join_all(set(together(rarer)))
        self.all = list(dict.fromkeys(self._owners[account] for account in self.accounts))
        for person in self.all:
            person.accounts.sort(key=self._rank)
        self._members = details.members()

    def owner(self, account: str) -> Person:
        return self._owners[account]

    def find(self, person_id: str) -> Person | None:
        """The id of someone who has since been merged leads to the person that they became."""
        person = self._owners.get(person_id)
        return person if person and person.id in self.accounts else None

    def require(self, person_id: str, field: str) -> Person:
        if (person := self.find(person_id)) is None:
            raise Invalid(no_such_person(), field=field)
        return person

    def balance(self, person: Person) -> int:
        return sum(account.balance for account in self._own(person))

    def note(self, person: Person) -> str:
        notes = self._details.notes
        return next((notes[account] for account in person.accounts if account in notes), "")

    def is_listed(self, person: Person) -> bool:
        return any(
            account.seats or account.has_postings or account.id in self._members
            for account in self._own(person)
        )

    def maybe_the_same(self) -> Iterator[tuple[Person, Person]]:
        """Each person whom a rename left with something but no seat, and who has that seat."""
        for person in self.all:
            if self._is_seated(person) or not self.is_listed(person):
                continue
            for account in self._own(person):
                other = self.find(account.successor or "")
                answered = self._details.apart.get(account.id) == account.successor
                if other and self._is_seated(other) and not answered:
                    yield person, other
                    break

    def _own(self, person: Person) -> list[Account]:
        return [self.accounts[each] for each in person.accounts if each in self.accounts]

    def _is_seated(self, person: Person) -> bool:
        return any(account.seats for account in self._own(person))

    def _join_all(self, met: set[tuple[str, str]]) -> None:
        self._owners = {account: Person([account]) for account in self.accounts}
        renamed = {each.id: each.follows for each in self.accounts.values() if each.follows}
        for seat, name in renamed.items():
            self._join(seat, name, met)
        self.suspended = {
            merge.id
            for merge in self._details.merges
            if {merge.account, merge.into} & renamed.keys()
            or not self._join(merge.account, merge.into, met)
        }
        """Merges of a seat that has since been named, or of two who played at one table."""

    def _join(self, account: str, into: str, met: set[tuple[str, str]]) -> bool:
        one, other = (self._owners.setdefault(each, Person([each])) for each in (account, into))
        if one is other:
            return True
        if met and any({pair, pair[::-1]} & met for pair in product(one.accounts, other.accounts)):
            return False
        other.accounts += one.accounts
        self._owners.update(dict.fromkeys(one.accounts, other))
        return True

    def _rarer_accounts(self) -> list[str]:
        """Of any two merged accounts one is among these, so only their few nights need a look."""
        return [
            account.id
            for person in dict.fromkeys(self._owners.values())
            for account in sorted(self._own(person), key=lambda each: each.seats)[:-1]
        ]

    def _rank(self, account_id: str) -> tuple[bool, ...]:
        if (account := self.accounts.get(account_id)) is None:
            return (True,)
        return False, not account.named, bool(account.follows)


def no_such_person() -> Phrase:
    return say("This circle has no such person. A name may have changed, so look again.")
