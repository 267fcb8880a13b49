"""What one address may use, and what all may use together."""

import gzip
import os
from dataclasses import replace
from io import BytesIO

import gevent
import pytest
from gevent.event import Event

from paumajai.web.api import copies
from paumajai.web.http import downloads, rate_limits, storing, uploads
from tests.circles import open_circle
from tests.phones import refusal

HERE, ELSEWHERE = ({"REMOTE_ADDR": address} for address in ("127.0.0.1", "192.0.2.9"))


@pytest.fixture
def app(config, new_app):
    return new_app(replace(config, rate_limits=True))


def assert_too_fast(reply, code, named):
    assert refusal(reply) == (429, code)
    assert named in reply.json["error"]["message"]
    assert int(reply.headers["Retry-After"]) > 0


def test_costly_requests_are_rate_limited_and_entries_are_not(table, app, monkeypatch):
    app.extensions["counts"].reset()
    client = table.phone.client
    requests = {
        "openings": lambda: client.post("/api/tables"),
        "codes": lambda: table.post("/handoff"),
        "imports": lambda: table.post("/fork"),
        "exports": lambda: table.get("/export.csv", buffered=True),
        "images": lambda: table.get("/qr.svg"),
    }
    for kind, request in requests.items():
        monkeypatch.setitem(rate_limits.PER_MINUTE, kind, 3)
        assert all(request().status_code < 300 for _ in range(3))
        assert_too_fast(request(), "too_fast", "3")
    assert table.record(type="draw")["hand"] == 2


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_an_address_is_one_subscriber(app, monkeypatch, first, second, shared):
    monkeypatch.setitem(rate_limits.PER_MINUTE, "openings", 1)
    for number, address in enumerate((first, second)):
        reply = app.test_client().post(
            "/api/tables",
            environ_base={"REMOTE_ADDR": address},
            headers={"X-Forwarded-For": f"198.51.100.{number}"},  # Nobody is trusted to say so.
        )
    assert reply.status_code == (429 if shared else 201)


def test_an_upload_goes_to_disk_as_it_arrives(table, monkeypatch):
    written = []
    monkeypatch.setattr(os, "fsync", lambda file: written.append(os.fstat(file).st_size))
    file = table.get("/export.json").data.ljust(2 * uploads.UNWRITTEN_BYTES + 1)
    assert table.phone.client.post("/api/import", data=file).status_code == 201
    assert written == [uploads.UNWRITTEN_BYTES, 2 * uploads.UNWRITTEN_BYTES]


def test_unread_downloads_are_limited_until_they_end(table):
    unread = [table.get("/export.json") for _ in range(downloads.DOWNLOADS_PER_ADDRESS)]
    try:
        assert_too_fast(table.get("/export.csv"), "too_many_downloads", "32")
        assert table.get("/export.json", environ_base=ELSEWHERE).json["version"] == 0
    finally:
        for reply in unread:
            reply.close()
    assert table.get("/export.json").json["version"] == 0


def test_a_sheet_that_is_refused_is_not_written_first(table, monkeypatch):
    sheets = [f"{path}/export.csv" for path in (table.path, open_circle(table.phone).path)]
    monkeypatch.delattr("paumajai.web.api.copies.as_csv")
    monkeypatch.delattr("paumajai.circles.importing.export")
    monkeypatch.setitem(rate_limits.PER_MINUTE, "exports", 0)
    for sheet in sheets:
        assert refusal(table.phone.client.get(sheet)) == (429, "too_fast")


def test_a_download_is_whole_when_compressed(table, monkeypatch):
    monkeypatch.setattr(downloads, "PIECE_BYTES", 8)
    table.record(type="draw")
    for path in ("/export.json", "/export.csv"):
        plain = table.get(path)
        assert "no-store" in plain.headers["Cache-Control"]
        packed = table.get(path, headers={"Accept-Encoding": "gzip, deflate, br"}).data
        assert gzip.decompress(packed) == plain.data


class HalfSent(BytesIO):
    def __init__(self, content):
        super().__init__(content)
        self.has_stalled, self.goes_on = Event(), Event()

    def read(self, size=-1):
        if self.tell() >= 4 * uploads.PIECE_BYTES:
            self.has_stalled.set()
            self.goes_on.wait()
        return super().read(size)


def test_half_sent_uploads_count_against_their_address_and_hold_no_turn(table, app, monkeypatch):
    def send(body, address):
        return app.test_client().post("/api/import", input_stream=body, environ_base=address)

    file = table.get("/export.json").data.ljust(5 * uploads.PIECE_BYTES)
    monkeypatch.setattr(uploads._spooled, "_each", storing.TURNS * len(file))
    bodies = [HalfSent(file) for _ in range(storing.TURNS)]
    sending = [gevent.spawn(send, body, HERE) for body in bodies]
    for body in bodies:
        body.has_stalled.wait()
    assert_too_fast(send(BytesIO(file), HERE), "upload_budget", "MB")
    assert send(BytesIO(file), ELSEWHERE).status_code == 201
    for body in bodies:
        body.goes_on.set()
    assert [task.get().status_code for task in sending] == [201] * storing.TURNS
    assert send(BytesIO(file), HERE).status_code == 201


@pytest.mark.parametrize(("size", "turns"), [(0, storing.TURNS), (storing.LARGE_BYTES + 1, 1)])
def test_only_a_few_imports_are_read_at_a_time(table, app, monkeypatch, size, turns):
    file, done = table.get("/export.json").data.ljust(size), Event()
    monkeypatch.setattr(copies, "in_pool", lambda work, file: done.wait() and work(file))
    monkeypatch.setattr(storing, "TURN_WAIT_SECONDS", 0)
    imports = [
        gevent.spawn(app.test_client().post, "/api/import", data=file) for _ in range(turns + 1)
    ]
    [refused] = gevent.wait(imports, count=1)
    assert_too_fast(refused.get(), "busy", "匯入")
    done.set()
    assert sorted(task.get().status_code for task in imports) == [201] * turns + [429]
