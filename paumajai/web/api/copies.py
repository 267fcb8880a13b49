"""A table's data on its way out and in: exports, imports, copies and rematches."""

from flask import Blueprint, Response, request
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.circles.at_table import open_in_the_same
from paumajai.games.rematch import RematchRequest
from paumajai.games.score_table import require_host
from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.pool import in_pool
from paumajai.tables.copying import announcing, archive, copies, importing
from paumajai.tables.copying.spreadsheet import as_csv
from paumajai.tables.table import Table
from paumajai.web.http import storing
from paumajai.web.http.bodies import current_reader, json_body, view_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.downloads import download
from paumajai.web.http.open_word import needs_word
from paumajai.web.http.rate_limits import limited, per_minute
from paumajai.web.http.turns import heavy
from paumajai.web.http.uploads import upload
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import View
from paumajai.web.services import services

blueprint = Blueprint("copies", __name__)


class Announcing(Strict):
    announce: bool = Field(False, description="List the new table in this one's `continued`")
    anyone_scores: bool = Field(False, description="Anyone with the new link may score")


class Rematch(RematchRequest, Announcing):
    circle: bool = Field(False, description="For the host: in the same circles, on the same tab")


_FORK = TypeAdapter(Announcing)
_REMATCH = TypeAdapter(Rematch)


class SheetQuery(BaseModel):
    totals: bool = Field(False, description="Add totals and each expense's parts")
    by: bool = Field(False, description="Add a last column: who entered each row")


_SHEET_QUERY = TypeAdapter(SheetQuery)


@blueprint.get("/api/tables/<token>/export.json")
@documented("The whole log", archive.Archive)
def export_json(token: str) -> Response:
    per_minute("exports").require()
    tables = services().tables
    table = tables.load(token)
    log = copies.portable_log(tables, table, current_reader(table))
    lines = archive.export(log.rows, log.version, log.night, table.fold.setup.time_zone)
    return download(lines, "application/json", _file_name(table, "json"))


@blueprint.get("/api/tables/<token>/export.csv")
@heavy
@documented("The score sheet, in points", "text/csv", query=SheetQuery)
def export_csv(token: str) -> Response:
    per_minute("exports").require()
    query = parse(_SHEET_QUERY, {name: text for name, text in request.args.items() if text})
    table = services().tables.load(token)
    sheet = as_csv(table.fold, current_reader(table), totals=query.totals, by=query.by)
    return download(sheet, "text/csv", _file_name(table, "csv"))


@blueprint.post("/api/import")
@needs_word
@limited("imports")
@documented("A new table from an export", View, 201, body=archive.Archive)
def import_table() -> Response:
    with upload(importing.MAX_FILE_BYTES) as file:
        storing.require_room(len(file))
        log = in_pool(copies.imported_log, file)
        storing.require_room(log.size)
        return view_reply(copies.fork(services().tables, log, current_sender()), 201)


@blueprint.post("/api/tables/<token>/fork")
@needs_word
@limited("imports")
@documented("A copy with the whole log, as its host", View, 201, body=Announcing)
def fork(token: str) -> Response:
    tables = services().tables
    table = tables.load(token)
    head, asked = table.head, parse(_FORK, json_body())
    log = copies.portable_log(tables, table, current_reader(table))
    del table  # The cache may need its memory for the copy.
    storing.require_room(log.size)
    with storing.turn(log.size):
        storing.require_room(log.size)
        copy = copies.fork(tables, log, current_sender(), anyone_scores=asked.anyone_scores)
    if asked.announce:
        announcing.announce(tables, head, copy.head, "copy")
    return view_reply(copy, 201)


@blueprint.post("/api/tables/<token>/rematch")
@needs_word
@limited("openings")
@documented("The same people and rules at zero, as host", View, 201, body=Rematch)
def rematch(token: str) -> Response:
    tables = services().tables
    table = tables.load(token)
    coming = parse(_REMATCH, json_body())
    reader, host = current_reader(table), current_sender()
    require_host(reader.is_host or not coming.circle)
    start = copies.rematch(table, reader, coming, anyone_scores=coming.anyone_scores)
    if coming.circle:
        again = open_in_the_same(services().circles, table, start, host)
    else:
        again = tables.open(start, host)
    if coming.announce:
        announcing.announce(tables, table.head, again.head, "rematch")
    return view_reply(again, 201)


def _file_name(table: Table, suffix: str) -> str:
    return f"{table.fold.setup.name or 'paumajai'} {table.fold.started_at.date()}.{suffix}"
