"""Circles as a table meets them: in its settle-up and its ticks."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles
from paumajai.ledger.amounts import Payment, padded
from paumajai.ledger.circle.shares import taken_from_table
from paumajai.ledger.circle.ticks import is_due, require_due
from paumajai.ledger.edits import Step
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, NotFound
from paumajai.ledger.tallies import Splice
from paumajai.store.circles import Holder
from paumajai.tables.settling.settlement import Night, SettledCircle
from paumajai.tables.table import Table

LOOKS_AT_A_MOVING_TABLE = 3


class TableListing(NamedTuple):
    id: int
    name: str
    agreed: bool


def listings_of(circles: Circles, table: Table) -> list[TableListing]:
    """The agreed ones first, in the order of their agreeing."""
    return [
        TableListing(holder.circle_id, holder.name, holder.agreed_at is not None)
        for holder in circles.store.holders(table.head.id)
    ]


def night_of(circles: Circles, table: Table) -> Night:
    """The table's settle-up, less what a circle has taken over."""
    return Night(table.fold, _covering(circles, table))


def refuse_what_is_paid(circles: Circles, table: Table, step: Step) -> None:
    """A screen with a bad signal, an undo or a redo may bring a tick that the circle has taken."""
    payments = _ticked_by(step.splice)
    if not payments or not (covering := _covering(circles, table)):
        return
    transfers = Night(table.fold, covering).transfers
    settled = padded(covering.settled, len(table.fold.setup.players))
    for payment in payments:
        if step.direction == "do":
            require_due(payment, transfers)
        elif (settled[payment.payer] or settled[payment.payee]) and not is_due(payment, transfers):
            taken = say(
                "That would bring back a tick for money that has since been settled in the "
                "circle. To change a hand, correct it in the history."
            )
            raise Conflict(taken, code="stale")


def _ticked_by(edit: Splice) -> list[Payment]:
    """The payments that stand after an edit and did not before."""
    removed, added = edit.removed, edit.added
    before = removed[-1].after if removed else added[0].before
    after = added[-1].after if added else removed[0].before
    if after.paid is before.paid:
        return []
    return [paid.payment for paid in after.paid if paid not in before.paid]


def _covering(circles: Circles, table: Table) -> SettledCircle | None:
    """Reading a circle whose ticks wait for the night lets it cover the night, if that is free."""
    agreed = [each for each in circles.store.holders(table.head.id) if each.agreed_at is not None]
    holders = [each for each in agreed if each.covers] or [each for each in agreed if each.counted]
    covering = None
    for _ in range(LOOKS_AT_A_MOVING_TABLE if holders else 0):
        version = table.fold.version
        with suppress(NotFound):  # The circle was deleted just now.
            covering = circles.read(holders[0].circle_id, partial(_settled, holders[0]))
        if table.fold.version == version:
            break
    return covering


def _settled(holder: Holder, circle: Circle) -> SettledCircle | None:
    listing = circle.nights.one(holder.night_id)
    if listing is None or not listing.covered:
        return None
    settled = taken_from_table(listing, circle.shares)
    return SettledCircle(circle.stored.id, circle.book.name, settled)
