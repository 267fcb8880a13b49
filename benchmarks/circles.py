"""A circle at its limits and at a tenth of them: its page, a payment, a statement and an import.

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
from paumajai.circles import joining
from paumajai.circles.circle import Circle
from paumajai.config import Config, sqlite_url
from paumajai.games.protocol import Sender, Start
from paumajai.ledger.circle.change import Change
from paumajai.ledger.circle.items import CirclePayment
from paumajai.ledger.circle.limits import MAX_NIGHTS, MAX_PAYMENTS
from paumajai.ledger.circle.money import DAY_MS
from paumajai.store.migrate import migrate
from paumajai.tables.fold import Fold
from paumajai.tables.tables import opening_row
from paumajai.tables.tokens import hashed, new_token
from paumajai.web.app import create_app
from tests.circles import open_circle
from tests.phones import Phone
from tests.servers import Client, Server

NAMES = [f"Friend {letter}" for letter in "ABCDEFGHIJKL"]
RUNS = 15
PAYMENTS_FOR_A_NIGHT = MAX_PAYMENTS // MAX_NIGHTS
OPENED_AT = 1_500_000_000_000


class Club:
    """Finished nights on the tab, at real tables of four out of twelve people, and payments."""

    def __init__(self, folder: Path, nights: int) -> None:
        config = Config(folder, sqlite_url(folder / f"{nights}.sqlite3"), rate_limits=False)
        migrate(config.database_url)
        app = create_app(config)
        self.circles = app.extensions["paumajai"].circles
        self.circle = open_circle(Phone(app))
        self.host = Sender(hashed(self.circle.phone.client.get_cookie("device").value), "")
        self.chance = random.Random(1)
        for night in range(nights):
            self.latest = self._add_night(OPENED_AT + night * DAY_MS)
        self.people = list(self.circle.get(nights=0).json["names"])
        self._add_payments(nights * PAYMENTS_FOR_A_NIGHT - RUNS)

    def _add_night(self, at: int) -> str:
        rows = [opening_row(Start(players=self.chance.sample(NAMES, 4)), at)]
        fold = Fold(rows[0])
        wins = [{"type": "self_draw", "winner": self.chance.randrange(4), "horses": 1}] * 2
        for event in [*wins, {"type": "close"}]:
            checked = fold.check(fold.game.events.validate_python(event), new_token(), at)
            fold.take(checked)
            rows.append(checked.row)
        tables = self.circles.tables
        table = tables.create(fold, rows, self.host, new_token())
        self._change(lambda circle: joining.add_table(tables, circle, table, self.host.device))
        return table.head.token

    def _add_payments(self, count: int) -> None:
        """In one write, which takes a hundredth of the time of as many requests."""

        def all_of_them(circle: Circle) -> Change:
            first = circle.stored.next_id
            payments = [
                CirclePayment(first + number, at, circle.day_of(at), *ends, 100)
                for number in range(count)
                for at in [OPENED_AT + number * DAY_MS // PAYMENTS_FOR_A_NIGHT]
                for ends in [self.chance.sample(self.people, 2)]
            ]
            return Change(ids_taken=count, items=payments)

        self._change(all_of_them)

    def _change(self, decide: Callable[[Circle], Change]) -> None:
        self.circles.save([self.circles.plan(self.circle.token, decide)])

    def _get(self, path: str) -> float:
        return _timed(lambda: _accepted(self.circle.phone.client.get(path).status_code))

    def page(self) -> float:
        return self._get(f"/c/{self.circle.token}")

    def page_after_an_entry(self) -> float:
        win = {"type": "self_draw", "winner": self.chance.randrange(4), "horses": 0}
        self.circle.phone.at(self.latest).record(type="amend", target=1, event=win)
        return self.page()

    def payment(self) -> float:
        payer, payee = self.chance.sample(self.people, 2)
        body = {"id": new_token(), "base": self.circles.stored(self.circle.token).version}
        body |= {"type": "payment", "from": payer, "to": payee, "amount": 100}
        return _timed(lambda: _accepted(self.circle.post("/events?short=1", body).status_code))

    def statement(self) -> float:
        return self._get(f"{self.circle.path}/people/{self.people[0]}")

    def statement_page(self) -> float:
        return self._get(f"/c/{self.circle.token}/people/{self.people[0]}")


WORK = {
    "a payment": (Club.payment, 2),
    "the page": (Club.page, 2),
    "the page, first after an entry at a table": (Club.page_after_an_entry, 2),
    "a statement's first page, from the API": (Club.statement, 3),
    "a statement's first page, as a person's page": (Club.statement_page, 3),
}


def _accepted(status: int) -> None:
    if status >= 300:
        raise click.ClickException(f"A request was answered with {status}.")


def _timed(work: Callable[[], object]) -> float:
    """In ms by the clock, because a large circle is read in another process."""
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def measure_reading(folder: Path, most: int) -> None:
    clubs = Club(folder, most // 10), Club(folder, most)
    click.echo(
        f"{most} nights and {most * PAYMENTS_FOR_A_NIGHT} payments, against a tenth of that:"
    )
    times: dict[str, list[list[float]]] = {name: [] for name in WORK}
    for _ in range(RUNS):  # In turns, so that a busy moment slows both alike.
        for name, (work, _target) in WORK.items():
            times[name].append([work(club) for club in clubs])
    for name, (_, target) in WORK.items():
        short, long = map(statistics.median, zip(*times[name], strict=True))
        click.echo(
            f"{name}: {long:.1f} ms against {short:.1f}, {long / short:.1f}× (target {target}×)"
        )
    whole, book = (_timed(partial(clubs[1].circle.get, path)) for path in ("", "/book.csv"))
    click.echo(f"the whole view: {whole:.0f} ms; the book as CSV: {book:.0f} ms")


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
