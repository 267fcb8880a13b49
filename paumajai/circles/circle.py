"""A circle at one revision. It reads from the database only what it is asked for."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import TypeVar

from paumajai.ledger.amounts import Deltas
from paumajai.ledger.circle import limits, money
from paumajai.ledger.circle.items import Item
from paumajai.ledger.circle.nights import Night
from paumajai.ledger.circle.people import People, Person
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden
from paumajai.ledger.settle import Settlement, settle
from paumajai.pacing import paced
from paumajai.pool import in_pool
from paumajai.store.circles.accounts import Accounts
from paumajai.store.circles.book import Book
from paumajai.store.circles.nights import Nights
from paumajai.store.circles.seats import Seats
from paumajai.store.circles.store import StoredCircle
from paumajai.store.database import Database
from paumajai.tables import clock

IDS_PER_READ = 40
SETTLEMENTS_KEPT = 128
MOST_SETTLED_AT_ONCE = 12

ReadT = TypeVar("ReadT")


class Circle:
    def __init__(self, database: Database, stored: StoredCircle) -> None:
        self.stored = stored
        self.details = stored.details
        self.nights = Nights(database, stored.id)
        self.seats = Seats(database, stored.id)
        self.book = Book(database, stored.id)
        self._accounts = Accounts(database, stored.id)

    @cached_property
    def people(self) -> People:
        return People(self._accounts.every(), self.details, self.seats.together)

    @property
    def treasurer(self) -> Person | None:
        return self.people.find(self.details.treasurer or "")

    @cached_property
    def settlement(self) -> Settlement:
        """Its transfers name people by their places in `people.all`."""
        everyone, treasurer = self.people.all, self.treasurer
        balances = tuple(map(self.people.balance, everyone))
        return money.suggested(balances, everyone.index(treasurer) if treasurer else None, _solve)

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Each night's place among all, from 1, oldest first."""
        return {night: number for number, night in enumerate(self.nights.in_order(), start=1)}

    def day_of(self, at: int) -> date:
        return clock.moment(at, self.details.time_zone).date()

    def night(self, night_id: int) -> Night:
        if (night := self.nights.one(night_id)) is None:
            raise limits.no_longer_here()
        return night

    def read_nights(self, ids: Sequence[int]) -> Iterator[Night]:
        return _in_order(self.nights.by_ids, ids)

    def read_items(self, ids: Sequence[int]) -> Iterator[Item]:
        return _in_order(self.book.by_ids, ids)

    def read_sources(self, ids: Sequence[int]) -> Iterator[Night | Item]:
        """Of postings."""
        return _in_order(lambda part: {**self.nights.by_ids(part), **self.book.by_ids(part)}, ids)


def require_organiser(stored: StoredCircle, device: str) -> None:
    if device not in stored.organisers:
        raise Forbidden(say("Only this circle's organisers can change it."), code="not_owner")


def _in_order(
    read: Callable[[Sequence[int]], Mapping[int, ReadT]], ids: Sequence[int]
) -> Iterator[ReadT]:
    """Read only as far as the caller goes, and giving way to other requests meanwhile."""
    for start in paced(range(0, len(ids), IDS_PER_READ)):
        part = ids[start : start + IDS_PER_READ]
        yield from map(read(part).__getitem__, part)


def _solve(balances: Deltas) -> Settlement:
    few = sum(map(bool, balances)) <= MOST_SETTLED_AT_ONCE
    return settle(balances) if few else _solve_many(balances)


@lru_cache(maxsize=SETTLEMENTS_KEPT)
def _solve_many(balances: Deltas) -> Settlement:
    return in_pool(settle, balances)
