"""A device's way back to its own secret links."""

from typing import Any

from flask import Blueprint, Response
from pydantic import BaseModel, Field

from paumajai.store.mine import organised_by
from paumajai.web.http.bodies import json_reply
from paumajai.web.http.devices import current_device
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import per_minute
from paumajai.web.openapi.operations import documented
from paumajai.web.services import services

blueprint = Blueprint("mine", __name__)


class MyLink(BaseModel):
    token: str
    previous_token: str | None = Field(description="The link that this one replaced")
    name: str


class MyTable(MyLink):
    game: str
    date: str = Field(description="The day that the night began, in its zone")
    closed: bool
    hand: int
    players: list[str] = Field(description="The names of those with a seat")


class MyCircle(MyLink):
    id: int


class Mine(BaseModel):
    tables: list[MyTable]
    circles: list[MyCircle]
    has_key: bool = Field(description="It has a key that still works")


def mine(device: str) -> dict[str, Any]:
    circles = organised_by(services().store.database, device)
    return {
        "tables": list(services().hosted_tables.of(device, reader_words())),
        "circles": [circle._asdict() for circle in circles],
        "has_key": services().store.keys.is_held_by(device),
    }


@blueprint.get("/api/mine")
@documented("What this device hosts or organises, newest first", Mine)
def read_mine() -> Response:
    per_minute("exports", counted_apart=" mine").spend()
    return json_reply(mine(current_device()))
