"""Circles as a table meets them: in its settle-up and ticks, and when its host takes it away."""

from paumajai.circles.circle import Circle
from paumajai.circles.circles import Circles
from paumajai.games.score_table import require_host
from paumajai.ledger.amounts import Payment
from paumajai.ledger.circle.changes import require_due
from paumajai.ledger.events import Event, Pay
from paumajai.tables.settling.settlement import Night, SettledCircle
from paumajai.tables.table import Table

LOOKS_AT_A_MOVING_TABLE = 3


def night_of(circles: Circles, table: Table) -> Night:
    """The table's settle-up, less what a circle has taken over."""
    for _ in range(LOOKS_AT_A_MOVING_TABLE):
        version = table.fold.version
        circle = _claimant(circles, table.head.id)
        settled = circle.settled().get(table.head.id) if circle else None
        if table.fold.version == version:
            break
    if circle is None or settled is None:
        return Night(table.fold)
    return Night(table.fold, SettledCircle(circle.stored.id, circle.season.book.name, settled))


def refuse_what_is_paid(circles: Circles, table: Table, event: Event) -> None:
    """A screen with a bad signal may still show a transfer that was ticked in the circle."""
    if isinstance(event, Pay) and circles.store.claimant(table.head.id) is not None:
        payment = Payment(event.payer, event.payee, event.amount)
        require_due(payment, night_of(circles, table).transfers)


def detach(circles: Circles, token: str, device: str, circle_id: int) -> None:
    """Anyone with a table's link can put it into a circle, so its host can take it out."""
    table_id = _hosted(circles, token, device)
    store = circles.store
    while circle_id in store.holding(table_id) and (stored := store.by_id(circle_id)):
        circle = circles.read(stored)
        others = {night: each for night, each in circle.tables.items() if each.table_id != table_id}
        if circles.save(circle, circle.changed(circle.season.traced(), others)):
            return


def prepare_for_deletion(circles: Circles, token: str, device: str) -> None:
    """Bring the circle's trace of a table up to date, while there is still a table to read."""
    table_id = _hosted(circles, token, device)
    while (circle := _claimant(circles, table_id)) and not circles.save(circle, circle):
        pass


def _claimant(circles: Circles, table_id: int) -> Circle | None:
    circle_id = circles.store.claimant(table_id)
    stored = None if circle_id is None else circles.store.by_id(circle_id)
    return circles.read(stored) if stored else None


def _hosted(circles: Circles, token: str, device: str) -> int:
    head = circles.tables.cache.head(token)
    require_host(head.host == device)
    return head.id
