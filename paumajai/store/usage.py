"""How much a database holds. Nothing here names a table or a person."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from paumajai.store.circles.models import CircleRecord, NightRecord
from paumajai.store.database import Database
from paumajai.store.models import DELETED, UNFINISHED, ResultRecord, TableRecord

_WHOLE = TableRecord.host.not_in([UNFINISHED, DELETED])
_SQLITE_SIZE = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
_POSTGRES_SIZE = "SELECT pg_database_size(current_database())"


class Usage(NamedTuple):
    tables: int
    entries: int
    results: int
    circles: int
    circle_nights: int
    size: int


def usage(database: Database) -> Usage:
    def read(connection: Connection) -> Usage:
        logs = select(func.count(), func.coalesce(func.sum(TableRecord.version), 0)).where(_WHOLE)
        tables, entries = connection.execute(logs).one()
        results, circles, nights = (
            connection.execute(select(func.count()).select_from(model)).scalar_one()
            for model in (ResultRecord, CircleRecord, NightRecord)
        )
        size = connection.exec_driver_sql(_SQLITE_SIZE if database.is_sqlite else _POSTGRES_SIZE)
        return Usage(tables, entries, results, circles, nights, size.scalar_one())

    return database.read(read)


def tables_changed_since(database: Database, since: int) -> int:
    changed = select(func.count()).where(_WHOLE, TableRecord.changed_at >= since)
    return database.read(lambda connection: connection.execute(changed).scalar_one())
