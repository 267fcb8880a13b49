"""What one address may store, what may use the disk's reserve, and how large a table may be."""

import shutil
from dataclasses import replace
from functools import partial
from itertools import count

import gevent
import pytest
from sqlalchemy import insert

from paumajai.store.deleting import free_hidden_tables
from paumajai.store.disk import freed_bytes
from paumajai.store.models import ResultRecord
from paumajai.store.usage import usage
from paumajai.tables import footprint
from paumajai.web.http import rate_limits, storage_budget
from tests.circles import open_circle
from tests.phones import Phone, refusal
from tests.servers import wait_for

MB = 2**20
ELSEWHERE = {"REMOTE_ADDR": "192.0.2.9"}
LONG_NAME = ("e" + "\u0301" * 15) * 39
_numbers = count()


@pytest.fixture
def app(config, new_app):
    return new_app(replace(config, rate_limits=True))


@pytest.fixture
def database_of(app):
    return app.extensions["paumajai"].store.database


@pytest.fixture
def small_budget(monkeypatch):
    """It all but stands still, and so does not refill during a test."""
    monkeypatch.setattr(storage_budget, "FULL_BYTES", 1.25 * MB)
    monkeypatch.setattr(storage_budget, "LEFT_BY_THE_GREEDY", MB)
    monkeypatch.setattr(storage_budget, "REFILL_BYTES_PER_HOUR", 1)


@pytest.fixture
def free_disk(monkeypatch):
    def leave(size):
        disk = shutil.disk_usage("/")._replace(total=20 * 2**30, free=size)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)

    return leave


def rename_at_length(table):
    return table.send(type="settings", name=LONG_NAME + chr(0x4E00 + next(_numbers)))


def publish_anew(table):
    reply = table.send(type="self_draw", winner=0, horses=0)
    return reply if reply.status_code != 201 else table.post("/result")


def open_with_long_names(table):
    return table.phone.client.post("/api/tables", json={"name": LONG_NAME})


def until_refused(request):
    for _ in range(500):
        if (reply := request()).status_code >= 400:
            return reply
    raise AssertionError("It was never refused")


def play_an_ordinary_night(host):
    table = host.open(players=["阿明", "Ken", "𨋢仔", "Amy"])
    for hand in range(30):
        table.record(type="self_draw", winner=hand % 4, horses=hand % 3)
    assert table.post("/handoff").status_code == 200
    table.record(type="close")
    assert table.post("/result").status_code == 200
    open_circle(host, table)


@pytest.mark.parametrize(
    "greedy", [rename_at_length, publish_anew, open_with_long_names, lambda it: it.post("/fork")]
)
def test_a_greedy_phone_is_stopped_and_its_neighbours_night_is_not(
    table, phone, database_of, small_budget, monkeypatch, greedy
):
    monkeypatch.setitem(rate_limits.PER_MINUTE, "imports", 1000)
    rename_at_length(table)
    before = usage(database_of).size - freed_bytes(database_of)
    reply = until_refused(partial(greedy, table))
    assert refusal(reply) == (429, "storage_budget")
    assert "256 MB" in reply.json["error"]["message"]
    assert int(reply.headers["Retry-After"]) > 0
    assert MB / 10 < usage(database_of).size - freed_bytes(database_of) - before < 0.28 * MB
    play_an_ordinary_night(phone())
    assert table.post("/fork", environ_base=ELSEWHERE).status_code == 201
    assert table.phone.client.delete(table.path).status_code == 204


def test_no_hour_sees_more_than_was_promised(monkeypatch):
    budget, now, stored = storage_budget.StorageBudget(), 0, 0
    monkeypatch.setattr(storage_budget, "monotonic", lambda: now)
    while now < 3600:
        try:
            budget.require("here", MB, greed=0)
        except storage_budget.OverBudget as refused:
            now += refused.retry_after
        else:
            budget.spend("here", [], MB)
            stored += MB
    assert 200 * MB < stored < 256 * MB


@pytest.mark.both_databases
def test_a_route_that_knows_nothing_of_the_budget_is_held_to_it(app, database_of, small_budget):
    @app.post("/api/hoard")
    def hoard():
        row = {"token": str(next(_numbers)), "edition": str(next(_numbers)), "body": "字" * 30_000}
        add = insert(ResultRecord).values(table_id=1, version=0, **row)
        database_of.write(lambda connection: connection.execute(add).close())
        return {}

    client = Phone(app).open().phone.client
    assert refusal(until_refused(partial(client.post, "/api/hoard"))) == (429, "storage_budget")
    assert usage(database_of).results == 2


