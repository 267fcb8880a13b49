"""Tells the other processes that a table has changed.

A notice is only a hint to read the log. It may be lost or repeated: the hub's sweep finds
whatever was missed.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from sqlalchemy import make_url

from paumajai.live.notices_pipes import PipeNotices


class Notices(Protocol):
    def start(self, on_change: Callable[[int], object], on_gap: Callable[[], object]) -> None:
        """Listens in the background. `on_gap` means that notices may have been missed."""

    def announce(self, table_id: int) -> None:
        """Call after the commit. Never waits or fails, and is not heard by this process."""

    def stop(self) -> None: ...


def notices_for(database_url: str) -> Notices:
    url = make_url(database_url)
    if url.get_backend_name() == "sqlite":
        return PipeNotices(Path(f"{url.database}-notices"))
    from paumajai.live.notices_postgres import PostgresNotices  # psycopg is an optional extra.

    return PostgresNotices(url)
