"""Starting a circle, reading it and changing it."""

from flask import Blueprint, Response
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.circles import deleting, joining
from paumajai.circles.circle import Circle, require_organiser
from paumajai.circles.circles import CircleEnvelope
from paumajai.circles.reading.nights import preview
from paumajai.ledger.circle.report import NightPreview
from paumajai.ledger.circle.requests import CircleOpening, ClaimPayment, TableLink
from paumajai.ledger.parsing import parse
from paumajai.web.api.circles.views import (
    CircleEventReply,
    CircleQuery,
    CircleRevision,
    CircleView,
    PersonQuery,
    PersonView,
    ShortReply,
    circle_query,
    circle_revision,
    circle_view,
    given_query,
    is_large_circle,
    person_query,
    person_view,
    short_reply,
)
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.language import reader_words
from paumajai.web.http.open_word import needs_word
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import pooled_if, turn_to_read
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("book", __name__)


class DeletionQuery(BaseModel):
    return_to_table: bool | None = Field(
        None, description="Its tables ask for their nights. By default, only if it has no payment"
    )


_OPENING = TypeAdapter(CircleOpening)
_DELETION = TypeAdapter(DeletionQuery)
_CLAIM = TypeAdapter(ClaimPayment)
_TABLE = TypeAdapter(TableLink)


@blueprint.post("/api/circles")
@needs_word
@limited("openings")
@documented("Start a circle", CircleView, 201, body=CircleOpening)
def open_circle() -> Response:
    token = services().circles.open(parse(_OPENING, json_body()), current_sender().device)
    return json_reply(circle_view(token, CircleQuery()), 201)


@blueprint.get("/api/circles/<token>")
@pooled_if(is_large_circle)
@documented("Standings, nights and the settle-up of a circle", CircleView, query=CircleQuery)
def read_circle(token: str) -> Response:
    return json_reply(circle_view(token, circle_query()))


@blueprint.get("/api/circles/<token>/revision")
@documented("Whether the circle has changed", CircleRevision)
def read_revision(token: str) -> Response:
    return json_reply(circle_revision(token))


@blueprint.get("/api/circles/<token>/people/<person_id>")
@pooled_if(is_large_circle)
@documented("One person's statement, nights and record", PersonView, query=PersonQuery)
def read_person(token: str, person_id: str) -> Response:
    return json_reply(person_view(token, person_id, person_query()))


@blueprint.delete("/api/circles/<token>")
@documented("Delete the circle; its tables stay", None, 204, query=DeletionQuery)
def delete_circle(token: str) -> Response:
    chosen = parse(_DELETION, given_query()).return_to_table
    deleting.delete_circle(services().circles, token, current_sender().device, chosen)
    return Response(status=204)


@blueprint.post("/api/circles/<token>/events")
@documented(
    "Change a circle; 200 if the id is already in",
    CircleEventReply,
    201,
    200,
    body=CircleEnvelope,
    query=CircleQuery,
)
def record(token: str) -> Response:
    query = circle_query()
    outcome, repeated = services().circles.record(token, current_sender().device, json_body())
    status = 200 if repeated else 201
    if query.short:
        return json_reply(short_reply(token, outcome), status)
    with turn_to_read(token):
        return json_reply(
            CircleEventReply(**dict(circle_view(token, query)), outcome=outcome), status
        )


@blueprint.post("/api/circles/<token>/claims")
@limited("openings")
@documented(
    "Say that one has paid; 200 if the id is already in", ShortReply, 201, 200, body=ClaimPayment
)
def claim_payment(token: str) -> Response:
    outcome, repeated = services().circles.claim(token, parse(_CLAIM, json_body()))
    return json_reply(short_reply(token, outcome), 200 if repeated else 201)


@blueprint.post("/api/circles/<token>/nights/preview")
@documented("What `add_night` would do; it changes nothing", NightPreview, body=TableLink)
def preview_night(token: str) -> Response:
    tables, device = services().tables, current_sender().device
    link = parse(_TABLE, json_body()).table

    def look(circle: Circle) -> NightPreview:
        require_organiser(circle.stored, device)
        table = joining.linked_table(tables, link)
        change = joining.add_table(tables, circle, table, device)
        is_copy = tables.store.homes.is_copy(table.head.id)
        written_off = joining.was_written_off_elsewhere(tables, circle, table.head)
        return preview(circle, change, reader_words(), is_copy=is_copy, was_written_off=written_off)

    return json_reply(services().circles.read(token, look))
