"""The slow and greedy clients. Each repeats one load, and notes the answers."""

import http.client
import json
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from functools import partial

from benchmarks.mixed import files

PAUSE_SECONDS = 1
PAUSE_AFTER_REFUSAL_SECONDS = 5
LONGEST_OVERTIME_SECONDS = 180
# The answer which shows that the server took a load on, and did not only queue it or turn it away.
APPLIED = {
    "stalled upload": "408 stalled",
    "unread export": "dropped",
    "2 MB import": "201",
    "2 MB import that swells": "413 too_large",
    "fork of 30 MB": "201",
    "import of inserts": "201",
    "import of amendments": "201",
    "unknown socket version": "426 malformed",
    "bad chunk size": "400 malformed",
}

_PADDING = b" " * 30_000_000


def imported(port: int, file: bytes) -> str:
    """The new table's token."""
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as line:
        line.request("POST", "/api/import", file)
        view = json.load(line.getresponse())
    assert "token" in view, view
    return str(view["token"])


def not_applied(answers: Collection[tuple[str, str]]) -> list[str]:
    return [load for load, answer in APPLIED.items() if (load, answer) not in answers]


class Greedy:
    def __init__(self, port: int, long_table: str) -> None:
        """Every load has an address of its own, and the imports several, so that no load is cut
        short by another's budget.
        """
        self._port = port
        self._long_table = f"/api/tables/{long_table}"
        plain, swelling = files.two_megabytes(), files.two_megabytes_that_swell()
        self._loads: list[tuple[str, int, Callable[[int], str]]] = [
            *[("stalled upload", 1, self._stall)] * 25,
            *[("unread export", 2, self._leave_unread)] * 25,
            *[("2 MB import", 10 + n, partial(self._import, plain)) for n in range(21)],
            *[("2 MB import that swells", 3, partial(self._import, swelling))] * 7,
            ("fork of 30 MB", 4, self._fork),
            ("import of inserts", 5, partial(self._import, files.mostly_inserts())),
            ("import of amendments", 6, partial(self._import, files.half_amendments())),
            ("unknown socket version", 7, self._bad_handshake),
            ("bad chunk size", 7, self._bad_chunk),
        ]

    def run(self, seconds: float) -> Counter[tuple[str, str]]:
        """Counts each answer to each load. One not yet applied goes on past `seconds`."""
        answers: list[tuple[str, str]] = []
        end = time.monotonic() + seconds

        def repeat(name: str, address: int, load: Callable[[int], str]) -> None:
            while time.monotonic() < end or name in not_applied(answers):
                try:
                    answer = load(address)
                except (OSError, http.client.HTTPException):
                    answer = "dropped"
                answers.append((name, answer))
                is_refused = answer.startswith("429")
                time.sleep(PAUSE_AFTER_REFUSAL_SECONDS if is_refused else PAUSE_SECONDS)

        for load in self._loads:
            threading.Thread(target=repeat, args=load, daemon=True).start()
        time.sleep(seconds)
        while not_applied(answers) and time.monotonic() < end + LONGEST_OVERTIME_SECONDS:
            time.sleep(PAUSE_SECONDS)
        return Counter(answers)

    def _stall(self, address: int) -> str:
        with self._begin("POST /api/import", address, "Content-Length: 32000000") as line:
            with suppress(ConnectionError):
                line.sendall(_PADDING)
            return _answer(line)

    def _leave_unread(self, address: int) -> str:
        with self._begin(f"GET {self._long_table}/export.json", address) as line:
            if b" 200 " not in line.recv(16, socket.MSG_PEEK):
                return _answer(line)
            while True:  # Only a write shows that the server has let go.
                time.sleep(PAUSE_SECONDS)
                line.send(b" ")

    def _import(self, file: bytes, address: int) -> str:
        with self._begin("POST /api/import", address, f"Content-Length: {len(file)}") as line:
            line.sendall(file)
            return _answer(line)

    def _fork(self, address: int) -> str:
        with self._begin(f"POST {self._long_table}/fork", address) as line:
            return _answer(line)

    def _bad_handshake(self, address: int) -> str:
        headers = (
            *("Connection: Upgrade", "Upgrade: websocket"),
            *("Sec-WebSocket-Version: 99", f"Sec-WebSocket-Key: {'A' * 22}=="),
        )
        with self._begin(f"GET {self._long_table}/live", address, *headers) as line:
            return _answer(line)

    def _bad_chunk(self, address: int) -> str:
        with self._begin("POST /api/tables", address, "Transfer-Encoding: chunked") as line:
            line.sendall(b"zz\r\n")
            return _answer(line)

    def _begin(self, request: str, address: int, *headers: str) -> socket.socket:
        line = socket.create_connection(("127.0.0.1", self._port))
        own = ("Host: 127.0.0.1", f"X-Forwarded-For: 127.0.1.{address}")
        line.sendall("\r\n".join((f"{request} HTTP/1.1", *own, *headers, "\r\n")).encode())
        return line


def _answer(line: socket.socket) -> str:
    with closing(http.client.HTTPResponse(line)) as reply:
        reply.begin()
        code = json.load(reply).get("error", {}).get("code", "")
        return f"{reply.status} {code}".strip()
