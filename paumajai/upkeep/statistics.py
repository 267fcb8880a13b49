"""What `paumajai stats` prints."""

import shutil
from collections.abc import Iterator

from paumajai.store.disk import freed_bytes
from paumajai.store.store import Store
from paumajai.store.usage import tables_changed_since, usage
from paumajai.tables import clock
from paumajai.upkeep.retention import DAY_MS

PERIODS = {"hour": DAY_MS // 24, "day": DAY_MS, "30 days": 30 * DAY_MS}


def figures(store: Store) -> Iterator[tuple[str, str]]:
    database = store.database
    stored = usage(database)
    yield "Tables", f"{stored.tables:,}"
    for period, length in PERIODS.items():
        changed = tables_changed_since(database, clock.now() - length)
        yield f"  used in the last {period}", f"{changed:,}"
    yield "Entries", f"{stored.entries:,}"
    yield "Published results", f"{stored.results:,}"
    yield "Circles", f"{stored.circles:,}"
    yield "  nights in them", f"{stored.circle_nights:,}"
    yield "Database", _megabytes(stored.size)
    if database.file:
        yield "  of which free to reuse", _megabytes(freed_bytes(database))
        yield "Free on its disk", _megabytes(shutil.disk_usage(database.file).free)


def _megabytes(size: int) -> str:
    return f"{size / 2**20:,.1f} MB"
