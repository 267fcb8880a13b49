"""A circle at a tenth of its limit and at its limit: its page, a tick, and importing a spreadsheet.

Run from the repository's root: python -m benchmarks.circles
"""

import json
import random
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks._neighbour import another_table
from paumajai.circles import organising
from paumajai.config import Config, sqlite_url
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.circle.limits import MAX_NIGHTS
from paumajai.store.migrate import migrate
from paumajai.tables.tokens import hashed, new_token
from paumajai.web.app import create_app
from tests.circles import CircleOnPhone, open_circle, owing
from tests.phones import Phone
from tests.servers import Client, Server

NAMES = [f"Friend {letter}" for letter in "ABCDEFGHIJKL"]
RUNS = 9
NIGHTS_BETWEEN_TICKS = 5


class Club:
    """Nights at real tables, four of twelve people each, with a tick after every few."""

    def __init__(self, folder: Path) -> None:
        self.config = Config(folder, sqlite_url(folder / "db"), rate_limits=False)
        migrate(self.config.database_url)
        app = create_app(self.config)
        self.services = app.extensions["paumajai"]
        self.circle = open_circle(Phone(app))
        self.sender = Sender(hashed(self.circle.phone.client.get_cookie("device").value), "")
        self.chance = random.Random(1)
        self.nights = 0

    def grow_to(self, nights: int) -> None:
        while self.nights < nights:
            start = Start(players=self.chance.sample(NAMES, 4), rules={"chase": True})
            table = organising.start_tonight(
                self.services.circles, self.circle.token, start, self.sender
            )
            debts = [
                owing(*self.chance.sample(range(4), 2), 100 * self.chance.randint(1, 99))
                for _ in range(2)
            ]
            for base, event in enumerate([*debts, {"type": "close"}]):
                body = {"id": new_token(), "base": base, **event}
                self.services.tables.record(table.head.token, self.sender, body)
            self.nights += 1
            if self.nights % NIGHTS_BETWEEN_TICKS == 0:
                self.tick(self.circle, whole=True)()

    def tick(self, circle: CircleOnPhone, *, whole: bool = False) -> Callable[[], None]:
        """Looks at the circle through the warm server, and returns the request itself."""
        circles = self.services.circles
        version, people, (payer, payee, amount) = circles.read(
            circle.token, lambda it: (it.stored.version, it.people.all, it.settlement.transfers[0])
        )
        ends = {"from": people[payer].id, "to": people[payee].id, "amount": amount if whole else 1}
        body = {"id": new_token(), "base": version, "type": "payment", **ends}
        return lambda: _accepted(circle.post("/events?short=1", body).status_code)

    def restarted(self) -> CircleOnPhone:
        return self.circle.on(self.circle.phone.through(create_app(self.config)))

    def page(self) -> float:
        get = partial(self.circle.phone.client.get, f"/c/{self.circle.token}")
        return statistics.median(_timed(lambda: _accepted(get().status_code)) for _ in range(RUNS))

    def ticks(self) -> tuple[float, float]:
        """With a warm cache, and as the first request of a server."""
        warm = statistics.median(_timed(self.tick(self.circle)) for _ in range(RUNS))
        return warm, statistics.median(_timed(self.tick(self.restarted())) for _ in range(3))


def _accepted(status: int) -> None:
    if status >= 300:
        raise click.ClickException(f"A request was answered with {status}.")


def _timed(work: Callable[[], object]) -> float:
    """Processor time in ms, which other work on the machine disturbs less than the clock."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def measure_reading(folder: Path, most: int) -> None:
    club = Club(folder)
    pages, ticks = {}, {}
    for nights in (most // 10, most):
        club.grow_to(nights * 19 // 20)
        pages[club.nights] = club.page()
        club.grow_to(nights)
        ticks[nights] = club.ticks()
    (few, short), (many, long) = pages.items()
    click.echo(
        f"the page: {short:.0f} ms at {few} nights, {long:.0f} ms at {many}:"
        f" {long / short:.1f}× (target 3×)"
    )
    (few, (warm, cold)), (many, (long_warm, long_cold)) = ticks.items()
    click.echo(
        f"a tick: {warm:.1f} ms at {few} nights, {long_warm:.1f} ms at {many}:"
        f" {long_warm / warm:.1f}× (target 5×)"
    )
    click.echo(
        f"a tick as a server's first request: {cold:.0f} ms at {few} nights, {long_cold:.0f} ms at"
        f" {many}: {long_cold / cold:.1f}×, and {long_cold / warm:.1f}× the warm tick at {few}"
    )
    click.echo(f"the whole view at {many} nights: {_timed(club.circle.get):.0f} ms")


def spreadsheet(nights: int) -> bytes:
    chance, lines = random.Random(1), [",".join(["Date", *NAMES])]
    for night in range(nights):
        totals = [chance.randint(-300, 300) for _ in range(3)]
        cells = [*map(str, [*totals, -sum(totals)]), *[""] * (len(NAMES) - 4)]
        chance.shuffle(cells)
        lines.append(",".join([str(date(2000, 1, 1) + timedelta(days=3 * night)), *cells]))
    return "\n".join(lines).encode()


def measure_import(folder: Path, nights: int) -> None:
    with Server(folder) as server:
        organiser, worker = Client(server.url), server.worker_pids()[0]
        path = f"/api/circles/{organiser.post('/api/circles', {}).json['token']}/import"
        cookie = {"Cookie": organiser.cookie_header}
        request = urllib.request.Request(server.url + path, spreadsheet(nights), cookie)
        direct, waits = urllib.request.build_opener(urllib.request.ProxyHandler({})), []
        with another_table(server.url, waits):
            before, started = _memory(worker), time.perf_counter()
            with direct.open(request) as reply:
                body = reply.read()
            seconds = time.perf_counter() - started
        click.echo(
            f"importing {json.loads(body)['added']} nights: {seconds:.2f} s (target 2),"
            f" {(_peak_memory(worker) - before) / 2**20:.0f} MB more (target 50);"
            f" another table's slowest entry: {max(waits, default=0) * 1000:.0f} ms (target 100)"
        )


def _memory(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) * 1024


def _peak_memory(pid: int) -> int:
    """Linux keeps the peak. Elsewhere, a process seldom gives memory back this soon."""
    if (status := Path(f"/proc/{pid}/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024
    return _memory(pid)


@click.command()
@click.option("--nights", default=MAX_NIGHTS)
@click.option("--only", type=click.Choice(["reading", "import"]))
def main(nights: int, only: str | None) -> None:
    for name, measure in (("import", measure_import), ("reading", measure_reading)):
        if only in (None, name):
            with TemporaryDirectory() as folder:
                measure(Path(folder), nights)


if __name__ == "__main__":
    main()
