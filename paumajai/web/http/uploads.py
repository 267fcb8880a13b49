"""Request bodies. A large one waits on disk, so a slow sender holds no memory and no turn."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO

import gevent
from flask import request
from gunicorn.http.errors import ParseException
from werkzeug.wsgi import get_content_length

from paumajai.config import LONGEST_TRANSFER_SECONDS, STALL_SECONDS
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Malformed, Refusal, TooLarge
from paumajai.pacing import paced
from paumajai.web.http import storing
from paumajai.web.http.connection import PIECE_BYTES, piece_bytes
from paumajai.web.http.rate_limits import MB, AtOnce, TooFast

MAX_REQUEST_BYTES = 16 * 1024
UNWRITTEN_BYTES = 2 * MB
SPOOLED_BYTES_PER_ADDRESS = 256 * MB
SPOOLED_BYTES = 2048 * MB


class Stalled(Refusal):
    default_code = "stalled"


def _too_much_arriving(limit: int) -> TooFast:
    cause = say("Too many files are arriving at once: the limit is {size} MB.", size=limit // MB)
    return TooFast(cause, STALL_SECONDS, code="upload_budget")


_spooled = AtOnce(SPOOLED_BYTES_PER_ADDRESS, SPOOLED_BYTES, _too_much_arriving)


def small_body() -> bytes:
    return _Body(MAX_REQUEST_BYTES).read(MAX_REQUEST_BYTES + 1)


@contextmanager
def upload(limit: int) -> Iterator[bytes]:
    """The whole body, once it has arrived and has its turn. Do the work on it inside the block."""
    body = _Body(limit)
    _spooled.require(body.declared or 0)
    on_a_thread = gevent.get_hub().threadpool.apply
    with ExitStack() as held:
        folder = str(storing.spool_folder())
        spool = SpooledTemporaryFile(PIECE_BYTES, dir=folder)  # noqa: SIM115
        held.callback(on_a_thread, spool.close)  # Deleting a large file waits for the disk.
        for piece in paced(iter(partial(body.read, piece_bytes(request.environ)), b"")):
            held.enter_context(_spooled.holding(len(piece)))
            if spool.tell() + len(piece) > PIECE_BYTES:
                storing.require_free_disk(len(piece))
            with storing.disk_may_be_full():
                spool.write(piece)
                if spool.tell() % UNWRITTEN_BYTES < len(piece):
                    # The kernel would write it all at once later, ahead of an entry's commit.
                    on_a_thread(os.fsync, (spool.fileno(),))
        held.enter_context(storing.turn(spool.tell()))
        spool.seek(0)
        yield spool.read()


class _Body:
    """Read straight from the server, because Werkzeug's stream hides why a read failed."""

    def __init__(self, limit: int) -> None:
        environ = request.environ
        self.declared = get_content_length(environ)
        if (self.declared or 0) > limit:
            raise _too_large(limit)
        self._stream: IO[bytes] = environ["wsgi.input"]
        self._limit = limit
        self._size = 0
        self._deadline = time.monotonic() + LONGEST_TRANSFER_SECONDS

    def read(self, most: int) -> bytes:
        """Less than `most` only at the end."""
        wanted = most if self.declared is None else min(most, self.declared - self._size)
        try:
            with gevent.Timeout(max(0, self._deadline - time.monotonic()), TimeoutError):
                piece = self._stream.read(wanted)
        except TimeoutError:
            raise _stalled() from None
        except (OSError, ParseException):  # A bad chunk, or a sender that has left.
            raise _unreadable() from None
        self._size += len(piece)
        if self._size > self._limit:
            raise _too_large(self._limit)
        if self.declared and len(piece) < wanted:
            raise _unreadable()
        return piece


def _stalled() -> Stalled:
    cause = say(
        "The upload stopped for {seconds} seconds, or took over {minutes} minutes. Try again.",
        seconds=STALL_SECONDS,
        minutes=LONGEST_TRANSFER_SECONDS // 60,
    )
    return Stalled(cause)


def _unreadable() -> Malformed:
    return Malformed(say("This request could not be read."))


def _too_large(limit: int) -> TooLarge:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // 1024} KB"
    return TooLarge(say("This is too large: the limit is {size}.", size=size))
