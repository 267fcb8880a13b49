"""Circles as a table meets them: in its settle-up, its copies and its next table."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from paumajai.circles import consent, joining
from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles, Planned
from paumajai.circles.opening import open_in_circles
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.items import as_at_their_table
from paumajai.ledger.circle.money import DAY_MS
from paumajai.ledger.circle.nights import Origin
from paumajai.ledger.refusals import NotFound
from paumajai.store.circles.homes import HomeCircle, Listing
from paumajai.store.heads import Head
from paumajai.tables import clock
from paumajai.tables.table import Table


class ShownListing(NamedTuple):
    id: int
    name: str
    agreed: bool
    tab: bool
    paid_since: bool


def listings_of(circles: Circles, head: Head, *, is_host: bool) -> list[ShownListing]:
    """The agreed ones first. Only the host hears of the others."""

    def is_paid_since(listing: Listing) -> bool:
        with suppress(NotFound):  # It has just left the circle.
            return circles.read(
                listing.circle_id,
                lambda circle: consent.is_paid_since(circle, consent.night_at(circle, head)),
            )
        return False

    return [
        ShownListing(
            each.circle_id,
            each.name,
            each.agreed,
            each.on_tab,
            is_host and each.on_tab and is_paid_since(each),
        )
        for each in circles.tables.store.homes.listings(head.id)
        if each.agreed or is_host
    ]


def carried_for(circles: Circles, table: Table, home: HomeCircle | None) -> list[Payment]:
    """What was paid at an earlier copy of this table, and is now its circle's own."""

    def carried(circle: Circle) -> list[Payment]:
        paid = as_at_their_table(circle.book.from_copies(table.head.night))
        return [each for each in paid if max(each.payer, each.payee) < players]

    players = len(table.fold.setup.players)
    if home and home.holds:
        with suppress(NotFound):  # The circle has just been deleted.
            return circles.read(home.id, carried)
    return []


def open_in_the_same(circles: Circles, table: Table, start: Start, host: Sender) -> Table:
    """A rematch, in the circles that its table is agreed to; or a refusal and no table."""
    tables, head = circles.tables, table.head
    if clock.now() >= table.fold.opened_at + DAY_MS:
        return tables.open(start, host)

    def joined(new: Table, circle: Circle) -> Change:
        night = circle.nights.of_family(head.night)
        if night is None or night.table_id != head.id:
            return Change()
        # A circle shows a table's link only if it showed that of the table before.
        origin: Origin = "started" if night.origin == "started" else "rematch"
        return joining.add_table(tables, circle, new, new.head.host, origin, tab=night.on_tab)

    def plan(new: Table) -> list[Planned]:
        agreed = (each for each in tables.store.homes.listings(head.id) if each.agreed)
        return [circles.plan(each.circle_id, partial(joined, new)) for each in agreed]

    return open_in_circles(circles, start, host, plan)
