"""What a table's host says about where the night is settled."""

from flask import Blueprint, Response
from pydantic import Field, TypeAdapter

from paumajai.circles import consent
from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.web.http.bodies import json_body
from paumajai.web.http.devices import current_sender
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("consent", __name__)


class Agreement(Strict):
    tab: bool | None = Field(
        None, description="On its tab. By default as the circle is set, or as it was agreed before"
    )


_AGREEMENT = TypeAdapter(Agreement)


@blueprint.put("/api/tables/<token>/circles/<int:circle_id>")
@documented("Agree to a circle, on or off its tab", None, 204, body=Agreement)
def agree(token: str, circle_id: int) -> Response:
    tab = parse(_AGREEMENT, json_body()).tab
    consent.agree(services().circles, token, current_sender().device, circle_id, tab)
    return Response(status=204)


@blueprint.delete("/api/tables/<token>/circles/<int:circle_id>")
@documented("Take the table out of a circle", None, 204)
def detach(token: str, circle_id: int) -> Response:
    consent.detach(services().circles, token, current_sender().device, circle_id)
    return Response(status=204)


@blueprint.delete("/api/tables/<token>/home")
@documented("Settle at the table, once its circle no longer holds it", None, 204)
def settle_at_table(token: str) -> Response:
    consent.settle_at_table(services().circles, token, current_sender().device)
    return Response(status=204)
