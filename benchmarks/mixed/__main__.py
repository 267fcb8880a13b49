"""Runs every slow and greedy load at once on one worker, with its limits on, beside 50 tables.

It starts its own server on loopback, and exits with an error if a target is missed.
"""

import asyncio
import os
import signal
import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import click
import psutil

from benchmarks.mixed import files
from benchmarks.mixed.greedy import APPLIED, Greedy
from benchmarks.mixed.hoarding import Phone
from benchmarks.serving.crowd import Table, crowd_at
from benchmarks.serving.stacks import PRODUCT, Running
from paumajai.store.models import DELETED, UNFINISHED
from tests.servers import Client, Server, wait_for

TABLES = 50
MOST_MEGABYTES = 500
MOST_SLOWDOWN = 5
MOST_STORED_MEGABYTES = 256
MOST_WAL_MEGABYTES = 20
LONGEST_WAIT_MS = 250
MOST_TIMES_A_PLAIN_LOG = 2
SETTINGS = {"PAUMAJAI_RATE_LIMITS": "on", "PAUMAJAI_TRUSTED_PROXIES": "1"}
PUBLISHED_BYTES = """
SELECT total(length(CAST(body AS BLOB))) FROM results
WHERE table_id = (SELECT id FROM tables WHERE token = ?)
"""


class Run(NamedTuple):
    alone_ms: list[float]
    loaded_ms: list[float]
    megabytes: float
    pool_megabytes: float
    wal_megabytes: float
    missing: list[str]
    answers: Counter[tuple[str, str]]
    versions: dict[str, int]


async def score(tables: list[Table], until: Awaitable[object]) -> list[float]:
    """An entry a second on each table. One that is refused, or misses a viewer, ends the run."""
    started, end = time.perf_counter(), asyncio.ensure_future(until)

    async def play(table: Table, offset: float) -> list[float]:
        waits = []
        while not end.done():
            await asyncio.sleep(started + len(waits) + offset - time.perf_counter())
            waits.append(await table.post_to_viewers() * 1000)
        return waits

    nights = (play(table, number / len(tables)) for number, table in enumerate(tables))
    return [wait for waits in await asyncio.gather(*nights) for wait in waits]


async def largest_size(file: Path, until: asyncio.Future[object]) -> int:
    largest = 0
    while not until.done():
        largest = max(largest, file.stat().st_size)
        await asyncio.sleep(0.05)
    return largest


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def counted(server: Server, query: str, *values: str) -> int:
    with closing(sqlite3.connect(server.data_dir / "paumajai.sqlite3")) as database:
        return int(database.execute(query, values).fetchone()[0])


def tables_marked(server: Server, mark: str) -> int:
    return counted(server, "SELECT count(*) FROM tables WHERE host = ?", mark)


