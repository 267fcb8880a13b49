"""Stores changes to circles. Revisions decide between two writers."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, delete, exc, insert, literal, select, update

from paumajai.ledger.circle.change import Change
from paumajai.store.circles import accounts, models
from paumajai.store.circles.models import CircleRecord, FormerHomeRecord, NightRecord
from paumajai.store.circles.rows import NewRows
from paumajai.store.circles.store import DETAILS, StoredCircle, unchanged
from paumajai.store.database import Database
from paumajai.store.models import TableRecord

_TOUCH = update(TableRecord).values(revision=TableRecord.revision + 1)


class Outdated(Exception):
    """Rolls the transaction back."""


def save(
    database: Database,
    changes: Sequence[tuple[StoredCircle, Change]],
    judged_on: Mapping[int, int],
    first: Callable[[Connection], None] | None,
) -> bool:
    """All in one transaction, in order. False if anything that they rest on has changed.

    `judged_on` has the revisions of further tables, and `first` is written once all are locked.
    """
    rows = [NewRows(seen.id, (*change.nights, *change.items)) for seen, change in changes]
    tables = {each: revision for _, change in changes for each, revision in change.tables.items()}
    tables |= judged_on

    def write(connection: Connection) -> bool:
        # Locks are always taken in one order, so two writers cannot wait for each other.
        for seen, change in sorted(changes, key=lambda each: each[0].id):
            _advance(connection, seen, change)
        for table_id, revision in sorted(tables.items()):
            touch_table(connection, table_id, revision)
        if first:
            first(connection)
        for (seen, change), new in zip(changes, rows, strict=True):
            _write(connection, seen, change, new)
        return True

    try:
        return database.write(write)
    except (exc.IntegrityError, Outdated):
        return False


def delete_circle(database: Database, seen: StoredCircle, *, return_to_table: bool) -> bool:
    """False if the circle has changed since `seen`."""
    on_tab = select(NightRecord.tab_table_id, literal(seen.id), literal(seen.details.name)).where(
        NightRecord.circle_id == seen.id, NightRecord.tab_table_id.is_not(None)
    )
    silence = insert(FormerHomeRecord).from_select(["table_id", "circle_id", "name"], on_tab)

    def write(connection: Connection) -> bool:
        _advance(connection, seen, Change())
        _touch_all_tables(connection, seen.id)
        if not return_to_table:
            connection.execute(silence)
        connection.execute(delete(CircleRecord).where(CircleRecord.id == seen.id))
        return True

    try:
        return database.write(write)
    except Outdated:
        return False


def touch_table(connection: Connection, table_id: int, revision: int | None) -> None:
    """A new revision makes an open 收皮 screen read its settle-up again."""
    touch = _TOUCH.where(TableRecord.id == table_id)
    if revision is None:
        connection.execute(touch)
    elif connection.execute(touch.where(TableRecord.revision == revision)).rowcount != 1:
        raise Outdated


def remove(connection: Connection, circle_id: int, ids: Collection[int]) -> set[str]:
    """Deletes these nights and items, and gives the accounts that they touched."""
    touched: set[str] = set()
    for column in (models.SeatRecord.night_id, models.PostingRecord.source_id) if ids else ():
        model = column.class_
        rows = delete(model).where(model.circle_id == circle_id, column.in_(ids))
        touched.update(connection.scalars(rows.returning(model.account)))
    for whole in (NightRecord, models.ItemRecord) if ids else ():
        connection.execute(delete(whole).where(whole.circle_id == circle_id, whole.id.in_(ids)))
    return touched


def _advance(connection: Connection, seen: StoredCircle, change: Change) -> None:
    values: dict[str, Any] = {
        "revision": seen.revision + 1,
        "version": seen.version + change.raises_version,
        "next_id": seen.next_id + change.ids_taken,
    }
    if change.made_at is not None:
        values["changed_at"] = change.made_at
    if change.details is not None:
        values["details"] = DETAILS.dump_json(change.details).decode()
    if connection.execute(update(CircleRecord).where(unchanged(seen)), values).rowcount != 1:
        raise Outdated


def _write(connection: Connection, seen: StoredCircle, change: Change, new: NewRows) -> None:
    details = change.details or seen.details
    rewritten = [each.id for each in (*change.nights, *change.items) if each.id < seen.next_id]
    touched = remove(connection, seen.id, [*rewritten, *change.removed]) | new.accounts()
    new.insert(connection)
    if change.nights or change.removed:
        accounts.follow_seats(connection, seen.id, touched)
    if touched:
        accounts.add_up(connection, seen.id, touched)
    accounts.forget_unused(connection, seen.id, details)

    homes = FormerHomeRecord
    if on_tab := [night.table_id for night in change.nights if night.on_tab and night.table_id]:
        connection.execute(delete(homes).where(homes.table_id.in_(on_tab)))
    for table_id in change.silenced:
        home = {"table_id": table_id, "circle_id": seen.id, "name": details.name}
        connection.execute(insert(homes), home)
    if details.name != seen.details.name:
        connection.execute(update(homes).filter_by(circle_id=seen.id).values(name=details.name))
        _touch_all_tables(connection, seen.id)
    if change.event_id is not None:
        accepted = {"circle_id": seen.id, "event_id": change.event_id, "outcome": change.outcome}
        connection.execute(insert(models.CircleEventRecord), accepted)


def _touch_all_tables(connection: Connection, circle_id: int) -> None:
    held = select(NightRecord.table_id).filter_by(circle_id=circle_id)
    silenced = select(FormerHomeRecord.table_id).filter_by(circle_id=circle_id)
    connection.execute(_TOUCH.where(TableRecord.id.in_(held.union(silenced))))
