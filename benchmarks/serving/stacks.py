"""Starts each server afresh on loopback, with one worker and an empty database."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.long_tables import entries
from tests.servers import Client, Server, free_port, is_listening, wait_for

PRODUCT, SOCKETIO, AIOHTTP = STACKS = ("paumajai", "Flask-SocketIO", "aiohttp")
OPENING = {"name": "星期五枱", "players": ["嫲嫲", "阿明", "Ken", "二家姐"]}


class Running(NamedTuple):
    stack: str
    url: str
    pid: int

    def resident_bytes(self) -> int:
        """Of the whole server, supervisor and pool included."""
        process = psutil.Process(self.pid)
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))


@contextmanager
def running(stack: str) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        start = product(Path(folder)) if stack == PRODUCT else _baseline(stack, Path(folder))
        with start as server:
            yield server


@contextmanager
def product(folder: Path) -> Iterator[Running]:
    with Server(folder) as server:
        yield Running(PRODUCT, server.url, server.process.pid)


@cache
def sample_views() -> str:
    """A host's and a viewer's view of a table in mid-night."""
    with running(PRODUCT) as server:
        host = Client(server.url)
        view = host.open_table(**OPENING)
        for entry in entries(10):
            view = host.record(view, **entry)
        viewer = Client(server.url).get(f"/api/tables/{view['token']}").json
    return json.dumps({"host": view, "viewer": viewer})


@contextmanager
def _baseline(stack: str, folder: Path) -> Iterator[Running]:
    port = free_port()
    (folder / "views.json").write_text(sample_views())
    arguments = ["benchmarks.serving.aiohttp_baseline", str(port)]
    if stack == SOCKETIO:
        arguments = [
            *("gunicorn", "--bind", f"127.0.0.1:{port}", "--worker-class", "gevent"),
            *("--worker-connections", "15000", "--keep-alive", "300", "--log-level", "error"),
            *("--no-control-socket", "benchmarks.serving.socketio_baseline:app"),
        ]
    settings = {
        "BENCHMARK_VIEWS": str(folder / "views.json"),
        "BENCHMARK_DATABASE": str(folder / "baseline.sqlite3"),
    }
    process = subprocess.Popen(
        [sys.executable, "-m", *arguments], env=os.environ | settings, start_new_session=True
    )
    try:
        wait_for(lambda: is_listening(port), f"{stack} to start")
        yield Running(stack, f"http://127.0.0.1:{port}", process.pid)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
