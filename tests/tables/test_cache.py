import gc
import json
import tracemalloc
from itertools import count

import gevent
import pytest
from sqlalchemy import delete, update

from paumajai import pacing
from paumajai.live.hub import Viewer
from paumajai.store.disk import freed_bytes
from paumajai.store.models import EventRecord, TableRecord
from paumajai.store.usage import usage
from paumajai.tables import cache, clock
from paumajai.tables.cache import TableCache
from paumajai.tables.copying import importing
from paumajai.translations import words_for

SHARES = [{"player": player, "weight": 1} for player in range(20)]
PRICES = {"multipliers": [{"name": name, "times": 2} for name in "abcdefgh"]}
ROWS = {
    "ordinary": lambda n: {"type": "self_draw", "winner": n % 4, "horses": n % 3},
    "all different": lambda n: {"type": "false_win", "player": 0, "amount": n},
    "long": lambda n: {"type": "settings", "name": ("e" + "\u0301" * 15) * 39 + chr(0x4E00 + n)},
    "new rules": lambda n: {"type": "settings", "rules": {"win": 1 + n % 2} if n > 1 else PRICES},
    "same rules": lambda n: {"type": "settings", "rules": {"win": 1} if n > 1 else PRICES},
    "nested": lambda n: {
        "type": "expense",
        "payer": 0,
        "amount": 10_000 + n,
        "shares": SHARES,
        "replaces": n - 1 or None,
    },
}


def test_the_least_used_table_leaves_a_full_cache_and_comes_back_whole(app, phone):
    tables = [phone().open() for _ in range(3)]
    tables[1].record(type="draw")
    services = app.extensions["paumajai"]
    weight = services.tables.load(tables[1].token).fold.footprint.in_memory
    small = TableCache(services.store, capacity=2 * weight)
    for index in (0, 1, 0, 2):
        small.load(tables[index].token)
    assert [small.peek(table.token) is not None for table in tables] == [True, False, True]
    assert small.load(tables[1].token).fold.timeline.tally.hand == 2


def export_of(kind, phone):
    file = phone().open(resting=list("abcdefghijklmnop")).get("/export.json").json
    rows = [
        {"seq": n, "id": f"{n:032}", "at": file["opened_at"], "event": ROWS[kind](n)}
        for n in range(1, 301)
    ]
    return json.dumps(file | {"version": len(rows), "events": rows}).encode()


def bytes_in_use(database):
    return usage(database).size - freed_bytes(database)


@pytest.mark.parametrize("kind", ROWS)
def test_a_table_is_weighed_at_about_the_disk_that_it_takes(app, phone, kind):
    text, database = export_of(kind, phone), app.extensions["paumajai"].store.database
    before = bytes_in_use(database)
    assert phone().client.post("/api/import", data=text).status_code == 201
    assert 0.7 < importing.read(text)[0].footprint.stored / (bytes_in_use(database) - before) < 1.5


@pytest.mark.parametrize("kind", ROWS)
def test_a_table_is_weighed_at_about_the_memory_that_it_takes(phone, kind):
    text = export_of(kind, phone)
    importing.read(text)  # So that the libraries' own caches are not counted.
    tracemalloc.start()
    try:
        fold = importing.read(text)[0]
        list(fold.add_up())
        gc.collect()
        taken, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 0.5 < fold.footprint.in_memory / taken < 2


def test_requests_for_a_table_share_one_fold_even_when_it_does_not_fit(app, phone, monkeypatch):
    tables = [phone().open() for _ in range(2)]
    for table in tables * 3:
        table.record(type="draw")
    monkeypatch.setattr(pacing, "TURN_SECONDS", -1)
    monkeypatch.setattr(cache, "ROWS_OF_A_NIGHT", 0)
    monkeypatch.setattr(cache, "LONG_REPLAY_ROWS", 1)
    tiny = TableCache(app.extensions["paumajai"].store, capacity=1)
    loads = [gevent.spawn(tiny.load, table.token) for table in tables * 3]
    assert [table.fold.version for table in {load.get() for load in loads}] == [3, 3]


def test_only_a_long_table_gives_way_while_it_is_read_and_scored(app, table, monkeypatch):
    for _ in range(3):
        table.record(type="draw")
    pauses = []
    monkeypatch.setattr(pacing, "TURN_SECONDS", -1)
    monkeypatch.setattr(pacing, "give_way", lambda: pauses.append(True))

    def score_from_cold():
        app.extensions["paumajai"].tables.cache.forget(table.token)
        table.record(type="draw")

    score_from_cold()
    assert not pauses
    monkeypatch.setattr(cache, "ROWS_OF_A_NIGHT", 2)
    score_from_cold()
    assert pauses


def test_the_database_wins_when_it_is_behind_the_cache(app, table):
    table.record(type="draw")
    table.record(type="draw")

    def go_back_one_row(connection):
        connection.execute(delete(EventRecord).where(EventRecord.seq == 2))
        connection.execute(update(TableRecord).values(version=1, revision=1))

    app.extensions["paumajai"].store.database.write(go_back_one_row)
    assert table.view["hand"] == 2


@pytest.mark.both_databases
@pytest.mark.parametrize("entries_since", [1, 2])
@pytest.mark.parametrize("first", ["read", "write", "sweep"])
def test_a_cache_from_before_a_failover_is_dropped(
    app, new_app, table, monkeypatch, entries_since, first
):
    def lose_the_entry(connection):
        connection.execute(delete(EventRecord).where(EventRecord.seq == 1))
        connection.execute(update(TableRecord).values(version=0, revision=0))

    monkeypatch.setattr(clock, "now", count(clock.now()).__next__)
    services = app.extensions["paumajai"]
    table.record(type="self_draw", winner=0, horses=0)
    head = services.tables.cache.head(table.token)
    services.hub.join(head.id, viewer := Viewer(head, "", words_for("yue"), ""))
    services.store.database.write(lose_the_entry)
    elsewhere = table.phone.through(new_app()).at(table.token)
    for _ in range(entries_since):
        elsewhere.record(type="self_draw", winner=1, horses=0)

    if first == "write":
        reply = table.post("/events", {"id": "next", "base": entries_since, "type": "draw"})
        assert reply.json["players"] == elsewhere.view["players"]
    if first == "sweep":
        services.hub.sweep()
        assert viewer.dismissed or json.loads(viewer.view)["players"] == elsewhere.view["players"]
    assert table.totals == elsewhere.totals
    assert table.totals[0] < 0
