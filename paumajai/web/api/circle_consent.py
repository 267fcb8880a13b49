"""What a table's host says to a circle that holds the night."""

from flask import Blueprint, Response
from pydantic import BaseModel, Field, TypeAdapter

from paumajai.circles import consent
from paumajai.circles.at_table import night_of
from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.ledger.report import Transfer
from paumajai.tables.settling.settlement import as_transfers
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("consent", __name__)


class Agreement(Strict):
    revision: int | None = Field(None, description="The preview's; 409 if it is out of date")


class ConsentPreview(BaseModel):
    id: int
    name: str
    agreed: bool
    revision: int
    settled_elsewhere: bool = Field(description="Another circle covers the night")
    paid: list[Transfer] = Field(description="What this circle's ticks mark as paid")
    transfers: list[Transfer] = Field(description="What the table asks for once it is agreed")


_AGREEMENT = TypeAdapter(Agreement)


@blueprint.get("/api/tables/<token>/circles/<int:circle_id>")
@documented("What agreeing to a circle would mark as paid", ConsentPreview)
def preview(token: str, circle_id: int) -> Response:
    circles = services().circles
    seen = consent.preview(circles, token, current_device(), circle_id)
    transfers = seen.transfers
    if transfers is None:
        transfers = night_of(circles, circles.tables.load(token)).transfers
    listed = {"paid": as_transfers(seen.paid), "transfers": as_transfers(transfers)}
    return json_reply(ConsentPreview(id=circle_id, **seen._asdict() | listed))


@blueprint.put("/api/tables/<token>/circles/<int:circle_id>")
@documented("Agree that a circle may settle this night", None, 204, body=Agreement)
def agree(token: str, circle_id: int) -> Response:
    revision = parse(_AGREEMENT, json_body()).revision
    consent.agree(services().circles, token, current_sender().device, circle_id, revision)
    return Response(status=204)


@blueprint.delete("/api/tables/<token>/circles/<int:circle_id>")
@documented("Take the table out of a circle", None, 204)
def detach(token: str, circle_id: int) -> Response:
    consent.detach(services().circles, token, current_sender().device, circle_id)
    return Response(status=204)
