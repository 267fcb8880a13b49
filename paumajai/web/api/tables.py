"""Opening a table, recording on it, reading it back and handing it over."""

from flask import Blueprint, Response, request
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.circles import deleting
from paumajai.games.protocol import Opening, Start
from paumajai.ledger.parsing import parse
from paumajai.share.qr import qr_svg
from paumajai.store.disk import would_use_reserve
from paumajai.tables.reading import changes, history, moves, views
from paumajai.tables.tables import Envelope
from paumajai.web.http import storing
from paumajai.web.http.addresses import absolute_url, site
from paumajai.web.http.bodies import current_reader, json_body, json_reply, view_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.open_word import needs_word
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import heavy
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import AnyObject, Changes, History, View
from paumajai.web.services import services

blueprint = Blueprint("api", __name__)


class HistoryQuery(BaseModel):
    before: int | None = Field(None, ge=0, description="The `next` of the page before")
    limit: int = Field(history.PAGE_SIZE, ge=1, le=history.MAX_PAGE_SIZE)
    struck: bool = Field(False, description="Also list entries that were struck")
    scores: bool = Field(False, description="Only entries that move points or end a hand")


class ChangesQuery(BaseModel):
    before: int | None = Field(None, ge=0, description="The `next` of the page before")


_CHANGES_QUERY = TypeAdapter(ChangesQuery)
_OPENING = TypeAdapter(Opening)
_HISTORY_QUERY = TypeAdapter(HistoryQuery)


@blueprint.get("/healthz")
@documented("Whether the database answers, and has room", AnyObject)
def health() -> Response:
    services().store.ping()
    is_nearly_full = would_use_reserve(services().store.database)
    return json_reply({"status": "disk_nearly_full" if is_nearly_full else "ok"})


@blueprint.post("/api/tables")
@needs_word
@limited("openings")
@documented("Open a table, as its host", View, 201, body=Opening)
def open_table() -> Response:
    start = Start(**dict(parse(_OPENING, json_body())))
    return view_reply(services().tables.open(start, current_sender()), 201)


@blueprint.get("/api/tables/<token>")
@documented("The view", View)
def read_table(token: str) -> Response:
    return view_reply(services().tables.load(token))


@blueprint.delete("/api/tables/<token>")
@documented("Delete the table, its log and its results", None, 204)
def delete_table(token: str) -> Response:
    deleting.delete_table(services().circles, token, current_sender().device)
    return Response(status=204)


@blueprint.post("/api/tables/<token>/events")
@documented("Record an event; 200 if its id is already in", View, 201, 200, body=Envelope)
def record(token: str) -> Response:
    storing.may_use_reserve()
    outcome = services().tables.record(token, current_sender(), json_body())
    return view_reply(outcome.table, 200 if outcome.repeated else 201)


@blueprint.get("/api/tables/<token>/steps")
@documented("The view; a scorer's has every step that can be undone with no signal", View)
def read_steps(token: str) -> Response:
    table = services().tables.load(token)
    return json_reply(views.view(table, current_reader(table), site(), all_steps=True))


@blueprint.get("/api/tables/<token>/history")
@documented("What counts now, newest first", History, query=HistoryQuery)
def read_history(token: str) -> Response:
    table = services().tables.load(token)
    query = parse(_HISTORY_QUERY, {name: text for name, text in request.args.items() if text})
    reader = current_reader(table)
    return json_reply(
        history.page(
            table.fold,
            reader,
            query.before,
            query.limit,
            with_struck=query.struck,
            scores_only=query.scores,
        )
    )


@blueprint.get("/api/tables/<token>/changes")
@heavy
@documented("Every row of the log, undone ones too, newest first", Changes, query=ChangesQuery)
def read_changes(token: str) -> Response:
    tables = services().tables
    table = tables.load(token)
    query = parse(_CHANGES_QUERY, {name: text for name, text in request.args.items() if text})
    return json_reply(changes.page(tables.cache, table, current_reader(table), query.before))


@blueprint.get("/api/tables/<token>/history/<int:seq>/setup")
@documented("The rules, seats and state just before an entry", AnyObject)
def read_setup(token: str, seq: int) -> Response:
    table = services().tables.load(token)
    return json_reply(history.setup_before(table.fold, current_reader(table), seq))


@blueprint.get("/api/tables/<token>/history/<int:seq>/moves")
@documented("Where a swap of players could be moved back to", AnyObject)
def read_moves(token: str, seq: int) -> Response:
    table = services().tables.load(token)
    return json_reply(moves.places(table.fold, current_reader(table), seq))


@blueprint.get("/api/tables/<token>/qr.svg")
@limited("images")
@documented("The secret link as a QR code", "image/svg+xml")
def qr_code(token: str) -> Response:
    head = services().tables.cache.head(token)
    return Response(qr_svg(absolute_url(f"/t/{head.token}")), mimetype="image/svg+xml")
