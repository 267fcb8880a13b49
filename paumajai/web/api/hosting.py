"""Handing a table over, letting others score, and replacing its link."""

from flask import Blueprint, Response
from pydantic import Field, TypeAdapter

from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.tables import hosting
from paumajai.web.api.codes import (
    ClaimRequest,
    CodeStatus,
    IssuedCode,
    code_reply,
    status_reply,
    typed_code,
)
from paumajai.web.http import storing
from paumajai.web.http.bodies import json_body, view_reply
from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.http.rate_limits import limited
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import View
from paumajai.web.services import services

blueprint = Blueprint("hosting", __name__)


class ScorersRequest(Strict):
    anyone: bool = Field(description="For 24 hours, or until the link is replaced")


_SCORERS = TypeAdapter(ScorersRequest)


@blueprint.post("/api/tables/<token>/handoff")
@limited("codes")
@documented("Issue a handoff code", IssuedCode)
def issue_code(token: str) -> Response:
    storing.may_use_reserve()
    return code_reply(hosting.issue_code(services().tables, token, current_sender().device))


@blueprint.get("/api/tables/<token>/handoff")
@documented("Whether the last handoff code still works", CodeStatus)
def code_status(token: str) -> Response:
    return status_reply(hosting.code_status(services().tables, token, current_device()))


@blueprint.delete("/api/tables/<token>/handoff")
@documented("Cancel the handoff code", None, 204)
def cancel_code(token: str) -> Response:
    hosting.cancel_code(services().tables, token, current_sender().device)
    return Response(status=204)


@blueprint.post("/api/tables/<token>/handoff/claim")
@limited("codes")
@documented("Become the host", View, body=ClaimRequest)
def claim(token: str) -> Response:
    device = current_sender().device
    return view_reply(hosting.claim(services().tables, token, device, typed_code()))


@blueprint.put("/api/tables/<token>/scorers")
@documented("Let anyone with the link score, or only the host", View, body=ScorersRequest)
def set_scorers(token: str) -> Response:
    anyone, device = parse(_SCORERS, json_body()).anyone, current_sender().device
    return view_reply(hosting.let_anyone_score(services().tables, token, device, anyone=anyone))


@blueprint.post("/api/tables/<token>/rotate")
@limited("openings")
@documented("Replace the secret link", View)
def rotate(token: str) -> Response:
    return view_reply(hosting.replace_link(services().tables, token, current_sender().device))
