"""Times the settle-up (target: 100 ms) and the result image (targets: 150 ms, 300 KB).

Run from the repository's root: python -m benchmarks.sharing
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import click

from paumajai.ledger.settle import settle
from paumajai.share.image import draw_result
from paumajai.translations import words_for
from tests.share.reports import crowded_night, night


def levelled(balances: list[int]) -> list[int]:
    return [*balances, -sum(balances)]


CHANCE = random.Random(1)
BALANCES = {
    "20 people, all amounts equal": [100] * 10 + [-100] * 10,
    "20 people, no zero-sum group": levelled([2**n for n in range(19)]),
    "20 people, one owes all": levelled([100] * 19),
    "20 people, small amounts": levelled([CHANCE.choice([-3, -2, 1, 4]) for _ in range(19)]),
    "20 people, 30-digit amounts": levelled([CHANCE.randint(-(10**30), 10**30) for _ in range(19)]),
    "200 people (not exact)": levelled([CHANCE.randint(-(10**6), 10**6) for _ in range(199)]),
}
NIGHTS = {
    "4 players, 16 hands": night(),
    "20 players, 200 hands": night([f"阿{chr(0x660E + n)}" for n in range(20)], hands=200),
    "4 players, longest names and totals": crowded_night(4),
    "20 players, longest names and totals": crowded_night(20),
}


def timings(work: Callable[[], object], runs: int) -> str:
    """The first run, which fills caches, and the median of the others, as table cells."""
    times = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        work()
        times.append((time.perf_counter() - started) * 1000)
    return f"{times[0]:.0f} | {statistics.median(times[1:]):.0f}"


@click.command(help=__doc__)
@click.option("--runs", default=15, show_default=True, type=click.IntRange(min=1))
def main(runs: int) -> None:
    print("| Settle-up | First, ms | Median, ms |\n|---|---|---|")
    for name, balances in BALANCES.items():
        print(f"| {name} | {timings(partial(settle, balances), runs)} |")
    print("\n| Image | First, ms | Median, ms | KB |\n|---|---|---|---|")
    for name, report in NIGHTS.items():
        draw = partial(draw_result, report, words_for("yue"))
        print(f"| {name} | {timings(draw, runs)} | {len(draw()) / 1000:.0f} |")


if __name__ == "__main__":
    main()
