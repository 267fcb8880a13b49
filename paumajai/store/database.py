"""Transactions that suit a gevent worker, on SQLite or PostgreSQL."""

import logging
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, event, exc, make_url

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable
from paumajai.store import metering

ResultT = TypeVar("ResultT")

BUSY_PATIENCE_SECONDS = 5.0
LONGEST_BUSY_WAIT_SECONDS = 0.02
SECONDS_BETWEEN_COMPLAINTS = 10
WAL_BYTES = 8 * 2**20
"""What SQLite's log is cut back to, if a backup or a large write has made it grow."""
POSTGRES_CONNECTIONS = 8
POSTGRES_OPTIONS: dict[str, Any] = {
    "client_encoding": "utf8",
    # Behind a pooler each transaction may get another session, so nothing may be left in one.
    "prepare_threshold": None,
    # Without these, a database that vanished without closing its sockets is waited on for hours.
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 15_000,
}
_POSTGRES_BEGIN = (
    "BEGIN;"
    # A machine that dies in mid-write must not keep its table locked for the other machines.
    " SET LOCAL idle_in_transaction_session_timeout = '20s';"
    # Retries that queue for one locked table must not use up every other table's connections.
    " SET LOCAL lock_timeout = '3s'"
)

# A PostgreSQL that has become read-only, as in a failover, answers with an InternalError.
_FAILURES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

log = logging.getLogger(__name__)


def engine_options(database_url: str) -> dict[str, Any]:
    """Neither driver begins transactions by itself, so a read costs one statement."""
    # Parameters hold secret links, which must stay out of tracebacks.
    options: dict[str, Any] = {"hide_parameters": True}
    if make_url(database_url).get_backend_name() == "sqlite":
        # SQLite's own busy timeout would freeze the whole worker; `Database` waits instead.
        return options | {"connect_args": {"timeout": 0, "isolation_level": None}}
    return options | {
        "connect_args": {"autocommit": True, **POSTGRES_OPTIONS},
        "pool_size": POSTGRES_CONNECTIONS,
        "max_overflow": 0,
        "pool_timeout": BUSY_PATIENCE_SECONDS,
    }


class Database:
    """Work is passed as a function, so that it can be tried again.

    It must not wait on anything but the database: on SQLite it holds the only write lock.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        self.file = Path(engine.url.database or "") if self.is_sqlite else None
        self._next_complaint = 0.0
        self._begin = "BEGIN IMMEDIATE" if self.is_sqlite else _POSTGRES_BEGIN
        if self.is_sqlite:
            event.listen(engine, "connect", _prepare_sqlite)

    def read(self, work: Callable[[Connection], ResultT]) -> ResultT:
        return self._patiently(work)

    def write(self, work: Callable[[Connection], ResultT]) -> ResultT:
        """Returns once the work is on disk. What it stores is charged to this task's meter."""

        def in_transaction(connection: Connection) -> ResultT:
            connection.exec_driver_sql(self._begin)
            sizes = metering.weigh_writes(connection)
            result = work(connection)
            metering.charge(sum(sizes))
            try:
                connection.commit()
            except _FAILURES as error:  # It may have been stored all the same, so no second try.
                raise self._unavailable(error) from error
            return result

        return self._patiently(in_transaction)

    def _patiently(self, work: Callable[[Connection], ResultT]) -> ResultT:
        deadline = time.monotonic() + BUSY_PATIENCE_SECONDS
        wait = 0.001
        while True:
            try:
                with self.engine.connect() as connection:
                    return work(connection)
            except (exc.DBAPIError, exc.TimeoutError) as error:
                if not _is_passing(error) and not isinstance(error, _FAILURES):
                    raise
                if not _is_passing(error) or time.monotonic() > deadline:
                    raise self._unavailable(error) from error
            time.sleep(wait)
            wait = min(wait * 2, LONGEST_BUSY_WAIT_SECONDS)

    def _unavailable(self, error: Exception) -> Unavailable:
        if time.monotonic() > self._next_complaint:
            self._next_complaint = time.monotonic() + SECONDS_BETWEEN_COMPLAINTS
            log.error("The database is unavailable: %s", getattr(error, "orig", error))
        return Unavailable(say("The server cannot reach its storage just now. Try again shortly."))


def _is_passing(error: Exception) -> bool:
    """SQLite is busy, or a pooled connection has outlived a restart of PostgreSQL."""
    return isinstance(error, exc.DBAPIError) and (
        error.connection_invalidated
        or getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
    )


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # Checkpoints are left to SQLite. Before 3.51.3, one that closely follows another can lose what
    # a second process commits just then: sqlite.org/wal.html#walresetbug
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute(f"PRAGMA journal_size_limit={WAL_BYTES}")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA foreign_keys=ON")
