"""What games work out without a table. Nothing is stored."""

from flask import Blueprint, Response
from pydantic import TypeAdapter

from paumajai.games.catalog import PROFILES
from paumajai.games.profile import Tool
from paumajai.ledger.parsing import parse
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.openapi.operations import documented

blueprint = Blueprint("games", __name__)


def _serve(game: str, tool: Tool) -> None:
    requests = TypeAdapter(tool.request)

    @blueprint.post(f"/api/games/{game}/{tool.name}", endpoint=f"{game}_{tool.name}")
    @documented(tool.summary, tool.reply, body=tool.request)
    def answer() -> Response:
        return json_reply(tool.answer(parse(requests, json_body())))


for _game, _profile in PROFILES.items():
    for _tool in _profile.tools:
        _serve(_game, _tool)
