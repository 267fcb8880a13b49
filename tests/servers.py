"""A real `paumajai serve` on a loopback port, and a program's way to talk to it."""

import copy
import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any, Self, TypeVar

import websocket

from tests.quick_start import Fork

COMMAND = Path(sys.executable).with_name("paumajai")
PATIENCE = 60  # seconds; generous, because a passing test never waits this long

T = TypeVar("T")


def wait_for(condition: Callable[[], T], what: str, seconds: float = PATIENCE) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return result


def free_port() -> int:
    """A port below the kernel's range for outgoing connections, which could take it meanwhile."""
    while True:
        port = 10_000 + uuid.uuid4().int % 22_000
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def clean_environment(**settings: str) -> dict[str, str]:
    """The developer's own PAUMAJAI_ settings must never lead a test to their real database."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PAUMAJAI_")}
    return kept | settings


def run_command(
    *arguments: object, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Runs `paumajai` to its end. `stdout` holds its errors too."""
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        env=clean_environment(**env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE,
        check=False,
    )


class Server:
    """Keeps its port and data across restarts. `with Server(folder) as server:` runs it.

    In a test it is a `Fork` unless `command` is given, and `constants` can then shorten its waits,
    as in `{"paumajai.web.api.live.BEAT_SECONDS": 0.1}`. A benchmark always runs the real command.
    """

    def __init__(
        self,
        data_dir: Path,
        *,
        workers: int = 1,
        env: dict[str, str] | None = None,
        command: Path | None = None,
        constants: dict[str, object] | None = None,
    ) -> None:
        self.data_dir = data_dir
        self.workers = workers
        self.env = {"PAUMAJAI_RATE_LIMITS": "off"} | (env or {})
        self.command = command or (None if "PYTEST_CURRENT_TEST" in os.environ else COMMAND)
        self.constants = constants or {}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | Fork | None = None
        self._log_file = data_dir / f"server-{self.port}.log"

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def log(self) -> str:
        return self._log_file.read_text()

    def start(self) -> Self:
        self.data_dir.mkdir(parents=True, exist_ok=True)
        options = ["--host", "127.0.0.1", "--port", self.port, "--workers", self.workers]
        self.process = self._launch(list(map(str, ["serve", "--data", self.data_dir, *options])))
        try:
            wait_for(self._is_healthy, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self) -> None:
        """Asks it to stop, as a service manager does."""
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.log
        self.process = None

    def kill(self) -> None:
        """Ends the supervisor and its workers outright."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()  # It may have had no time to make its group.
            self.process.wait()
            self.process = None
            wait_for(lambda: not is_listening(self.port), "the port to be released")

    def restart(self) -> Self:
        if self.process:
            self.stop()
        return self.start()

    def worker_pids(self) -> list[int]:
        processes = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
        pairs = (map(int, line.split()) for line in processes.splitlines())
        return [pid for pid, parent in pairs if parent == self.process.pid]

    def _launch(self, arguments: list[str]) -> subprocess.Popen[bytes] | Fork:
        env = clean_environment(**self.env)
        with self._log_file.open("ab") as log:
            if self.command is None:
                return Fork(arguments, env, self._log_file, self.constants)
            return subprocess.Popen(
                [self.command, *arguments],
                env=env,
                cwd=self.data_dir,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def _is_healthy(self) -> bool:
        assert self.process.poll() is None, f"The server exited:\n{self.log}"
        try:
            return Client(self.url).get("/healthz").status == 200
        except OSError:
            return False


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """One device: it keeps its cookie."""

    def __init__(self, url: str, *handlers: urllib.request.BaseHandler) -> None:
        self.url = url
        self.cookies = CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPCookieProcessor(self.cookies),
            *handlers,
        )

    def via(self, url: str) -> Self:
        """The same device, talking to another server."""
        moved = copy.copy(self)
        moved.url = url
        return moved

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.cookies)

    def get(self, path: str, headers: dict[str, str] | None = None) -> Reply:
        return self.request("GET", path, None, headers)

    def post(self, path: str, body: Any = None, headers: dict[str, str] | None = None) -> Reply:
        return self.request("POST", path, {} if body is None else body, headers)

    def request(
        self, method: str, path: str, body: Any = None, headers: dict[str, str] | None = None
    ) -> Reply:
        request = urllib.request.Request(self.url + path, headers=headers or {}, method=method)
        if body is not None:
            request.data = json.dumps(body).encode()
            request.add_header("Content-Type", "application/json")
        try:
            response = self._opener.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return Reply(response.status, response.headers, response.read())

    def open_table(self, **options: Any) -> dict[str, Any]:
        reply = self.post("/api/tables", options)
        assert reply.status == 201, reply.body
        return reply.json

    def record(self, view: dict[str, Any], **event: Any) -> dict[str, Any]:
        """Sends an event on top of this view, and returns the new view."""
        event = {"id": uuid.uuid4().hex, "base": view["version"]} | event
        reply = self.post(f"/api/tables/{view['token']}/events", event)
        assert reply.status == 201, reply.body
        return reply.json

    def watch(self, token: str, **options: Any) -> "Watcher":
        url = f"ws{self.url.removeprefix('http')}/api/tables/{token}/live"
        options = {"suppress_origin": "origin" not in options, "timeout": PATIENCE} | options
        return Watcher(
            websocket.create_connection(
                url, cookie=self.cookie_header, http_no_proxy=["*"], **options
            )
        )


class Watcher:
    def __init__(self, connection: websocket.WebSocket) -> None:
        self.connection = connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.shutdown()

    def message(self) -> dict[str, Any] | None:
        """The next message, or None once the server has closed the socket."""
        try:
            text = self.connection.recv()
        except (websocket.WebSocketConnectionClosedException, ConnectionError):
            return None
        return json.loads(text) if text else None

    def view(self, **expected: Any) -> dict[str, Any]:
        """The next view with these values, such as `version=3`."""
        deadline = time.monotonic() + PATIENCE
        while (message := self.message()) and time.monotonic() < deadline:
            if message["type"] == "view" and expected.items() <= message["view"].items():
                return message["view"]
        raise AssertionError(f"No view came with {expected}")