def test_the_moves_of_bots_are_charged_to_whoever_set_them_off(app, phone, monkeypatch):
    spent, timer = [], app.extensions["paumajai"].move_timer
    table = phone().open(game="paodekuai", mode="online", players=["", "", ""])
    for _ in range(2):
        table.record(type="add_bot", level="basic")
    budget = app.extensions["storage_budget"]
    monkeypatch.setattr(budget, "spend", lambda address, *_: spent.append(address))
    timer.start(time_scale=0.001)
    monkeypatch.setattr(timer, "_has_viewers", lambda _: True)
    first = table.view["version"]
    if legal := table.record(type="deal")["play"]["legal"]:
        table.record(type="play", cards=legal[0])
    wait_for(lambda: gevent.sleep(0.01) or timer.is_idle, "the bots to move")
    assert table.view["version"] - first == len(spent) > 1


def test_a_phone_that_has_used_up_the_minute_does_not_shut_out_its_neighbour(
    table, phone, monkeypatch
):
    monkeypatch.setitem(rate_limits.PER_MINUTE, "openings", rate_limits.LIMIT_PER_SPARE_REQUEST)
    assert refusal(until_refused(partial(table.post, "/result"))) == (429, "too_fast")
    neighbour = phone()
    neighbour.client.get(f"/t/{table.token}")
    assert neighbour.open().view["role"] == "host"


def test_the_last_of_the_disk_is_kept_for_ordinary_entries(table, phone, free_disk):
    client, circle = table.phone.client, open_circle(table.phone, table)
    file = table.get("/export.json").data
    assert client.get("/healthz").json == {"status": "ok"}
    free_disk(500 * MB)
    for reply in (
        table.post("/fork"),
        table.post("/rematch"),
        table.post("/result"),
        rename_at_length(table),
        client.post("/api/import", data=file),
        client.post("/api/tables"),
        client.post("/api/circles", json={"name": "雀友"}),
    ):
        assert refusal(reply) == (503, "disk_nearly_full")
    assert client.get("/healthz").json == {"status": "disk_nearly_full"}

    table.record(type="self_draw", winner=0, horses=0)
    heir = phone().at(table.token)
    assert heir.post("/handoff/claim", {"code": table.post("/handoff").json["code"]}).json["role"]
    assert heir.record(type="close")["closed"]
    for path in (circle.path, f"{table.path}/settlement", f"{table.path}/export.json"):
        assert client.get(path, buffered=True).status_code == 200
    assert heir.phone.client.delete(table.path).status_code == 204


def test_following_a_night_in_its_circle_is_not_greed(table, free_disk, monkeypatch):
    circle = open_circle(table.phone, table)
    monkeypatch.setattr(storage_budget, "ORDINARY_BYTES_PER_HOUR", 15_000)
    free_disk(500 * MB)
    for _ in range(10):
        table.record(type="self_draw", winner=0, horses=0)
        assert circle.get().status_code == 200


def test_a_flood_of_entries_is_not_ordinary(table, phone, free_disk, monkeypatch):
    other = phone().open()
    monkeypatch.setattr(storage_budget, "ORDINARY_BYTES_PER_HOUR", 4000)
    free_disk(500 * MB)
    assert refusal(until_refused(partial(table.send, type="draw"))) == (503, "disk_nearly_full")
    assert other.record(type="draw")["hand"] == 2


def test_the_pages_of_a_deleted_table_count_as_free(table, phone, database_of, free_disk):
    for _ in range(30):
        rename_at_length(table)
    free_disk(512 * MB - 50_000)
    assert phone().client.post("/api/tables").status_code == 503
    table.phone.client.delete(table.path)
    free_hidden_tables(database_of)
    assert freed_bytes(database_of) > 100_000
    assert phone().client.post("/api/tables").status_code == 201


@pytest.mark.parametrize("limit", ["FULL_AT_EXPORTED_BYTES", "FULL_AT_BYTES_IN_MEMORY"])
def test_a_table_that_is_full_in_bytes_can_be_closed_and_imported(table, phone, monkeypatch, limit):
    monkeypatch.setattr(footprint, limit, 50_000)
    assert refusal(until_refused(partial(rename_at_length, table))) == (409, "full")
    assert refusal(table.send(type="draw")) == (409, "full")
    table.record(type="undo")
    table.record(type="close")
    importer = phone()
    copy = importer.took(importer.client.post("/api/import", data=table.get("/export.json").data))
    assert copy.view["version"] == table.view["version"]


def test_no_table_outgrows_what_an_import_takes(table, monkeypatch):
    def send_with_an_id_that_swells():
        return table.send(type="draw", id="🀄" * 60 + str(next(_numbers)))

    monkeypatch.setattr(footprint, "MAX_EXPORT_BYTES", 20_000)
    assert refusal(until_refused(send_with_an_id_that_swells)) == (409, "full")
    assert 18_000 < len(table.get("/export.json").data) <= 20_000


def test_a_table_that_an_earlier_release_let_grow_still_opens_and_closes(
    table, new_app, monkeypatch
):
    for _ in range(5):
        rename_at_length(table)
    monkeypatch.setattr(footprint, "FULL_AT_EXPORTED_BYTES", 1000)
    monkeypatch.setattr(footprint, "MAX_EXPORT_BYTES", 4000)
    assert table.phone.through(new_app()).at(table.token).record(type="close")["version"] == 6
