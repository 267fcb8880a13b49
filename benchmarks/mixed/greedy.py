"""The slow and greedy clients. Each repeats one load, and notes the answers."""

import http.client
import json
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import ExitStack, closing, suppress
from functools import partial

from benchmarks.mixed import files, hoarding
from benchmarks.mixed.hoarding import Phone, Refused, path_of

PAUSE_SECONDS = 1
PAUSE_AFTER_REFUSAL_SECONDS = 5
LONGEST_OVERTIME_SECONDS = 300
SECONDS_FOR_A_REFUSAL = 30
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
    "result after each entry": "429 storage_budget, and then a neighbour's whole night",
    "large settings": "409 full, and then exported and imported",
    "20 reads of a full circle": "abandoned",
    "100 reads of a large result": "abandoned",
    "80 reads of a circle's page": "abandoned",
    "deletion of 30 MB": "204",
    "300 unfinished headers": "all refused",
}

PUBLISHER = 40
"""Its address."""

_HEADERS = b"".join(b"X-%d: %b\r\n" % (number, b"a" * 8000) for number in range(95))
_PADDING = b" " * 30_000_000


Load = Callable[[int], str]


class Greedy:
    def __init__(self, port: int, wanted: Collection[str]) -> None:
        """Stores what the loads need.

        Every load has an address of its own, and the imports several, so that no load is cut
        short by another's budget.
        """
        self._port = port
        self._wanted = wanted
        large = files.thirty_megabytes()
        self._long_table = path_of(Phone(port, 50).post("/api/import", large))
        self._publisher, self._deleter = Phone(port, PUBLISHER), Phone(port, 51)
        self._doomed = path_of(self._deleter.post("/api/import", large))
        self.publishers_table = path_of(hoarding.crowded_table(self._publisher))
        result = hoarding.large_result(Phone(port, 52))
        circle = hoarding.full_circle(Phone(port, 53))
        plain, swelling = files.two_megabytes(), files.two_megabytes_that_swell()
        self._loads: list[tuple[str, int, Load]] = [
            *[("stalled upload", 1, self._stall)] * 25,
            *[("unread export", 2, self._leave_unread)] * 25,
            *[("2 MB import", 10 + n, partial(self._import, plain)) for n in range(21)],
            *[("2 MB import that swells", 3, partial(self._import, swelling))] * 7,
            ("fork of 30 MB", 4, self._fork),
            ("import of inserts", 5, partial(self._import, files.mostly_inserts())),
            ("import of amendments", 6, partial(self._import, files.half_amendments())),
            ("unknown socket version", 7, self._bad_handshake),
            ("bad chunk size", 7, self._bad_chunk),
            ("result after each entry", PUBLISHER, self._publish),
            ("large settings", 41, self._fill_a_table),
            ("20 reads of a full circle", 42, partial(self._abandon, 20, f"/api/circles/{circle}")),
            ("100 reads of a large result", 43, partial(self._abandon, 100, result)),
            ("80 reads of a circle's page", 44, partial(self._abandon, 80, f"/c/{circle}")),
            ("deletion of 30 MB", 51, self._delete),
            ("300 unfinished headers", 45, self._leave_headers_unfinished),
        ]

    def not_applied(self, answers: Collection[tuple[str, str]]) -> list[str]:
        return [load for load in self._wanted if (load, APPLIED[load]) not in answers]

    def run(self, seconds: float) -> Counter[tuple[str, str]]:
        """Counts each answer to each load. One not yet applied goes on past `seconds`."""
        answers: list[tuple[str, str]] = []
        end = time.monotonic() + seconds

        def repeat(name: str, address: int, load: Load) -> None:
            while time.monotonic() < end or name in self.not_applied(answers):
                try:
                    answer = load(address)
                except Refused as refusal:
                    answer = str(refusal)
                except (OSError, http.client.HTTPException):
                    answer = "dropped"
                answers.append((name, answer))
                is_refused = answer.startswith("429")
                time.sleep(PAUSE_AFTER_REFUSAL_SECONDS if is_refused else PAUSE_SECONDS)

        for load in self._loads:
            if load[0] in self._wanted:
                threading.Thread(target=repeat, args=load, daemon=True).start()
        time.sleep(seconds)
        while self.not_applied(answers) and time.monotonic() < end + LONGEST_OVERTIME_SECONDS:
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

    def _publish(self, address: int) -> str:
        try:
            hoarding.publish_until_refused(self._publisher, self.publishers_table)
        except Refused as refusal:
            first = str(refusal)
        hoarding.play_an_ordinary_night(Phone(self._port, address))
        return f"{first}, and then a neighbour's whole night"

    def _fill_a_table(self, address: int) -> str:
        hoarding.fill_export_and_import(Phone(self._port, address))
        return APPLIED["large settings"]

    def _abandon(self, reads: int, path: str, address: int) -> str:
        """Leaves when the first has begun to be answered."""
        with ExitStack() as lines:
            sent = [lines.enter_context(self._begin(f"GET {path}", address)) for _ in range(reads)]
            status = sent[0].recv(12).decode()[-3:]
        return "abandoned" if status == "200" else status

    def _delete(self, _address: int) -> str:
        self._deleter.request("DELETE", self._doomed)
        return "204"

    def _leave_headers_unfinished(self, _address: int) -> str:
        with ExitStack() as lines:
            sent = [lines.enter_context(self._connect()) for _ in range(300)]
            for line in sent:
                line.settimeout(SECONDS_FOR_A_REFUSAL)
                with suppress(ConnectionError):
                    line.sendall(b"GET / HTTP/1.1\r\n" + _HEADERS)
            return "all refused" if all(map(_is_refused, sent)) else "not refused"

    def _connect(self) -> socket.socket:
        return socket.create_connection(("127.0.0.1", self._port))

    def _begin(self, request: str, address: int, *headers: str) -> socket.socket:
        line = self._connect()
        own = ("Host: 127.0.0.1", f"X-Forwarded-For: 127.0.1.{address}")
        line.sendall("\r\n".join((f"{request} HTTP/1.1", *own, *headers, "\r\n")).encode())
        return line


def _is_refused(line: socket.socket) -> bool:
    try:
        return line.recv(12) in (b"HTTP/1.1 431", b"")
    except ConnectionError:
        return True


def _answer(line: socket.socket) -> str:
    with closing(http.client.HTTPResponse(line)) as reply:
        reply.begin()
        code = json.load(reply).get("error", {}).get("code", "")
        return f"{reply.status} {code}".strip()
