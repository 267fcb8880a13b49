"""A seated player becomes the host of a table whose host has gone."""

from functools import partial

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Conflict, Forbidden
from paumajai.store.heads import change_host
from paumajai.tables import clock
from paumajai.tables.online import waiting
from paumajai.tables.online.seats import online_play, reader_of
from paumajai.tables.table import Table
from paumajai.tables.tables import Tables


def take_over(tables: Tables, token: str, device: str) -> Table:
    """The row comes first: it starts the wait again, so of two who ask at once only one wins."""
    while True:
        table = tables.load(token)
        reader = reader_of(table, device)
        if reader.is_host:
            return table
        if not online_play(table).is_seated(table.fold.setup, reader):
            raise Forbidden(say("This phone has no seat; it is watching."), code="not_seated")
        offer = waiting.takeover(table, reader)
        if not offer or clock.now() < waiting.takeover_time(table, offer):
            early = say("A player can take over only between hands, once the countdown has ended.")
            raise Conflict(early, code="too_soon")
        if tables.append(table, offer.event):
            break
    tables.store.database.write(
        partial(change_host, head=table.head, device=device, now=clock.now())
    )
    table = tables.load(token)
    tables.announce(table.head.id, table)
    return table
