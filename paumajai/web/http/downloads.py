"""Files on their way out, written only as fast as they are read."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, cast

from flask import Response, send_file

from paumajai.config import STALL_SECONDS
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Refusal
from paumajai.tables.pacing import give_way, paced
from paumajai.web.http.compression import compress_stream, negotiate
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
    _under_way.require(1)
    file = _Stream(content)
    response = send_file(
        cast("IO[bytes]", file),
        media_type,
        as_attachment=True,
        download_name=file_name.translate(_NOT_IN_FILE_NAMES),
        conditional=False,
    )
    del response.headers["Cache-Control"]  # The app's own is stricter.
    if encoding := negotiate(response):
        file.pieces = compress_stream(file.pieces, encoding)
        response.content_encoding = encoding
    file.held.enter_context(_under_way.holding())
    return response


class _Stream:
    """As much of a file as a WSGI server needs."""

    def __init__(self, content: Iterable[bytes] | bytes) -> None:
        self.held = ExitStack()
        self.pieces = self._spooled(content) if isinstance(content, bytes) else _even(content)

    def read(self, _size: int) -> bytes:
        try:
            piece = next(self.pieces, b"")
        except Refusal as refusal:  # Too late for a status. A cut shows that the file is not whole.
            raise ConnectionResetError(errno.ECONNRESET, refusal.code) from None
        if not piece:
            self.close()
        return piece

    def close(self) -> None:
        self.held.close()

    def _spooled(self, content: bytes) -> Iterator[bytes]:
        spool = SpooledTemporaryFile(8 * PIECE_BYTES, dir=str(spool_folder()))  # noqa: SIM115
        self.held.enter_context(spool)
        with disk_may_be_full():
            spool.write(content)
            spool.seek(0)
        return iter(partial(spool.read, PIECE_BYTES), b"")


def _even(content: Iterable[bytes]) -> Iterator[bytes]:
    """The stall limit applies to each write, and each write costs a system call."""
    give_way()  # Of many that are asked for together, one starts in each turn.
    unsent = bytearray()
    for part in paced(content):
        unsent += part
        while len(unsent) >= PIECE_BYTES:
            yield bytes(unsent[:PIECE_BYTES])
            del unsent[:PIECE_BYTES]
    yield bytes(unsent)
