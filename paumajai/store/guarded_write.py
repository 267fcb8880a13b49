"""The write that every entry makes, with as little as possible between it and the driver."""

import sqlite3
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Connection, Insert, Update, exc
from sqlalchemy.dialects import sqlite

from paumajai.store import metering
from paumajai.store.database import Database


class GuardedWrite:
    """An insert that is made only if an update finds its row, in one durable transaction.

    The update must not find its row twice, so that trying again is harmless.
    """

    def __init__(self, database: Database, guard: Update, insert: Insert) -> None:
        self._database = database
        self._guard, self._insert = guard, insert
        dialect = sqlite.dialect(paramstyle="named")
        self._guard_sql, self._insert_sql = (
            str(statement.compile(dialect=dialect)) for statement in (guard, insert)
        )

    def run(self, values: dict[str, Any]) -> bool:
        if self._database.is_sqlite:
            # Whatever goes wrong, the usual way knows how to wait for it or report it.
            with suppress(sqlite3.Error, exc.SQLAlchemyError):
                return self._on_the_driver(values)

        def write(connection: Connection) -> bool:
            if connection.execute(self._guard, values).rowcount != 1:
                return False
            connection.execute(self._insert, values)
            return True

        return self._database.write(write)

    def _on_the_driver(self, values: dict[str, Any]) -> bool:
        """SQLAlchemy's own work on these statements takes longer than SQLite's."""
        with closing(self._database.engine.raw_connection()) as pooled:
            driver: Any = pooled.dbapi_connection
            with driver:  # Commits, or rolls back.
                driver.execute("BEGIN IMMEDIATE")
                if driver.execute(self._guard_sql, values).rowcount != 1:
                    return False
                driver.execute(self._insert_sql, values)
                metering.charge(metering.row_bytes(values.values()))
                return True
