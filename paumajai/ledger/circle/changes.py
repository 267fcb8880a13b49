"""The owner's changes, each from a season to its next book."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle import requests
from paumajai.ledger.circle.book import Book, Leg, Listing, Merge, Tick
from paumajai.ledger.circle.season import Season
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid

MAX_TICKS = 1_000
MAX_MERGES = 1_000

ItemT = TypeVar("ItemT", Listing, Tick, Merge)


def stale() -> Conflict:
    changed = say("The circle has changed since this phone last saw it. Look again first.")
    return Conflict(changed, code="stale")


def apply(season: Season, change: requests.Change, now: int) -> Book:
    book = season.book
    match change:
        case requests.CircleSettings():
            return replace(book, name=table_name(change.name))
        case requests.RemoveNight():
            book = season.traced()
            shown = [listing for listing in book.listings if listing.id in season.nights]
            return book.with_listing(replace(_target(shown, change.target), removed=True))
        case requests.CirclePayment():
            return _pay(season, change, now)
        case requests.CancelCirclePayment():
            cancelled = _target(book.ticks, change.target)
            return replace(book, ticks=tuple(tick for tick in book.ticks if tick != cancelled))
        case requests.MergePeople():
            return _merge(season, change)
        case requests.CancelMerge():
            undone = _target(book.merges, change.target)
            return replace(book, merges=tuple(merge for merge in book.merges if merge != undone))


def with_tick(book: Book, tick: Tick) -> Book:
    if len(book.ticks) >= MAX_TICKS:
        full = say("A circle can hold at most {limit} payments.", limit=f"{MAX_TICKS:,}")
        raise Conflict(full, code="full")
    return replace(book, next_id=tick.id + 1, ticks=(*book.ticks, tick))


def require_due(payment: Payment, transfers: Iterable[Payment]) -> None:
    """A circle and its table have versions of their own, and the other may have taken this tick."""
    due = {(payer, payee): amount for payer, payee, amount in transfers}
    if payment.amount > due.get((payment.payer, payment.payee), 0):
        gone = say("The settle-up no longer asks for this transfer. Look again first.")
        raise Conflict(gone, code="stale")


def _pay(season: Season, payment: requests.CirclePayment, now: int) -> Book:
    payer, payee = _person(season, payment.payer, "from"), _person(season, payment.payee, "to")
    require_due(Payment(payer, payee, payment.amount), season.settlement.transfers)
    book = season.traced()
    tick = Tick(
        book.next_id,
        now,
        payment.amount,
        payer=tuple(_legs(season, payer, payment.amount, sign=-1)),
        payee=tuple(_legs(season, payee, payment.amount, sign=1)),
    )
    listings = tuple(
        replace(listing, counted_from=listing.counted_from or tick.id)
        if listing.id in season.covered or any(season.owed[listing.id])
        else listing
        for listing in book.listings
    )
    return with_tick(replace(book, listings=listings), tick)


def _legs(season: Season, person: int, amount: int, sign: int) -> Iterator[Leg]:
    """Spread a payment over the person's debts (or credits), the latest added first."""
    for night, player in sorted(season.people.all[person].seats, reverse=True):
        if (part := min(amount, sign * season.owed[night][player])) > 0:
            yield Leg(night, player, part)
            amount -= part


def _merge(season: Season, request: requests.MergePeople) -> Book:
    book, people = season.book, season.people
    person = people.all[_person(season, request.person, "person")]
    into = people.all[_person(season, request.into, "into")]
    if person is into:
        raise Invalid(say("Choose two different people."), field="into")
    if person.nights & into.nights:
        apart = say(
            "{one} and {other} sat at the same table, so they are two people.",
            one=people.spelling(person).who.name,
            other=people.spelling(into).who.name,
        )
        raise Invalid(apart, code="same_night", field="into")
    if len(book.merges) >= MAX_MERGES:
        full = say("A circle can hold at most {limit} merges.", limit=f"{MAX_MERGES:,}")
        raise Conflict(full, code="full")
    merge = Merge(book.next_id, person.keys[0], into.keys[0])
    return replace(book, next_id=merge.id + 1, merges=(*book.merges, merge))


def _person(season: Season, person_id: str, field: str) -> int:
    for index, person in enumerate(season.people.all):
        if person.id == person_id:
            return index
    unknown = say("This circle has no such person. A name may have changed, so look again.")
    raise Invalid(unknown, field=field)


def _target(items: Sequence[ItemT], target: int) -> ItemT:
    for item in items:
        if item.id == target:
            return item
    raise Invalid(say("That is no longer in this circle."), field="target")
