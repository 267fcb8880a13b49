"""JSON in and out."""

from contextlib import suppress
from functools import partial
from typing import IO, Any
from urllib.parse import quote

import gevent
from flask import Response, after_this_request, request
from pydantic_core import to_json
from werkzeug.exceptions import RequestEntityTooLarge

from paumajai.games.protocol import Reader
from paumajai.ledger.parsing import read_json
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import TooLarge
from paumajai.tables.pacing import paced
from paumajai.tables.reading.views import view_json
from paumajai.tables.table import Table
from paumajai.web.http.addresses import site
from paumajai.web.http.devices import current_device
from paumajai.web.http.language import reader_words
from paumajai.web.services import services

MAX_REQUEST_BYTES = 16 * 1024
LINGER_SECONDS = 10

_NOT_IN_FILE_NAMES = str.maketrans(dict.fromkeys('\\/:*?"<>|', "_"))


def raw_body(limit: int = MAX_REQUEST_BYTES) -> bytes:
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
    # One byte over: a body of undeclared length is cut off at the limit, not refused.
    request.max_content_length = limit + 1
    try:
        if len(body := request.get_data(cache=False)) <= limit:
            return body
    except RequestEntityTooLarge:
        pass
    after_this_request(_discard_upload_afterwards)
    raise TooLarge(say("This is too large: the limit is {size}.", size=size))


def _discard_upload_afterwards(response: Response) -> Response:
    response.call_on_close(partial(_discard, request.input_stream))
    return response


def _discard(upload: IO[bytes]) -> None:
    """A client that sends everything before it reads would get a reset in place of the refusal."""
    with suppress(OSError), gevent.Timeout(LINGER_SECONDS, TimeoutError):
        for _ in paced(iter(partial(upload.read, 64 * 1024), b"")):
            pass


def json_body() -> Any:
    """Whatever its declared type; no body at all is an empty object."""
    return read_json(raw_body() or b"{}")


def json_reply(data: object, status: int = 200) -> Response:
    return Response(to_json(data), status, content_type="application/json")


def current_reader(table: Table) -> Reader:
    return table.reader(current_device(), reader_words())


def view_reply(table: Table, status: int = 200) -> Response:
    services().move_timer.polled(table)
    text = view_json(table, current_reader(table), site())
    return Response(text, status, content_type="application/json")


def download(content: bytes, content_type: str, name: str, suffix: str) -> Response:
    file_name = quote(f"{name.translate(_NOT_IN_FILE_NAMES) or 'paumajai'}.{suffix}", safe="")
    disposition = f"attachment; filename=\"paumajai.{suffix}\"; filename*=UTF-8''{file_name}"
    return Response(
        content, content_type=content_type, headers={"Content-Disposition": disposition}
    )
