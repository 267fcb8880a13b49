"""Phones that store as much as the API lets them, each from an address of its own."""

import http.client
import json
import uuid
from contextlib import closing
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from benchmarks.mixed import files

PEOPLE = 20
EXPENSES = 100


class Refused(Exception):
    """Carries the status and the code."""


class Phone:
    def __init__(self, port: int, address: int) -> None:
        self._port = port
        self._headers = {
            "X-Forwarded-For": f"127.0.1.{address}",
            "Cookie": f"device={uuid.uuid4().hex[:22]}",
        }

    def request(self, method: str, path: str, body: Any = None) -> bytes:
        sent = body if isinstance(body, bytes | None) else json.dumps(body)
        with closing(http.client.HTTPConnection("127.0.0.1", self._port)) as line:
            line.request(method, path, sent, self._headers)
            reply = line.getresponse()
            if reply.status >= 400:
                raise Refused(f"{reply.status} {json.load(reply)['error']['code']}")
            return reply.read()

    def post(self, path: str, body: Any = None) -> Any:
        return json.loads(self.request("POST", path, body))

    def record(self, view: Any, **event: Any) -> Any:
        sent = {"id": uuid.uuid4().hex, "base": view["version"], **event}
        return self.post(f"{path_of(view)}/events", sent)


def path_of(view: Any) -> str:
    return f"/api/tables/{view['token']}"


def crowded_table(host: Phone) -> Any:
    """The view of a table whose result is as large as a result can be."""
    names = files.names(PEOPLE)
    view = host.post("/api/tables", {"players": names[:4], "resting": names[4:]})
    shares = [{"player": player, "weight": 1 + player % 3} for player in range(PEOPLE)]
    for number in range(EXPENSES):
        expense = {"label": "飯" * 20, "payer": number % PEOPLE, "amount": 100_000 + number}
        view = host.record(view, type="expense", shares=shares, **expense)
    return view


def large_result(host: Phone) -> str:
    return str(urlsplit(host.post(f"{path_of(crowded_table(host))}/result")["url"]).path)


def full_circle(organiser: Phone) -> str:
    """Its token."""
    token = organiser.post("/api/circles", {})["token"]
    organiser.post(f"/api/circles/{token}/import", files.nights_of(PEOPLE))
    return str(token)


def publish_until_refused(host: Phone, table: str) -> None:
    view = json.loads(host.request("GET", table))
    while True:
        view = host.record(view, **files.WIN)
        host.post(f"{table}/result")


def play_an_ordinary_night(host: Phone) -> None:
    view = host.post("/api/tables", {})
    for _ in range(40):
        view = host.record(view, **files.WIN)
    host.post(f"{path_of(host.record(view, type='close'))}/result")


def fill_export_and_import(host: Phone) -> None:
    view = host.post("/api/tables", {})
    try:
        for name in files.longest_names(count()):
            view = host.record(view, type="settings", name=name)
    except Refused as refusal:
        if str(refusal) != "409 full":
            raise
    host.post("/api/import", host.request("GET", f"{path_of(view)}/export.json"))
