"""A table that is in its circles from the first moment that anyone can reach it."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from paumajai.circles.circles import Circles, Planned
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.refusals import Refusal, Unavailable
from paumajai.store.heads import change_host
from paumajai.tables import clock
from paumajai.tables.table import Table


def open_in_circles(
    circles: Circles, start: Start, opener: Sender, plan: Callable[[Table], list[Planned]]
) -> Table:
    """It gets its host in the write that saves the plan, so a refusal or crash leaves no table."""
    tables = circles.tables
    head = tables.open(start, opener, unfinished=True).head

    def give_its_host(connection: Connection) -> None:
        change_host(connection, head, opener.device, clock.now())

    try:
        while not circles.save(plan(tables.load(head.token)), first=give_its_host):
            pass
    except Refusal:
        with suppress(Unavailable):
            tables.store.log.discard(head.id)
        raise
    return tables.load(head.token)
