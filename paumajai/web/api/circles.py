"""Starting a circle, reading it and changing it."""

from flask import Blueprint, Response
from pydantic import TypeAdapter

from paumajai.circles.circles import CircleEnvelope
from paumajai.ledger.circle.requests import CircleOpening
from paumajai.ledger.parsing import parse
from paumajai.web.api import circle_consent, circle_files, circle_organisers
from paumajai.web.api.circle_views import (
    CircleEventReply,
    CircleQuery,
    CircleRevision,
    CircleView,
    PersonView,
    SeasonQuery,
    circle_query,
    circle_revision,
    circle_view,
    person_view,
    short_reply,
)
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.http.devices import current_sender
from paumajai.web.http.open_word import needs_word
from paumajai.web.http.rate_limits import limited
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("circles", __name__)
for part in (circle_consent, circle_files, circle_organisers):
    blueprint.register_blueprint(part.blueprint)

_OPENING = TypeAdapter(CircleOpening)


@blueprint.post("/api/circles")
@needs_word
@limited("openings")
@documented("Start a circle", CircleView, 201, body=CircleOpening)
def open_circle() -> Response:
    token = services().circles.open(parse(_OPENING, json_body()), current_sender().device)
    return json_reply(circle_view(token, CircleQuery()), 201)


@blueprint.get("/api/circles/<token>")
@documented("Standings, nights and the settle-up of a circle", CircleView, query=CircleQuery)
def read_circle(token: str) -> Response:
    return json_reply(circle_view(token, circle_query()))


@blueprint.get("/api/circles/<token>/revision")
@documented("Whether the circle has changed", CircleRevision)
def read_revision(token: str) -> Response:
    return json_reply(circle_revision(token))


@blueprint.get("/api/circles/<token>/people/<person_id>")
@documented("One person's nights, and their record with the others", PersonView, query=SeasonQuery)
def read_person(token: str, person_id: str) -> Response:
    return json_reply(person_view(token, person_id, circle_query()))


@blueprint.delete("/api/circles/<token>")
@documented("Delete the circle; its tables stay", None, 204)
def delete_circle(token: str) -> Response:
    services().circles.delete(token, current_sender().device)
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
    return json_reply(CircleEventReply(**dict(circle_view(token, query)), outcome=outcome), status)
