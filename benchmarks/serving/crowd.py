"""The phones: hosts that post entries and viewers that note when each one arrives."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from typing import Any

import aiohttp

from benchmarks.long_tables import entries
from benchmarks.serving.stacks import OPENING, SOCKETIO, Running

VIEWERS_PER_TABLE = 4
PATIENCE_SECONDS = 60

_VERSION = re.compile(r'"version":(\d+)')
_ENTRIES = cycle(list(entries(1000)))


class Table:
    def __init__(self, crowd: "Crowd", token: str, version: int) -> None:
        self.token = token
        self.version = version
        self._crowd = crowd
        self._viewers = 0
        self._unseen = 0
        self._all_seen: asyncio.Future[float] | None = None

    async def post(self, event: dict[str, Any] | None = None) -> float:
        """Seconds until the reply."""
        body = {"id": secrets.token_hex(16), "base": self.version, **(event or next(_ENTRIES))}
        self.version += 1
        started = time.perf_counter()
        await self._crowd.post(f"/api/tables/{self.token}/events", body)
        return time.perf_counter() - started

    async def read(self) -> float:
        """Seconds until the view has arrived."""
        started = time.perf_counter()
        reply = await self._crowd.hosts.get(f"/api/tables/{self.token}", raise_for_status=True)
        await reply.read()
        return time.perf_counter() - started

    async def post_to_viewers(self) -> float:
        """Seconds until the last viewer has the entry."""
        self._unseen, self._all_seen = self._viewers, asyncio.get_running_loop().create_future()
        started = time.perf_counter()
        await self.post()
        return await asyncio.wait_for(self._all_seen, PATIENCE_SECONDS) - started

    async def watch(self, connected: asyncio.Event, *, compress: bool) -> None:
        """Ends only if the server drops the socket."""
        is_socketio = self._crowd.stack == SOCKETIO
        path = f"/api/tables/{self.token}/live"
        if is_socketio:
            path = f"/socket.io/?EIO=4&transport=websocket&token={self.token}"
        async with self._crowd.viewers.ws_connect(path, compress=15 if compress else 0) as socket:
            async for message in socket:
                if found := _VERSION.search(message.data):
                    self._saw(int(found[1]), connected)
                elif is_socketio and message.data[0] in "02":  # Engine.IO's hello and ping.
                    await socket.send_str("40" if message.data[0] == "0" else "3")

    def _saw(self, version: int, connected: asyncio.Event) -> None:
        if not connected.is_set():
            self._viewers += 1
            connected.set()
        elif version == self.version and self._all_seen:
            self._unseen -= 1
            if self._unseen == 0:
                self._all_seen.set_result(time.perf_counter())


class Crowd:
    def __init__(self, stack: str, hosts: aiohttp.ClientSession, viewers: aiohttp.ClientSession):
        self.stack = stack
        self.hosts = hosts
        self.viewers = viewers
        self.watching: list[asyncio.Task[None]] = []

    @property
    def dropped(self) -> int:
        return sum(task.done() for task in self.watching)

    async def post(self, path: str, body: object) -> aiohttp.ClientResponse:
        reply = await self.hosts.post(path, json=body)
        text = await reply.read()
        assert reply.status == 201, (reply.status, text)
        return reply

    async def open(self, path: str = "/api/tables", body: object = OPENING) -> Table:
        view = await (await self.post(path, body)).json()
        return Table(self, view["token"], view["version"])

    async def open_in_mid_night(self, count: int) -> list[Table]:
        """After five entries the product's views have reached their full size."""
        tables = [await self.open() for _ in range(count)]
        for table in tables * 5:
            await table.post()
        return tables

    async def watch(self, tables: list[Table], *, compress: bool = True) -> None:
        for table in tables * VIEWERS_PER_TABLE:
            connected = asyncio.Event()
            self.watching.append(asyncio.create_task(table.watch(connected, compress=compress)))
            await asyncio.wait_for(connected.wait(), PATIENCE_SECONDS)


@asynccontextmanager
async def crowd_at(server: Running) -> AsyncIterator[Crowd]:
    def session() -> aiohttp.ClientSession:
        return aiohttp.ClientSession(
            server.url,
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.CookieJar(unsafe=True),  # "Unsafe" only allows a numeric host.
            headers={"Accept-Encoding": "gzip, deflate, br"},
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=PATIENCE_SECONDS),
        )

    async with session() as hosts, session() as viewers:
        crowd = Crowd(server.stack, hosts, viewers)
        try:
            yield crowd
        finally:
            for task in crowd.watching:
                task.cancel()
            await viewers.connector.close()
            await asyncio.gather(*crowd.watching, return_exceptions=True)
