"""Measures under many viewers. Each is given a fresh server."""

import asyncio
import time
from itertools import cycle, islice
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks.serving.crowd import VIEWERS_PER_TABLE, Crowd, Table, crowd_at
from benchmarks.serving.stacks import Running
from paumajai.pool import PROCESSES

SOCKETS = 1_000
ENTRIES_PER_SECOND = 100
SECONDS = 6
BUSY_HOSTS = 16
CITY_SOCKETS = 10_000
CITY_IDLE_SECONDS = 25  # two heartbeats and several sweeps


class Load(NamedTuple):
    latency_ms: float
    viewer_kb: float
    entries_per_second: float


class City(NamedTuple):
    dropped: int
    megabytes: float
    latency_ms: float


async def under_load(server: Running) -> Load:
    async with crowd_at(server) as crowd:
        tables = await crowd.open_in_mid_night(SOCKETS // VIEWERS_PER_TABLE)
        before = server.resident_bytes()
        await crowd.watch(tables)
        viewer_kb = (server.resident_bytes() - before) / SOCKETS / 1000
        latency = await _steady(tables, SECONDS * ENTRIES_PER_SECOND)
        rate = await _saturated(tables)
        assert crowd.dropped == 0
        return Load(latency, viewer_kb, rate)


async def uncompressed_viewer_kb(server: Running) -> float:
    async with crowd_at(server) as crowd:
        tables = await crowd.open_in_mid_night(SOCKETS // VIEWERS_PER_TABLE)
        before = server.resident_bytes()
        await crowd.watch(tables, compress=False)
        return (server.resident_bytes() - before) / SOCKETS / 1000


async def city(server: Running) -> City:
    """Everyone connects and idles; then every table gets an entry, which all must see."""
    async with crowd_at(server) as crowd:
        tables = await crowd.open_in_mid_night(CITY_SOCKETS // VIEWERS_PER_TABLE)
        await crowd.watch(tables)
        await asyncio.sleep(CITY_IDLE_SECONDS)
        await _use_the_pool(crowd, tables[:PROCESSES])
        latency = await _steady(tables, len(tables))
        return City(crowd.dropped, server.resident_bytes() / 1e6, latency)


async def _use_the_pool(crowd: Crowd, tables: list[Table]) -> None:
    """Together, so that each of its processes starts, draws a picture and checks an import."""

    async def share_and_import(table: Table) -> None:
        path = f"/api/tables/{table.token}"
        result = await (await crowd.hosts.post(f"{path}/result", raise_for_status=True)).json()
        await crowd.hosts.get(urlsplit(result["image_url"]).path, raise_for_status=True)
        await crowd.post("/api/import", await (await crowd.hosts.get(f"{path}/export.json")).json())

    await asyncio.gather(*map(share_and_import, tables))


async def _steady(tables: list[Table], entries: int) -> float:
    """Entries leave on a timetable, whether or not the earlier ones have been answered."""
    started, posts = time.perf_counter(), []
    for number, table in enumerate(islice(cycle(tables), entries)):
        await asyncio.sleep(started + number / ENTRIES_PER_SECOND - time.perf_counter())
        posts.append(asyncio.create_task(table.post_to_viewers()))
    return median(await asyncio.gather(*posts)) * 1000


async def _saturated(tables: list[Table]) -> float:
    """An entry counts once all of its viewers have it."""
    started = time.perf_counter()

    async def keep_posting(own: list[Table]) -> int:
        done = 0
        while time.perf_counter() < started + SECONDS:
            await own[done % len(own)].post_to_viewers()
            done += 1
        return done

    counts = await asyncio.gather(*(keep_posting(tables[n::BUSY_HOSTS]) for n in range(BUSY_HOSTS)))
    return sum(counts) / (time.perf_counter() - started)
