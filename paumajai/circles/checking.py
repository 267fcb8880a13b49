"""Whether a stored circle can be read, and whether its balances agree with its nights and items."""

from collections import Counter
from itertools import chain
from typing import get_args

from paumajai.circles.circle import Circle
from paumajai.ledger.circle import money
from paumajai.ledger.circle.items import ItemKind
from paumajai.store.store import Store


def damage(store: Store, circle_id: int) -> str | None:
    """It changes nothing, so the server can keep running."""
    while True:
        try:
            stored = store.circles.by_id(circle_id)
        except ValueError:
            return "its details cannot be read"
        if stored is None:
            return None
        try:
            fault = _disagreement(Circle(store.database, stored))
        except (ValueError, LookupError):
            fault = "a night or a payment cannot be read"
        if fault is None or store.circles.is_current(stored):
            return fault


def _disagreement(circle: Circle) -> str | None:
    items = [each for kind in get_args(ItemKind) for each in circle.book.latest(kind, None)]
    balances: Counter[str] = Counter()
    for source in chain(circle.read_nights(circle.nights.in_order()), circle.read_items(items)):
        balances.update(money.postings(source))
    stored = Counter({each.id: each.balance for each in circle.people.accounts.values()})
    if balances != stored or balances.total():
        return "its balances do not match its nights and payments"
    return None
