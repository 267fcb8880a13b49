"""The client's connection. gunicorn's gevent worker sets no time limit on a body or a reply."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from socket import MSG_PEEK, socket
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from flask import request
from gunicorn.http.errors import ParseException
from werkzeug.wsgi import ClosingIterator

from paumajai.config import LONGEST_TRANSFER_SECONDS, STALL_SECONDS
from paumajai.pacing import give_way

LINGER_SECONDS = 10
PIECE_BYTES = 64 * 1024


def with_time_limits(app: WSGIApplication) -> WSGIApplication:
    """A wait for a client that has stalled ends in TimeoutError, as does a reply without end."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        line: socket | None = environ.get("gunicorn.socket")
        if line is None:
            return app(environ, start_response)
        line.settimeout(STALL_SECONDS)
        reply = app(environ, start_response)
        close_reply = getattr(reply, "close", lambda: None)
        await_next = partial(_await_next_request, line, environ)
        return ClosingIterator(_in_pieces(reply), [close_reply, await_next])

    return serve


def piece_bytes(environ: WSGIEnvironment) -> int:
    """How much of a body to read at once. One of no stated length may come a byte to a chunk."""
    return PIECE_BYTES if environ.get("CONTENT_LENGTH") else PIECE_BYTES // 16


def client_has_left() -> bool:
    line: socket | None = request.environ.get("gunicorn.socket")
    if line is None:
        return False
    line.settimeout(0)
    try:
        return line.recv(1, MSG_PEEK) == b""
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        line.settimeout(STALL_SECONDS)


def _in_pieces(reply: Iterable[bytes]) -> Iterator[bytes]:
    """The stall limit applies to each write as a whole."""
    with gevent.Timeout(LONGEST_TRANSFER_SECONDS, TimeoutError):
        for part in reply:
            for start in range(0, len(part), PIECE_BYTES):
                yield part[start : start + PIECE_BYTES]


def _await_next_request(line: socket, environ: WSGIEnvironment) -> None:
    """Drops what is left of a refused body, which gunicorn would read without ever giving way."""
    with suppress(OSError, ParseException), gevent.Timeout(LINGER_SECONDS, TimeoutError):
        # It gives way even with no body: a client that never pauses would keep the worker.
        gevent.sleep(1e-6)
        while environ["wsgi.input"].read(piece_bytes(environ)):
            give_way()
        line.settimeout(None)  # gunicorn's `keepalive` takes over.
        return
    raise ConnectionResetError(errno.ECONNRESET, "The request never ended")
