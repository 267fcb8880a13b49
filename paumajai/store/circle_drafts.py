"""Stores many past nights: in short writes that nobody sees, then one that shows them all."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlalchemy import Connection, Delete, delete, exc, update

from paumajai.ledger.circle.nights import Listing
from paumajai.ledger.refusals import Unavailable
from paumajai.store.circle_models import CircleRecord, NightRecord, SeatRecord
from paumajai.store.circle_rows import night_rows
from paumajai.store.circles import StoredCircle
from paumajai.store.database import Database

SEATS_PER_WRITE = 300
SECONDS_BETWEEN_WRITES = 0.002


def add_all(database: Database, seen: StoredCircle, listings: Sequence[Listing], now: int) -> bool:
    """False, with none added, if someone has changed the circle since `seen`.

    Their ids must be a range that the circle has already given out.
    """
    first, last = listings[0].id, listings[-1].id
    added = False
    try:
        for batch in _batches(listings):
            time.sleep(SECONDS_BETWEEN_WRITES)  # SQLite has one write lock for every table.
            database.write(night_rows(seen.id, batch, draft=True).insert)
        time.sleep(SECONDS_BETWEEN_WRITES)
        added = database.write(lambda connection: _show(connection, seen, first, last, now))
    except exc.IntegrityError:  # The circle was deleted.
        pass
    finally:
        if not added:
            ours = _drafts(seen.id).where(NightRecord.id.between(first, last))
            with suppress(Unavailable):
                database.write(lambda connection: connection.execute(ours).close())
    return added


def _show(connection: Connection, seen: StoredCircle, first: int, last: int, now: int) -> bool:
    advance = (
        update(CircleRecord)
        .where(CircleRecord.id == seen.id, CircleRecord.version == seen.version)
        .values(version=seen.version + 1, revision=CircleRecord.revision + 1, changed_at=now)
    )
    if connection.execute(advance).rowcount != 1:
        return False
    nights = update(NightRecord).where(NightRecord.circle_id == seen.id)
    connection.execute(nights.where(NightRecord.id.between(first, last)).values(kind="past"))
    seats = update(SeatRecord).where(SeatRecord.circle_id == seen.id)
    connection.execute(seats.where(SeatRecord.night_id.between(first, last)).values(ready=True))
    connection.execute(_drafts(seen.id))  # Left by a crash, or by an import that has now lost.
    return True


def _drafts(circle_id: int) -> Delete:
    return delete(NightRecord).where(
        NightRecord.circle_id == circle_id, NightRecord.kind == "draft"
    )


def _batches(listings: Sequence[Listing]) -> Iterator[Sequence[Listing]]:
    start = seats = 0
    for end, listing in enumerate(listings, start=1):
        seats += len(listing.roster)
        if seats >= SEATS_PER_WRITE or end == len(listings):
            yield listings[start:end]
            start, seats = end, 0
