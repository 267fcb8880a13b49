"""The append-only log. The database, not a lock, decides which of two writers gets a row."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from paumajai.store.database import Database
from paumajai.store.heads import Head
from paumajai.store.models import EventRecord, TableRecord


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
        version = rows[-1].seq
        table = insert(TableRecord).values(
            token=token, host=host, night=night, version=version, revision=version, changed_at=now
        )

        def write(connection: Connection) -> int:
            key: Any = connection.execute(table).inserted_primary_key
            table_id = int(key[0])
            connection.execute(_APPEND, [_columns(table_id, row) for row in rows])
            return table_id

        return Head(self._database.write(write), token, host, night, version, version)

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


def _columns(table_id: int, row: Row) -> dict[str, object]:
    return {
        "table_id": table_id,
        "seq": row.seq,
        "event_id": row.id.encode(),
        "at": row.at,
        "body": row.body,
    }
