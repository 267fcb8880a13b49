"""A table's data on its way out and in: exports, imports, copies and rematches."""

from flask import Blueprint, Response

from paumajai.tables.copying import archive, copies
from paumajai.tables.copying.spreadsheet import as_csv
from paumajai.web.http.bodies import current_reader, view_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.downloads import download
from paumajai.web.http.open_word import needs_word
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.uploads import upload
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import View
from paumajai.web.services import services

blueprint = Blueprint("copies", __name__)


@blueprint.get("/api/tables/<token>/export.json")
@documented("The whole log", archive.Archive)
def export_json(token: str) -> Response:
    tables = services().tables
    table = tables.load(token)
    text = archive.export(
        copies.portable_rows(tables, table, current_reader(table)), table.head.night
    )
    return download(text.encode(), "application/json", f"{table.fold.setup.name}.json")


@blueprint.get("/api/tables/<token>/export.csv")
@documented("The score sheet, in points", "text/csv")
def export_csv(token: str) -> Response:
    table = services().tables.load(token)
    sheet = as_csv(table.fold, current_reader(table))
    return download(sheet, "text/csv", f"{table.fold.setup.name}.csv")


@blueprint.post("/api/import")
@needs_word
@limited("imports")
@documented("A new table from an export", View, 201, body=archive.Archive)
def import_table() -> Response:
    with upload(archive.MAX_FILE_BYTES) as file:
        return view_reply(archive.restore(services().tables, file, current_sender()), 201)


@blueprint.post("/api/tables/<token>/fork")
@needs_word
@limited("imports")
@documented("A copy with the whole log, as its host", View, 201)
def fork(token: str) -> Response:
    tables = services().tables
    table = tables.load(token)
    return view_reply(copies.fork(tables, table, current_reader(table), current_sender()), 201)


@blueprint.post("/api/tables/<token>/rematch")
@needs_word
@limited("openings")
@documented("The same people and rules at zero, as host", View, 201)
def rematch(token: str) -> Response:
    tables = services().tables
    table = tables.load(token)
    return view_reply(copies.rematch(tables, table, current_reader(table), current_sender()), 201)
