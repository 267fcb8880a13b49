"""How a night follows its table and its payments, so that no step asks anyone for a refund."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.circle.nights import Listing, Summary, TableTick, added, less
from paumajai.ledger.circle.ticks import Tick

_ByPair = Counter[tuple[int, int]]


def refreshed(listing: Listing, summary: Summary) -> Listing:
    """A table that this circle does not cover still asks for what is ticked here."""
    before, after = _by_pair(listing.summary.paid), _by_pair(summary.paid)
    doubled = _payments(_by_pair(listing.doubled) - (before - after))
    former = listing.roster[len(summary.players) :] if listing.counted else ()
    listing = replace(listing, summary=summary, former=former, doubled=doubled)
    return listing if listing.covered else _without_doubles(listing, after - before)


def relisted(
    listing: Listing, summary: Summary, carried: Iterable[Tick]
) -> tuple[Listing, tuple[Payment, ...]]:
    """The night by way of another copy, and what was ticked on an earlier one but not on this."""
    earlier = [Payment(tick.payer[0][1], tick.payee[0][1], tick.amount) for tick in carried]
    before = (_by_pair(listing.summary.paid) - _by_pair(listing.doubled)) + _by_pair(earlier)
    after = _by_pair(summary.paid)
    missing = _payments(before - after)
    former = listing.roster[len(summary.players) :] if listing.counted or missing else ()
    listing = replace(listing, kind="table", summary=summary, former=former, doubled=())
    size = len(listing.roster)
    listing = listing.with_legs(less(net(earlier, size), net(missing, size)))
    return _without_doubles(listing, after - before), missing


def left(listing: Listing, settled: Deltas) -> Listing:
    """It takes its open debts along, and leaves behind only what its payments need."""
    summary = listing.summary
    trace = Summary(summary.started_at, listing.roster, paid=summary.paid)
    return replace(listing, kind="left", summary=trace, former=(), settled=settled)


def unticked(listing: Listing, legs: Deltas, *, still_counted: bool) -> Listing:
    if not still_counted:
        return replace(listing, counted_from=None, legs=(), former=(), settled=(), doubled=())
    listing = listing.with_legs(legs)
    paid, doubled = list(listing.legs), []
    for payer, payee, amount in listing.doubled:
        if (part := min(amount, paid[payer], -paid[payee])) > 0:
            doubled.append(Payment(payer, payee, part))
            paid[payer] -= part
            paid[payee] += part
    return replace(listing, doubled=tuple(doubled))


def _without_doubles(listing: Listing, fresh: _ByPair) -> Listing:
    """A new tick at the table that would overpay the circle's is the same money, told twice."""
    if not fresh:
        return listing
    size, unpaid = len(listing.roster), _by_pair(listing.summary.transfers)
    legs = added(padded(listing.legs, size), net(listing.doubled, size))
    twice = _paid_of(unpaid + fresh, legs) - unpaid
    return replace(listing, doubled=_payments(_by_pair(listing.doubled) + twice))


def _paid_of(transfers: _ByPair, legs: Deltas) -> _ByPair:
    """How much of each transfer these legs have paid.

    Legs say what each person paid or got, not to whom. Someone with only one transfer leaves no
    doubt, so theirs is taken first.
    """
    left, undecided = list(legs), dict(transfers)
    paid: _ByPair = Counter()
    while undecided:
        ends = Counter(player for pair in undecided for player in pair)
        _, payer, payee = min((min(ends[one], ends[other]), one, other) for one, other in undecided)
        if (part := min(undecided.pop((payer, payee)), left[payer], -left[payee])) > 0:
            paid[payer, payee] = part
            left[payer] -= part
            left[payee] += part
    return paid


def _by_pair(payments: Sequence[Payment | TableTick]) -> _ByPair:
    """Added up, because two copies may record the same money in different instalments."""
    amounts: _ByPair = Counter()
    for payment in payments:
        amounts[payment.payer, payment.payee] += payment.amount
    return amounts


def _payments(amounts: _ByPair) -> tuple[Payment, ...]:
    return tuple(Payment(payer, payee, amount) for (payer, payee), amount in amounts.items())
