"""What a host does about a copy at which the night went on."""

from flask import Blueprint, Response
from pydantic import TypeAdapter

from paumajai.circles import following
from paumajai.ledger.circle.requests import TableLink
from paumajai.ledger.parsing import parse
from paumajai.tables.copying import announcing
from paumajai.web.http.bodies import json_body
from paumajai.web.http.devices import current_sender
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("carrying_on", __name__)

_FORK = TypeAdapter(TableLink)


@blueprint.post("/api/tables/<token>/follow")
@documented("Give way to a fork, with this table's circles", None, 204, body=TableLink)
def follow(token: str) -> Response:
    fork = parse(_FORK, json_body()).table
    following.follow(services().circles, token, current_sender().device, fork)
    return Response(status=204)


@blueprint.delete("/api/tables/<token>/follow")
@documented("Take that back, unless the fork has had an event since", None, 204)
def take_back(token: str) -> Response:
    following.take_back(services().circles, token, current_sender().device)
    return Response(status=204)


@blueprint.delete("/api/tables/<token>/continued")
@documented("Clear the notices of copies and rematches", None, 204)
def clear_notices(token: str) -> Response:
    announcing.clear_notices(services().tables, token, current_sender().device)
    return Response(status=204)
