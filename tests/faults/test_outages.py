"""When storage fails the answer is a clear 503, and the same request succeeds later."""

import os
import resource
import signal
import socket

import pytest

from tests.postgres import Postgres
from tests.servers import Client, Server, wait_for

WIN = {"id": "kept on the phone", "base": 1, "type": "self_draw", "winner": 0, "horses": 0}


def assert_unavailable(reply):
    assert (reply.status, reply.json["error"]["code"]) == (503, "unavailable")
    assert reply.headers["Retry-After"]


def test_a_disk_with_no_room_refuses_entries_until_there_is_room(tmp_path):
    with Server(tmp_path) as server:
        host = Client(server.url)
        token = host.record(host.open_table(), type="draw")["token"]
        [worker] = server.worker_pids()
        # The kernel now refuses to let the worker grow its files, which needs no privilege.
        roomy = resource.prlimit(worker, resource.RLIMIT_FSIZE)
        wal_size = (tmp_path / "paumajai.sqlite3-wal").stat().st_size
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (wal_size, roomy[1]))

        assert_unavailable(host.post(f"/api/tables/{token}/events", WIN))
        assert_unavailable(host.post("/api/tables"))
        assert host.get(f"/api/tables/{token}").json["version"] == 1
        assert "The database is unavailable" in server.log

        resource.prlimit(worker, resource.RLIMIT_FSIZE, roomy)
        reply = host.post(f"/api/tables/{token}/events", WIN)
        assert (reply.status, reply.json["version"]) == (201, 2)


def test_service_resumes_by_itself_when_postgresql_returns(tmp_path):
    with (
        Postgres() as postgres,
        Server(tmp_path, env={"PAUMAJAI_DATABASE_URL": postgres.url()}) as server,
    ):
        host = Client(server.url)
        token = host.record(host.open_table(), type="draw")["token"]
        events = f"/api/tables/{token}/events"
        with Client(server.url).watch(token) as watcher:
            watcher.view(version=1)
            postgres.crash()
            assert_unavailable(host.post(events, WIN))
            assert_unavailable(host.get("/healthz"))
            assert host.get(f"/t/{token}").status == 503
            postgres.start()
            assert host.post(events, WIN).status == 201
            watcher.view(version=2)

        postgres.stop()
        postgres.start()
        assert host.post(events, WIN).status == 200  # A stale pooled connection is not an outage.

        postgres.stop()
        [worker] = server.worker_pids()
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: worker not in server.worker_pids(), "the worker to end")
        assert_unavailable(host.get("/healthz"))
        postgres.start()
        assert host.get("/healthz").status == 200
        assert "Traceback" not in server.log


def test_a_stalled_viewer_is_passed_over_while_the_others_see_every_entry(tmp_path):
    entries = 200
    with Server(tmp_path) as server:
        host = Client(server.url)
        view = host.open_table()
        tiny_buffer = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)]
        with (
            host.watch(view["token"], sockopt=tiny_buffer) as stalled,
            host.watch(view["token"]) as alert,
        ):
            for _ in range(entries):
                view = host.record(view, type="draw")
                alert.view(version=view["version"])

            # Had the host been made to wait for it, it would have been sent every view.
            versions = []
            while entries not in versions and (message := stalled.message()):
                if message["type"] == "view":
                    versions.append(message["view"]["version"])
            assert 0 < len(versions) < entries / 2
            assert versions == sorted(versions)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_table_that_another_machine_keeps_locked_is_unavailable_until_it_lets_go(app, table):
    with app.extensions["paumajai"].store.database.engine.connect() as other_machine:
        other_machine.exec_driver_sql("BEGIN")
        other_machine.exec_driver_sql("SELECT 1 FROM tables FOR UPDATE")
        assert table.send(type="draw").status_code == 503
    assert table.send(type="draw").status_code == 201


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_read_only_database_is_unavailable_for_entries(app, table):
    engine = app.extensions["paumajai"].store.database.engine
    with engine.connect() as connection:
        name = engine.url.database
        connection.exec_driver_sql(
            f'ALTER DATABASE "{name}" SET default_transaction_read_only = on'
        )
    engine.dispose()
    assert table.send(type="draw").status_code == 503
