"""Queries over the whole database, for checking it and for clearing out old tables."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, delete, exists, select

from paumajai.store.circles.models import CircleRecord, NightRecord
from paumajai.store.database import Database
from paumajai.store.deleting import hide_table
from paumajai.store.models import DELETED, EventRecord, ResultRecord, TableRecord

IDS_PER_PAGE = 500


def table_ids(database: Database) -> Iterator[int]:
    def after(last: int) -> list[int]:
        page = select(TableRecord.id).where(TableRecord.id > last).order_by(TableRecord.id)
        return database.read(lambda connection: list(connection.scalars(page.limit(IDS_PER_PAGE))))

    ids = after(0)
    while ids:
        yield from ids
        ids = after(ids[-1])


def has_rows_past_its_head(database: Database, table_id: int) -> bool:
    stray = (
        select(EventRecord.seq)
        .join(TableRecord)
        .where(TableRecord.id == table_id, EventRecord.seq > TableRecord.version)
    )
    return database.read(lambda connection: connection.scalar(stray.limit(1))) is not None


def result_tokens(database: Database, table_id: int) -> list[str]:
    tokens = select(ResultRecord.token).where(ResultRecord.table_id == table_id)
    return database.read(lambda connection: list(connection.scalars(tokens)))


def file_damage(database: Database) -> list[str]:
    """What SQLite finds wrong with its own file. PostgreSQL has its own tools for that."""

    def read(connection: Connection) -> list[str]:
        pages = connection.exec_driver_sql("PRAGMA integrity_check").scalars().all()
        orphans = connection.exec_driver_sql("PRAGMA foreign_key_check").scalars()
        return [page for page in pages if page != "ok"] + [
            f"rows of `{name}` belong to nothing" for name in sorted(set(orphans))
        ]

    return database.read(read) if database.is_sqlite else []


def circle_ids(database: Database) -> list[int]:
    return database.read(lambda connection: list(connection.scalars(select(CircleRecord.id))))


def abandoned_tables(database: Database, since: int) -> list[int]:
    abandoned = select(TableRecord.id).where(_is_abandoned(since))
    return database.read(lambda connection: list(connection.scalars(abandoned)))


def delete_if_abandoned(database: Database, table_id: int, since: int) -> bool:
    return database.write(lambda connection: hide_table(connection, table_id, _is_abandoned(since)))


def delete_abandoned_circles(database: Database, since: int) -> int:
    has_a_table = exists().where(
        NightRecord.circle_id == CircleRecord.id, NightRecord.table_id.is_not(None)
    )
    statement = delete(CircleRecord).where(CircleRecord.changed_at < since, ~has_a_table)
    return database.write(lambda connection: connection.execute(statement).rowcount)


def _is_abandoned(since: int) -> ColumnElement[bool]:
    """An old night still counts in the standings and debts of a circle that is in use."""
    in_a_living_circle = exists().where(
        NightRecord.table_id == TableRecord.id,
        NightRecord.circle_id == CircleRecord.id,
        CircleRecord.changed_at >= since,
    )
    return (TableRecord.changed_at < since) & (TableRecord.host != DELETED) & ~in_a_living_circle
