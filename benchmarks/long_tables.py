"""Times a table of 20,000 entries on a real server: import (target: 2 s), correction (0.5 s).

Run from the repository's root: python -m benchmarks.long_tables
"""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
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


def archive(host: Client, count: int) -> dict[str, Any]:
    """An export of a night with this many rows."""
    empty = host.get(f"/api/tables/{host.open_table()['token']}/export.json").json
    rows = [
        {"seq": seq, "id": f"entry-{seq}", "at": empty["opened_at"], "event": event}
        for seq, event in enumerate(entries(count), start=1)
    ]
    return {**empty, "version": len(rows), "events": rows}


def one_run(server: Server, timed: Callable[[str, Callable[[], Any]], Any]) -> None:
    host = Client(server.url)
    view = timed("import", partial(host.post, "/api/import", archive(host, ENTRIES))).json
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


if __name__ == "__main__":
    main()
