"""gunicorn's gevent worker, with a quick stop and no patience for a stalled request.

The stock worker notices a stop once a second and then waits for every connection, idle or not.
"""

import gc
import logging
import os
import signal
from contextlib import suppress
from functools import partial
from socket import IPPROTO_TCP, TCP_NOTSENT_LOWAT
from types import FrameType
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import RequestParser, wsgi
from gunicorn.http.errors import NoMoreData
from gunicorn.workers.ggevent import GeventWorker

from paumajai.serving.exchange import Line, answer

STOP_CHECK_SECONDS = 0.1
DRAIN_SECONDS = 0.5  # An entry takes milliseconds, and a phone resends one that was cut off.
UNSENT_BYTES = 64 * 1024
# Nearly everything is freed by its count. A full collection stops every table, and imports would
# bring one on every few seconds, so it goes by the clock.
COLLECTION_THRESHOLDS = (5_000, 2, 2**30)
SECONDS_BETWEEN_FULL_COLLECTIONS = 300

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
        gc.set_threshold(*COLLECTION_THRESHOLDS)
        gevent.spawn(_collect_forever)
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
        # Connections inherit this. With the kernel's own megabytes of unsent data, a slow reader
        # would show no progress for minutes.
        with suppress(OSError):
            socket.setsockopt(IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES)
        listener = StreamServer(
            socket,
            handle=partial(self._converse, socket.getsockname()),
            spawn=Pool(self.worker_connections),
        )
        if self.cfg.workers > 1:
            listener.max_accept = 1  # Shares a burst of connections among the workers.
        listener.start()
        return listener

    def _converse(self, own_address: Any, client: Any, address: Any) -> None:
        line, request = Line(client), None
        try:
            for request in RequestParser(self.cfg, line, address):  # type: ignore[arg-type]
                if not self._serve(request, line, address, own_address):
                    break
                line.await_request()
        except (ConnectionError, TimeoutError, NoMoreData, StopIteration):
            pass  # It has stalled or left. The last is how Flask-Sock ends a socket.
        except Exception as error:  # noqa: BLE001 (gunicorn logs it and answers 400 or 500)
            self.handle_error(request, client, address, error)

    def _serve(self, request: Any, line: Line, address: Any, own_address: Any) -> bool:
        line.await_progress()
        reply, environ = wsgi.create(request, line.socket, address, own_address, self.cfg)
        reply.sock = line  # type: ignore[assignment]
        if not self.alive:
            reply.force_close()
        app: Any = self.wsgi
        self.requests_in_flight += 1
        try:
            return answer(line, reply, app(environ, reply.start_response))
        finally:
            self.requests_in_flight -= 1

    def init_signals(self) -> None:
        super().init_signals()
        # A closing terminal tells every process. The supervisor decides for all.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C stops as tidily as SIGTERM does."""
        self.handle_exit(sig, frame)


def _collect_forever() -> None:
    while True:
        gevent.sleep(SECONDS_BETWEEN_FULL_COLLECTIONS)
        gc.collect()


def _log_uncaught(_greenlet: object, kind: Any, error: Any, traceback: Any) -> None:
    """gevent would print straight to standard error, with the task's arguments in plain sight."""
    log.error("A background task failed", exc_info=(kind, error, traceback))
