"""The append-only log. The database, not a lock, decides which of two writers gets a row."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from paumajai.ledger.refusals import Refusal, Unavailable
from paumajai.pacing import pause_between_writes
from paumajai.store.database import Database
from paumajai.store.deleting import hide_table
from paumajai.store.guarded_write import GuardedWrite
from paumajai.store.heads import Head
from paumajai.store.models import UNFINISHED, EventRecord, TableRecord

ROWS_PER_WRITE = 250
CHARACTERS_PER_WRITE = 100_000


class By(NamedTuple):
    """Who sent a row."""

    host: bool
    player: int | None
    """Whose phone it said that it was, which nothing proves."""


class Row(NamedTuple):
    seq: int
    """Row 0 opens the table."""
    id: str
    at: int
    body: str
    by: By | None = None


_APPEND = insert(EventRecord)
_APPEND_ONE = _APPEND.values({column: bindparam(column.name) for column in EventRecord.__table__.c})
_ADVANCE = (
    update(TableRecord)
    .where(TableRecord.id == bindparam("table_id"), TableRecord.revision == bindparam("seen"))
    .where(TableRecord.changed_at == bindparam("seen_at"))
    .values(version=bindparam("seq"), revision=bindparam("next"), changed_at=bindparam("at"))
)
_READ = (
    select(EventRecord.seq, EventRecord.event_id, EventRecord.at, EventRecord.body)
    .add_columns(EventRecord.by_host, EventRecord.by_player)
    .where(EventRecord.table_id == bindparam("table"))
    .where(EventRecord.seq.between(bindparam("first"), bindparam("last")))
    .order_by(EventRecord.seq)
)


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._appending = GuardedWrite(database, _ADVANCE, _APPEND_ONE)

    def create(
        self,
        token: str,
        host: str,
        night: str,
        rows: Iterable[Row],
        now: int,
        scorers_until: int | None = None,
        mark: Callable[[Connection, int], None] | None = None,
    ) -> Head:
        """A long log goes in by batches, since SQLite has one write lock for every table.

        Nobody has the token yet, so nobody sees the table before it is whole. It gets its host
        with the last batch, so one that a crash left behind can be told from the rest. `mark` is
        given its id, and writes in the same transaction as the first batch.
        """
        batches = _batches(rows)
        batch, is_last = next(batches)

        def reached() -> dict[str, object]:
            seq = batch[-1].seq
            return {"version": seq, "revision": seq, "host": host if is_last else UNFINISHED}

        def begin(connection: Connection) -> int:
            table = {"token": token, "night": night, "changed_at": now, **reached()}
            table["scorers_until"] = scorers_until
            key: Any = connection.execute(insert(TableRecord), table).inserted_primary_key
            connection.execute(_APPEND, [_columns(key[0], row) for row in batch])
            if mark:
                mark(connection, key[0])
            return int(key[0])

        table_id = self._database.write(begin)
        try:
            while not is_last:
                pause_between_writes()
                batch, is_last = next(batches)
                self._extend(table_id, batch, reached())
        except Refusal:
            with suppress(Unavailable):
                self.discard(table_id)
            raise
        last = batch[-1].seq
        return Head(table_id, token, host, night, last, last, now, scorers_until=scorers_until)

    def _extend(self, table_id: int, rows: Sequence[Row], head: dict[str, object]) -> None:
        advance = update(TableRecord).where(TableRecord.id == table_id).values(head)
        columns = [_columns(table_id, row) for row in rows]

        def write(connection: Connection) -> None:
            connection.execute(advance)
            connection.execute(_APPEND, columns)

        self._database.write(write)

    def unfinished(self, begun_before: int) -> list[int]:
        found = select(TableRecord.id).where(
            TableRecord.host == UNFINISHED, TableRecord.changed_at < begun_before
        )
        return self._database.read(lambda connection: list(connection.scalars(found)))

    def discard(self, table_id: int) -> None:
        """Deletes a table whose link was never given out."""
        unfinished = TableRecord.host == UNFINISHED
        self._database.write(lambda connection: hide_table(connection, table_id, unfinished))

    def append(self, head: Head, row: Row) -> Head | None:
        """None if anything about the table has changed since `head` was read."""
        guard = {"seen": head.revision, "seen_at": head.changed_at, "next": head.revision + 1}
        if not self._appending.run(guard | _columns(head.id, row)):
            return None
        return head._replace(version=row.seq, revision=head.revision + 1, changed_at=row.at)

    def rows(self, table_id: int, first: int, last: int) -> list[Row]:
        def read(connection: Connection) -> list[Row]:
            found = connection.execute(_READ, {"table": table_id, "first": first, "last": last})
            return [
                Row(seq, event_id.decode(), at, body, None if host is None else By(host, player))
                for seq, event_id, at, body, host, player in found
            ]

        return self._database.read(read)


def _batches(rows: Iterable[Row]) -> Iterator[tuple[list[Row], bool]]:
    """Each with whether it is the last."""
    batch: list[Row] = []
    size = 0
    for row in rows:
        if len(batch) == ROWS_PER_WRITE or size > CHARACTERS_PER_WRITE:
            yield batch, False
            batch, size = [], 0
        batch.append(row)
        size += len(row.body)
    yield batch, True


def _columns(table_id: int, row: Row) -> dict[str, object]:
    return {
        "table_id": table_id,
        "seq": row.seq,
        "event_id": row.id.encode(),
        "at": row.at,
        "body": row.body,
        "by_host": row.by.host if row.by else None,
        "by_player": row.by.player if row.by else None,
    }
