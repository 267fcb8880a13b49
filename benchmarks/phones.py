"""A scorer's entry against the host's, and `/api/mine` on a full server against an empty one."""

import tempfile
import time
from collections.abc import Callable, Hashable, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

import click
from sqlalchemy import create_engine, insert

from paumajai.config import sqlite_url
from paumajai.store.database import Database, engine_options
from paumajai.store.migrate import migrate
from paumajai.store.models import TableRecord
from paumajai.tables.tokens import hashed, new_token
from tests.servers import Client, Server

KeyT = TypeVar("KeyT", bound=Hashable)

FEW, MANY = 100, 100_000
OWN_TABLES = 20


def in_turn(actions: Mapping[KeyT, Callable[[], object]], samples: int) -> dict[KeyT, float]:
    """Median milliseconds. They alternate, so that a busy machine slows each alike."""
    times: dict[KeyT, list[float]] = {key: [] for key in actions}
    for key, action in list(actions.items()) * samples:
        started = time.perf_counter()
        action()
        times[key].append(time.perf_counter() - started)
    return {key: median(seconds) * 1000 for key, seconds in times.items()}


def entries(server: Server, samples: int) -> dict[str, float]:
    phones = {"host": Client(server.url), "scorer": Client(server.url)}
    view = phones["host"].open_table(anyone_scores=True)

    def enter(phone: Client) -> None:
        view.update(phone.record(view, type="self_draw", winner=0, horses=1, by=0))

    return in_turn({name: partial(enter, phone) for name, phone in phones.items()}, samples)


def fill(folder: Path, count: int) -> None:
    """Other phones' tables, written straight to the database and never opened."""
    blank = {"night": "", "changed_at": time.time_ns() // 10**6, "version": 0, "revision": 0}
    tables = [{"token": new_token(), "host": hashed(new_token()), **blank} for _ in range(count)]
    folder.mkdir()
    url = sqlite_url(folder / "paumajai.sqlite3")
    migrate(url)
    engine = create_engine(url, **engine_options(url))
    Database(engine).write(lambda connection: connection.execute(insert(TableRecord), tables))
    engine.dispose()


def read_mine(phone: Client) -> None:
    assert len(phone.get("/api/mine").json["tables"]) == OWN_TABLES


def report(what: str, milliseconds: float, peer: str, peers: float, most: float) -> None:
    ratio = milliseconds / peers
    verdict = "met" if ratio <= most else "MISSED"
    click.echo(
        f"{what}: {milliseconds:.2f} ms, {peer}: {peers:.2f} ms, {ratio:.2f}× ({most}×: {verdict})"
    )


@click.command()
@click.option("--samples", default=1000, show_default=True)
def main(samples: int) -> None:
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as stack:
        servers, readings = {}, {}
        for stored in (FEW, MANY):
            folder = Path(temporary) / str(stored)
            fill(folder, stored - OWN_TABLES)
            servers[stored] = stack.enter_context(Server(folder))
            phone = Client(servers[stored].url)
            for _ in range(OWN_TABLES):
                phone.open_table()
            readings[stored] = partial(read_mine, phone)
        mine = in_turn(readings, samples)
        report(f"/api/mine among {MANY:,} tables", mine[MANY], f"among {FEW}", mine[FEW], 1.2)
        entry = entries(servers[FEW], samples)
        report("A scorer's entry", entry["scorer"], "the host's", entry["host"], 1.1)


if __name__ == "__main__":
    main()
