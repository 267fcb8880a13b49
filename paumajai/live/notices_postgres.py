"""Notices between machines, over PostgreSQL's LISTEN and NOTIFY.

They leave on a connection of their own, after the commit. A NOTIFY inside the entry's transaction
would hold a database-wide lock while that transaction reaches the disk.
"""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from itertools import islice

import psycopg
from sqlalchemy import URL
from sqlalchemy.dialects.postgresql.psycopg import dialect

from paumajai.store.database import POSTGRES_OPTIONS

CHANNEL = "paumajai"
IDS_PER_NOTICE = 300  # A payload holds 8,000 bytes.
RETRY_SECONDS = 0.5
STOP_CHECK_SECONDS = 1.0

log = logging.getLogger(__name__)


class PostgresNotices:
    def __init__(self, url: URL) -> None:
        # Not as a URL: SQLAlchemy writes a password's spaces bare, which libpq refuses.
        _, address = dialect().create_connect_args(url)  # type: ignore[no-untyped-call]
        self._options = {**address, **POSTGRES_OPTIONS}
        self._name = secrets.token_hex(8)
        self._unsent: set[int] = set()
        self._has_unsent = threading.Event()
        self._stopped = False

    def start(self, on_change: Callable[[int], object], on_gap: Callable[[], object]) -> None:
        self._keep_running(lambda connection: self._listen(connection, on_change, on_gap))
        self._keep_running(self._send)

    def announce(self, table_id: int) -> None:
        self._unsent.add(table_id)
        self._has_unsent.set()

    def stop(self) -> None:
        self._stopped = True
        self._has_unsent.set()

    def _keep_running(self, job: Callable[[psycopg.Connection], None]) -> None:
        def run() -> None:
            reported = False
            while not self._stopped:
                try:
                    with psycopg.connect(autocommit=True, **self._options) as line:
                        reported = False
                        job(line)
                except psycopg.Error as error:
                    if not reported:
                        log.warning("Notices wait for the database: %s", error)
                    reported = True
                time.sleep(RETRY_SECONDS)

        threading.Thread(target=run, daemon=True).start()

    def _listen(
        self,
        connection: psycopg.Connection,
        on_change: Callable[[int], object],
        on_gap: Callable[[], object],
    ) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        on_gap()
        while not self._stopped:
            for notice in connection.notifies(timeout=STOP_CHECK_SECONDS):
                sender, _, table_ids = notice.payload.partition(" ")
                if sender != self._name:
                    for table_id in filter(str.isdecimal, table_ids.split()):
                        on_change(int(table_id))

    def _send(self, connection: psycopg.Connection) -> None:
        while not self._stopped:
            self._has_unsent.wait()
            self._has_unsent.clear()
            while batch := list(islice(self._unsent.copy(), IDS_PER_NOTICE)):
                self._unsent.difference_update(batch)
                payload = " ".join([self._name, *map(str, batch)])
                try:
                    connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
                except psycopg.Error:
                    self._unsent.update(batch)
                    self._has_unsent.set()
                    raise
