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
from benchmarks.mixed.greedy import Greedy, imported, not_applied
from benchmarks.serving.crowd import Table, crowd_at
from benchmarks.serving.stacks import PRODUCT, Running
from paumajai.store.log import UNFINISHED
from tests.servers import Client, Server, wait_for

TABLES = 50
MOST_MEGABYTES = 500
MOST_SLOWDOWN = 5
LONGEST_WAIT_MS = 250
MOST_TIMES_A_PLAIN_LOG = 2
SETTINGS = {"PAUMAJAI_RATE_LIMITS": "on", "PAUMAJAI_TRUSTED_PROXIES": "1"}


class Run(NamedTuple):
    alone_ms: list[float]
    loaded_ms: list[float]
    megabytes: float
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


async def measure(server: Server, seconds: int) -> Run:
    worker = psutil.Process(server.worker_pids()[0])
    greedy = Greedy(server.port, imported(server.port, files.thirty_megabytes()))
    async with crowd_at(Running(PRODUCT, server.url, server.process.pid)) as crowd:
        tables = await crowd.open_in_mid_night(TABLES)
        await crowd.watch(tables)
        # In a process of their own, so that their work is not timed as the server's.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(not_applied, []).result()  # It has started, and imported the loads.
            alone = await score(tables, until=asyncio.sleep(max(5, seconds // 6)))
            answering = asyncio.wrap_future(pool.submit(greedy.run, seconds))
            loaded = await score(tables, until=answering)
            answers = answering.result()
        assert crowd.dropped == 0
    status = Path(f"/proc/{worker.pid}/status").read_text()
    peak_kb = int(status.partition("VmHWM:")[2].split()[0])
    return Run(alone, loaded, peak_kb * 1024 / 1e6, answers, {t.token: t.version for t in tables})


def times_a_plain_log(server: Server) -> list[float]:
    """For inserts, and for amendments. In the worker's own time, which leaves out the disk's."""
    server.restart()  # So that no earlier import is still at work.
    worker = psutil.Process(server.worker_pids()[0])

    def cost(file: bytes) -> float:
        before = sum(worker.cpu_times()[:2])
        imported(server.port, file)
        return float(sum(worker.cpu_times()[:2]) - before)

    logs = (files.plain_log(), files.mostly_inserts(), files.half_amendments())
    rounds = [list(map(cost, logs)) for _ in range(3)]
    plain, *corrected = map(median, zip(*rounds, strict=True))
    return [seconds / plain for seconds in corrected]


def partial_tables_after_a_kill(server: Server) -> int:
    """Kills the worker during an import, and lets half an hour pass for what it left."""
    with closing(sqlite3.connect(server.data_dir / "paumajai.sqlite3")) as database:

        def partial_tables() -> int:
            count = "SELECT count(*) FROM tables WHERE host = ?"
            return int(database.execute(count, [UNFINISHED]).fetchone()[0])

        [worker], before = server.worker_pids(), partial_tables()
        with ThreadPoolExecutor() as pool:
            pool.submit(imported, server.port, files.two_megabytes())
            wait_for(lambda: partial_tables() > before, "the import to begin writing")
            os.kill(worker, signal.SIGKILL)
        assert partial_tables() > before, "The import ended before the kill."
        with database:
            database.execute("UPDATE tables SET changed_at = changed_at - 30 * 60 * 1000")
        server.restart()
        with suppress(AssertionError):
            wait_for(lambda: not partial_tables(), "the sweep", seconds=10)
        return partial_tables()


@click.command(help=__doc__)
@click.option("--seconds", default=120, show_default=True, type=click.IntRange(min=5))
def main(seconds: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), env=SETTINGS) as server:
        run = asyncio.run(measure(server, seconds))
        stored = sum(file.stat().st_size for file in Path(folder).glob("*.sqlite3*")) / 1e6
        inserts, amendments = times_a_plain_log(server)
        partial = partial_tables_after_a_kill(server)
        phone = Client(server.url)
        lost = sum(
            version - phone.get(f"/api/tables/{token}").json["version"]
            for token, version in run.versions.items()
        )
        failures = server.log.count("Traceback")
    for (load, answer), count in sorted(run.answers.items()):
        print(f"{count:6} × {load}: {answer}")
    for load in (missing := not_applied(run.answers)):
        print(f"Never applied: {load}")
    alone, loaded = (quantiles(waits, n=100)[-1] for waits in (run.alone_ms, run.loaded_ms))
    failures += sum(count for (_, answer), count in run.answers.items() if answer[0] == "5")
    print(f"\nThe load lasted {len(run.loaded_ms) / TABLES:.0f} s.")
    print(f"Median to the last viewer: {median(run.alone_ms):.1f} ms alone,", end=" ")
    print(f"{median(run.loaded_ms):.1f} ms under load. The database ends at {stored:.0f} MB.")
    rows = [
        ("Loads that were never applied", len(missing), 0),
        ("The worker's peak, MB", run.megabytes, MOST_MEGABYTES),
        (f"Ordinary entries lost or refused, of {len(run.loaded_ms):,}", lost, 0),
        (
            f"Their 99th percentile, {loaded:.1f} against {alone:.1f} ms",
            loaded / alone,
            MOST_SLOWDOWN,
        ),
        ("Their longest wait, ms", max(run.loaded_ms), LONGEST_WAIT_MS),
        ("An import of mostly inserts, in plain logs", inserts, MOST_TIMES_A_PLAIN_LOG),
        ("An import of half amendments, in plain logs", amendments, MOST_TIMES_A_PLAIN_LOG),
        ("Server errors", failures, 0),
        ("Partial tables left by a killed import", partial, 0),
    ]
    print("\n| Measure | Measured | At most |\n|---|---|---|")
    for name, figure, target in rows:
        print(f"| {name} | {round(figure, 1):g}{' (**missed**)' * (figure > target)} | {target} |")
    if any(figure > target for _, figure, target in rows):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
