"""Stores many past nights: in short writes that nobody sees, then one that shows them all."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlalchemy import Connection, Delete, delete, exc, update

from paumajai.ledger.circle.nights import Night
from paumajai.ledger.refusals import Unavailable
from paumajai.pacing import pause_between_writes
from paumajai.store.circles import accounts, saving
from paumajai.store.circles.models import CircleRecord, NightRecord, SeatRecord
from paumajai.store.circles.rows import NewRows
from paumajai.store.circles.store import DETAILS, StoredCircle
from paumajai.store.database import Database

SEATS_PER_WRITE = 300


def add_all(database: Database, seen: StoredCircle, nights: Sequence[Night], now: int) -> bool:
    """False, with none added, if an organiser has changed the circle since `seen`.

    Their ids must be a range that the circle has already given out.
    """
    added, touched = False, set()
    try:
        for batch in _batches(nights):
            pause_between_writes()
            rows = NewRows(seen.id, batch, ready=False)
            touched |= rows.accounts()
            database.write(rows.insert)
        pause_between_writes()
        added = database.write(lambda connection: _show(connection, seen, nights, touched, now))
    except exc.IntegrityError:  # The circle was deleted.
        pass
    finally:
        if not added:
            ours = _drafts(seen.id).where(NightRecord.id.between(nights[0].id, nights[-1].id))
            with suppress(Unavailable):
                database.write(lambda connection: connection.execute(ours).close())
    return added


def _show(
    connection: Connection, seen: StoredCircle, nights: Sequence[Night], touched: set[str], now: int
) -> bool:
    advance = (
        update(CircleRecord)
        .where(CircleRecord.id == seen.id, CircleRecord.version == seen.version)
        .values(version=seen.version + 1, revision=CircleRecord.revision + 1, changed_at=now)
    )
    if (details := connection.scalar(advance.returning(CircleRecord.details))) is None:
        return False
    for column in (NightRecord.id, SeatRecord.night_id):
        ours = update(column.class_).where(column.between(nights[0].id, nights[-1].id))
        connection.execute(ours.filter_by(circle_id=seen.id).values(ready=True))
    connection.execute(_drafts(seen.id))  # Left by a crash, or by an import that has now lost.
    replaced = [night.replaced.id for night in nights if night.replaced]
    touched = touched | saving.remove(connection, seen.id, replaced)
    accounts.follow_seats(connection, seen.id, touched)
    accounts.forget_unused(connection, seen.id, DETAILS.validate_json(details))
    return True


def _drafts(circle_id: int) -> Delete:
    return delete(NightRecord).where(NightRecord.circle_id == circle_id, ~NightRecord.ready)


def _batches(nights: Sequence[Night]) -> Iterator[Sequence[Night]]:
    start = seats = 0
    for end, night in enumerate(nights, start=1):
        seats += len(night.summary.players)
        if seats >= SEATS_PER_WRITE or end == len(nights):
            yield nights[start:end]
            start, seats = end, 0
