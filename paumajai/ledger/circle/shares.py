"""What each night's table may still ask for, once a circle's payments count the night."""

from collections.abc import Callable, Iterable

from paumajai.ledger.amounts import Deltas, Payment, net, padded
from paumajai.ledger.circle.nights import Listing, less
from paumajai.ledger.circle.people import People
from paumajai.ledger.settle import Settlement

Shares = dict[int, list[Payment]]


def share_out(
    balances: Iterable[int],
    listings: Iterable[Listing],
    people: People,
    solve: Callable[[Deltas], Settlement],
) -> Shares:
    """Share the counted nights' `balances` among their tables, never more than is left.

    Each night keeps as much of its own transfers as it can, in the order given. Any other debt
    goes to the first night at which both people were; failing that, no table asks for it.
    """
    left = list(balances)
    shares: Shares = {}
    places: dict[int, dict[int, int]] = {}
    for listing in listings if any(left) else ():
        person = people.of(listing)[: len(listing.summary.players)]
        places[listing.id] = {who: player for player, who in enumerate(person)}
        shares[listing.id] = []
        for payer, payee, whole in listing.summary.transfers:
            if (amount := min(whole, -left[person[payer]], left[person[payee]])) > 0:
                shares[listing.id].append(Payment(payer, payee, amount))
                left[person[payer]] += amount
                left[person[payee]] -= amount
        if not any(left):
            break
    for debtor, creditor, amount in solve(tuple(left)).transfers:
        for night, place in places.items():
            if debtor in place and creditor in place:
                shares[night].append(Payment(place[debtor], place[creditor], amount))
                break
    return shares


def settled_part(listing: Listing, shares: Shares) -> Deltas:
    """The part of what a night brought that is no longer its table's to ask for."""
    return less(listing.brought, net(shares.get(listing.id, ()), len(listing.roster)))


def taken_from_table(listing: Listing, shares: Shares) -> Deltas:
    """The same, less what the table has ticked as well, and so leaves out by itself."""
    taken = less(settled_part(listing, shares), net(listing.doubled, len(listing.roster)))
    return taken if listing.kind == "left" else padded(taken, len(listing.summary.players))
