import gevent
import pytest

from paumajai.store import mine as stored
from tests.circles import open_circle


def mine(phone):
    return phone.client.get("/api/mine?lang=en").json


def tokens(listed):
    return [each["token"] for each in listed]


@pytest.mark.both_databases
def test_a_device_is_told_what_it_hosts_and_organises_as_it_now_stands(phone, monkeypatch):
    host = phone()
    first = host.open(players=["阿明", "", "Ken", ""])
    second = host.open(game="hongkong")
    circle = open_circle(host)
    assert tokens(mine(host)["tables"]) == [second.token, first.token]
    first.record(type="draw")
    first.record(type="settings", name="星期五枱")
    view = first.record(type="close")
    assert mine(host)["tables"][1] == {
        "token": first.token,
        "previous_token": None,
        "name": "星期五枱",
        "game": "paumajai",
        "date": view["date"],
        "closed": True,
        "hand": 2,
        "players": ["阿明", "South", "Ken", "North"],
    }
    [listed] = mine(host)["circles"]
    assert (listed["token"], listed["name"]) == (circle.view["token"], circle.view["name"])
    monkeypatch.setattr(stored, "MOST_LISTED", 1)
    assert tokens(mine(host)["tables"]) == [second.token]


def test_only_the_phone_in_charge_learns_a_replaced_link(phone):
    host, watcher = phone(), phone()
    table, circle = host.open(), open_circle(host)
    old_circle = circle.view["token"]
    watcher.client.get(f"/t/{table.token}")
    watcher.client.get(f"/c/{old_circle}")
    new_table = table.post("/rotate").json["token"]
    new_circle = host.client.post(f"{circle.path}/rotate").json["token"]
    links = [
        (each["previous_token"], each["token"])
        for kind in ("tables", "circles")
        for each in mine(host)[kind]
    ]
    assert links == [(table.token, new_table), (old_circle, new_circle)]
    for other in (watcher, phone()):
        assert (mine(other)["tables"], mine(other)["circles"]) == ([], [])


def test_a_table_leaves_the_list_when_it_is_handed_over_or_deleted(phone):
    host, friend = phone(), phone()
    handed, deleted = host.open(), host.open()
    assert len(mine(host)["tables"]) == 2
    friend.at(handed.token).post("/handoff/claim", {"code": handed.post("/handoff").json["code"]})
    host.client.delete(deleted.path)
    assert (mine(host)["tables"], tokens(mine(friend)["tables"])) == ([], [handed.token])


def test_other_tables_go_on_while_a_worker_first_reads_a_long_list(phone, new_app):
    host = phone()
    for _ in range(50):
        host.open()
    returning = host.through(new_app())
    neighbour = gevent.spawn(lambda: None)
    assert len(mine(returning)["tables"]) == 50
    assert neighbour.ready()
