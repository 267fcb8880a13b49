"""Who is who across nights: by name, and by the organisers' merges."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from paumajai.ledger.circle.book import Book
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import Name

Together = Callable[[Collection[str]], Iterable[tuple[str, str]]]
"""Pairs each of some keys with every key that has been at one night with it."""


class Spelling(NamedTuple):
    """One name, or one unnamed player, as written on the latest night that has it."""

    key: str
    name: Name
    named: bool
    night: int
    seats: int
    balance: int


@dataclass(eq=False, slots=True)
class Person:
    keys: list[str]
    """The first gives the person's id and name."""

    @property
    def id(self) -> str:
        return self.keys[0]


class People:
    """`spellings` come in order of first appearance, and people are numbered in that order."""

    def __init__(self, spellings: Iterable[Spelling], book: Book, together: Together) -> None:
        self.spellings = {spelling.key: spelling for spelling in spellings}
        self.together = together
        self._join_all(book, set())
        if rarer := self._rarer_spellings():
            self._join_all(book, set(together(rarer)))
        self.all = list(dict.fromkeys(self._by_key[key] for key in self.spellings))
        for person in self.all:
            person.keys.sort(key=self._rank)
        self.index = {key: index for index, person in enumerate(self.all) for key in person.keys}
        self.balances = self.by_person((key, each.balance) for key, each in self.spellings.items())

    def spelling(self, person: Person) -> Spelling:
        return self.spellings[person.id]

    def of(self, listing: Listing) -> list[int]:
        """The person behind each player of a night."""
        return [self.index[key] for key in listing.keys]

    def by_person(self, amounts: Iterable[tuple[str, int]]) -> list[int]:
        sums = [0] * len(self.all)
        for key, amount in amounts:
            sums[self.index[key]] += amount
        return sums

    def find(self, person_id: str) -> int | None:
        index = self.index.get(person_id)
        return index if index is not None and self.all[index].id == person_id else None

    def require(self, person_id: str, field: str) -> int:
        if (index := self.find(person_id)) is None:
            unknown = say("This circle has no such person. A name may have changed, so look again.")
            raise Invalid(unknown, field=field)
        return index

    def _join_all(self, book: Book, met: set[tuple[str, str]]) -> None:
        self._by_key = {key: Person([key]) for key in self.spellings}
        for was, now in book.respellings:
            self._join(now, was, met)
        self.void_merges = {
            each.id for each in book.merges if not self._join(each.key, each.into, met)
        }
        """Those that would now make one person of two who sat at the same table."""

    def _join(self, key: str, into: str, met: set[tuple[str, str]]) -> bool:
        one, other = (self._by_key.setdefault(each, Person([each])) for each in (key, into))
        if one is other:
            return True
        if met and any({pair, pair[::-1]} & met for pair in product(one.keys, other.keys)):
            return False
        other.keys += one.keys
        self._by_key.update(dict.fromkeys(one.keys, other))
        return True

    def _rarer_spellings(self) -> list[str]:
        """Of any two merged spellings one is among these, so only their few nights need a look."""
        rarer: list[str] = []
        for person in dict.fromkeys(self._by_key.values()):
            used = [key for key in person.keys if key in self.spellings]
            rarer += sorted(used, key=lambda key: self.spellings[key].seats)[:-1]
        return rarer

    def _rank(self, key: str) -> int:
        spelling = self.spellings.get(key)
        return 2 if spelling is None else not spelling.named
