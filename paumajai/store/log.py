"""The append-only log. The database, not a lock, decides which of two writers gets a row."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from paumajai.ledger.refusals import Unavailable
from paumajai.store.database import Database
from paumajai.store.heads import Head, Heads
from paumajai.store.models import EventRecord, TableRecord

ROWS_PER_WRITE = 1_000
SECONDS_BETWEEN_WRITES = 0.002


class Row(NamedTuple):
    seq: int
    """Row 0 opens the table."""
    id: str
    at: int
    body: str


_APPEND = insert(EventRecord)
_ADVANCE = (
    update(TableRecord)
    .where(TableRecord.id == bindparam("table"), TableRecord.revision == bindparam("seen"))
    .values(version=bindparam("seq"), revision=TableRecord.revision + 1, changed_at=bindparam("at"))
)
_READ = (
    select(EventRecord.seq, EventRecord.event_id, EventRecord.at, EventRecord.body)
    .where(EventRecord.table_id == bindparam("table"))
    .where(EventRecord.seq.between(bindparam("first"), bindparam("last")))
    .order_by(EventRecord.seq)
)


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, token: str, host: str, night: str, rows: Sequence[Row], now: int) -> Head:
        """A long log goes in by batches, since SQLite has one write lock for every table.

        Nobody has the token yet, so nobody sees the table before it is whole.
        """
        first = rows[:ROWS_PER_WRITE]
        table = insert(TableRecord).values(
            token=token, host=host, night=night, changed_at=now, **_reaching(first)
        )

        def write(connection: Connection) -> int:
            key: Any = connection.execute(table).inserted_primary_key
            table_id = int(key[0])
            connection.execute(_APPEND, [_columns(table_id, row) for row in first])
            return table_id

        head = Head(self._database.write(write), token, host, night, **_reaching(rows))
        try:
            for start in range(ROWS_PER_WRITE, len(rows), ROWS_PER_WRITE):
                time.sleep(SECONDS_BETWEEN_WRITES)
                self._extend(head.id, rows[start : start + ROWS_PER_WRITE])
        except Unavailable:
            with suppress(Unavailable):
                Heads(self._database).delete(head)
            raise
        return head

    def _extend(self, table_id: int, rows: Sequence[Row]) -> None:
        advance = update(TableRecord).where(TableRecord.id == table_id).values(_reaching(rows))
        columns = [_columns(table_id, row) for row in rows]

        def write(connection: Connection) -> None:
            connection.execute(advance)
            connection.execute(_APPEND, columns)

        self._database.write(write)

    def append(self, head: Head, row: Row) -> Head | None:
        """None if anything about the table has changed since `head` was read."""

        def write(connection: Connection) -> bool:
            seen = {"table": head.id, "seen": head.revision, "seq": row.seq, "at": row.at}
            if connection.execute(_ADVANCE, seen).rowcount != 1:
                return False
            connection.execute(_APPEND, _columns(head.id, row))
            return True

        if not self._database.write(write):
            return None
        return head._replace(version=row.seq, revision=head.revision + 1)

    def rows(self, table_id: int, first: int, last: int) -> list[Row]:
        def read(connection: Connection) -> list[Row]:
            found = connection.execute(_READ, {"table": table_id, "first": first, "last": last})
            return [Row(seq, event_id.decode(), at, body) for seq, event_id, at, body in found]

        return self._database.read(read)


def _reaching(rows: Sequence[Row]) -> dict[str, int]:
    return {"version": rows[-1].seq, "revision": rows[-1].seq}


def _columns(table_id: int, row: Row) -> dict[str, object]:
    return {
        "table_id": table_id,
        "seq": row.seq,
        "event_id": row.id.encode(),
        "at": row.at,
        "body": row.body,
    }
