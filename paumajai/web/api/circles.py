"""The API of circles."""

from typing import Literal

from flask import Blueprint, Response
from pydantic import Field, TypeAdapter

from paumajai.circles import at_table
from paumajai.circles.circle import Circle
from paumajai.circles.circles import CircleEnvelope, Outcome
from paumajai.circles.views import season_report
from paumajai.ledger.circle.report import SeasonReport
from paumajai.ledger.circle.requests import CircleOpening
from paumajai.ledger.parsing import parse
from paumajai.share.season import season_text
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import limited
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("circles", __name__)

_OPENING = TypeAdapter(CircleOpening)


class CircleView(SeasonReport):
    token: str
    url: str
    version: int = Field(description="Rises with changes to the circle, not to its tables")
    role: Literal["owner", "viewer"]
    text: str = Field(description="Standings and transfers, for WhatsApp")


class CircleEventReply(CircleView):
    outcome: Outcome = Field(description="`done`, except after `add_night`")


def circle_view(circle: Circle) -> CircleView:
    words, stored = reader_words(), circle.stored
    report = season_report(circle, words)
    return CircleView(
        **dict(report),
        token=stored.token,
        url=absolute_url(f"/c/{stored.token}"),
        version=stored.version,
        role="owner" if stored.owner == current_device() else "viewer",
        text=season_text(report, words),
    )


@blueprint.post("/api/circles")
@limited("openings")
@documented("Start a circle", CircleView, 201, body=CircleOpening)
def open_circle() -> Response:
    circle = services().circles.open(parse(_OPENING, json_body()), current_sender().device)
    return json_reply(circle_view(circle), 201)


@blueprint.get("/api/circles/<token>")
@documented("Standings, nights and the settle-up of a circle", CircleView)
def read_circle(token: str) -> Response:
    return json_reply(circle_view(services().circles.load(token)))


@blueprint.delete("/api/circles/<token>")
@documented("Delete the circle; its tables stay", None, 204)
def delete_circle(token: str) -> Response:
    services().circles.delete(token, current_sender().device)
    return Response(status=204)


@blueprint.post("/api/circles/<token>/events")
@documented(
    "Change a circle; 200 if the id is already in", CircleEventReply, 201, 200, body=CircleEnvelope
)
def record(token: str) -> Response:
    recorded = services().circles.record(token, current_sender().device, json_body())
    reply = CircleEventReply(**dict(circle_view(recorded.circle)), outcome=recorded.outcome)
    return json_reply(reply, 200 if recorded.repeated else 201)


@blueprint.delete("/api/tables/<token>/circles/<int:circle_id>")
@documented("Take the table out of a circle", None, 204)
def detach(token: str, circle_id: int) -> Response:
    at_table.detach(services().circles, token, current_sender().device, circle_id)
    return Response(status=204)
