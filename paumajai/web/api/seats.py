"""Choosing a game's options, taking a seat at an online table, and replaying its hands."""

from flask import Blueprint, Response

from paumajai.games.catalog import GAMES
from paumajai.games.protocol import SeatRequest
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound
from paumajai.tables.online import seats
from paumajai.web.http.bodies import json_body, json_reply, view_reply
from paumajai.web.http.devices import current_sender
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
@documented("Take the next free seat; 200 if this device has one", View, 201, 200, body=SeatRequest)
def take_seat(token: str) -> Response:
    outcome = seats.take_seat(services().tables, token, current_sender(), json_body())
    return view_reply(outcome.table, 200 if outcome.repeated else 201)


@blueprint.get("/api/tables/<token>/hands/<int:hand>")
@documented("A finished hand, move by move", AnyObject)
def replay(token: str, hand: int) -> Response:
    return json_reply(seats.replay(services().tables.load(token).fold, hand))
