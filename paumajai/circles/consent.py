"""Anyone with a table's link can put it into a circle. Only its host decides what that means."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from paumajai.circles import adding, catching_up
from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles
from paumajai.circles.summaries import solve
from paumajai.games.score_table import require_host
from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle import limits
from paumajai.ledger.circle.change import Change, Outcome
from paumajai.ledger.circle.nights import Listing, less
from paumajai.ledger.circle.shares import taken_from_table
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound, Unavailable
from paumajai.store.heads import Head
from paumajai.tables import hosting


class Preview(NamedTuple):
    """What agreeing would do."""

    name: str
    agreed: bool
    revision: int
    settled_elsewhere: bool
    paid: list[Payment]
    transfers: list[Payment] | None
    """None if the table would go on asking for what it does."""


def preview(circles: Circles, token: str, device: str, circle_id: int) -> Preview:
    head = _hosted(circles, token, device)
    _require_held(circles, head, circle_id)

    def look(circle: Circle) -> Preview:
        listing = _listing(circle, head)
        paid, transfers = [], None
        if listing.counted and listing.kind == "table" and not listing.elsewhere:
            taken = taken_from_table(listing, circle.shares_if_agreed(listing.id))
            paid = solve(taken).transfers
            transfers = solve(less(listing.summary.unpaid, taken)).transfers
        agreed, revision = listing.agreed_at is not None, circle.stored.revision
        return Preview(circle.book.name, agreed, revision, listing.elsewhere, paid, transfers)

    return circles.read(circle_id, look)


def agree(circles: Circles, token: str, device: str, circle_id: int, revision: int | None) -> None:
    """`revision` is that of the preview which the host saw, if there was one."""

    def decide(circle: Circle) -> Change | Outcome:
        head = _hosted(circles, token, device)
        listing = _listing(circle, head)
        if listing.agreed_at is not None:
            return "done"
        if revision not in (None, circle.stored.revision):
            raise limits.stale()
        return adding.agreed(listing, adding.next_agreement(circles.tables, head.id))

    _require_held(circles, _hosted(circles, token, device), circle_id)
    circles.change(circle_id, decide, raises_version=False)


def detach(circles: Circles, token: str, device: str, circle_id: int) -> None:
    head = _hosted(circles, token, device)

    def decide(circle: Circle) -> Change:
        change = catching_up.departure(circle, [(_listing(circle, head), "detached")])
        return replace(change, rests_on_tables=change.listings[0].counted)

    with suppress(NotFound):  # It is out already.
        _require_held(circles, head, circle_id)
        circles.change(circle_id, decide)


def delete_table(circles: Circles, token: str, device: str) -> None:
    """Its circles see its last entries while there is a table to read, and then let it go."""
    holders = circles.store.holders(_hosted(circles, token, device).id)

    def catch_up() -> None:
        for holder in holders:
            with suppress(ValueError, LookupError):  # A damaged table must be removable too.
                circles.catch_up(holder.circle_id)

    catch_up()
    hosting.delete(circles.tables, token, device)
    with suppress(Unavailable):  # Each would catch up at its next read.
        catch_up()


def _hosted(circles: Circles, token: str, device: str) -> Head:
    head = circles.tables.cache.head(token)
    require_host(head.host == device)
    return head


def _require_held(circles: Circles, head: Head, circle_id: int) -> None:
    if all(holder.circle_id != circle_id for holder in circles.store.holders(head.id)):
        raise _not_held()


def _listing(circle: Circle, head: Head) -> Listing:
    listing = circle.nights.of_night(head.night)
    if listing is None or listing.table_id != head.id:
        raise _not_held()
    return listing


def _not_held() -> NotFound:
    return NotFound(say("This table is not in that circle."))
