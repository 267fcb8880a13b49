"""Every stated limit, on a real server whose memory and processor time are capped."""

import http.client
import json
import resource
from contextlib import ExitStack

import pytest
import websocket

from tests.servers import Client, Server

MEMORY_CAP = 600 * 2**20
CPU_SECONDS_CAP = 60


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits")) as running:
        (worker,) = running.worker_pids()
        if hasattr(resource, "prlimit"):  # Linux only; elsewhere the limits are tried uncapped.
            resource.prlimit(worker, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            resource.prlimit(worker, resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))
        yield running
        assert running.worker_pids() == [worker], running.log


@pytest.fixture
def host(server):
    return Client(server.url)


def send(host, view, **event):
    return host.post(
        f"/api/tables/{view['token']}/events", {"id": "x", "base": view["version"], **event}
    )


def assert_refused(reply, status, limit):
    assert reply.status == status
    assert limit in reply.json["error"]["message"]


def raw_post(server, path, body, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("POST", path, body, headers)
    with connection.getresponse() as reply:
        answer = reply.status, json.load(reply)["error"]["message"]
    connection.close()
    return answer


def archive_of(host, entries):
    archive = host.get(f"/api/tables/{host.open_table()['token']}/export.json").json
    win = {"type": "discard_win", "winners": [0], "discarder": 1}
    rows = [
        {"seq": seq, "id": str(seq), "at": archive["opened_at"], "event": event}
        for seq, event in enumerate([win] * min(entries, 20_000), start=1)
    ]
    for seq in range(20_001, entries + 1):
        amend = {"type": "amend", "target": 1, "event": win}
        rows.append({"seq": seq, "id": str(seq), "at": archive["opened_at"], "event": amend})
    return {**archive, "version": entries, "events": rows}


def test_a_full_table_can_still_be_corrected_undone_closed_settled_and_exported(host):
    view = host.record(host.post("/api/import", archive_of(host, 19_999)).json, type="draw")
    assert_refused(send(host, view, type="draw"), 409, "20,000")
    view = host.record(view, type="undo")
    view = host.record(view, type="amend", target=1, event=None)
    view = host.record(view, type="close")
    path = f"/api/tables/{view['token']}"
    transfers = host.get(f"{path}/settlement").json["transfers"]
    assert transfers == [{"from": 1, "to": 0, "amount": 19_998 * 2000}]
    assert host.post("/api/import", host.get(f"{path}/export.json").json).json["version"] == 20_003


def test_a_full_table_takes_a_thousand_more_rows(host):
    view = host.record(host.post("/api/import", archive_of(host, 20_999)).json, type="undo")
    assert_refused(send(host, view, type="undo"), 409, "20,000")
    assert_refused(host.post("/api/import", archive_of(host, 21_001)), 413, "20,000")


def test_a_roster_holds_twenty(host):
    view = host.open_table()
    for number in range(16):
        view = host.record(view, type="substitute", seat=0, name=f"朋友{number}")
    assert_refused(send(host, view, type="substitute", seat=0, name="遲到"), 422, "20")


def test_names_and_amounts_have_limits(host):
    view = host.open_table(name="枱" * 40, players=["𨋢" * 20, "", ""], rules={"win": 10**8})
    assert_refused(send(host, view, type="settings", name="枱" * 41), 422, "40")
    assert_refused(send(host, view, type="rename", player=0, name="𨋢" * 21), 422, "20")
    assert_refused(send(host, view, type="note", player=0, note="1" * 61), 422, "60")
    for amount in (10**8 + 1, 10**30):
        assert_refused(send(host, view, type="settings", rules={"win": amount}), 422, "1,000,000")


@pytest.mark.parametrize(
    ("path", "size", "limit"),
    [("/api/tables", 16 * 2**10 + 1, "16 KB"), ("/api/import", 32 * 2**20 + 2, "32 MB")],
)
def test_an_oversized_body_is_refused_unread(server, path, size, limit):
    declared = {"Content-Length": str(size + 1)}
    for body, headers in ((b"", declared), (iter([b"{}", b" " * (size - 2)]), {})):
        status, message = raw_post(server, path, body, **headers)
        assert (status, limit in message) == (413, True)


@pytest.mark.parametrize("path", ["/api/tables", "/api/import"])
def test_a_client_that_sends_a_huge_body_before_it_reads_still_hears_why(server, path):
    assert raw_post(server, path, b" " * 40 * 2**20, Connection="close")[0] == 413


@pytest.mark.parametrize("filler", [b"[],", b"{},", b'"a",', b"0,", b"["])
def test_an_import_cannot_swell_in_memory(server, filler):
    status, _ = raw_post(server, "/api/import", b"[" + filler * (2**25 // len(filler) - 1))
    assert status == 413


def test_two_hundred_phones_can_watch_one_table(host):
    view = host.open_table()
    with ExitStack() as sockets:
        watchers = [sockets.enter_context(host.watch(view["token"])) for _ in range(200)]
        watchers[-1].view(version=0)
        with pytest.raises(websocket.WebSocketBadStatusException) as refused:
            host.watch(view["token"])
        assert (refused.value.status_code, b"200" in refused.value.resp_body) == (429, True)
        host.record(view, type="draw")
        assert all(watcher.view(version=1) for watcher in watchers)
