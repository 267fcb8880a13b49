"""gunicorn's gevent worker, with a quick stop.

The stock worker notices a stop once a second and then waits for every connection, idle or not.
"""

import gc
import logging
import os
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

STOP_CHECK_SECONDS = 0.1
DRAIN_SECONDS = 0.5  # An entry takes milliseconds, and a phone resends one that was cut off.

log = logging.getLogger(__name__)


class Worker(GeventWorker):
    requests_in_flight = 0

    def run(self) -> None:
        # Not before gevent has patched.
        from paumajai.ledger.refusals import Unavailable
        from paumajai.web.services import services

        gevent.get_hub().print_exception = _log_uncaught  # type: ignore[assignment]
        app: Any = self.wsgi
        with app.app_context():
            running = services()
            running.start()
        if running.store.database.is_sqlite:
            # Holding the file open, even while idle, is what keeps `move-to-postgres` off it.
            with suppress(Unavailable):
                running.store.ping()
        gc.freeze()  # A full collection stops every table, so spare it the loaded libraries.
        listeners = [self._accept_from(socket) for socket in self.sockets]
        while self.alive and self.ppid == os.getppid():
            self.tmp.notify()
            gevent.sleep(STOP_CHECK_SECONDS)
        for listener in listeners:
            listener.close()
        # Thousands of goodbyes take seconds. The exit closes the rest, and they reconnect too.
        with suppress(TimeoutError), gevent.Timeout(DRAIN_SECONDS, TimeoutError):
            running.hub.close_all()
            while self.requests_in_flight:
                gevent.sleep(0.01)
        running.stop()
        # A normal exit would first tear down every connection's objects. Nothing is left to save:
        # every acknowledged entry is already on disk.
        logging.shutdown()
        os._exit(0)

    def _accept_from(self, socket: Any) -> StreamServer:
        socket.setblocking(True)
        listener = StreamServer(
            socket, handle=partial(self.handle, socket), spawn=Pool(self.worker_connections)
        )
        if self.cfg.workers > 1:
            listener.max_accept = 1  # Shares a burst of connections among the workers.
        listener.start()
        return listener

    def handle_request(self, *arguments: Any) -> Any:
        self.requests_in_flight += 1
        try:
            return super().handle_request(*arguments)
        finally:
            self.requests_in_flight -= 1

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C stops as tidily as SIGTERM does."""
        self.handle_exit(sig, frame)


def _log_uncaught(_greenlet: object, kind: Any, error: Any, traceback: Any) -> None:
    """gevent would print straight to standard error, with the task's arguments in plain sight."""
    log.error("A background task failed", exc_info=(kind, error, traceback))
