"""A table's head: its link, its host, and how far its log has come."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from paumajai.store.database import Database
from paumajai.store.models import TableRecord

IDS_PER_QUERY = 500


class Head(NamedTuple):
    id: int
    token: str
    host: str
    """The hash of the host's device cookie."""
    night: str
    """Shared by a table and its copies."""
    version: int
    """The last `seq` in the log."""
    revision: int
    """Rises with every change: an event, a new host, a new link or a payment in a circle."""


_HEADS = select(*(getattr(TableRecord, field) for field in Head._fields))


class Heads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def by_token(self, token: str) -> Head | None:
        return self._first(TableRecord.token == token)

    def by_previous_token(self, token: str) -> Head | None:
        return self._first(TableRecord.previous_token == token)

    def by_id(self, table_id: int) -> Head | None:
        return self._first(TableRecord.id == table_id)

    def by_ids(self, table_ids: Collection[int]) -> dict[int, Head]:
        ids = list(table_ids)
        return {
            head.id: head
            for start in range(0, len(ids), IDS_PER_QUERY)
            for head in self._all(TableRecord.id.in_(ids[start : start + IDS_PER_QUERY]))
        }

    def replace_token(self, head: Head, token: str, now: int) -> bool:
        """False if the link or the host has changed since `head` was read."""
        statement = (
            update(TableRecord)
            .where(still_hosted(head))
            .values(
                token=token,
                previous_token=head.token,
                code=None,
                code_expires_at=0,
                revision=TableRecord.revision + 1,
                changed_at=now,
            )
        )
        return self._database.write(lambda connection: connection.execute(statement).rowcount == 1)

    def touch(self, table_ids: Collection[int]) -> None:
        """Raise the revision of tables whose settle-up has changed from outside."""
        statement = (
            update(TableRecord)
            .where(TableRecord.id.in_(table_ids))
            .values(revision=TableRecord.revision + 1)
        )
        if table_ids:
            self._database.write(lambda connection: connection.execute(statement).close())

    def delete(self, head: Head) -> bool:
        """False if the link or the host has changed since `head` was read."""
        statement = delete(TableRecord).where(still_hosted(head))
        return self._database.write(lambda connection: connection.execute(statement).rowcount == 1)

    def _first(self, condition: ColumnElement[bool]) -> Head | None:
        return next(iter(self._all(condition)), None)

    def _all(self, condition: ColumnElement[bool]) -> list[Head]:
        def read(connection: Connection) -> list[Head]:
            return [Head(*row) for row in connection.execute(_HEADS.where(condition))]

        return self._database.read(read)


def still_linked(head: Head) -> ColumnElement[bool]:
    return (TableRecord.id == head.id) & (TableRecord.token == head.token)


def still_hosted(head: Head) -> ColumnElement[bool]:
    return still_linked(head) & (TableRecord.host == head.host)
