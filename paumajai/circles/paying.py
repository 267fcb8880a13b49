"""Ticking a circle's transfer, and unticking it."""

from paumajai.circles.circle import Circle
from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle import following, limits
from paumajai.ledger.circle.change import Change, NewPayment
from paumajai.ledger.circle.requests import CirclePayment
from paumajai.ledger.circle.ticks import Tick, require_due, spread, taken_back
from paumajai.tables import clock


def pay(circle: Circle, request: CirclePayment) -> Change:
    people, amount = circle.people, request.amount
    payer, payee = people.require(request.payer, "from"), people.require(request.payee, "to")
    require_due(Payment(payer, payee, amount), circle.settlement.transfers)
    limits.require_room_for_ticks(circle.ticks.count() + 1)
    payer_keys, payee_keys = people.all[payer].keys, people.all[payee].keys
    tick = Tick(
        circle.stored.next_id,
        clock.now(),
        amount,
        payer=spread(amount, circle.seats.open_amounts(payer_keys, -1)),
        payee=spread(amount, circle.seats.open_amounts(payee_keys, 1)),
    )
    payment = NewPayment(tick, payer_keys, payee_keys)
    return Change(ids_taken=1, payment=payment, other_tables="covered", rests_on_tables=True)


def untick(circle: Circle, tick_id: int) -> Change:
    """A night stays counted for as long as a payment stands that was worked out with it."""
    tick = circle.ticks.one(tick_id)
    if tick is None:
        raise limits.no_longer_here()
    others = [(other, night) for other, night in circle.ticks.standing() if other != tick_id]
    last = max((other for other, carried_for in others if carried_for is None), default=0)
    uncounted = set(circle.nights.counted_after(last)) - {night for _, night in others}
    paid = tick.by_night()
    listings = [
        following.unticked(
            listing,
            taken_back(paid.get(listing.id, {}), listing),
            still_counted=listing.id not in uncounted,
        )
        for listing in circle.listings(sorted(uncounted | paid.keys()))
    ]
    released = {
        listing.table_id
        for listing in listings
        if listing.table_id and listing.agreed_at is not None and not listing.counted
    }
    return Change(listings=listings, unticked=[tick_id], tables=released, other_tables="covered")
