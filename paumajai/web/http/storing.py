"""Imports and copies: the few requests that take much memory, time and disk."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from flask import Flask, current_app
from gevent.lock import Semaphore

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable
from paumajai.web.http.rate_limits import MB, TooFast, stored_bytes
from paumajai.web.services import services

TURNS = 3
LARGE_BYTES = 1 * MB
"""Work on more than this goes one at a time: it may take fifty times its size in memory."""
TURN_WAIT_SECONDS = 20
KEPT_FREE_BYTES = 512 * MB


@contextmanager
def turn(size: int) -> Iterator[None]:
    """Waits until few enough others are at work. `size` is how many bytes the work reads."""
    any_size, large = current_app.extensions["turns"]
    with ExitStack() as held:
        for queue in (large, any_size) if size > LARGE_BYTES else (any_size,):
            if not queue.acquire(timeout=TURN_WAIT_SECONDS):
                busy = say("The server is busy with other imports and copies. Try again shortly.")
                raise TooFast(busy, retry_after=10, code="busy")
            held.callback(queue.release)
        yield


def allow_storing(size: int) -> None:
    """Call just before about `size` bytes are stored. Counts them against the address."""
    require_room(size)
    stored_bytes().spend(size)


def require_room(size: int) -> None:
    """Refuses now what `allow_storing` would refuse after the work."""
    if services().store.database.is_sqlite:  # PostgreSQL's disk cannot be seen from here.
        require_free_disk(size)
    stored_bytes().require(size)


def require_free_disk(size: int) -> None:
    """The last of the disk is kept for entries."""
    disk = shutil.disk_usage(spool_folder())
    if disk.free - size < min(KEPT_FREE_BYTES, disk.total // 10):
        raise _nearly_full()


@contextmanager
def disk_may_be_full() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _nearly_full() from error


def _nearly_full() -> Unavailable:
    cause = say(
        "The server's disk is nearly full, so it takes no copies or imports. "
        "Tables can still score."
    )
    return Unavailable(cause, code="disk_nearly_full")


def spool_folder() -> Path:
    """Beside the database if that is a file, because /tmp is often memory."""
    file = services().store.database.file
    return file.parent if file else Path(tempfile.gettempdir())


def install(app: Flask) -> None:
    app.extensions["turns"] = (Semaphore(TURNS), Semaphore(1))
