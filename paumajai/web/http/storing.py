"""What a request may store, and turns for the few that take much memory and time."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from flask import Flask, current_app, g, request
from gevent.lock import Semaphore

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Unavailable
from paumajai.store import disk
from paumajai.store.metering import PAGE_BYTES, meter
from paumajai.web.http.devices import current_device
from paumajai.web.http.rate_limits import MB, TooFast, linked_token, network
from paumajai.web.http.storage_budget import StorageBudget
from paumajai.web.services import services

TURNS = 3
LARGE_BYTES = 1 * MB
"""Work on more than this goes one at a time: it may take fifty times its size in memory."""
TURN_WAIT_SECONDS = 20
GREED_OF_UPKEEP = 0.5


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


class Meter:
    """Holds every write of one request to its address's budget, and keeps it out of the reserve."""

    def __init__(self) -> None:
        self._services = services()
        self._budget: StorageBudget = current_app.extensions["storage_budget"]
        self._address = network()
        self._users = list(filter(None, (linked_token(), current_device()))) or [""]
        # Reading or deleting only brings a circle's figures up to date, again and again in place.
        self._is_upkeep = request.method in ("GET", "HEAD", "DELETE")
        self.is_an_entry = False
        self.is_bulk = False

    def __call__(self, size: int) -> None:
        self.require(size)
        # Following or copying a table must not make its players look greedy.
        users = [] if self._is_upkeep or self.is_bulk else self._users
        self._budget.spend(self._address, users, size)

    def require(self, size: int) -> None:
        greed = self._greed(size)
        is_ordinary = greed < 1 and (self._is_upkeep or (self.is_an_entry and size < PAGE_BYTES))
        if not is_ordinary and disk.would_use_reserve(self._services.store.database, size):
            raise _nearly_full()
        if self._services.config.rate_limits:
            self._budget.require(self._address, size, greed)

    def _greed(self, size: int) -> float:
        if self.is_bulk:
            return 1
        if self._is_upkeep:
            return GREED_OF_UPKEEP
        return self._budget.greed(self._address, self._users, size)


def may_use_reserve() -> None:
    """For the few requests without which a table cannot go on scoring."""
    g.meter.is_an_entry = True


def require_room(size: int) -> None:
    """Call before an import or a copy of about `size` bytes, to refuse it before the work."""
    g.meter.is_bulk = True
    g.meter.require(size)


def require_free_disk(size: int) -> None:
    """For an upload, while it waits."""
    if not disk.has_room_for_file(services().store.database, spool_folder(), size):
        raise _nearly_full()


@contextmanager
def disk_may_be_full() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _nearly_full() from error


def _nearly_full() -> Unavailable:
    cause = say("The server's disk is nearly full, so it takes only entries at open tables.")
    return Unavailable(cause, code="disk_nearly_full")


def spool_folder() -> Path:
    """Beside the database if that is a file, because /tmp is often memory."""
    file = services().store.database.file
    return file.parent if file else Path(tempfile.gettempdir())


def _start_meter() -> None:
    g.meter = Meter()
    meter.set(g.meter)


def _stop_meter(_: BaseException | None) -> None:
    meter.set(None)


def install(app: Flask) -> None:
    app.extensions["storage_budget"] = StorageBudget()
    app.before_request(_start_meter)
    app.teardown_request(_stop_meter)
    app.extensions["turns"] = (Semaphore(TURNS), Semaphore(1))
