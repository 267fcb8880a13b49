"""Brings a circle's stored nights level with their tables. Every read and change starts here."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from paumajai.circles.circle import Circle
from paumajai.circles.summaries import summarise
from paumajai.ledger.circle import following, merging
from paumajai.ledger.circle.book import Departure
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.refusals import NotFound
from paumajai.store.circle_nights import Moved
from paumajai.tables import clock
from paumajai.tables.tables import Tables

NIGHTS_PER_WRITE = 50

Reason = Literal["deleted", "detached"]


def next_step(
    tables: Tables, circle: Circle, moved: Sequence[Moved], reread: set[int]
) -> tuple[Change, set[int]] | None:
    """The next change to store and the nights that it rereads; None once the circle is level.

    Entries come first, because what a night leaves behind depends on all the others. A table in
    `reread` is not read again, or a busy one would never let the reader through.
    """
    listed = list(zip(circle.listings([each.id for each in moved]), moved, strict=True))
    gone = {listing.id: why for listing, now in listed if (why := _reason_to_leave(listing, now))}
    staying = [(listing, now) for listing, now in listed if listing.id not in gone]
    changed = [
        listing
        for listing, now in staying
        if listing.summary.version != now.version and listing.id not in reread
    ][:NIGHTS_PER_WRITE]
    if changed:
        return _reread(tables, circle, changed), {listing.id for listing in changed}
    if leaving := [(listing, gone[listing.id]) for listing, _ in listed if listing.id in gone]:
        return departure(circle, leaving[:NIGHTS_PER_WRITE]), set()
    if turned := [listing for listing, now in staying if listing.elsewhere != now.elsewhere]:
        return _turn(circle, turned[:NIGHTS_PER_WRITE]), set()
    return None


def departure(circle: Circle, leaving: Iterable[tuple[Listing, Reason]]) -> Change:
    book, listings, table_ids = circle.book, [], set()
    for listing, reason in leaving:
        if listing.kind == "table":
            name, date = listing.summary.name, listing.summary.started_at.date()
            line = Departure(listing.id, listing.night, name, date, clock.now(), reason)
            book = book.with_departure(line)
        if listing.table_id is not None:
            table_ids.add(listing.table_id)
        listings.append(replace(following.left(listing, circle.settled(listing)), table_id=None))
    return Change(book, listings=listings, tables=table_ids)


def _reason_to_leave(listing: Listing, now: Moved) -> Reason | None:
    if now.version is None:
        return "deleted"
    return "detached" if listing.agreed_at is None and now.token != listing.link else None


def _reread(tables: Tables, circle: Circle, listings: Sequence[Listing]) -> Change:
    heads = tables.store.heads.by_ids([each.table_id for each in listings if each.table_id])
    book, fresh = circle.book, []
    for listing in listings:
        if head := heads.get(listing.table_id or 0):
            with suppress(NotFound):  # It was deleted just now.
                fresh.append(following.refreshed(listing, summarise(tables.cache.at(head).fold)))
                if book.merges and fresh[-1].keys != listing.keys:
                    book = merging.renamed(book, circle.people, listing, fresh[-1])
    return Change(book, listings=fresh)


def _turn(circle: Circle, listings: Sequence[Listing]) -> Change:
    """Another circle has covered these nights, or has let them go."""
    turned = [
        replace(listing, elsewhere=False, settled=())
        if listing.elsewhere
        else replace(listing, elsewhere=True, settled=circle.settled(listing))
        for listing in listings
    ]
    covered = {listing.table_id for listing in turned if listing.covered and listing.table_id}
    return Change(listings=turned, tables=covered)
