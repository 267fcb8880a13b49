"""Clients that stall, trickle or garble, against a real server whose waits are cut short."""

import http.client
import json
import os
import signal
import socket
from contextlib import closing

import pytest

from tests.servers import PATIENCE, Client, Server, wait_for

SHORT_STALL = {"paumajai.web.http.connection.STALL_SECONDS": 0.3}
UPLOAD = b"POST /api/import HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000\r\n\r\n"
CHUNKED = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("slow"), constants=SHORT_STALL) as running:
        yield running
        assert "Traceback" not in running.log


def connect(server, request):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    line.sendall(request)
    return line


def reply_on(line):
    reply = http.client.HTTPResponse(line)
    reply.begin()
    return reply


def refusal_on(line):
    with closing(reply_on(line)) as reply:
        return reply.status, json.load(reply)["error"]["code"]


def long_export(server):
    """The request for a megabyte, which is more than the sockets between can hold."""
    host = Client(server.url)
    file = host.get(f"/api/tables/{host.open_table()['token']}/export.json").json
    rename = {"type": "settings", "name": ("e" + "\u0301" * 15) * 40}
    rows = [{"seq": n, "id": str(n), "at": file["opened_at"], "event": rename} for n in range(801)]
    token = host.post("/api/import", file | {"version": 800, "events": rows[1:]}).json["token"]
    return f"GET /api/tables/{token}/export.json HTTP/1.1\r\nHost: a\r\n\r\n".encode()


def is_dropped(line):
    """Found out by writing, since reading would be progress."""
    try:
        line.send(b" ")
    except ConnectionError:
        return True
    return False


@pytest.mark.parametrize("begun", [UPLOAD + b" " * 200_000, CHUNKED + b"5\r\n{"], ids=len)
def test_a_request_that_stalls_is_told_so_and_dropped(server, begun):
    with connect(server, begun) as line:
        assert refusal_on(line) == (408, "stalled")
        assert line.recv(1) == b""


@pytest.mark.parametrize(
    "chunk", [b"zz\r\n{}\r\n", b"-1\r\n", b"2\r\n{}..", b"0\r\nno colon\r\n\r\n"]
)
def test_a_bad_chunk_is_the_senders_fault(server, chunk):
    with connect(server, CHUNKED + chunk) as line:
        assert refusal_on(line) == (400, "malformed")


def test_a_body_that_is_cut_short_is_not_taken_for_whole(server):
    request = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{}"
    with connect(server, request) as line:
        line.shutdown(socket.SHUT_WR)
        assert refusal_on(line) == (400, "malformed")


@pytest.mark.parametrize(
    ("headers", "status", "offered"),
    [
        ("Sec-WebSocket-Version: 99\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==", 426, "13"),
        ("Sec-WebSocket-Version: 13", 400, None),
        (
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: A\r\nSec-WebSocket-Protocol: é",
            400,
            None,
        ),
    ],
)
def test_a_bad_socket_handshake_is_the_senders_fault(server, headers, status, offered):
    token = Client(server.url).open_table()["token"]
    request = f"GET /api/tables/{token}/live HTTP/1.1\r\nHost: a\r\n"
    request += f"Connection: Upgrade\r\nUpgrade: websocket\r\n{headers}\r\n\r\n"
    with connect(server, request.encode()) as line, closing(reply_on(line)) as reply:
        assert (reply.status, reply.headers["Sec-WebSocket-Version"]) == (status, offered)


def test_an_unread_export_is_dropped_while_silent_viewers_and_idle_phones_stay(server):
    host = Client(server.url)
    view = host.open_table()
    health = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
    with host.watch(view["token"]) as watcher, connect(server, health) as idle:
        reply_on(idle).read()
        with connect(server, long_export(server)) as line:
            wait_for(lambda: is_dropped(line), "the download to be dropped")
        host.record(view, type="draw")
        watcher.view(version=1)
        idle.sendall(health)
        assert reply_on(idle).status == 200


def test_a_client_that_never_pauses_takes_turns_with_the_others(server):
    host = Client(server.url)
    view = host.open_table()
    path = f"/api/tables/{view['token']}"
    read = f"GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"
    entry = json.dumps({"id": "a", "base": 0, "type": "draw"})
    write = f"POST {path}/events HTTP/1.1\r\nHost: a\r\nCookie: {host.cookie_header}\r\n"
    write += f"Content-Length: {len(entry)}\r\n\r\n{entry}"
    # Few enough that their replies fit into the socket, so nothing makes the worker wait.
    chatter = "HEAD /healthz HTTP/1.1\r\nHost: a\r\n\r\n" * 50
    [worker] = server.worker_pids()
    os.kill(worker, signal.SIGSTOP)
    with connect(server, (chatter + read).encode()) as first, connect(server, write.encode()):
        os.kill(worker, signal.SIGCONT)
        assert b'"version":1' in first.makefile("rb").read()


def test_a_transfer_that_makes_progress_still_has_an_end(tmp_path):
    constants = {
        f"paumajai.web.http.{module}.LONGEST_TRANSFER_SECONDS": 1
        for module in ("connection", "uploads")
    }
    with Server(tmp_path, constants=constants) as server:
        with connect(server, UPLOAD) as line:
            wait_for(lambda: is_dropped(line), "the trickle to be dropped")
        with connect(server, long_export(server)) as line:  # Sooner than a stall would be.
            wait_for(lambda: is_dropped(line), "the download to be dropped", seconds=25)
        assert "Traceback" not in server.log


def test_headers_that_never_end_are_refused_at_160_kilobytes(server):
    begun = b"GET / HTTP/1.1\r\n" + b"A: %b\r\n" % (b"a" * 4091) * 41
    with connect(server, begun) as line, closing(reply_on(line)) as reply:
        assert reply.status == 431


def test_a_browser_with_large_cookies_behind_two_proxies_is_served(server):
    headers = b"Host: a\r\nCookie: a=%b\r\n" % (b"a" * 4000) + b"A: a\r\n" * 38
    with connect(server, b"GET /healthz HTTP/1.1\r\n%b\r\n" % headers) as line:
        assert reply_on(line).status == 200


def test_a_refused_upload_is_read_to_its_end_and_the_connection_serves_on(server):
    request = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000\r\n\r\n"
    with connect(server, request + b" " * 9_000_000) as line:
        assert refusal_on(line) == (413, "too_large")
        line.sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        assert reply_on(line).status == 200


def test_a_heavy_read_is_dropped_once_its_client_has_left(server):
    request = f"GET /r/{'A' * 22} HTTP/1.1\r\nHost: a\r\n\r\n".encode()
    [worker] = server.worker_pids()
    os.kill(worker, signal.SIGSTOP)
    with connect(server, request) as left, connect(server, request) as waiting:
        left.shutdown(socket.SHUT_WR)
        os.kill(worker, signal.SIGCONT)
        assert (reply_on(left).status, reply_on(waiting).status) == (499, 404)
