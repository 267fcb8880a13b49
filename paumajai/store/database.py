"""Transactions that suit a gevent worker, on SQLite or PostgreSQL."""

import logging
import sqlite3
import time
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, event, exc, make_url

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable

ResultT = TypeVar("ResultT")

BUSY_PATIENCE_SECONDS = 5.0
LONGEST_BUSY_WAIT_SECONDS = 0.02

log = logging.getLogger(__name__)


def engine_options(database_url: str) -> dict[str, Any]:
    # Parameters hold secret links, which must stay out of tracebacks.
    options: dict[str, Any] = {"hide_parameters": True}
    if make_url(database_url).get_backend_name() == "sqlite":
        # SQLite's own busy timeout would freeze the whole worker; `Database` waits instead.
        options["connect_args"] = {"timeout": 0, "isolation_level": None}
    return options


class Database:
    """Work is passed as a function, so that it can be tried again while SQLite is busy.

    It must not wait on anything but the database: on SQLite it holds the only write lock.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._is_sqlite = engine.dialect.name == "sqlite"
        if self._is_sqlite:
            event.listen(engine, "connect", _prepare_sqlite)

    def read(self, work: Callable[[Connection], ResultT]) -> ResultT:
        return self._patiently(work)

    def write(self, work: Callable[[Connection], ResultT]) -> ResultT:
        """Returns once the work is on disk."""

        def in_transaction(connection: Connection) -> ResultT:
            if self._is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            result = work(connection)
            connection.commit()
            return result

        return self._patiently(in_transaction)

    def _patiently(self, work: Callable[[Connection], ResultT]) -> ResultT:
        deadline = time.monotonic() + BUSY_PATIENCE_SECONDS
        wait = 0.001
        while True:
            try:
                with self.engine.connect() as connection:
                    return work(connection)
            except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
                cause = getattr(error, "orig", error)
                if not _is_busy(cause) or time.monotonic() > deadline:
                    log.error("The database is unavailable: %s", cause)
                    down = say("The server cannot reach its storage just now. Try again shortly.")
                    raise Unavailable(down) from error
            time.sleep(wait)
            wait = min(wait * 2, LONGEST_BUSY_WAIT_SECONDS)


def _is_busy(error: object) -> bool:
    return isinstance(error, sqlite3.Error) and error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA foreign_keys=ON")
