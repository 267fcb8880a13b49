"""Times a full circle in one process on SQLite: 200 nights among 12 people, a payment after each.

Run from the repository's root: python -m benchmarks.circles
"""

import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from paumajai.config import Config, sqlite_url
from paumajai.ledger.circle.joining import MAX_NIGHTS
from paumajai.store.migrate import migrate
from paumajai.web.app import create_app
from tests.circles import CircleOnPhone, open_circle, played
from tests.phones import Phone

NAMES = [f"Friend {number}" for number in range(12)]
RUNS = 9


def milliseconds(work: Callable[[], object]) -> float:
    """Processor time, which other work on the machine disturbs less than the clock."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


@click.command()
@click.option("--nights", default=MAX_NIGHTS)
def main(nights: int) -> None:
    chance = random.Random(1)
    with TemporaryDirectory() as folder:
        config = Config(Path(folder), sqlite_url(Path(folder, "db")), rate_limits=False)
        migrate(config.database_url)
        owner = Phone(create_app(config))
        circle = open_circle(owner)
        for _ in range(nights):
            players = chance.sample(NAMES, 4)
            debts = [(*chance.sample(players, 2), 100 * chance.randint(1, 99)) for _ in range(3)]
            table = played(owner, *debts, players=players)
            circle.record(circle.add(table)["transfers"][0], type="payment")
        restarted = CircleOnPhone(owner.through(create_app(config)), circle.token)
        click.echo(f"first read after a restart: {milliseconds(lambda: restarted.view):.0f} ms")
        reads = {
            "the circle": circle.path,
            "its page": f"/c/{circle.token}",
            "a table's settle-up": f"{table.path}/settlement",
        }
        for what, path in reads.items():
            times = [milliseconds(lambda path=path: owner.client.get(path)) for _ in range(RUNS)]
            click.echo(f"{what}: {statistics.median(times):.0f} ms")


if __name__ == "__main__":
    main()
