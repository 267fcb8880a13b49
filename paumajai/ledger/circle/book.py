"""What a circle keeps. Scores are not among it: they are read from the tables each time.

A book is stored as JSON, so a field added later needs a default.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from paumajai.ledger.amounts import Deltas, Payment
from paumajai.ledger.roster import Name


class Who(NamedTuple):
    name: Name
    look: str
    """The name's likeness; empty for a default or hidden name, which matches nobody."""


class Leg(NamedTuple):
    """The part of a payment that one player of one night made or received."""

    night: int
    player: int
    amount: int


@dataclass(frozen=True, slots=True)
class Trace:
    """What payments need of a night that they count, should its table go."""

    players: tuple[Who, ...] = ()
    settled: Deltas = ()
    """How much of each player's balance the circle has taken over from the table."""
    paid: tuple[Payment, ...] = ()
    """Ticked at the table."""


@dataclass(frozen=True, slots=True)
class Listing:
    """A night's place in a circle. It outlasts a change from one copy of the night to another."""

    id: int
    night: str
    """Shared by a table and its copies."""
    opened_at: int
    counted_from: int | None = None
    """Payments from this id on were worked out with the night's debts in them."""
    removed: bool = False
    trace: Trace = Trace()


@dataclass(frozen=True, slots=True)
class Tick:
    """A payment. It is tied to players, not to names, so it follows a rename or a merge."""

    id: int
    at: int
    amount: int
    payer: tuple[Leg, ...]
    payee: tuple[Leg, ...]
    carried_for: int | None = None
    """The night on whose replaced copy it was ticked."""


@dataclass(frozen=True, slots=True)
class Merge:
    id: int
    key: str
    into: str


@dataclass(frozen=True, slots=True)
class Book:
    name: str
    next_id: int = 1
    """Listings, ticks and merges draw on one series, so ids tell which came first."""
    listings: tuple[Listing, ...] = ()
    ticks: tuple[Tick, ...] = ()
    merges: tuple[Merge, ...] = ()

    def with_listing(self, changed: Listing) -> Self:
        others = (listing for listing in self.listings if listing.id != changed.id)
        return replace(self, listings=(*others, changed))

    def last_tick(self) -> int:
        return max((tick.id for tick in self.ticks if tick.carried_for is None), default=0)

    def covered(self) -> set[int]:
        """The nights that some standing payment counts."""
        last = self.last_tick()
        return {tick.carried_for for tick in self.ticks if tick.carried_for is not None} | {
            listing.id
            for listing in self.listings
            if listing.counted_from is not None and listing.counted_from <= last
        }


@dataclass(frozen=True, slots=True)
class Figures:
    """A table as it stands, by roster."""

    players: tuple[Who, ...]
    totals: Deltas
    paid: tuple[Payment, ...]
    unpaid: Deltas
    transfers: tuple[Payment, ...]
    """What the table would ask for if it were in no circle."""