async def measure(server: Server, greedy: Greedy, seconds: int) -> Run:
    worker = psutil.Process(server.worker_pids()[0])
    async with crowd_at(Running(PRODUCT, server.url, server.process.pid)) as crowd:
        tables = await crowd.open_in_mid_night(TABLES)
        await crowd.watch(tables)
        # In a process of their own, so that their work is not timed as the server's.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(greedy.not_applied, []).result()  # It has started, and imported the loads.
            alone = await score(tables, until=asyncio.sleep(max(5, seconds // 6)))
            answering = asyncio.wrap_future(pool.submit(greedy.run, seconds))
            loaded, wal = await asyncio.gather(
                score(tables, until=answering),
                largest_size(server.data_dir / "paumajai.sqlite3-wal", until=answering),
            )
            answers = answering.result()
        assert crowd.dropped == 0
    return Run(
        alone_ms=alone,
        loaded_ms=loaded,
        megabytes=peak_megabytes(worker),
        pool_megabytes=sum(map(peak_megabytes, worker.children())),
        wal_megabytes=wal / 1e6,
        missing=greedy.not_applied(answers),
        answers=answers,
        versions={table.token: table.version for table in tables},
    )


def times_a_plain_log(server: Server) -> list[float]:
    """For inserts, and for amendments. In processor time, which leaves out the disk's."""
    server.restart()  # So that no earlier import is still at work.
    worker = psutil.Process(server.worker_pids()[0])

    def seconds_used() -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in (worker, *worker.children())))

    def cost(file: bytes) -> float:
        before = seconds_used()
        Phone(server.port, 60).post("/api/import", file)
        return seconds_used() - before

    logs = (files.plain_log(), files.mostly_inserts(), files.half_amendments())
    rounds = [list(map(cost, logs)) for _ in range(3)]
    plain, *corrected = map(median, zip(*rounds, strict=True))
    return [seconds / plain for seconds in corrected]


def partial_tables_after_a_kill(server: Server) -> int:
    """Kills the worker during an import, and lets half an hour pass for what it left."""
    [worker], before = server.worker_pids(), tables_marked(server, UNFINISHED)
    with ThreadPoolExecutor() as pool:
        pool.submit(Phone(server.port, 61).post, "/api/import", files.two_megabytes())
        wait_for(lambda: tables_marked(server, UNFINISHED) > before, "the import to begin writing")
        os.kill(worker, signal.SIGKILL)
    assert tables_marked(server, UNFINISHED) > before, "The import ended before the kill."
    with closing(sqlite3.connect(server.data_dir / "paumajai.sqlite3")) as database, database:
        database.execute("UPDATE tables SET changed_at = changed_at - 30 * 60 * 1000")
    server.restart()

    def left() -> int:
        return tables_marked(server, UNFINISHED) + tables_marked(server, DELETED)

    with suppress(AssertionError):
        wait_for(lambda: not left(), "the sweep")
    return left()


def rows_of_imports(server: Server) -> list[tuple[str, float, float]]:
    inserts, amendments = times_a_plain_log(server)
    return [
        ("An import of mostly inserts, in plain logs", inserts, MOST_TIMES_A_PLAIN_LOG),
        ("An import of half amendments, in plain logs", amendments, MOST_TIMES_A_PLAIN_LOG),
        ("Partial or deleted tables left after a kill", partial_tables_after_a_kill(server), 0),
    ]


@click.command(help=__doc__)
@click.option("--seconds", default=120, show_default=True, type=click.IntRange(min=5))
@click.option("--only", multiple=True, type=click.Choice(list(APPLIED)), help="Just these loads.")
def main(seconds: int, only: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), env=SETTINGS) as server:
        greedy = Greedy(server.port, only or list(APPLIED))
        server.restart()  # So that its peak is that of the load.
        run = asyncio.run(measure(server, greedy, seconds))
        stored = sum(file.stat().st_size for file in Path(folder).glob("*.sqlite3*")) / 1e6
        published = counted(server, PUBLISHED_BYTES, greedy.publishers_table.rpartition("/")[2])
        afterwards = [] if only else rows_of_imports(server)
        phone = Client(server.url)
        lost = sum(
            version - phone.get(f"/api/tables/{token}").json["version"]
            for token, version in run.versions.items()
        )
        failures = server.log.count("Traceback")
    for (load, answer), count in sorted(run.answers.items()):
        print(f"{count:6} × {load}: {answer}")
    for load in run.missing:
        print(f"Never applied: {load}")
    alone, loaded = (quantiles(waits, n=100)[-1] for waits in (run.alone_ms, run.loaded_ms))
    failures += sum(count for (_, answer), count in run.answers.items() if answer[0] == "5")
    print(f"\nThe load lasted {len(run.loaded_ms) / TABLES:.0f} s.")
    print(f"Median to the last viewer: {median(run.alone_ms):.1f} ms alone,", end=" ")
    print(f"{median(run.loaded_ms):.1f} ms under load. The database ends at {stored:.0f} MB.")
    print(f"The peaks of the pool's processes add up to {run.pool_megabytes:.0f} MB.")
    rows = [
        ("Loads that were never applied", len(run.missing), 0),
        ("The worker's peak, MB", run.megabytes, MOST_MEGABYTES),
        (f"Ordinary entries lost or refused, of {len(run.loaded_ms):,}", lost, 0),
        (
            f"Their 99th percentile, {loaded:.1f} against {alone:.1f} ms",
            loaded / alone,
            MOST_SLOWDOWN,
        ),
        ("Their longest wait, ms", max(run.loaded_ms), LONGEST_WAIT_MS),
        ("Results that one address stored, MB", published / 1e6, MOST_STORED_MEGABYTES),
        ("SQLite's log at its largest, MB", run.wal_megabytes, MOST_WAL_MEGABYTES),
        ("Server errors", failures, 0),
        *afterwards,
    ]
    print("\n| Measure | Measured | At most |\n|---|---|---|")
    for name, figure, target in rows:
        print(f"| {name} | {round(figure, 1):g}{' (**missed**)' * (figure > target)} | {target} |")
    if any(figure > target for _, figure, target in rows):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
