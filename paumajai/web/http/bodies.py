"""JSON in and out."""

from typing import Any

from flask import Response
from pydantic_core import to_json

from paumajai.games.protocol import Reader
from paumajai.ledger.parsing import read_json
from paumajai.tables.reading.views import view_json
from paumajai.tables.table import Table
from paumajai.web.http.addresses import site
from paumajai.web.http.devices import current_device
from paumajai.web.http.language import reader_words
from paumajai.web.http.uploads import small_body
from paumajai.web.services import services


def json_body() -> Any:
    """Whatever its declared type; no body at all is an empty object."""
    return read_json(small_body() or b"{}")


def json_reply(data: object, status: int = 200) -> Response:
    return Response(to_json(data), status, mimetype="application/json")


def current_reader(table: Table) -> Reader:
    return table.reader(current_device(), reader_words())


def view_reply(table: Table, status: int = 200) -> Response:
    services().move_timer.polled(table)
    text = view_json(table, current_reader(table), site())
    return Response(text, status, mimetype="application/json")
