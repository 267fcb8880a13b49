"""Request bodies. A large one waits on disk, so a slow sender holds no memory and no turn."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile

import gevent
from flask import request
from gunicorn.http.errors import ParseException

from paumajai.config import LONGEST_TRANSFER_SECONDS, STALL_SECONDS
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Malformed, Refusal, TooLarge
from paumajai.tables.pacing import paced
from paumajai.web.http import storing
from paumajai.web.http.rate_limits import MB, AtOnce, TooFast

MAX_REQUEST_BYTES = 16 * 1024
PIECE_BYTES = 64 * 1024
SPOOLED_BYTES_PER_ADDRESS = 256 * MB
SPOOLED_BYTES = 2048 * MB


class Stalled(Refusal):
    default_code = "stalled"


def _too_much_arriving(limit: int) -> TooFast:
    cause = say("Too many files are arriving at once: the limit is {size} MB.", size=limit // MB)
    return TooFast(cause, STALL_SECONDS, code="upload_budget")


_spooled = AtOnce(SPOOLED_BYTES_PER_ADDRESS, SPOOLED_BYTES, _too_much_arriving)


def small_body() -> bytes:
    with _arriving(MAX_REQUEST_BYTES) as pieces:
        return b"".join(pieces)


@contextmanager
def upload(limit: int) -> Iterator[bytes]:
    """The whole body, once it has arrived and has its turn. Do the work on it inside the block."""
    with ExitStack() as held:
        folder = str(storing.spool_folder())
        spool = held.enter_context(SpooledTemporaryFile(PIECE_BYTES, dir=folder))
        with _arriving(limit) as pieces:
            _spooled.require(request.content_length or 0)
            for piece in paced(pieces):
                held.enter_context(_spooled.holding(len(piece)))
                if spool.tell() + len(piece) > PIECE_BYTES:
                    storing.require_free_disk(len(piece))
                with storing.disk_may_be_full():
                    spool.write(piece)
        held.enter_context(storing.turn(spool.tell()))
        spool.seek(0)
        yield spool.read()


@contextmanager
def _arriving(limit: int) -> Iterator[Iterator[bytes]]:
    if (request.content_length or 0) > limit:
        raise _too_large(limit)
    try:
        with gevent.Timeout(LONGEST_TRANSFER_SECONDS, TimeoutError):
            yield _pieces(limit)
    except TimeoutError:
        stalled = say(
            "The upload stopped for {seconds} seconds, or took over {minutes} minutes. Try again.",
            seconds=STALL_SECONDS,
            minutes=LONGEST_TRANSFER_SECONDS // 60,
        )
        raise Stalled(stalled) from None


def _pieces(limit: int) -> Iterator[bytes]:
    """Straight from the server, because Werkzeug's stream hides why a read failed."""
    declared, size = request.content_length, 0
    while size != declared and (piece := _read(min(PIECE_BYTES, (declared or limit + 1) - size))):
        size += len(piece)
        if size > limit:
            raise _too_large(limit)
        yield piece
    if size < (declared or 0):
        raise _unreadable()


def _read(size: int) -> bytes:
    try:
        return request.input_stream.read(size)
    except TimeoutError:
        raise
    except (OSError, ParseException):  # A bad chunk, or a sender that has left.
        raise _unreadable() from None


def _unreadable() -> Malformed:
    return Malformed(say("This request could not be read."))


def _too_large(limit: int) -> TooLarge:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // 1024} KB"
    return TooLarge(say("This is too large: the limit is {size}.", size=size))
