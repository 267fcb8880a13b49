"""Stores a circle's change. Its revision decides between two writers, a claim between circles."""

from typing import Any

from sqlalchemy import Connection, Update, case, delete, exc, insert, select, update

from paumajai.ledger.circle.change import Change, NewPayment
from paumajai.store.circle_models import (
    CircleEventRecord,
    CircleRecord,
    NightRecord,
    SeatRecord,
    TickRecord,
)
from paumajai.store.circle_nights import MOVED
from paumajai.store.circle_rows import night_rows, tick_row
from paumajai.store.circle_seats import is_open
from paumajai.store.circles import BOOK, StoredCircle, unchanged
from paumajai.store.database import Database
from paumajai.store.models import TableRecord


class _TableMoved(Exception):
    """Rolls the transaction back."""


def save(
    database: Database,
    seen: StoredCircle,
    change: Change,
    made_at: int | None = None,
    event_id: str | None = None,
) -> bool:
    """False if anything that the change rests on has changed since `seen`.

    `made_at` is for a change that raises the version.
    """
    values: dict[str, Any] = {"revision": seen.revision + 1}
    values["next_id"] = seen.next_id + change.ids_taken
    if made_at is not None:
        values |= {"version": seen.version + 1, "changed_at": made_at}
    if change.book is not None:
        values["book"] = BOOK.dump_json(change.book).decode()
    rows = night_rows(
        seen.id, (each for each in change.listings if each.kind != "left" or each.counted)
    )
    replaced = [listing.id for listing in change.listings]
    ticks = [*change.carried, *([change.payment.tick] if change.payment else [])]
    tick_rows = [tick_row(seen.id, tick) for tick in ticks]

    def write(connection: Connection) -> bool:
        if connection.execute(update(CircleRecord).where(unchanged(seen)), values).rowcount != 1:
            return False
        if replaced:
            nights = delete(NightRecord).where(NightRecord.circle_id == seen.id)
            connection.execute(nights.where(NightRecord.id.in_(replaced)))
            rows.insert(connection)
        if change.unticked:
            standing = delete(TickRecord).where(TickRecord.circle_id == seen.id)
            connection.execute(standing.where(TickRecord.id.in_(change.unticked)))
        if tick_rows:
            connection.execute(insert(TickRecord), tick_rows)
        if change.payment:
            _pay(connection, seen.id, change.payment)
        _touch_tables(connection, seen.id, change)
        # Touching came first: an entry at those tables is now either seen here or judged again.
        if change.rests_on_tables and connection.execute(MOVED, {"circle": seen.id}).all():
            raise _TableMoved
        if event_id is not None:
            accepted = {"event_id": event_id.encode(), "outcome": change.outcome}
            connection.execute(insert(CircleEventRecord), {"circle_id": seen.id, **accepted})
        return True

    try:
        return database.write(write)
    except (exc.IntegrityError, _TableMoved):
        return False


def delete_circle(database: Database, seen: StoredCircle) -> bool:
    """False if the circle has changed since `seen`."""
    lock = update(CircleRecord).where(unchanged(seen)).values(revision=seen.revision + 1)

    def write(connection: Connection) -> bool:
        if stands := connection.execute(lock).rowcount == 1:
            _touch_tables(connection, seen.id, Change(other_tables="all"))
            connection.execute(delete(CircleRecord).where(CircleRecord.id == seen.id))
        return stands

    return database.write(write)


def _pay(connection: Connection, circle_id: int, payment: NewPayment) -> None:
    """By ranges, because one payment may cover and clear every night of a long season."""
    tick = payment.tick
    connection.execute(
        update(NightRecord)
        .where(NightRecord.circle_id == circle_id)
        .where(NightRecord.counted_from.is_(None), NightRecord.owing)
        .values(
            counted_from=tick.id,
            claim=case((NightRecord.agreed_at.is_not(None), NightRecord.table_id)),
        )
    )
    seats = update(SeatRecord).where(SeatRecord.circle_id == circle_id)
    for legs, keys, sign in (
        (tick.payer, payment.payer_keys, -1),
        (tick.payee, payment.payee_keys, 1),
    ):
        night_id, player, part = legs[-1]
        same_night = SeatRecord.night_id == night_id
        if len(legs) > 1:
            later = (SeatRecord.night_id + 0 > night_id) | same_night & (SeatRecord.player > player)
            cleared = seats.where(is_open(keys, sign), later)
            connection.execute(cleared.values(paid=-SeatRecord.brought))
        last = seats.where(same_night, SeatRecord.player == player)
        connection.execute(last.values(paid=SeatRecord.paid - sign * part))


def _touch_tables(connection: Connection, circle_id: int, change: Change) -> None:
    """A new revision makes an open 收皮 screen read its settle-up again."""
    touch: Update = update(TableRecord).values(revision=TableRecord.revision + 1)
    if change.tables:
        connection.execute(touch.where(TableRecord.id.in_(change.tables)))
    if change.other_tables != "none":
        column = NightRecord.claim if change.other_tables == "covered" else NightRecord.table_id
        others = select(column).where(NightRecord.circle_id == circle_id)
        connection.execute(
            touch.where(TableRecord.id.in_(others), TableRecord.id.not_in(change.tables))
        )
