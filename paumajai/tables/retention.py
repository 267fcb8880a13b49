"""Deletes tables that nobody has changed for a while, where a host has asked for that."""

import logging
from contextlib import suppress

import gevent

from paumajai.ledger.refusals import Unavailable
from paumajai.store import upkeep
from paumajai.tables import clock
from paumajai.tables.sharing_time import paced
from paumajai.tables.tables import Tables

DAY_MS = 24 * 60 * 60 * 1000
SECONDS_BETWEEN_ROUNDS = 60 * 60

log = logging.getLogger(__name__)


def clear_out(tables: Tables, days: int, now: int) -> None:
    database = tables.store.database
    cutoff = max(0, now - days * DAY_MS)
    deleted = 0
    for table_id in paced(upkeep.unchanged_since(database, cutoff)):
        if upkeep.delete_if_unchanged_since(database, table_id, cutoff):
            tables.announce(table_id, None)
            deleted += 1
    if deleted:
        log.info("Tables deleted after %d days without a change: %d", days, deleted)


def clear_out_forever(tables: Tables, days: int) -> None:
    while True:
        with suppress(Unavailable):
            clear_out(tables, days, clock.now())
        gevent.sleep(SECONDS_BETWEEN_ROUNDS)
