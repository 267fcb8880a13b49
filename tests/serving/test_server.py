import http.client
import os
import signal
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from click.testing import CliRunner

from paumajai.cli import main
from paumajai.config import sqlite_url
from tests.servers import PATIENCE, Client, Server, is_listening, run_command, wait_for


def serve(data, *, port=0):
    return run_command("serve", "--host", "127.0.0.1", "--port", port, "--data", data)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = serve(tmp_path, port=port)
    assert outcome.returncode == 1
    assert outcome.stdout.startswith(f"Error: Port {port} is in use.")


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    outcome = serve(tmp_path / "file/data")
    assert outcome.returncode == 1
    assert outcome.stdout.startswith(f"Error: Cannot write in the data folder {tmp_path}/file/data")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PAUMAJAI_DATABASE_URL", "mysql://127.0.0.1/night"),
        ("PAUMAJAI_DATABASE_URL", "sqlite:///:memory:"),
        ("PAUMAJAI_LISTEN_URL", "postgresql://127.0.0.1/night"),
        ("PAUMAJAI_RETENTION_DAYS", "a year"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    outcome = CliRunner().invoke(main, ["stats", "--data", str(tmp_path)], env={name: value})
    assert outcome.exit_code == 1
    assert outcome.output.startswith(f"Error: {name} must ")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_says_goodbye_to_viewers_and_leaves_one_whole_file(tmp_path, stop):
    with Server(tmp_path) as server:
        assert f"serving at {server.url}" in server.log
        host = Client(server.url)
        view = host.record(host.open_table(), type="draw")
        idle = http.client.HTTPConnection("127.0.0.1", server.port)
        with closing(idle), host.watch(view["token"]) as watcher:
            idle.request("GET", "/healthz")
            idle.getresponse().read()
            watcher.view(version=1)
            server.process.send_signal(stop)
            assert watcher.connection.recv_frame().data[:2] == (1001).to_bytes(2)  # "going away"
            assert server.process.wait(PATIENCE) == 0
        # A worker that had to be killed would have left its WAL behind.
        assert [file.name for file in tmp_path.glob("*.sqlite3*") if file.is_file()] == [
            "paumajai.sqlite3"
        ]
        assert "ERROR" not in server.log


def test_workers_leave_when_their_supervisor_is_killed(tmp_path):
    with Server(tmp_path, workers=2) as server:
        server.process.kill()
        wait_for(lambda: not is_listening(server.port), "the workers to leave")


def test_a_killed_worker_is_replaced(tmp_path):
    with Server(tmp_path) as server:
        host = Client(server.url)
        view = host.record(host.open_table(), type="draw")
        [worker] = server.worker_pids()
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: worker not in server.worker_pids(), "the worker to end")
        assert host.record(view, type="draw")["hand"] == 3


def test_viewers_on_every_worker_follow_a_table_to_its_end(config):
    env = {"PAUMAJAI_DATABASE_URL": config.database_url}
    with ExitStack() as stack:
        here, there = (stack.enter_context(Server(config.data_dir, env=env)) for _ in range(2))
        host = Client(here.url)
        view = host.open_table()
        watcher = stack.enter_context(Client(there.url).watch(view["token"]))
        for _ in range(3):
            view = host.record(view, type="draw")
            watcher.view(version=view["version"])
        host.request("DELETE", f"/api/tables/{view['token']}")
        wait_for(lambda: watcher.message() == {"type": "gone"}, "word of the deletion")


def test_a_backup_made_while_scoring_is_whole(config, command, tmp_path):
    env = {"PAUMAJAI_DATABASE_URL": config.database_url}
    with Server(config.data_dir, env=env) as server, ThreadPoolExecutor() as pool:
        host, done = Client(server.url), threading.Event()
        views = [host.open_table()]

        def score():
            while not done.is_set():
                views.append(host.record(views[-1], type="self_draw", winner=0, horses=0))

        scoring = pool.submit(score)
        try:
            wait_for(lambda: len(views) > 20, "some entries")
            acknowledged = views[-1]["version"]
            assert command("backup", tmp_path / "backup").exit_code == 0
        finally:
            done.set()
        scoring.result()

    new = sqlite_url(tmp_path / "new/paumajai.sqlite3")
    assert command("restore", tmp_path / "backup", database_url=new).exit_code == 0
    assert command("check", database_url=new).exit_code == 0
    with Server(tmp_path / "new") as server:
        view = host.via(server.url).get(f"/api/tables/{views[0]['token']}").json
    assert view["version"] >= acknowledged
    assert view["players"] == views[view["version"]]["players"]


def test_the_log_tells_of_failures_and_holds_no_secret(tmp_path):
    with Server(tmp_path) as server:
        host = Client(server.url)
        token = host.record(host.open_table(), type="draw")["token"]
        code = host.post(f"/api/tables/{token}/handoff").json["code"]
        with closing(sqlite3.connect(tmp_path / "paumajai.sqlite3")) as database, database:
            database.execute("UPDATE events SET body = ? WHERE seq = 1", [token])
        server.restart()

        assert host.get(f"/t/{token}").status == 500
        assert host.post(f"/api/tables/{token}/handoff/claim", {"code": code}).status == 500
        with host.watch(token) as watcher:
            assert watcher.message() is None
        with socket.create_connection(("127.0.0.1", server.port)) as garbled:
            garbled.sendall(f"GET/t/{token}\r\n\r\n".encode())
            assert b" 400 " in garbled.recv(100)
        server.stop()

    assert "Exception on /t/[hidden]" in server.log
    assert "Traceback" in server.log
    assert "Invalid request" in server.log
    for secret in [token, code, *(cookie.value for cookie in host.cookies)]:
        assert secret not in server.log


def test_the_log_names_the_database_and_says_when_it_is_new(tmp_path):
    with Server(tmp_path) as server:
        server.restart()
    file = tmp_path / "paumajai.sqlite3"
    assert server.log.count(f"Using a new, empty database at {file}") == 1
    assert server.log.count(f"Using the database at {file}") == 1


def test_a_worker_that_has_had_no_request_still_holds_off_a_move(tmp_path, empty_postgres):
    with Server(tmp_path) as server:
        [first] = server.worker_pids()
        os.kill(first, signal.SIGKILL)
        wait_for(lambda: first not in server.worker_pids(), "the worker to end")
        # The next worker answers this without asking the database.
        assert Client(server.url).get("/nothing").status == 404
        outcome = run_command("move-to-postgres", empty_postgres, "--data", tmp_path)
    assert outcome.returncode == 1
    assert "Stop the server first" in outcome.stdout
