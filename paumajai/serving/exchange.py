"""Requests and replies on one connection: gunicorn's parser and writer, with limited patience."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress
from socket import socket
from typing import Any

from gevent import get_hub
from gunicorn.http import wsgi
from gunicorn.http.errors import ParseException

from paumajai.config import LONGEST_TRANSFER_SECONDS, STALL_SECONDS
from paumajai.tables.pacing import give_way

# A hand takes minutes, and a new connection costs a phone a round trip. This also outlasts a
# proxy's own idle time, so the proxy never reuses a connection that is being closed.
IDLE_SECONDS = 300
LINGER_SECONDS = 10
READS_IN_A_TURN = 4
PIECE_BYTES = 64 * 1024

log = logging.getLogger(__name__)


class Line:
    """A connection on which every wait ends in TimeoutError, at a stall or at the deadline."""

    __slots__ = ("_deadline", "_held", "_loop_time", "_reads", "_stall", "socket")

    def __init__(self, connection: socket) -> None:
        self.socket = connection
        self._held: list[bytes] = []
        self._loop_time, self._reads = 0.0, 0
        self.await_request()

    def await_request(self) -> None:
        self._share_the_worker()
        self.allow(IDLE_SECONDS, IDLE_SECONDS)

    def await_progress(self) -> None:
        self.allow(STALL_SECONDS, LONGEST_TRANSFER_SECONDS)

    def allow(self, stall: float, in_all: float) -> None:
        self._stall, self._deadline = stall, time.monotonic() + in_all

    def recv(self, size: int) -> bytes:
        self._share_the_worker()
        # gunicorn would read a megabyte ahead, and copy it again for each piece.
        return self._waiting().recv(min(size, PIECE_BYTES))

    def sendall(self, data: bytes) -> None:
        """Held until `flush`, so that headers and body take one system call and one packet."""
        self._held.append(data)

    def flush(self) -> None:
        unsent = memoryview(b"".join(self._held))
        self._held.clear()
        while unsent:
            unsent = unsent[self._waiting().send(unsent) :]

    def _share_the_worker(self) -> None:
        """A client that always has more to say is never waited for, and would keep the worker."""
        loop_time = get_hub().loop.now()  # It stands still while one task runs.
        self._reads = self._reads + 1 if loop_time == self._loop_time else 0
        self._loop_time = loop_time
        if self._reads >= READS_IN_A_TURN:
            give_way()

    def _waiting(self) -> socket:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        self.socket.settimeout(min(self._stall, left))
        return self.socket


def answer(line: Line, reply: wsgi.Response, body: Iterable[bytes]) -> bool:
    """False if the connection cannot be used again."""
    line.await_progress()
    try:
        for piece in body:
            reply.write(piece)
            line.flush()
        reply.close()
        line.flush()
    except Exception as error:
        if not reply.headers_sent or isinstance(error, OSError):
            raise
        log.exception("A reply failed half-way")  # An error page now would pass for its rest.
        return False
    finally:
        if hasattr(body, "close"):
            body.close()
    return _discard_rest(line, reply.req.body) and not reply.should_close()


def _discard_rest(line: Line, body: Any) -> bool:
    """A client that sends everything before it reads would get a reset in place of its refusal."""
    line.allow(LINGER_SECONDS, LINGER_SECONDS)
    with suppress(OSError, ParseException):
        while not body.failed and body.read(PIECE_BYTES):
            give_way()
    return not body.failed
