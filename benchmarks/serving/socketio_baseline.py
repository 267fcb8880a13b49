"""The usual Flask stack: Flask-SocketIO on gevent, with Flask-SQLAlchemy."""

import json
import secrets
import sqlite3

from flask import Flask, Response, request
from flask_socketio import SocketIO, emit, join_room
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import ForeignKey, UniqueConstraint, event
from sqlalchemy.orm import Mapped, mapped_column

from benchmarks.serving.sample import DATABASE, PRAGMAS, CompactJson, view

app = Flask(__name__)
app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{DATABASE}"
db = SQLAlchemy(app, session_options={"expire_on_commit": False})
sockets = SocketIO(app, async_mode="gevent", json=CompactJson)


class Table(db.Model):
    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(unique=True)
    version: Mapped[int]


class Entry(db.Model):
    __table_args__ = (UniqueConstraint("table_id", "event_id"),)
    table_id: Mapped[int] = mapped_column(ForeignKey("table.id"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[str]
    body: Mapped[str]


def make_durable(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in PRAGMAS:
        connection.execute(pragma)


with app.app_context():
    event.listen(db.engine, "connect", make_durable)
    db.create_all()


def find(token: str) -> Table:
    return db.one_or_404(db.select(Table).filter_by(token=token))


def reply(table: Table) -> Response:
    text = CompactJson.dumps(view("host", table.token, table.version))
    return Response(text, 201, content_type="application/json")


@app.post("/api/tables")
def open_table() -> Response:
    table = Table(token=secrets.token_hex(11), version=0)
    db.session.add(table)
    db.session.commit()
    return reply(table)


@app.post("/api/tables/<token>/events")
def record(token: str) -> Response:
    table, body = find(token), request.get_json()
    if body["base"] != table.version:
        return Response(status=409)
    table.version += 1
    entry = Entry(table_id=table.id, seq=table.version, event_id=body["id"], body=json.dumps(body))
    db.session.add(entry)
    db.session.commit()
    sockets.emit("view", view("viewer", token, table.version), to=token)
    return reply(table)


@sockets.on("connect")
def watch() -> None:
    table = find(request.args["token"])
    join_room(table.token)
    emit("view", view("viewer", table.token, table.version))
