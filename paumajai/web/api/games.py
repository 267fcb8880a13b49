"""What games work out without a table. Nothing is stored."""

from flask import Blueprint, Response
from pydantic import TypeAdapter

from paumajai.games.catalog import TOOLS
from paumajai.games.tools import Tool
from paumajai.ledger.parsing import parse
from paumajai.web.http.bodies import json_body, json_reply
from paumajai.web.openapi.operations import documented

blueprint = Blueprint("games", __name__)


def _serve(tool: Tool) -> None:
    requests = TypeAdapter(tool.request)

    @blueprint.post(f"/api/games/{tool.game}/{tool.name}", endpoint=f"{tool.game}_{tool.name}")
    @documented(tool.summary, tool.reply, body=tool.request)
    def answer() -> Response:
        return json_reply(tool.answer(parse(requests, json_body())))


for _tool in TOOLS:
    _serve(_tool)
