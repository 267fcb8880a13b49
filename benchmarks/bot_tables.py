"""Times an ordinary table's entries while bots play 跑得快 on the same worker.

Each bot table has four seats: three bots, and a host on 托管 who watches and deals.
"""

import statistics
import tempfile
import time
import uuid
from pathlib import Path

import click

from benchmarks._neighbour import another_table
from tests.servers import Client, Server

RULES = {"hands": None, "auto_play": True}


def bot_table(host: Client, level: str) -> str:
    view = host.open_table(game="paodekuai", mode="online", players=4, rules=RULES)
    for _ in range(3):
        view = host.record(view, type="add_bot", level=level)
    view = host.record(view, type="auto_play", on=True)
    return f"/api/tables/{view['token']}"


def keep_playing(host: Client, tables: list[str], seconds: float) -> int:
    """How many moves the tables made. Asking for a view counts as watching it."""
    first = sum(host.get(table).json["version"] for table in tables)
    for _ in range(round(seconds)):
        for table in tables:
            view = host.get(table).json
            if view["play"]["can_deal"]:
                deal = {"id": uuid.uuid4().hex, "base": view["version"], "type": "deal"}
                host.post(f"{table}/events", deal)
            time.sleep(1 / len(tables))
    return sum(host.get(table).json["version"] for table in tables) - first


@click.command(help=__doc__)
@click.option("--tables", default=20, show_default=True, type=click.IntRange(min=1))
@click.option("--seconds", default=30, show_default=True, type=click.IntRange(min=5))
def main(tables: int, seconds: int) -> None:
    print("| Beside | Moves | Median, ms | 99th percentile | Longest |\n|---|---|---|---|---|")
    for level in (None, "basic", "strong"):
        waits: list[float] = []
        moves = 0
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
            host = Client(server.url)
            playing = [bot_table(host, level) for _ in range(tables) if level]
            with another_table(server.url, waits):
                if playing:
                    moves = keep_playing(host, playing, seconds)
                else:
                    time.sleep(seconds)
        figures = statistics.median(waits), statistics.quantiles(waits, n=100)[-1], max(waits)
        label = f"{tables} tables of {level} bots" if level else "nothing"
        print(f"| {label} | {moves} | {' | '.join(f'{each * 1000:.1f}' for each in figures)} |")


if __name__ == "__main__":
    main()
