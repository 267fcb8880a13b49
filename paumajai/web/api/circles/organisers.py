"""A circle's own tables, further organisers, and a new link."""

from flask import Blueprint, Response
from pydantic import TypeAdapter

from paumajai.circles import organising
from paumajai.games.protocol import Opening, Start
from paumajai.ledger.parsing import parse
from paumajai.web.api.circles.views import CircleQuery, CircleView, circle_query, circle_view
from paumajai.web.api.codes import (
    ClaimRequest,
    CodeStatus,
    IssuedCode,
    code_reply,
    status_reply,
    typed_code,
)
from paumajai.web.http.bodies import json_body, json_reply, view_reply
from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.http.open_word import needs_word
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import turn_to_read
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import View
from paumajai.web.services import services

blueprint = Blueprint("organisers", __name__)

_OPENING = TypeAdapter(Opening)


@blueprint.post("/api/circles/<token>/nights")
@needs_word
@limited("openings")
@documented("Open a table that is in the circle, as its host", View, 201, body=Opening)
def start_tonight(token: str) -> Response:
    circles, opener = services().circles, current_sender()
    circles.organised(token, opener.device)
    start = Start(**dict(parse(_OPENING, json_body())))
    return view_reply(organising.start_tonight(circles, token, start, opener), 201)


@blueprint.post("/api/circles/<token>/nights/<int:night_id>/host")
@documented("Become the host of a table that was opened for the circle", View)
def take_over(token: str, night_id: int) -> Response:
    device = current_sender().device
    return view_reply(organising.take_over(services().circles, token, device, night_id))


@blueprint.post("/api/circles/<token>/organisers/code")
@limited("codes")
@documented("Issue a code for one more organiser", IssuedCode)
def issue_code(token: str) -> Response:
    return code_reply(organising.issue_code(services().circles, token, current_sender().device))


@blueprint.get("/api/circles/<token>/organisers/code")
@documented("Whether the last organiser's code still works", CodeStatus)
def code_status(token: str) -> Response:
    return status_reply(organising.code_status(services().circles, token, current_device()))


@blueprint.delete("/api/circles/<token>/organisers/code")
@documented("Cancel the organiser's code", None, 204)
def cancel_code(token: str) -> Response:
    organising.cancel_code(services().circles, token, current_sender().device)
    return Response(status=204)


@blueprint.post("/api/circles/<token>/organisers/claim")
@limited("codes")
@documented("Become an organiser too", CircleView, body=ClaimRequest, query=CircleQuery)
def claim(token: str) -> Response:
    query = circle_query()
    organising.claim(services().circles, token, current_sender().device, typed_code())
    with turn_to_read(token):
        return json_reply(circle_view(token, query))


@blueprint.post("/api/circles/<token>/rotate")
@limited("openings")
@documented("Replace the link, and stay the only organiser", CircleView, query=CircleQuery)
def rotate(token: str) -> Response:
    query = circle_query()
    new_token = organising.replace_link(services().circles, token, current_sender().device)
    with turn_to_read(new_token):
        return json_reply(circle_view(new_token, query))
