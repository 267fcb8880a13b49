"""A night joins a circle once, however many copies of its table there are."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle.book import Book, Figures, Leg, Listing, Tick
from paumajai.ledger.circle.changes import with_tick
from paumajai.ledger.circle.season import Season
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict

MAX_NIGHTS = 200
MAX_PEOPLE = 200


def add(season: Season, night: str, opened_at: int, table: Figures) -> tuple[Book, int]:
    """The book with a new night, and the id of its listing."""
    if len(season.listings) >= MAX_NIGHTS:
        full = say("A circle can hold at most {limit} nights. Start another.", limit=MAX_NIGHTS)
        raise Conflict(full, code="full")
    known = {spelling.who.look for spelling in season.people.spellings.values()} - {""}
    newcomers = sum(who.look not in known for who in table.players)
    if newcomers and len(season.people.all) + newcomers > MAX_PEOPLE:
        full = say("A circle can hold at most {limit} people. Merge some first.", limit=MAX_PEOPLE)
        raise Conflict(full, code="full")
    book = season.book
    listing = Listing(book.next_id, night, opened_at)
    return replace(book.with_listing(listing), next_id=listing.id + 1), listing.id


def relist(season: Season, night: int, table: Figures, now: int) -> Book:
    """Count `table` for a night that is, or was, here by way of this copy or another.

    What was ticked on the earlier copy and not on this one becomes the circle's own payments.
    """
    book = season.traced()
    listing = next(each for each in book.listings if each.id == night)
    trace = listing.trace
    if earlier := season.tables.get(night):
        players = earlier.players + trace.players[len(earlier.players) :]
        trace = replace(trace, players=players, paid=earlier.paid)
    carried = [tick for tick in book.ticks if tick.carried_for == night]
    paid = _by_pair(trace.paid) + _by_pair(
        Payment(tick.payer[0].player, tick.payee[0].player, tick.amount) for tick in carried
    )
    book = replace(book, ticks=tuple(tick for tick in book.ticks if tick.carried_for != night))
    for (payer, payee), amount in (paid - _by_pair(table.paid)).items():
        legs = (Leg(night, payer, amount),), (Leg(night, payee, amount),)
        book = with_tick(book, Tick(book.next_id, now, amount, *legs, carried_for=night))
    return book.with_listing(replace(listing, removed=False, trace=trace))


def _by_pair(payments: Iterable[Payment]) -> Counter[tuple[int, int]]:
    """Added up, because two copies may record the same money in different instalments."""
    amounts: Counter[tuple[int, int]] = Counter()
    for payer, payee, amount in payments:
        amounts[payer, payee] += amount
    return amounts
