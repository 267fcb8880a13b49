"""A circle's payments. Each is tied to players, not to names, so it follows a rename or a merge."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from paumajai.ledger.amounts import Deltas, Payment
from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict

Leg = tuple[int, int, int]
"""The part of a payment that one player made or received, as (night, player, amount)."""


@dataclass(frozen=True, slots=True)
class Tick:
    id: int
    at: int
    amount: int
    payer: list[Leg]
    payee: list[Leg]
    carried_for: int | None = None
    """The night on whose replaced copy it was ticked."""

    def by_night(self) -> dict[int, dict[int, int]]:
        """What each player paid, or as a negative amount received."""
        paid: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for legs, sign in ((self.payer, 1), (self.payee, -1)):
            for night, player, amount in legs:
                paid[night][player] = sign * amount
        return paid


def is_due(payment: Payment, transfers: Iterable[Payment]) -> bool:
    due = {(payer, payee): amount for payer, payee, amount in transfers}
    return payment.amount <= due.get((payment.payer, payment.payee), 0)


def require_due(payment: Payment, transfers: Iterable[Payment]) -> None:
    """A circle and its table have versions of their own, and the other may have taken this tick."""
    if not is_due(payment, transfers):
        gone = say("The settle-up no longer asks for this transfer. Look again first.")
        raise Conflict(gone, code="stale")


def spread(amount: int, open_amounts: Iterable[Leg]) -> list[Leg]:
    """Lay a payment over a person's debts, or credits, in their order. Only the last is a part."""
    legs = []
    for night, player, whole in open_amounts:
        legs.append((night, player, min(amount, whole)))
        if (amount := amount - whole) <= 0:
            break
    return legs


def taken_back(paid: dict[int, int], listing: Listing) -> Deltas:
    return tuple(-paid.get(player, 0) for player in range(len(listing.roster)))
