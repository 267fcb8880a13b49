"""Phones on a bad network: any request may reach any server, twice, or lose its reply."""

import http.client
import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from typing import Any

import websocket

from tests.servers import Client, Reply, wait_for

NETWORK_FAILURES = (OSError, http.client.HTTPException, websocket.WebSocketException)


class Device:
    def __init__(self, urls: list[str], chance: Random, tally: Counter[str]) -> None:
        self.urls = urls
        self.client = Client(urls[0])
        self._chance = Random(chance.random())
        self._tally = tally

    def insist(self, method: str, path: str, body: Any = None) -> Reply:
        """Sends until some server gives a verdict, as the page does."""
        return wait_for(lambda: self._try(method, path, body), f"an answer to {method} {path}")

    def post_unreliably(self, path: str, body: Any) -> Reply:
        luck = self._chance.random()
        if luck < 0.15:
            self._tally["replies dropped"] += 1
            self._post_and_hang_up(path, body)
        elif luck < 0.3:
            self._tally["requests repeated"] += 1
            with ThreadPoolExecutor() as pool:
                replies = list(pool.map(lambda _: self.insist("POST", path, body), range(2)))
            statuses = sorted(reply.status for reply in replies)
            assert statuses in ([200, 201], [200, 200], [409, 409], [422, 422]), statuses
            return replies[0]
        return self.insist("POST", path, body)

    def _try(self, method: str, path: str, body: Any) -> Reply | None:
        try:
            reply = self.client.via(self._chance.choice(self.urls)).request(method, path, body)
        except NETWORK_FAILURES:
            self._tally["connections failed"] += 1
            return None
        if reply.status == 503:
            self._tally["503 answers"] += 1
            return None
        assert reply.status < 500, reply.body
        return reply

    def _post_and_hang_up(self, path: str, body: Any) -> None:
        address = self._chance.choice(self.urls).removeprefix("http://")
        headers = {"Cookie": self.client.cookie_header, "Content-Type": "application/json"}
        with suppress(*NETWORK_FAILURES), closing(http.client.HTTPConnection(address)) as line:
            line.request("POST", path, json.dumps(body), headers)


class Viewer:
    """Learns only what its socket tells it, and reconnects to any server when that closes."""

    def __init__(self, device: Device, token: str, chance: Random) -> None:
        self.view: dict[str, Any] = {}
        self._device = device
        self._token = token
        self._chance = Random(chance.random())
        self._socket: websocket.WebSocket | None = None
        self._leaving = threading.Event()

    def watch(self) -> None:
        while not self._leaving.is_set():
            with suppress(*NETWORK_FAILURES):
                self._follow(self._device.client.via(self._chance.choice(self._device.urls)))
            time.sleep(0.1)

    def leave(self) -> None:
        self._leaving.set()
        if self._socket:
            with suppress(*NETWORK_FAILURES, AttributeError):
                self._socket.abort()

    def _follow(self, client: Client) -> None:
        with client.watch(self._token) as watcher:
            self._socket = watcher.connection
            while not self._leaving.is_set() and (message := watcher.message()):
                assert message["type"] != "gone", "A table that still exists was reported gone"
                if message["type"] == "view":
                    assert message["view"]["revision"] >= self.view.get("revision", 0)
                    self.view = message["view"]
