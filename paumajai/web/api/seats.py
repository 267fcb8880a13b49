"""Choosing a game's options, and an online table's seats, replays and next match."""

from flask import Blueprint, Response

from paumajai.games.catalog import GAMES
from paumajai.games.protocol import SeatRequest
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound
from paumajai.tables.online import next_table, seat_codes, seats, taking_over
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
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import heavy
from paumajai.web.openapi.operations import documented
from paumajai.web.openapi.replies import AnyObject, View
from paumajai.web.services import services

blueprint = Blueprint("seats", __name__)


@blueprint.get("/api/games/<name>/options")
@documented("Which of a game's options exist together", AnyObject)
def option_choices(name: str) -> Response:
    for game in GAMES:
        if game.name == name:
            return json_reply(game.option_choices())
    raise NotFound(say("There is no such game."))


@blueprint.post("/api/tables/<token>/seats")
@documented(
    "Take a kept or free seat; 200 if this device has one", View, 201, 200, body=SeatRequest
)
def take_seat(token: str) -> Response:
    outcome = seats.take_seat(services().tables, token, current_sender(), json_body())
    return view_reply(outcome.table, 200 if outcome.repeated else 201)


@blueprint.post("/api/tables/<token>/seats/<int:seat>/code")
@limited("codes")
@documented("Issue a code that moves a seat to another phone", IssuedCode)
def issue_code(token: str, seat: int) -> Response:
    return code_reply(seat_codes.issue(services().tables, token, current_sender().device, seat))


@blueprint.get("/api/tables/<token>/seats/<int:seat>/code")
@documented("Whether a seat's last code still works", CodeStatus)
def code_status(token: str, seat: int) -> Response:
    return status_reply(seat_codes.status(services().tables, token, current_device(), seat))


@blueprint.delete("/api/tables/<token>/seats/<int:seat>/code")
@documented("Cancel a seat's code", None, 204)
def cancel_code(token: str, seat: int) -> Response:
    seat_codes.cancel(services().tables, token, current_sender().device, seat)
    return Response(status=204)


@blueprint.post("/api/tables/<token>/seats/claim")
@limited("codes")
@documented("Move a seat to this device", View, body=ClaimRequest)
def claim_seat(token: str) -> Response:
    return view_reply(seat_codes.claim(services().tables, token, current_sender(), typed_code()))


@blueprint.post("/api/tables/<token>/host")
@documented("Become the host of an online table, from a seat and after a wait", View)
def take_over(token: str) -> Response:
    return view_reply(taking_over.take_over(services().tables, token, current_sender().device))


@blueprint.post("/api/tables/<token>/next")
@limited("openings")
@documented("The one table that follows a match; 200 if it is open already", View, 201, 200)
def open_next(token: str) -> Response:
    outcome = next_table.open_next(services().tables, token, current_sender())
    return view_reply(outcome.table, 200 if outcome.repeated else 201)


@blueprint.get("/api/tables/<token>/hands/<int:hand>")
@heavy
@documented("A finished hand, move by move", AnyObject)
def replay(token: str, hand: int) -> Response:
    return json_reply(seats.replay(services().tables.load(token).fold, hand))
