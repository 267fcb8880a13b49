"""Files on their way out, written only as fast as they are read."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile

from flask import Response, send_file

from paumajai.config import STALL_SECONDS
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Refusal
from paumajai.web.http.rate_limits import AtOnce, TooFast, per_minute
from paumajai.web.http.storing import disk_may_be_full, spool_folder

PIECE_BYTES = 32 * 1024
DOWNLOADS_PER_ADDRESS = 32
DOWNLOADS = 128

_NOT_IN_FILE_NAMES = str.maketrans(dict.fromkeys('\\/:*?"<>|', "_"))


def _too_many(limit: int) -> TooFast:
    cause = say("Too many downloads are under way: the limit is {limit} at once.", limit=limit)
    return TooFast(cause, STALL_SECONDS, code="too_many_downloads")


_under_way = AtOnce(DOWNLOADS_PER_ADDRESS, DOWNLOADS, _too_many)


def download(content: Iterable[bytes] | bytes, media_type: str, file_name: str) -> Response:
    """Counts as an export. `content` is read after the route returns, so it has no request."""
    per_minute("exports").spend()
    name = file_name.translate(_NOT_IN_FILE_NAMES)
    # It writes the headers, but takes only a file.
    response = send_file(BytesIO(), media_type, True, name, conditional=False)
    del response.headers["Cache-Control"], response.headers["Content-Length"]
    with ExitStack() as held:
        held.enter_context(_under_way.holding())
        parts = _spooled(content, held) if isinstance(content, bytes) else content
        until_sent = held.pop_all()
    response.response, response.direct_passthrough = _even(parts, until_sent), False
    response.call_on_close(until_sent.close)
    return response


def _spooled(content: bytes, held: ExitStack) -> Iterator[bytes]:
    spool = held.enter_context(SpooledTemporaryFile(8 * PIECE_BYTES, dir=str(spool_folder())))  # noqa: SIM115
    with disk_may_be_full():
        spool.write(content)
        spool.seek(0)
    return iter(partial(spool.read, PIECE_BYTES), b"")


def _even(content: Iterable[bytes], held: ExitStack) -> Iterator[bytes]:
    """Each write costs a system call."""
    unsent = bytearray()
    try:
        for part in content:
            unsent += part
            if len(unsent) >= PIECE_BYTES:
                yield bytes(unsent)
                unsent.clear()
    except Refusal as refusal:  # Too late for a status. A cut shows that the file is not whole.
        raise ConnectionResetError(errno.ECONNRESET, refusal.code) from None
    yield bytes(unsent)
    held.close()
