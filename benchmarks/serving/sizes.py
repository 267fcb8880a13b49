"""Whether an entry costs more on a long table, or in a full database."""

import asyncio
import random
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from sqlalchemy import Connection, create_engine, insert

from benchmarks.long_tables import archive
from benchmarks.serving.crowd import Table, crowd_at
from benchmarks.serving.stacks import Running, product
from paumajai.config import sqlite_url
from paumajai.store.database import Database, engine_options
from paumajai.store.migrate import migrate
from paumajai.store.models import EventRecord, TableRecord
from paumajai.tables.tokens import new_token
from tests.servers import Client

SHORT, LONG = LENGTHS = (150, 15_000)
FEW, MANY = STORED = (100, 100_000)
ROWS_PER_STORED_TABLE = 20
SAMPLES = 500


async def by_length(server: Running) -> dict[tuple[str, int], float]:
    """Median milliseconds. Each entry is undone at once, so the tables keep their lengths."""
    times = defaultdict(list)
    async with crowd_at(server) as crowd:
        files = {length: archive(Client(server.url), length) for length in LENGTHS}
        tables = {length: await crowd.open("/api/import", file) for length, file in files.items()}
        for length, table in list(tables.items()) * SAMPLES:
            times["entry", length].append(await table.post())
            times["undo", length].append(await table.post({"type": "undo"}))
    return {key: median(seconds) * 1000 for key, seconds in times.items()}


async def by_tables_stored() -> dict[int, float]:
    """Median milliseconds, on two servers that are asked in turn.

    An entry needs no read when its table is cached, so each is timed with a read of the view.
    """
    tables: dict[int, list[Table]] = {}
    times = defaultdict(list)
    async with AsyncExitStack() as stack:
        for stored in STORED:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            await asyncio.to_thread(_fill, folder, stored - FEW)
            crowd = await stack.enter_async_context(crowd_at(stack.enter_context(product(folder))))
            tables[stored] = await crowd.open_in_mid_night(FEW)
        chance = random.Random(1)
        for stored in STORED * SAMPLES:
            table = chance.choice(tables[stored])
            times[stored].append(await table.read() + await table.post())
    return {stored: median(seconds) * 1000 for stored, seconds in times.items()}


def _fill(folder: Path, count: int) -> None:
    """Written straight to the database. These tables only take up room, and are never opened."""

    def write(connection: Connection) -> None:
        for table_id in range(1, count + 1):
            table = {"id": table_id, "token": new_token(), "host": "", "night": "", "changed_at": 0}
            last = ROWS_PER_STORED_TABLE - 1
            connection.execute(add_table, {**table, "version": last, "revision": last})
            row = {"table_id": table_id, "at": 0, "body": '{"type":"draw"}'}
            rows = [{**row, "seq": seq, "event_id": b"%032d" % seq} for seq in range(last + 1)]
            connection.execute(add_rows, rows)

    add_table, add_rows = insert(TableRecord), insert(EventRecord)
    url = sqlite_url(folder / "paumajai.sqlite3")
    migrate(url)
    engine = create_engine(url, **engine_options(url))
    Database(engine).write(write)
    engine.dispose()
