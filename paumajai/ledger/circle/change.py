"""Everything that one step does to a circle. It is stored whole or not at all."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from paumajai.ledger.circle.book import Book
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.circle.ticks import Tick

Outcome = Literal["done", "added", "replaced", "already_added"]


class NewPayment(NamedTuple):
    """It counts every night that has something unpaid, and covers those that are agreed."""

    tick: Tick
    payer_keys: Sequence[str]
    payee_keys: Sequence[str]


@dataclass(frozen=True, slots=True)
class Change:
    book: Book | None = None
    ids_taken: int = 0
    """Nights, ticks and merges draw on one series, so ids tell which came first."""
    listings: Sequence[Listing] = ()
    """New, or in the place of those with their ids. One that has left uncounted is forgotten."""
    payment: NewPayment | None = None
    carried: Sequence[Tick] = ()
    """Their legs are in `listings` already."""
    unticked: Collection[int] = ()
    tables: Collection[int] = ()
    """Tables whose settle-up changes, by id."""
    other_tables: Literal["none", "covered", "all"] = "none"
    rests_on_tables: bool = False
    """It was judged on what the tables show, so none of them may have moved meanwhile."""
    outcome: Outcome = "done"
