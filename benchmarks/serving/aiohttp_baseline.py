"""Near the limit for Python: bare aiohttp with sqlite3."""

import json
import secrets
import sqlite3
import sys
from collections import defaultdict

from aiohttp import web

from benchmarks.serving.sample import DATABASE, PRAGMAS, CompactJson, view

SCHEMA = """
CREATE TABLE tables (id INTEGER PRIMARY KEY, token TEXT UNIQUE, version INTEGER);
CREATE TABLE entries (
    table_id INTEGER, seq INTEGER, event_id TEXT, body TEXT,
    PRIMARY KEY (table_id, seq), UNIQUE (table_id, event_id)
);
"""

db = sqlite3.connect(DATABASE)
rooms: dict[str, set[web.WebSocketResponse]] = defaultdict(set)
routes = web.RouteTableDef()


def find(token: str) -> tuple[int, int]:
    return db.execute("SELECT id, version FROM tables WHERE token = ?", [token]).fetchone()


def reply(token: str, version: int) -> web.Response:
    return web.json_response(view("host", token, version), status=201, dumps=CompactJson.dumps)


def message(token: str, version: int) -> str:
    return CompactJson.dumps({"type": "view", "view": view("viewer", token, version)})


@routes.post("/api/tables")
async def open_table(_request: web.Request) -> web.Response:
    token = secrets.token_hex(11)
    with db:
        db.execute("INSERT INTO tables VALUES (NULL, ?, 0)", [token])
    return reply(token, 0)


@routes.post("/api/tables/{token}/events")
async def record(request: web.Request) -> web.Response:
    token, body = request.match_info["token"], await request.json()
    table_id, version = find(token)
    if body["base"] != version:
        return web.Response(status=409)
    version += 1
    with db:
        db.execute("UPDATE tables SET version = ? WHERE id = ?", [version, table_id])
        row = [table_id, version, body["id"], json.dumps(body)]
        db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
    text = message(token, version)
    for socket in list(rooms[token]):
        await socket.send_str(text)
    return reply(token, version)


@routes.get("/api/tables/{token}/live")
async def watch(request: web.Request) -> web.WebSocketResponse:
    token, socket = request.match_info["token"], web.WebSocketResponse()
    await socket.prepare(request)
    rooms[token].add(socket)
    try:
        await socket.send_str(message(token, find(token)[1]))
        async for _ in socket:
            pass
    finally:
        rooms[token].discard(socket)
    return socket


if __name__ == "__main__":
    for pragma in PRAGMAS:
        db.execute(pragma)
    db.executescript(SCHEMA)
    app = web.Application()
    app.add_routes(routes)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, print=None)
