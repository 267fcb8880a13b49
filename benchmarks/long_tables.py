"""Times a table of 20,000 entries on a real server: import (target: 2 s), correction (0.5 s).

A log full of corrections is to import in at most twice the time of a plain one.

Run from the repository's root: python -m benchmarks.long_tables
"""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from benchmarks._neighbour import another_table
from tests.servers import Client, Server

ENTRIES = 20_000


def entries(count: int) -> Iterator[dict[str, Any]]:
    chance = random.Random(1)
    for _ in range(count):
        player, other = chance.sample(range(4), 2)
        yield chance.choice(
            [
                {"type": "self_draw", "winner": player, "horses": chance.randint(0, 4)},
                {"type": "discard_win", "winners": [player], "discarder": other},
                {"type": "kong", "player": player, "kind": "exposed", "discarder": other},
                {"type": "draw"},
            ]
        )


def mostly_inserts(count: int) -> Iterator[dict[str, Any]]:
    """Nine rows in ten go before any earlier entry."""
    chance = random.Random(2)
    for seq, event in enumerate(entries(count), start=1):
        plain = seq % 10 == 1
        yield (
            event
            if plain
            else {"type": "insert", "before": chance.randrange(1, seq), "event": event}
        )


def half_amending(count: int) -> Iterator[dict[str, Any]]:
    """Every other row amends the newest entry."""
    for seq, event in enumerate(entries(count), start=1):
        yield event if seq % 2 else {"type": "amend", "target": seq - 1, "event": event}


def archive(
    host: Client, count: int, log: Callable[[int], Iterable[dict[str, Any]]] = entries
) -> dict[str, Any]:
    """An export of a night with this many rows."""
    empty = host.get(f"/api/tables/{host.open_table()['token']}/export.json").json
    rows = [
        {"seq": seq, "id": f"entry-{seq}", "at": empty["opened_at"], "event": event}
        for seq, event in enumerate(log(count), start=1)
    ]
    return {**empty, "version": len(rows), "events": rows}


PLAIN = "import"
IMPORTS = {
    "import, mostly inserts": mostly_inserts,
    "import, half amending the newest entry": half_amending,
    PLAIN: entries,
}


def one_run(server: Server, timed: Callable[[str, Callable[[], Any]], Any]) -> None:
    host = Client(server.url)
    for name, log in IMPORTS.items():
        file = archive(host, ENTRIES, log)
        view = timed(name, partial(host.post, "/api/import", file)).json
        assert view["version"] == ENTRIES
    path = f"/api/tables/{view['token']}"
    win = {"type": "self_draw", "winner": 0, "horses": 4}
    timed("correct the first entry", lambda: host.record(view, type="amend", target=1, event=win))
    timed("settle up", lambda: host.get(f"{path}/settlement"))
    timed("export", lambda: host.get(f"{path}/export.json"))
    server.restart()
    timed("first view after a restart", lambda: host.get(path))


@click.command(help=__doc__)
@click.option("--runs", default=5, show_default=True, type=click.IntRange(min=1))
def main(runs: int) -> None:
    seconds: dict[str, list[float]] = defaultdict(list)
    waits: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:

        def timed(name: str, work: Callable[[], Any]) -> Any:
            with another_table(server.url, waits[name]):
                started = time.perf_counter()
                result = work()
                seconds[name].append(time.perf_counter() - started)
            return result

        for _ in range(runs):
            one_run(server, timed)
    print("| 20,000 entries | Median, ms | Another table's longest wait, ms |\n|---|---|---|")
    for name, times in seconds.items():
        longest = max(waits[name], default=0)
        print(f"| {name} | {statistics.median(times) * 1000:.0f} | {longest * 1000:.0f} |")
    for name in filter(lambda name: name != PLAIN, IMPORTS):
        ratio = statistics.median(seconds[name]) / statistics.median(seconds[PLAIN])
        print(f"\n{name}: {ratio:.2f} times a plain log")


if __name__ == "__main__":
    main()
