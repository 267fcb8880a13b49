"""Whether a stored circle can be read, and whether its sums agree with its nights and payments."""

from collections import Counter

from paumajai.circles.circle import Circle
from paumajai.ledger.amounts import padded
from paumajai.store.store import Store


def damage(store: Store, circle_id: int) -> str | None:
    """It changes nothing, so the server can keep running."""
    while True:
        try:
            stored = store.circles.by_id(circle_id)
        except ValueError:
            return "its book cannot be read"
        if stored is None:
            return None
        try:
            fault = _disagreement(Circle(store.database, stored))
        except (ValueError, LookupError):
            fault = "a night or a payment cannot be read"
        if fault is None or store.circles.is_current(stored):
            return fault


def _disagreement(circle: Circle) -> str | None:
    ticked: Counter[tuple[int, int]] = Counter()
    for tick in circle.ticks.every():
        for night_id, paid in tick.by_night().items():
            ticked.update({(night_id, player): amount for player, amount in paid.items()})
    balances: Counter[str] = Counter()
    for listing in circle.listings(circle.nights.every()):
        legs = padded(listing.legs, len(listing.roster))
        for player, (key, brought) in enumerate(zip(listing.keys, listing.brought, strict=True)):
            if legs[player] != ticked.pop((listing.id, player), 0):
                return f"night {listing.id} does not match its payments"
            balances[key] += brought + legs[player]
    if any(ticked.values()):
        return "a payment counts a night that is missing"
    if balances != Counter({key: each.balance for key, each in circle.people.spellings.items()}):
        return "its balances do not match its nights"
    return None
