"""A circle at one revision. It reads from the database only what it is asked for."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from paumajai.circles.summaries import solve
from paumajai.ledger.amounts import Deltas
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.circle.people import People
from paumajai.ledger.circle.shares import Shares, settled_part, share_out
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden
from paumajai.ledger.settle import Settlement
from paumajai.store.circle_nights import Nights, Shown
from paumajai.store.circle_seats import Seats
from paumajai.store.circle_ticks import Ticks
from paumajai.store.circles import StoredCircle
from paumajai.store.database import Database
from paumajai.tables.pacing import paced


class Circle:
    def __init__(self, database: Database, stored: StoredCircle) -> None:
        self.stored = stored
        self.book = stored.book
        self.nights = Nights(database, stored.id)
        self.seats = Seats(database, stored.id)
        self.ticks = Ticks(database, stored.id)

    @cached_property
    def people(self) -> People:
        return People(self.seats.spellings(), self.book, self.seats.together)

    @cached_property
    def settlement(self) -> Settlement:
        return solve(tuple(self.people.balances))

    @cached_property
    def shown(self) -> Sequence[Shown]:
        """The nights in the standings, oldest first."""
        return self.nights.shown()

    @cached_property
    def numbers(self) -> dict[int, int]:
        return {night[0]: number for number, night in enumerate(self.shown, start=1)}

    @cached_property
    def shares(self) -> Shares:
        return self.shares_if_agreed(None)

    def shares_if_agreed(self, night_id: int | None) -> Shares:
        """Nights that are not agreed come first: their tables ask for their debts in any case."""
        balances = self.people.by_person(self.seats.counted_balances())
        nights = sorted(self.nights.sharing(), key=lambda each: each[1] or each[0] == night_id)
        return share_out(balances, self.listings([each[0] for each in nights]), self.people, solve)

    def settled(self, listing: Listing) -> Deltas:
        """What a night leaves behind if it goes now."""
        return settled_part(listing, self.shares) if listing.counted else ()

    def listings(self, ids: Sequence[int]) -> Iterator[Listing]:
        return paced(self.nights.listings(ids))


def require_organiser(stored: StoredCircle, device: str) -> None:
    if device not in stored.organisers:
        raise Forbidden(say("Only this circle's organisers can change it."), code="not_owner")
