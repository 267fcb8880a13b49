"""A table's head: its link, its host, and how far its log has come."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Update, select, update

from paumajai.store.codes import Purpose, Subject, end_table_codes
from paumajai.store.database import Database
from paumajai.store.deleting import hide_table
from paumajai.store.models import DELETED, TableRecord
from paumajai.store.sequels import (
    Notice,
    Sequel,
    edit_sequel,
    read_sequel,
    withdraw_notice,
    without_notices,
)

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
    """Rises with every change: an event, a new host, a new link, a notice or a new home."""
    changed_at: int
    """With the revision, it tells this history from one that a failover has lost."""
    next_id: int | None = None
    """The table at which the players of an online match meet again."""
    next_token: str | None = None
    """Its link, until that is replaced."""
    scorers_until: int | None = None
    """Anyone with the link may score before this time."""
    stored_sequel: str | None = None

    @property
    def sequel(self) -> Sequel:
        return read_sequel(self.stored_sequel)


HEADS = select(
    *(getattr(TableRecord, field) for field in Head._fields[:-1]), TableRecord.sequel
).where(TableRecord.host != DELETED)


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
                scorers_until=None,
                revision=TableRecord.revision + 1,
                changed_at=now,
            )
        )

        def write(connection: Connection) -> bool:
            if replaced := connection.execute(statement).rowcount == 1:
                end_table_codes(connection, head.id)
                connection.execute(_leading_to(head).values(next_token=None))
                withdraw_notice(connection, head.id)
                # Whoever was shut out must not lead the others to a table of their own.
                edit_sequel(connection, head.id, without_notices, TableRecord.sequel.is_not(None))
            return replaced

        return self._database.write(write)

    def set_scorers(self, head: Head, until: int | None, now: int) -> bool:
        """False if the link or the host has changed since `head` was read."""
        statement = (
            update(TableRecord)
            .where(still_hosted(head))
            .values(scorers_until=until, revision=TableRecord.revision + 1, changed_at=now)
        )
        return self._database.write(lambda connection: connection.execute(statement).rowcount == 1)

    def add_notice(self, head: Head, notice: Notice) -> bool:
        """False if the link has changed since `head` was read."""
        point_back = update(TableRecord).filter_by(id=notice.table_id, token=notice.token)

        def write(connection: Connection) -> bool:
            stands = connection.execute(point_back.values(announced_at_id=head.id)).rowcount == 1
            return stands and edit_sequel(
                connection, head.id, lambda sequel: sequel.with_notice(notice), still_linked(head)
            )

        return self._database.write(write)

    def clear_notices(self, head: Head) -> bool:
        """False if the link or the host has changed since `head` was read."""
        return self._database.write(
            lambda connection: edit_sequel(connection, head.id, without_notices, still_hosted(head))
        )

    def lead_to(self, head: Head, following: Head) -> bool:
        """False if anything about the table has changed since `head` was read."""
        statement = (
            update(TableRecord)
            .where(TableRecord.id == head.id, TableRecord.revision == head.revision)
            .values(next_id=following.id, next_token=following.token, revision=head.revision + 1)
        )
        return self._database.write(lambda connection: connection.execute(statement).rowcount == 1)

    def delete(self, head: Head) -> bool:
        """False if the link or the host has changed since `head` was read."""
        return self._database.write(
            lambda connection: hide_table(connection, head.id, still_hosted(head))
        )

    def _first(self, condition: ColumnElement[bool]) -> Head | None:
        return next(iter(self._all(condition)), None)

    def _all(self, condition: ColumnElement[bool]) -> list[Head]:
        def read(connection: Connection) -> list[Head]:
            return [Head(*row) for row in connection.execute(HEADS.where(condition))]

        return self._database.read(read)


def code_subject(purpose: Purpose, head: Head) -> Subject:
    """Stands for as long as the table has this link and this host."""
    return Subject(purpose, head.id, select(TableRecord.id).where(still_hosted(head)))


def claim_subject(purpose: Purpose, head: Head) -> Subject:
    """Stands for as long as the table has this link."""
    return Subject(purpose, head.id, select(TableRecord.id).where(still_linked(head)))


def change_host(connection: Connection, head: Head, device: str, now: int) -> None:
    connection.execute(
        update(TableRecord)
        .where(TableRecord.id == head.id)
        .values(host=device, revision=TableRecord.revision + 1, changed_at=now)
    )


def _leading_to(head: Head) -> Update:
    earlier = update(TableRecord).where(TableRecord.next_id == head.id)
    return earlier.values(revision=TableRecord.revision + 1)


def still_linked(head: Head) -> ColumnElement[bool]:
    return (TableRecord.id == head.id) & (TableRecord.token == head.token)


def still_hosted(head: Head) -> ColumnElement[bool]:
    return still_linked(head) & (TableRecord.host == head.host)
