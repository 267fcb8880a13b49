"""A night joins a circle once, however many copies of its table there are."""

from contextlib import suppress
from dataclasses import replace

from paumajai.circles.circle import Circle
from paumajai.circles.summaries import summarise
from paumajai.ledger.circle import following, limits, merging
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.circle.ticks import Tick
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Invalid, NotFound
from paumajai.tables import clock
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables


def add_table(
    tables: Tables, circle: Circle, token: str, device: str, *, started_here: bool = False
) -> Change:
    try:
        table = tables.load(token)
    except NotFound as missing:
        raise Invalid(missing.phrase, code="no_such_table", field="table") from None
    new = replace(_listing(tables, circle, table, device), started_here=started_here)
    book = circle.book.without_departure(new.night)
    old = circle.nights.of_night(new.night)
    if old is None:
        limits.require_room_for_nights(circle.nights.count() + 1)
        limits.require_room_for_people(circle.people, [new])
        return Change(book, 1, [new], tables=[table.head.id], outcome="added")
    if old.table_id == new.table_id and old.agreed_at is not None:
        new = replace(new, agreed_at=old.agreed_at)
    if old.kind == "table" and old.table_id == new.table_id:
        agreeing = agreed(old, new.agreed_at) if old.agreed_at != new.agreed_at else Change()
        return replace(agreeing, outcome="already_added")
    if book.merges:
        book = merging.renamed(book, circle.people, old, replace(new, id=old.id))
    change = _relist(circle, _with_latest_ticks(tables, old), new)
    return replace(change, book=book, outcome="replaced" if old.kind == "table" else "added")


def agreed(listing: Listing, at: int | None) -> Change:
    """The circle's ticks, if it has any that count the night, now cover it."""
    return Change(
        listings=[replace(listing, agreed_at=at)],
        tables=[listing.table_id] if listing.table_id else [],
        other_tables="covered" if listing.counted else "none",
        rests_on_tables=listing.counted,
    )


def next_agreement(tables: Tables, table_id: int) -> int:
    """Now, and after every earlier one even if clocks differ: a table names the first."""
    earlier = (holder.agreed_at or 0 for holder in tables.store.circles.holders(table_id))
    return max(clock.now(), max(earlier, default=0) + 1)


def _listing(tables: Tables, circle: Circle, table: Table, device: str) -> Listing:
    head = table.head
    covering = {each.circle_id for each in tables.store.circles.holders(head.id) if each.covers}
    return Listing(
        circle.stored.next_id,
        "table",
        table.fold.opened_at,
        summarise(table.fold),
        night=head.night,
        table_id=head.id,
        link=head.token,
        agreed_at=next_agreement(tables, head.id) if head.host == device else None,
        elsewhere=bool(covering - {circle.stored.id}),
    )


def _with_latest_ticks(tables: Tables, listing: Listing) -> Listing:
    """A circle stops following a night that was removed, but its table may have gone on."""
    if listing.kind == "left" and (head := tables.store.heads.by_id(listing.table_id or 0)):
        with suppress(NotFound):
            return following.refreshed(listing, summarise(tables.cache.at(head).fold))
    return listing


def _relist(circle: Circle, old: Listing, new: Listing) -> Change:
    """What was ticked on the earlier copy and not on this one becomes the circle's own payments."""
    earlier = circle.ticks.carried_for(old.id)
    listing, missing = following.relisted(old, new.summary, earlier)
    carried = [
        Tick(
            tick_id,
            clock.now(),
            amount,
            [(old.id, payer, amount)],
            [(old.id, payee, amount)],
            old.id,
        )
        for tick_id, (payer, payee, amount) in enumerate(missing, start=circle.stored.next_id)
    ]
    limits.require_room_for_ticks(circle.ticks.count() - len(earlier) + len(carried))
    last = max((tick for tick, night in circle.ticks.standing() if night is None), default=0)
    counted_from = old.counted_from if old.counted and (old.counted_from or 0) <= last else None
    listing = replace(
        new,
        id=old.id,
        opened_at=old.opened_at,
        counted_from=counted_from or (carried[0].id if carried else None),
        legs=listing.legs,
        former=listing.former,
        doubled=listing.doubled,
    )
    if (old.kind == "table" and old.elsewhere) or (new.elsewhere and listing.counted):
        taken = say("Another circle is settling a copy of this night, so it cannot change here.")
        raise Conflict(taken, code="settled_elsewhere", field="table")
    return Change(
        ids_taken=len(carried),
        listings=[listing],
        carried=carried,
        unticked=[tick.id for tick in earlier],
        tables={table_id for table_id in (old.table_id, new.table_id) if table_id},
        other_tables="covered",
        rests_on_tables=True,
    )
