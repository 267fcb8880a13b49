"""Deletes unfinished imports and, if the operator asks for it, whatever has long been unused."""

import logging
from contextlib import suppress

import gevent

from paumajai.ledger.refusals import Unavailable
from paumajai.store import upkeep
from paumajai.store.store import Store
from paumajai.tables import clock
from paumajai.tables.pacing import paced
from paumajai.tables.tables import Tables

DAY_MS = 24 * 60 * 60 * 1000
SECONDS_BETWEEN_ROUNDS = 30 * 60
LONGEST_IMPORT_MS = 20 * 60 * 1000

log = logging.getLogger(__name__)


def clear_out(tables: Tables, days: int, now: int) -> None:
    database = tables.store.database
    cutoff = max(0, now - days * DAY_MS)
    deleted = 0
    for table_id in paced(upkeep.abandoned_tables(database, cutoff)):
        if upkeep.delete_if_abandoned(database, table_id, cutoff):
            tables.announce(table_id, None)
            deleted += 1
    circles = upkeep.delete_abandoned_circles(database, cutoff)
    if deleted or circles:
        log.info("Deleted after %d days unchanged: %d tables, %d circles", days, deleted, circles)


def clear_out_unfinished(store: Store, now: int) -> None:
    """What a worker that was killed during an import or a copy has left."""
    for table_id in paced(store.log.unfinished(begun_before=now - LONGEST_IMPORT_MS)):
        store.log.discard(table_id)
        log.info("Deleted table %d, whose import or copy never finished", table_id)


def clear_out_forever(tables: Tables, days: int | None) -> None:
    while True:
        with suppress(Unavailable):
            clear_out_unfinished(tables.store, clock.now())
            if days:
                clear_out(tables, days, clock.now())
        gevent.sleep(SECONDS_BETWEEN_ROUNDS)
