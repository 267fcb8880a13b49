"""Runs the product beside Flask-SocketIO and aiohttp, and prints the results as tables."""

import asyncio
import resource
from collections import defaultdict
from collections.abc import Awaitable, Callable
from statistics import median
from typing import TypeVar

import click

from benchmarks.serving import loads, sizes
from benchmarks.serving.stacks import AIOHTTP, PRODUCT, SOCKETIO, STACKS, Running, running

ResultT = TypeVar("ResultT")


def measured(stack: str, measure: Callable[[Running], Awaitable[ResultT]]) -> ResultT:
    with running(stack) as server:
        return asyncio.run(measure(server))


def beside_baselines(runs: int) -> None:
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for run in range(runs):
        for stack in STACKS[run % 3 :] + STACKS[: run % 3]:
            load = measured(stack, loads.under_load)
            figures["POST to last viewer, ms"][stack].append(load.latency_ms)
            figures["Entries a second at saturation"][stack].append(load.entries_per_second)
            figures["Memory for an idle viewer, KB"][stack].append(load.viewer_kb)
            plain = measured(stack, loads.uncompressed_viewer_kb)
            figures["The same with compression off, KB"][stack].append(plain)
            click.echo(f"run {run + 1}, {stack}: {load}", err=True)
    print(f"| Measure | {' | '.join(STACKS)} | × {SOCKETIO} | × {AIOHTTP} |\n{'|---' * 6}|")
    for name, by_stack in figures.items():
        ours, *theirs = medians = [median(by_stack[stack]) for stack in STACKS]
        cells = [f"{figure:.{2 if figure < 10 else 0}f}" for figure in medians]
        print(f"| {name} | {' | '.join(cells + [f'{ours / other:.2f}' for other in theirs])} |")


def a_city() -> None:
    city = measured(PRODUCT, loads.city)
    print(
        f"\n{loads.CITY_SOCKETS:,} viewers on one worker: {city.dropped} dropped,"
        f" {city.megabytes:.0f} MB with its pool, {city.latency_ms:.2f} ms to the last viewer"
    )


def by_size() -> None:
    by_length = measured(PRODUCT, sizes.by_length)
    by_stored = asyncio.run(sizes.by_tables_stored())
    pairs = {
        f"An {step}, on a table of {sizes.SHORT} and of {sizes.LONG:,}": [
            by_length[step, length] for length in sizes.LENGTHS
        ]
        for step in ("entry", "undo")
    }
    pairs[f"A view and an entry, with {sizes.FEW} and {sizes.MANY:,} tables stored"] = list(
        by_stored.values()
    )
    print("\n| Measure | Small, ms | Large, ms | Ratio |\n|---|---|---|---|")
    for name, (small, large) in pairs.items():
        print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |")


@click.command(help=__doc__)
@click.option("--runs", default=3, show_default=True, type=click.IntRange(min=1))
@click.option("--only", type=click.Choice(["baselines", "city", "sizes"]))
def main(runs: int, only: str | None) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (loads.CITY_SOCKETS + 2_000, most_files))
    parts = {"baselines": lambda: beside_baselines(runs), "city": a_city, "sizes": by_size}
    for name, part in parts.items():
        if only in (None, name):
            part()


main()
