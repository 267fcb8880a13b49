"""A circle's book read together with its tables: standings, debts, and what each table may ask."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.circle.book import Book, Figures, Listing, Trace, Who
from paumajai.ledger.circle.people import People
from paumajai.ledger.settle import Settlement, settle


class Season:
    """`tables` holds the nights whose tables are still there, by listing.

    Those in `elsewhere` are being settled by another circle, so here they only score.
    """

    def __init__(
        self,
        book: Book,
        tables: Mapping[int, Figures],
        elsewhere: Collection[int] = (),
        solve: Callable[[Deltas], Settlement] = settle,
    ) -> None:
        self.book = book
        self.tables = tables
        self.elsewhere = elsewhere
        self.covered = book.covered()
        self._solve = solve
        self.listings = {
            listing.id: listing
            for listing in sorted(book.listings, key=lambda each: (each.opened_at, each.id))
            if self._is_shown(listing) or listing.id in self.covered
        }
        """Oldest first. A night that has left stays here for as long as a payment counts it."""
        self.nights = [night for night, each in self.listings.items() if self._is_shown(each)]
        self._rosters = {night: self._roster(each) for night, each in self.listings.items()}
        self.people = People(self._rosters, book.merges)
        self.owed = {night: list(self._brought(each)) for night, each in self.listings.items()}
        """What each player of each night is still owed, after the circle's payments."""
        for tick in book.ticks:
            for legs, sign in ((tick.payer, 1), (tick.payee, -1)):
                for night, player, amount in legs:
                    self.owed[night][player] += sign * amount

    @cached_property
    def totals(self) -> list[int]:
        return self._by_person((night, self.tables[night].totals) for night in self.nights)

    @cached_property
    def balances(self) -> list[int]:
        return self._by_person(self.owed.items())

    @cached_property
    def settlement(self) -> Settlement:
        return self._solve(tuple(self.balances))

    @cached_property
    def settled(self) -> dict[int, Deltas]:
        """For each covered night, the part of its balances that its table must not ask for."""
        settled = {night: self.listings[night].trace.settled for night in self.covered}
        for night, transfers in self._still_asked().items():
            unpaid = self.tables[night].unpaid
            asked = net(transfers, len(unpaid))
            settled[night] = tuple(whole - part for whole, part in zip(unpaid, asked, strict=True))
        return settled

    def traced(self) -> Book:
        """The book to store: it keeps a trace of each covered night, and nothing of the others."""
        last = self.book.last_tick()
        listings = tuple(
            replace(
                listing,
                counted_from=listing.counted_from if (listing.counted_from or 0) <= last else None,
                trace=self._trace(listing) if listing.id in self.covered else Trace(),
            )
            for listing in self.listings.values()
        )
        return replace(self.book, listings=listings)

    def _still_asked(self) -> dict[int, list[Payment]]:
        """Share out the covered nights' debts among their tables, never more than is left.

        Each night keeps as much of its own transfers as it can, the newest first. Any other debt
        goes to the newest night at which both people played; failing that, no table asks for it.
        """
        left = self._by_person((night, self.owed[night]) for night in self.covered)
        asked: dict[int, list[Payment]] = {
            night: [] for night in reversed(self.nights) if night in self.covered
        }
        for night, transfers in asked.items():
            person = self.people.of[night]
            for payer, payee, whole in self.tables[night].transfers:
                if (amount := min(whole, -left[person[payer]], left[person[payee]])) > 0:
                    transfers.append(Payment(payer, payee, amount))
                    left[person[payer]] += amount
                    left[person[payee]] -= amount
        for debtor, creditor, amount in self._solve(tuple(left)).transfers:
            payers, payees = (self._places(person) for person in (debtor, creditor))
            if together := next((each for each in asked if each in payers and each in payees), 0):
                asked[together].append(Payment(payers[together], payees[together], amount))
        return asked

    def _places(self, person: int) -> dict[int, int]:
        return {
            night: player
            for night, player in self.people.all[person].seats
            if night in self.tables and player < len(self.tables[night].players)
        }

    def _is_shown(self, listing: Listing) -> bool:
        return listing.id in self.tables and not listing.removed

    def _roster(self, listing: Listing) -> tuple[Who, ...]:
        """Someone who paid stays on, even if an undo or another copy has no such player."""
        present = self.tables[listing.id].players if self._is_shown(listing) else ()
        return present + (
            listing.trace.players[len(present) :] if listing.id in self.covered else ()
        )

    def _brought(self, listing: Listing) -> Deltas:
        """A night that has left takes its open debts along, and leaves what was settled."""
        if not self._is_shown(listing):
            balances = listing.trace.settled
        else:
            balances = () if listing.id in self.elsewhere else self.tables[listing.id].unpaid
        return padded(balances, len(self._rosters[listing.id]))

    def _trace(self, listing: Listing) -> Trace:
        if not self._is_shown(listing):
            return listing.trace
        night = listing.id
        return Trace(self._rosters[night], self.settled[night], self.tables[night].paid)

    def _by_person(self, figures: Iterable[tuple[int, Iterable[int]]]) -> list[int]:
        sums = [0] * len(self.people.all)
        for night, amounts in figures:
            for person, amount in zip(self.people.of[night], amounts, strict=False):
                sums[person] += amount
        return sums
