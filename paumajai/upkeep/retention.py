"""Frees deleted tables and unfinished imports, and on request whatever has long been unused."""

import logging
from contextlib import suppress

import gevent
from gevent.event import Event

from paumajai.circles.circles import Circles
from paumajai.circles.deleting import keeping_final_figures
from paumajai.ledger.refusals import Unavailable
from paumajai.pacing import paced
from paumajai.store import upkeep
from paumajai.store.deleting import free_hidden_tables
from paumajai.store.store import Store
from paumajai.tables import clock
from paumajai.tables.tables import Tables

DAY_MS = 24 * 60 * 60 * 1000
SECONDS_BETWEEN_ROUNDS = 30 * 60
SECONDS_BETWEEN_FREEING = 60
LONGEST_IMPORT_MS = 20 * 60 * 1000

log = logging.getLogger(__name__)


def clear_out(tables: Tables, days: int, now: int) -> None:
    database = tables.store.database
    cutoff = max(0, now - days * DAY_MS)
    deleted = 0
    for table_id in paced(upkeep.abandoned_tables(database, cutoff)):
        with keeping_final_figures(Circles(tables), table_id):
            if upkeep.delete_if_abandoned(database, table_id, cutoff):
                tables.announce(table_id, None)
                deleted += 1
    circles = upkeep.delete_abandoned_circles(database, cutoff)
    if deleted or circles:
        log.info("Deleted after %d days unchanged: %d tables, %d circles", days, deleted, circles)


def clear_out_unfinished(store: Store, now: int) -> None:
    """What a worker that was killed during an import or a copy has left."""
    for table_id in store.log.unfinished(begun_before=now - LONGEST_IMPORT_MS):
        store.log.discard(table_id)
        log.info("Deleted table %d, whose import or copy never finished", table_id)


def free_forever(tables: Tables) -> None:
    """At once after a deletion here, and now and then for what was left by others."""
    deleted = Event()
    tables.listeners.append(lambda _, table: None if table else deleted.set())
    while True:
        deleted.clear()
        with suppress(Unavailable):
            free_hidden_tables(tables.store.database)
        deleted.wait(SECONDS_BETWEEN_FREEING)


def clear_out_forever(tables: Tables, days: int | None) -> None:
    while True:
        with suppress(Unavailable):
            clear_out_unfinished(tables.store, clock.now())
            tables.store.keys.drop_delivered_belongings()
            if days:
                clear_out(tables, days, clock.now())
        gevent.sleep(SECONDS_BETWEEN_ROUNDS)
